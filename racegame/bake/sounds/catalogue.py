"""Every sound, and its place in the mix: the game plays them all at the same gain."""

from collections.abc import Callable
from typing import NamedTuple

from racegame.bake.sounds import band, crowd, dice, forge, interface, meadow, outdoors, stings, track
from racegame.bake.sounds.dsp import Rng, Signal


class Cue(NamedTuple):
    name: str
    recipe: Callable[[Rng], Signal]
    loudness: float
    """Weighted RMS in dBFS: of a one-shot's loudest fifth of a second, or of a whole loop."""
    variants: int = 1


ONE_SHOTS = (
    Cue("hover", interface.hover, -50, variants=3),
    Cue("press", interface.press, -33, variants=3),
    Cue("refuse", interface.refuse, -29),
    Cue("tab", interface.tab, -35, variants=2),
    Cue("type", interface.keystroke, -39, variants=3),
    Cue("paper", interface.paper, -32),
    Cue("chip", interface.chip, -32, variants=5),
    Cue("chip_back", interface.chip_back, -34, variants=3),
    Cue("chips_slide", interface.chips_slide, -31, variants=2),
    Cue("count", interface.count, -38, variants=3),
    Cue("win_small", stings.win_small, -21),
    Cue("win_big", stings.win_big, -19),
    Cue("win_huge", stings.win_huge, -17.5),
    Cue("lose", stings.lose, -25),
    Cue("push", stings.push, -26),
    Cue("game_over", stings.game_over, -23),
    Cue("goodbye", stings.goodbye, -23),
    Cue("new_purse", stings.new_purse, -22),
    Cue("bugle", stings.bugle, -21),
    Cue("fanfare", stings.fanfare, -18.5),
    Cue("pair", stings.pair, -23),
    Cue("bell", track.bell, -23),
    Cue("gate", track.gate, -23),
    Cue("hoof", track.hoof, -40, variants=8),
    Cue("hoof_wet", track.hoof_wet, -40, variants=6),
    Cue("breaks_stride", track.breaks_stride, -25, variants=2),
    Cue("finds_stride", track.finds_stride, -27, variants=2),
    Cue("stumbles", track.stumbles, -25, variants=2),
    Cue("burst", track.burst, -25, variants=2),
    Cue("shutter", track.shutter, -29),
    Cue("gasp", crowd.gasp, -25, variants=2),
    Cue("cheer", crowd.cheer, -22, variants=2),
    Cue("applause", crowd.applause, -26),
    Cue("cup_shake", dice.cup_shake, -28, variants=3),
    Cue("die_bounce", dice.die_bounce, -31, variants=6),
    Cue("die_settle", dice.die_settle, -34, variants=3),
    Cue("drumroll", dice.drumroll, -27),
    Cue("fast_plod", meadow.fast_plod, -29, variants=3),
    Cue("slow_plod", meadow.slow_plod, -32, variants=3),
    Cue("slip", meadow.slip, -30, variants=3),
    Cue("sleep", meadow.sleep, -33, variants=3),
    Cue("big_hop", meadow.big_hop, -29, variants=3),
    Cue("small_hop", meadow.small_hop, -33, variants=3),
    Cue("big_slip", meadow.big_slip, -29, variants=3),
    Cue("small_slip", meadow.small_slip, -32, variants=3),
    Cue("whistle", meadow.whistle, -25),
    Cue("tape", meadow.tape, -28),
    Cue("anvil", forge.anvil, -23, variants=3),
    Cue("quench", forge.quench, -28),
)

LOOPS = (
    Cue("crowd_murmur", crowd.crowd_murmur, -36),
    Cue("crowd_roar", crowd.crowd_roar, -28),
    Cue("rain", outdoors.rain, -35),
    Cue("birds", outdoors.birds, -39),
    Cue("music_hall", band.music_hall, -33),
)
