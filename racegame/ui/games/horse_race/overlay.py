"""The part of the race's scene that differs from one mode to another."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from racegame.rounds.pacer import Pacer
from racegame.sim.horse_race import BETS_CLOSE, Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.common.context import RoundContext
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.control import Control
from racegame.ui.games.horse_race import hud
from racegame.ui.games.horse_race.art import setting_for
from racegame.ui.games.horse_race.broadcast import Broadcast, Cue, RacePacer, ShownHorse, Viewpoint
from racegame.ui.games.horse_race.caller import Voice
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import caption

RaceContext: TypeAlias = RoundContext[Race, tuple[Stride, ...]]


class RaceLayout(NamedTuple):
    """Where the scene has put the things that an overlay's controls may sit on."""

    top: float  # the y of the running order's top edge
    bottom: float  # the y of the window's bottom edge
    tickets: Mapping[int, Box]  # those on the open page, by their index in the round


class RaceFrame(NamedTuple):
    """What an overlay is given to draw one frame from."""

    broadcast: Broadcast
    horses: Sequence[ShownHorse]  # one for each lane
    top: float  # the y of the running order's top edge
    is_held: bool


class CaptionPlace(NamedTuple):
    """Where the caller's line is written, and how large."""

    x: float  # of its middle
    drop: float  # from the progress bar's top edge to its middle
    room: float
    size: float = scale.LEAD


CAPTION_BESIDE_PANEL = CaptionPlace(x=1022, drop=122, room=820)  # leaves the top left corner free


class RaceOverlay(Viewpoint, ABC):
    """One mode's share of a horse race: whose side it takes, its voice and pace, its controls and graphics.

    A mode must say whom the camera and the caller follow, and draw its graphics. The rest has defaults.
    """

    has_speeds = True  # the player may run the race faster
    can_be_hurried = True  # a click cuts short the wait in the gate, and the finish
    shows_closing_line = False  # across the track, where betting closes
    no_bet = RoundScene.no_bet  # stands where the tickets would, if there are none

    def __init__(self, env: Env, context: RaceContext) -> None:
        self.env = env
        self.context = context
        self._title = setting_for(context.preview).race

    @abstractmethod
    def followed(self) -> Collection[Pick]:
        """Return the horses that the camera keeps in view."""

    @abstractmethod
    def talked_of(self) -> Collection[Pick]:
        """Return the horses that the caller's "yours" lines are about."""

    @abstractmethod
    def draw(self, canvas: Canvas, frame: RaceFrame) -> None:
        """Draw all that lies over the track, except for the corner with the pace buttons and the tickets."""

    def pinned(self) -> Collection[Pick]:
        return self.context.picks()

    def marks(self) -> Mapping[Pick, str]:
        return dict.fromkeys(self.context.picks(), "YOUR BET")

    def voice(self) -> Voice:
        """Return the mode's changes to the caller's script. The scene asks once."""
        return Voice()

    def pacer(self) -> RacePacer:
        """Return what times the turns. The scene asks once."""
        return Pacer(self.context.round)

    def rest_seconds(self) -> float:
        """Return how long the horses hold their places after their move. It is asked as each turn begins."""
        return 0.0

    def needs(self) -> Sequence[AnyAsset]:
        """Return the art that `draw` uses, beyond the race's own."""
        return ()

    @property
    def is_betting_open(self) -> bool:
        """Whether a player who is not watching could miss a bet or a cash-out."""
        return False

    def note_on_resuming(self) -> str | None:
        """Return what to tell a player who comes back to an interrupted race, in place of the usual note."""
        return None

    def controls(self, usual: list[Control], layout: RaceLayout) -> list[Control]:
        """Return the scene's `usual` controls and the mode's own, in Tab order. It is asked every frame."""
        return usual

    def result_button(self) -> Control | None:
        """Return a button that the finished race waits for. With None, the result follows by itself."""
        return None

    def update(self, seconds: float, is_held: bool) -> None:
        """Let real time pass, whatever the race's speed, and even while it is held."""

    def react(self, cues: Sequence[Cue]) -> None:
        """Act on what happened in a step of the broadcast. It is called after every step."""

    def draw_progress(self, canvas: Canvas, frame: RaceFrame, subtitle: str | None = None) -> None:
        """Draw the bar along the top. Its subtitle is the number of the turn, unless one is given."""
        if subtitle is None:
            tick = self.context.round.tick
            subtitle = f"Turn {tick}" if tick else "At the start"
        hud.draw_progress(
            canvas,
            frame.top,
            frame.horses,
            title=self._title,
            subtitle=subtitle,
            closes=BETS_CLOSE if self.shows_closing_line else None,
        )
        hud.draw_countdown(canvas, frame.top, frame.horses, instead=_finishing_words(frame.broadcast))

    def draw_caption(self, canvas: Canvas, frame: RaceFrame, place: CaptionPlace) -> None:
        """Write the caller's line, if there is one."""
        line = frame.broadcast.caller.line
        if line:
            caption(canvas, line, place.x, frame.top + place.drop, room=place.room, size=place.size)


def _finishing_words(broadcast: Broadcast) -> str:
    """Return what stands in place of the distance to go, which is nothing until the last turn."""
    if broadcast.is_home:
        return "HOME"
    return "FINAL TURN" if broadcast.motion.is_final else ""
