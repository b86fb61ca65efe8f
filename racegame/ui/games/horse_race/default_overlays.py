"""The overlays of a race that one player watches for its own sake: in free play, or as a replay."""

from collections.abc import Collection, Sequence

from racegame.sim.ridden import RiddenRace
from racegame.sim.rules import Pick
from racegame.ui.common.context import LiveBetting
from racegame.ui.control import Control
from racegame.ui.games.horse_race.bookmaker import Bookmaker
from racegame.ui.games.horse_race.broadcast import Broadcast
from racegame.ui.games.horse_race.cues import Cue
from racegame.ui.games.horse_race.graphics.all_dice import BESIDE_PANEL, draw_all_dice
from racegame.ui.games.horse_race.graphics.my_horse import NARROW_PANEL, WIDE_PANEL
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.games.horse_race.overlay import (
    CAPTION_BESIDE_PANEL,
    CaptionPlace,
    RaceContext,
    RaceFrame,
    RaceLayout,
    RaceOverlay,
)
from racegame.ui.games.horse_race.ride_graphics import CAPTION_OVER_THIRD_DIE, RideGraphics
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env

WIDE_CAPTION = CaptionPlace(x=752, drop=176, room=1340)
CAPTION_UNDER_DICE = CAPTION_BESIDE_PANEL._replace(drop=260)


class ClassicOverlay(RaceOverlay):
    """The graphics of a race whose bets were all placed before the start, or of a replay, which has none.

    The replay of a ridden race follows the ridden horse, and shows its orders and its tack.
    """

    def __init__(self, env: Env, context: RaceContext) -> None:
        super().__init__(env, context)
        self._ride = RideGraphics(env, context) if isinstance(context.round.rules, RiddenRace) else None

    def followed(self) -> Collection[Pick]:
        return {self._ride.lane} if self._ride else self.context.picks()

    def pinned(self) -> Collection[Pick]:
        return self.followed()

    def needs(self) -> Sequence[AnyAsset]:
        return (TACK,) if self._ride else ()

    def wants(self) -> Sequence[AnyAsset]:
        return self._ride.wants() if self._ride else ()

    def play(self, seconds: float, broadcast: Broadcast) -> None:
        if self._ride:
            self._ride.play(seconds)

    def react(self, cues: Sequence[Cue]) -> None:
        if self._ride:
            self._ride.react(cues)

    def talked_of(self) -> Collection[Pick]:
        return self.context.picks(alone=True)

    def draw(self, canvas: Canvas, frame: RaceFrame) -> None:
        self.draw_order(canvas, frame)
        if self._ride:
            self._ride.draw(canvas, frame)
            self._ride.draw_all_dice(canvas, frame)
            self.draw_caption(canvas, frame, CAPTION_OVER_THIRD_DIE)
            return
        self.draw_my_horse(canvas, frame, WIDE_PANEL)
        self.draw_all_dice_below(canvas, frame)
        self.draw_caption(canvas, frame, WIDE_CAPTION)


class FullCardOverlay(RaceOverlay):
    """The graphics and controls of a race in which the player may bet and cash out while the horses run."""

    shows_closing_line = True

    def __init__(self, env: Env, context: RaceContext, live_betting: LiveBetting) -> None:
        super().__init__(env, context)
        self._bookmaker = Bookmaker(env, context, live_betting)

    def followed(self) -> Collection[Pick]:
        return self.context.picks()

    def talked_of(self) -> Collection[Pick]:
        return self.context.picks(alone=True)

    @property
    def is_betting_open(self) -> bool:
        return self._bookmaker.shown.is_open

    def rest_seconds(self) -> float:
        return self._bookmaker.rest_seconds()

    def note_on_resuming(self) -> str:
        return "Betting is still open." if self.is_betting_open else "Betting is now closed."

    def controls(self, usual: list[Control], layout: RaceLayout) -> list[Control]:
        return usual + self._bookmaker.controls(layout)

    def update(self, seconds: float, is_held: bool) -> None:
        self._bookmaker.update(seconds, is_held)

    def react(self, cues: Sequence[Cue]) -> None:
        self._bookmaker.react(cues)

    def draw(self, canvas: Canvas, frame: RaceFrame) -> None:
        self.draw_order(canvas, frame)
        self.draw_my_horse(canvas, frame, NARROW_PANEL)
        self._bookmaker.draw(canvas, frame.top)
        if self.env.settings.all_dice:
            draw_all_dice(canvas, frame.horses, BESIDE_PANEL.moved(0, frame.top))
            if not frame.is_held:  # the pause panel lies where the caption does
                self.draw_caption(canvas, frame, CAPTION_UNDER_DICE)
        else:
            self.draw_caption(canvas, frame, CAPTION_BESIDE_PANEL)


def default_overlay(env: Env, context: RaceContext) -> RaceOverlay:
    """Return the overlay for a race whose mode brings none of its own."""
    if context.live_betting:
        return FullCardOverlay(env, context, context.live_betting)
    return ClassicOverlay(env, context)
