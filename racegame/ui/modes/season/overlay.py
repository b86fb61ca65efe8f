"""A season's race: the broadcast follows the player's horse, shows its die at work, and asks for orders."""

from collections.abc import Collection, Mapping, Sequence

from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.view import SeasonView
from racegame.sim.ridden import RiddenRace
from racegame.sim.rules import Pick
from racegame.ui.control import Control
from racegame.ui.games.horse_race.broadcast import Broadcast
from racegame.ui.games.horse_race.caller import Voice
from racegame.ui.games.horse_race.cues import Cue, TurnShown
from racegame.ui.games.horse_race.graphics.my_horse import WIDE_PANEL
from racegame.ui.games.horse_race.graphics.tack import RACK, TACK
from racegame.ui.games.horse_race.overlay import (
    CAPTION_BESIDE_PANEL,
    RaceContext,
    RaceFrame,
    RaceLayout,
    RaceOverlay,
)
from racegame.ui.games.horse_race.ride_graphics import CAPTION_OVER_THIRD_DIE, RideGraphics
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.modes.season.calls import Calls, RidingActions
from racegame.ui.modes.season.race_die import DIE, SHOWCASE, RaceDie
from racegame.ui.modes.season.story import voice_for
from racegame.ui.modes.season.yard import PROPS, draw_tile
from racegame.ui.scene import Env

TACK_X = DIE.right + 8
SHOWCASE_BESIDE_TACK = SHOWCASE._replace(x=TACK_X + RACK.w + 8)


class SeasonOverlay(RaceOverlay):
    """The graphics of a race that the player's own horse runs in. Under rules 1 it is not ridden."""

    no_bet = "None: you run for the prize."

    def __init__(
        self, env: Env, context: RaceContext, view: SeasonView, race: SeasonRaceCard, riding: RidingActions
    ) -> None:
        super().__init__(env, context)
        self._view = view
        self._race = race
        self._lane = race.own.lane
        played = context.round
        mount = played.rules.mount if isinstance(played.rules, RiddenRace) else None
        self._die = RaceDie(env, view.horse, mount)
        self._ride = RideGraphics(env, context, view.horse.tack, draw_tile) if mount else None
        self._calls = Calls(riding, view.is_first, must_sit=view.today.has_backed_a_rival)
        if mount and played.turns:
            self._die.light(played.turns[-1][self._lane - 1])

    def followed(self) -> Collection[Pick]:
        return {self._lane, *self.context.picks()}

    def talked_of(self) -> Collection[Pick]:
        return {self._lane}

    def pinned(self) -> Collection[Pick]:
        return {self._lane}

    def marks(self) -> Mapping[Pick, str]:
        return {**super().marks(), self._lane: "YOUR HORSE"}

    def my_lane(self) -> int:
        return self._lane

    def voice(self) -> Voice:
        return voice_for(self._view, self._race)

    def needs(self) -> Sequence[AnyAsset]:
        return (PROPS, TACK) if self._ride else (PROPS,)

    def wants(self) -> Sequence[AnyAsset]:
        return self._ride.wants() if self._ride else ()

    def controls(self, usual: list[Control], layout: RaceLayout) -> list[Control]:
        return self._calls.controls(usual, layout.top, layout.is_held) if self._ride else usual

    def update(self, seconds: float, is_held: bool) -> None:
        self._calls.update(seconds, is_held)

    def play(self, seconds: float, broadcast: Broadcast) -> None:
        self._die.play(seconds)
        if self._ride:
            self._ride.play(seconds)
            self._calls.watch(broadcast)

    def fills_this_frame(self) -> bool:
        return self._calls.has_just_ordered

    def note_stray_click(self) -> None:
        self._calls.note_stray_click()

    def react(self, cues: Sequence[Cue]) -> None:
        for cue in cues:
            if isinstance(cue, TurnShown):
                self._die.note_throw(cue.strides[self._lane - 1])
        if self._ride:
            if big := self._ride.big_throw:  # asked before the cues, which may begin the next turn
                self._die.note_big_throw(big.stride)
            self._ride.react(cues)

    def draw(self, canvas: Canvas, frame: RaceFrame) -> None:
        self.draw_order(canvas, frame, subtitle=f"Day {self._view.day}, {self._race.going} going")
        self._die.draw(canvas, frame.top)
        if self._ride:
            self._draw_ride(canvas, frame, self._ride)
            return
        self.draw_my_horse(canvas, frame, WIDE_PANEL)
        self.draw_all_dice_below(canvas, frame)
        self._die.draw_showcase(canvas, SHOWCASE.moved(0, frame.top), frame.broadcast.landing > 0)
        self.draw_caption(canvas, frame, CAPTION_BESIDE_PANEL)

    def _draw_ride(self, canvas: Canvas, frame: RaceFrame, ride: RideGraphics) -> None:
        is_held = frame.is_held or self.fills_this_frame()
        ride.draw(canvas, frame._replace(is_held=is_held), TACK_X)
        if not self._calls.has_footnote:
            ride.draw_all_dice(canvas, frame)
        self._calls.draw(canvas, frame.top, frame.is_held)
        if not self._calls.asking:
            self._die.draw_showcase(
                canvas, SHOWCASE_BESIDE_TACK.moved(0, frame.top), frame.broadcast.landing > 0
            )
            self.draw_caption(canvas, frame, CAPTION_OVER_THIRD_DIE)
