"""Draws the dice table at any moment of a throw. Until the throw is made, it is None and has no dice."""

import math
from collections.abc import Sequence

from racegame.artspec.stage import CUP_TILTS, WIDTH
from racegame.artspec.theme import CREAM, GOLD, NIGHT, SAGE
from racegame.sim.dice_duel import PIPS, Hand, Throw
from racegame.ui.games.dice_duel.throw import SIDES, Die, Side, cup_tilt, dice_of
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.sheets import BulkyFile, SheetFile
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style

TABLE = BulkyFile("dice/table")
PROPS = SheetFile("dice/props")
TUMBLES = {
    (side.name, face): SheetFile(f"dice/{side.name}_{face}", packed=True) for side in SIDES for face in PIPS
}
ART: Sequence[AnyAsset] = (TABLE, PROPS, *TUMBLES.values())

TITLE_BOX = Box(40, 18, 310, 76)
REASON_BOX = Box.around(WIDTH / 2, 56, 660, 76)
TITLE = Style("title", 50, CREAM)
REASON = Style("number", scale.TITLE, GOLD)

# Each side has a plaque above its ring, which shows its score. Offsets are from the plaque's middle.
PLAQUE_Y = 290
CROWN_Y = PLAQUE_Y - 66
NAME_DX = -138
UNKNOWN_DX = 110
PAIR_DX = 142
TOTAL_DX = 134
NAME = Style("number", scale.LARGE, CREAM, track=2.5)
UNKNOWN = Style("number", 64, SAGE)
PAIR = Style("number", scale.HEADING, CREAM)
TOTAL = Style("number", 76, CREAM)
CROWN_GOLD = "#fbd06a"

FLARE_SECONDS = 0.3


def tumbles_of(dice: Sequence[Die]) -> list[AnyAsset]:
    return [TUMBLES[die.side.name, die.face] for die in dice]


def draw_title(canvas: Canvas) -> None:
    canvas.panel("panel", TITLE_BOX)
    canvas.text("Dice Duel", *TITLE_BOX.centre, TITLE, CENTRE)


def draw_reason(canvas: Canvas, throw: Throw) -> None:
    """Say what decided the duel, such as "Pair of 5s beats 10"."""
    canvas.panel("panel", REASON_BOX)
    canvas.text(throw.reason, *REASON_BOX.centre, REASON, CENTRE)


def draw_table(
    canvas: Canvas, throw: Throw | None, dice: Sequence[Die], time: float, is_lively: bool
) -> None:
    """Draw the felt, the dice and the cups. Unless it `is_lively`, only the dice move."""
    canvas.backdrop(TABLE)
    if throw:
        _draw_flares(canvas, throw, dice, time, is_lively)
    _draw_dice(canvas, [die for die in dice if time >= die.thrown], time)
    for side in SIDES:
        tilt = cup_tilt(time, dice_of(side, dice)[0].thrown) if dice and is_lively else 0
        _draw_cup(canvas, side, tilt)


def draw_scores(canvas: Canvas, throw: Throw | None, dice: Sequence[Die], time: float) -> None:
    """Draw both plaques, which give away no more than the dice that have landed."""
    result = throw.result if throw and _is_over(dice, time) else None
    for number, side in enumerate(SIDES):
        hand = throw[number] if throw and time >= _last_landing(dice_of(side, dice)) else None
        _draw_plaque(canvas, side, hand, has_won=result == side.winning_result)


def _is_over(dice: Sequence[Die], time: float) -> bool:
    return all(time >= die.lands for die in dice)


def _last_landing(dice: Sequence[Die]) -> float:
    return max((die.lands for die in dice), default=math.inf)


def _draw_flares(canvas: Canvas, throw: Throw, dice: Sequence[Die], time: float, is_lively: bool) -> None:
    """Light up the ring round a pair, from when it lands until it is beaten."""
    for side, hand in zip(SIDES, throw, strict=True):
        is_beaten = _is_over(dice, time) and throw.result not in (side.winning_result, "push")
        age = time - _last_landing(dice_of(side, dice))
        if hand.is_pair and age >= 0 and not is_beaten:
            phase = age / FLARE_SECONDS if is_lively else 1
            canvas.picture(canvas.assets[PROPS]["flare"].at(phase), *side.ring)


def _draw_dice(canvas: Canvas, dice: Sequence[Die], time: float) -> None:
    farthest_first = sorted(dice, key=lambda die: die.position(time)[1])
    for part in ("shadow", "die"):
        for die in farthest_first:
            frames = canvas.assets[TUMBLES[die.side.name, die.face]][part]
            canvas.picture(frames.at(die.tumble(time)), *die.position(time))


def _draw_cup(canvas: Canvas, side: Side, tilt: float) -> None:
    props = canvas.assets[PROPS]
    nearest_frame = min(range(len(CUP_TILTS)), key=lambda frame: abs(CUP_TILTS[frame] - tilt))
    canvas.picture(props["cup_shadow"][0], *side.cup)
    canvas.picture(props[f"{side.name}_cup"][nearest_frame], *side.cup)


def _draw_plaque(canvas: Canvas, side: Side, hand: Hand | None, has_won: bool) -> None:
    x = side.ring[0]
    ink = NIGHT if has_won else CREAM
    plaques = canvas.assets[PROPS]["plaque"]  # a plain one, and the winner's
    canvas.picture(plaques[1 if has_won else 0], x, PLAQUE_Y)
    canvas.text(side.title, x + NAME_DX, PLAQUE_Y, NAME.coloured(ink))
    if has_won:
        canvas.icon("crown", x, CROWN_Y, size=1.5, tint=CROWN_GOLD)
    if hand is None:
        canvas.text("?", x + UNKNOWN_DX, PLAQUE_Y, UNKNOWN, CENTRE)
    elif hand.is_pair:
        canvas.text(f"Pair of {hand.first}s", x + PAIR_DX, PLAQUE_Y, PAIR.coloured(ink), RIGHT)
    else:
        canvas.text(str(hand.total), x + TOTAL_DX, PLAQUE_Y, TOTAL.coloured(ink), RIGHT)
