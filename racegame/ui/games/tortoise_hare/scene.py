"""The scenes of the tortoise and the hare: the race, and its ending."""

from collections.abc import Mapping, Sequence

from racegame.artspec.theme import GOLD
from racegame.rounds.swing import chances_now, swing
from racegame.sim.tortoise_hare import ANIMALS, FINISH, START, Squares, Turn
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.result import ResultPanel, ResultScene
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.games.tortoise_hare import hud
from racegame.ui.games.tortoise_hare.camera import Camera, haste, square_at
from racegame.ui.games.tortoise_hare.country import ART, COLOURS, Actor, draw_meadow
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.easing import ramp
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.chart import Chart

READY_SECONDS = 1.0  # before the first turn
ENDING_SECONDS = 1.3  # after the last
LOOP_SECONDS = 0.9  # of an animation that repeats
LAST_TURN_PACE = 0.5
LOOK_AHEAD = 6  # squares by which the camera starts ahead of the animals

# These are shares of a turn.
LANDED = 0.68  # the figures change, and in the last turn the tape begins to snap
TAPE_FALLEN = 1.6

AMBIENCE = {"birds": 1}
HUSH = 0.4  # a move's volume is divided by the pace to this power, so that a fast race is not a din

# The ending poses both animals near the finish, whatever the gap between them.
ENDING_FINISH_X = 940
WINNER_SQUARE = FINISH + 6
FARTHEST_BACK_SQUARE = FINISH - 9


class MeadowScene(RoundScene[Squares, Turn]):
    """The race through the meadow, in which each animal acts out its move every turn."""

    def __init__(self, env: Env, context: RoundContext[Squares, Turn]) -> None:
        super().__init__(env, context)
        squares = context.round.state
        self._camera = Camera(middle=sum(squares) / 2 + LOOK_AHEAD)
        self._camera.follow(squares, seconds=0)
        self._clock = 0.0
        self._waited = READY_SECONDS if context.round.tick else 0.0  # a resumed race goes straight on

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return ART

    def needs(self) -> Sequence[AnyAsset]:
        return ART

    def ambience(self) -> Mapping[str, float]:
        return AMBIENCE

    def result(self, result_panel: ResultPanel, next_preview: RoundPreview) -> Scene:
        return MeadowEnding(self.env, self.context, result_panel)

    def hurry(self) -> None:
        self._waited = READY_SECONDS
        if self.pacer.is_done:
            self.context.end()

    def play(self, seconds: float) -> None:
        self._clock += seconds
        self._waited += seconds
        if self._waited < READY_SECONDS:
            return
        pace = self._pace
        was_tape_whole = self._tape_snapped == 0
        for turn in self.pacer.run(seconds * pace):
            self._sound_turn(turn, pace)
        self._camera.follow([actor.square for actor in self.actors().values()], seconds * pace)
        if was_tape_whole and self._tape_snapped > 0:
            self.env.audio.play("tape", x=self._camera.x(FINISH))
            self.env.audio.play("cheer", volume=0.45)
        race = self.context.round
        if race.is_over and (self.pacer.progress - 1) * race.rules.tick_seconds >= ENDING_SECONDS:
            self.context.end()

    def actors(self) -> dict[str, Actor]:
        """Return where each animal is at this moment, and what it is doing."""
        pacer = self.pacer
        turns = self.context.round.turns
        if not turns:
            return {animal: Actor(START, "idle", _loop_phase(self._clock)) for animal in ANIMALS}
        actors = {}
        moves = turns[-1].moves
        for animal, move, before, after in zip(ANIMALS, moves, pacer.before, pacer.after, strict=True):
            square = square_at(before, after, move.name, pacer.progress)
            if pacer.is_done:
                actors[animal] = Actor(square, _last_animation(animal, pacer.after), _loop_phase(self._clock))
            else:
                actors[animal] = Actor(square, move.name, pacer.progress)
        return actors

    def draw(self, canvas: Canvas) -> None:
        actors = self.actors()
        tapes = _tapes(self.pacer.after, self._tape_snapped)
        draw_meadow(canvas, self._camera, actors, tapes, clock=self._clock if self.env.is_lively else 0)
        self._draw_moves(canvas, actors)
        self._draw_standing(canvas, actors)
        self.draw_tickets(canvas)
        self.draw_hold(canvas)

    @property
    def _pace(self) -> float:
        """How many times the usual pace the picture is running at, before the player's own choice."""
        if not self.context.round.is_over:
            return haste(self.context.round.tick)
        return 1 if self.pacer.is_done else LAST_TURN_PACE

    @property
    def _tape_snapped(self) -> float:
        """How far the winner's tape has snapped, from 0 to 1."""
        return ramp(self.pacer.progress, LANDED, TAPE_FALLEN) if self.context.round.is_over else 0

    def _sound_turn(self, turn: Turn, pace: float) -> None:
        if self.context.round.tick == 1:
            self.env.audio.play("whistle")
        volume = 1 / (pace * self.env.settings.speed) ** HUSH
        for move, square in zip(turn.moves, turn.squares, strict=True):
            self.env.audio.play(move.name, volume, x=self._camera.x(square))

    def _draw_moves(self, canvas: Canvas, actors: Mapping[str, Actor]) -> None:
        turns = self.context.round.turns
        if not turns or self.pacer.is_done:
            return
        for animal, move in zip(ANIMALS, turns[-1].moves, strict=True):
            hud.draw_move(canvas, animal, move, self._camera.x(actors[animal].square), self.pacer.progress)

    def _draw_standing(self, canvas: Canvas, actors: Mapping[str, Actor]) -> None:
        """Draw how the race stands. Until the animals land, that is as it stood after the turn before."""
        race = self.context.round
        tick = race.tick if self.pacer.progress >= LANDED else max(0, race.tick - 1)
        squares = race.states[tick]
        hud.draw_title(canvas, self.top, race.tick, haste=1 if race.is_over else haste(race.tick))
        hud.draw_story(canvas, self.top, squares, tick)
        hud.draw_map(canvas, actors, squares, chances_now(race, tick))


