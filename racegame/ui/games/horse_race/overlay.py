"""The part of the race's scene that differs from one mode to another."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from racegame.rounds.pacer import RacePacer
from racegame.sim.horse_race import Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.common.context import RoundContext
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.control import Control
from racegame.ui.games.horse_race.broadcast import Broadcast, Viewpoint
from racegame.ui.games.horse_race.caller import Voice
from racegame.ui.games.horse_race.cues import Cue
from racegame.ui.games.horse_race.graphics.all_dice import BESIDE_MY_HORSE, draw_all_dice
from racegame.ui.games.horse_race.graphics.my_horse import draw_my_horse, most_backed
from racegame.ui.games.horse_race.graphics.progress import RaceHeading, draw_progress
from racegame.ui.games.horse_race.graphics.running_order import draw_running_order
from racegame.ui.games.horse_race.graphics.slots import Slots
from racegame.ui.games.horse_race.setting import setting_for
from racegame.ui.games.horse_race.standings import ShownHorse, clear_leader
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import caption

RaceContext: TypeAlias = RoundContext[Race, tuple[Stride, ...]]


class RaceLayout(NamedTuple):
    """Where the scene has put the things that an overlay's controls may sit on."""

    top: float  # the y of the top of the graphics
    bottom: float  # the y of the window's bottom edge
    tickets: Mapping[int, Box]  # those on the open page, by their index in the round
    is_held: bool = False


class RaceFrame(NamedTuple):
    """What an overlay is given to draw one frame from."""

    broadcast: Broadcast
    horses: Sequence[ShownHorse]  # one for each lane
    top: float  # the y of the top of the graphics
    is_held: bool


class CaptionPlace(NamedTuple):
    """Where the caller's line is written, and how large."""

    x: float  # of its middle
    drop: float  # from the top of the graphics to its middle
    room: float
    size: float = scale.LEAD


CAPTION_BESIDE_PANEL = CaptionPlace(x=1022, drop=176, room=820)  # leaves the top left corner free


class RaceOverlay(Viewpoint, ABC):
    """One mode's share of a horse race: whose side it takes, its voice and pace, its controls and graphics.

    A mode must say whom the camera and the caller follow, and draw its graphics. The rest has defaults.
    """

    has_speeds = True  # the player may run the race faster
    can_be_hurried = True  # a click cuts short the wait in the gate, and the finish
    shows_closing_line = False  # across the track, where betting closes
    shows_markers = True  # beside the track, with the distance that has been run
    has_corner_below = False  # the panel with Pause and Skip is at the bottom right, and not the top
    no_bet = RoundScene.no_bet  # stands where the tickets would, if there are none

    def __init__(self, env: Env, context: RaceContext) -> None:
        self.env = env
        self.context = context
        self._title = setting_for(context.preview).race
        self.slots = Slots()  # of the running order

    @abstractmethod
    def followed(self) -> Collection[Pick]:
        """Return the horses that are preferred for a close shot."""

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

    def my_lane(self) -> int | None:
        """Return the lane of the horse whose dice are shown large, if there is one."""
        cashed_out = self.context.round.cashed_out
        return most_backed(
            ticket for index, ticket in self.context.tickets.items() if index not in cashed_out
        )

    def voice(self) -> Voice:
        """Return the mode's changes to the caller's script. The scene asks once."""
        return Voice()

    def pacer(self) -> RacePacer:
        """Return what times the turns. The scene asks once."""
        return RacePacer(self.context.round, self.rest_seconds)

    def rest_seconds(self) -> float:
        """Return how long the horses hold their places after their move. It is asked as each turn begins."""
        return 0.0

    def needs(self) -> Sequence[AnyAsset]:
        """Return the art that `draw` uses, beyond the race's own."""
        return ()

    def wants(self) -> Sequence[AnyAsset]:
        """Return art that is not waited for, beyond the race's own."""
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
        """Return a button that the finished race waits for, while the camera stays with the winner.

        With None, the result follows by itself.
        """
        return None

    def update(self, seconds: float, is_held: bool) -> None:
        """Let real time pass, whatever the race's speed, and even while it is held."""

    def play(self, seconds: float, broadcast: Broadcast) -> None:
        """Let the race's own time pass. It is called after every step of the broadcast, before `react`."""

    def fills_this_frame(self) -> bool:
        """Return whether it has just done slow work, such as saving. The race then waits for a frame."""
        return False

    def note_stray_click(self) -> None:
        """The player has clicked where there is no control."""

    def react(self, cues: Sequence[Cue]) -> None:
        """Act on what happened in a step of the broadcast. It is called after every step."""

    def draw_order(self, canvas: Canvas, frame: RaceFrame, subtitle: str = "") -> None:
        """Draw the running order, under the race's name and how much of it is left."""
        self.follow_places(frame)
        heading = RaceHeading(self._title, subtitle, self.shows_closing_line)
        draw_progress(canvas, heading, frame.horses, frame.top, is_home=frame.broadcast.is_home)
        draw_running_order(canvas, self.slots, frame.horses, frame.top)

    def follow_places(self, frame: RaceFrame) -> None:
        """Bring `slots` up to date with the picture."""
        broadcast = frame.broadcast
        places = {horse.lane: horse.place for horse in frame.horses}
        self.slots.follow(places, broadcast.clock, broadcast.is_home, clear_leader(frame.horses))
        if frame.is_held:
            self.slots.jump_to(places)
        elif not self.env.is_lively:
            self.slots.end_slide()

    def draw_my_horse(self, canvas: Canvas, frame: RaceFrame, panel: Box) -> None:
        """Draw the player's horse and its dice, if they have one. The panel's y is from the bottom edge."""
        lane = self.my_lane()
        if lane is not None:
            landing = frame.broadcast.landing_of(lane) if self.env.is_lively else 0
            draw_my_horse(
                canvas, frame.horses[lane - 1], panel.moved(0, self.env.view.bounds.bottom), landing
            )

    def draw_all_dice_below(self, canvas: Canvas, frame: RaceFrame) -> None:
        """Draw every horse's dice in the bottom band, if the player has asked for them."""
        if self.env.settings.all_dice:
            draw_all_dice(canvas, frame.horses, BESIDE_MY_HORSE.moved(0, self.env.view.bounds.bottom))

    def draw_caption(self, canvas: Canvas, frame: RaceFrame, place: CaptionPlace) -> None:
        """Write the caller's line, if there is one and the player wants captions."""
        line = frame.broadcast.caller.line
        if line and self.env.settings.captions:
            caption(canvas, line, place.x, frame.top + place.drop, room=place.room, size=place.size)