class MeadowEnding(ResultScene[Squares, Turn]):
    """Both animals posed at the finish, with the verdict and a chart of how their chances swung."""

    code_corner = (40, 128)  # under the banner

    def __init__(self, env: Env, context: RoundContext[Squares, Turn], result_panel: ResultPanel) -> None:
        super().__init__(env, context, result_panel)
        self._squares = context.round.state
        self._chart = Chart(swing(context.round), {**COLOURS, "tie": GOLD})
        self._camera = Camera(middle=0)
        self._camera.pan((self._camera.x(FINISH) - ENDING_FINISH_X) / self._camera.pitch)

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), *ART)

    def ambience(self) -> Mapping[str, float]:
        return AMBIENCE

    def draw_ending(self, canvas: Canvas) -> None:
        actors = {
            animal: Actor(_posed(square), _last_animation(animal, self._squares), _loop_phase(self.age))
            for animal, square in zip(ANIMALS, self._squares, strict=True)
        }
        tapes = _tapes(self._squares, snapped=1)
        clock = self.age if self.env.is_lively else 0
        draw_meadow(canvas, self._camera, actors, tapes, clock, to_scale=False)

    def draw_verdict(self, canvas: Canvas) -> None:
        hud.draw_banner(canvas, self._squares, self.context.round.tick)
        self._chart.draw(canvas)


def _loop_phase(seconds: float) -> float:
    return seconds / LOOP_SECONDS % 1


def _last_animation(animal: str, squares: Squares) -> str:
    """Return how an animal takes the result of a finished race."""
    if squares.result == "tie":
        return "tie"
    return "win" if squares.result == animal else "lose"


def _tapes(squares: Squares, snapped: float) -> dict[str, float]:
    """Return how far each animal's tape has snapped. It stays whole unless that animal has finished."""
    return {
        animal: snapped if square >= FINISH else 0 for animal, square in zip(ANIMALS, squares, strict=True)
    }


def _posed(square: int) -> int:
    """Return the square on which the ending draws an animal that really ended on this one."""
    return WINNER_SQUARE if square >= FINISH else max(square, FARTHEST_BACK_SQUARE)
