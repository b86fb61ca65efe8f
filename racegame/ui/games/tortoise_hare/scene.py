"""The scenes of the tortoise and the hare: the race, and its ending."""

from collections.abc import Mapping, Sequence
from functools import partial

from racegame.artspec.theme import GOLD
from racegame.rounds.swing import swing
from racegame.sim.tortoise_hare import ANIMALS, FINISH, START, Squares, Turn
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.result import ResultPanel, ResultScene
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.games.tortoise_hare import hud
from racegame.ui.games.tortoise_hare.beats import Beat
from racegame.ui.games.tortoise_hare.camera import AT_THE_LINE, Camera, square_at
from racegame.ui.games.tortoise_hare.country import ART, COLOURS, Actor, draw_animals, draw_country
from racegame.ui.games.tortoise_hare.labels import draw_label
from racegame.ui.games.tortoise_hare.pacer import MeadowPacer
from racegame.ui.games.tortoise_hare.standing import standing
from racegame.ui.games.tortoise_hare.story import still_holds, story
from racegame.ui.games.tortoise_hare.voice_over import MeadowVoiceOver
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.easing import ramp
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.chart import Chart

READY_SECONDS = 1.0  # before the first turn
ENDING_SECONDS = 1.3  # after the last
LOOP_SECONDS = 0.9  # of an animation that repeats
LOOK_AHEAD = 6  # squares by which the camera starts ahead of the animals
TAPE_FALLEN = 1.3  # as a share of the last move

AMBIENCE = {"birds": 1}
HUSH = 0.4  # a move's volume is divided by the speed to this power, so that a fast race is not a din
PASSING_VOLUME = 0.2  # of a move that is hurried through, and not acted

# The ending poses both animals near the finish, whatever the gap between them.
ENDING_FINISH_X = 940
WINNER_SQUARE = FINISH + 6
FARTHEST_BACK_SQUARE = FINISH - 9


class MeadowScene(RoundScene[Squares, Turn]):
    """The race through the meadow, in which each animal acts out its move, beat by beat."""

    pacer: MeadowPacer

    def __init__(self, env: Env, context: RoundContext[Squares, Turn]) -> None:
        super().__init__(env, context)
        self.pacer = MeadowPacer(context.round)
        squares = context.round.state
        self._camera = Camera(middle=sum(squares) / 2 + LOOK_AHEAD)
        self._camera.follow(squares, seconds=0)
        self._clock = 0.0
        self._waited = READY_SECONDS if context.round.tick else 0.0  # a resumed race goes straight on
        self._voice_over = MeadowVoiceOver(env.audio)

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return ART

    def needs(self) -> Sequence[AnyAsset]:
        return ART

    def ambience(self) -> Mapping[str, float]:
        return AMBIENCE

    def result(self, result_panel: ResultPanel, next_preview: RoundPreview) -> Scene:
        return MeadowEnding(self.env, self.context, result_panel)

    @property
    def has_shown_result(self) -> bool:
        return self.pacer.is_done

    def hurry(self) -> None:
        self._waited = READY_SECONDS
        if self.pacer.is_done:
            self.context.end()

    def play(self, seconds: float) -> None:
        self._clock += seconds
        self._waited += seconds
        if self._waited < READY_SECONDS:
            self._voice_over.at_the_start(self.speed)
            return
        was_tape_whole = self._tape_snapped == 0
        beat_before = self.pacer.beat
        for turn in self.pacer.run(seconds):
            self._sound_passing_moves(turn)
        if self.pacer.beat and self.pacer.beat is not beat_before:
            self._sound_poses(self.pacer.beat)
        actors = self.actors()
        self._camera.follow([actor.square for actor in actors.values()], seconds)
        self._call_the_race(actors, seconds)
        if was_tape_whole and self._tape_snapped > 0:
            self.env.audio.play("tape", x=self._camera.x(FINISH))
            self.env.audio.play("cheer", volume=0.45)
        if self.pacer.is_done and (self.pacer.progress - 1) * self.pacer.seconds >= ENDING_SECONDS:
            self.context.end()

    def actors(self) -> dict[str, Actor]:
        """Return where each animal is at this moment, and what it is doing."""
        pacer = self.pacer
        beat = pacer.beat
        if beat is None:
            return {animal: Actor(START, "idle", _loop_phase(self._clock)) for animal in ANIMALS}
        actors = {}
        for animal in ANIMALS:
            pose = beat.pose(animal).name
            square = square_at(*beat.squares_of(animal), pose, pacer.beat_acted)
            if pacer.is_done:
                actors[animal] = Actor(square, _last_animation(animal, beat.after), _loop_phase(self._clock))
            else:
                actors[animal] = Actor(square, pose, pacer.beat_acted)
        return actors

    def draw(self, canvas: Canvas) -> None:
        actors = self.actors()
        tapes = _tapes(self.pacer.after, self._tape_snapped)
        clock = self._clock if self.env.is_lively else 0
        draw_country(canvas, self._camera, clock)
        draw_animals(canvas, self._camera, actors, tapes=tapes, clock=clock)
        self._draw_labels(canvas, actors)
        self._draw_standing(canvas, actors)
        self.draw_tickets(canvas)
        self.draw_hold(canvas)

    @property
    def _tape_snapped(self) -> float:
        """How far the winner's tape has snapped, from 0 to 1."""
        return ramp(self.pacer.beat_acted, AT_THE_LINE, TAPE_FALLEN) if self.context.round.is_over else 0

    def _call_the_race(self, actors: Mapping[str, Actor], seconds: float) -> None:
        result = self.pacer.after.result
        told_tick = self.pacer.told_tick
        told = self.context.round.states[told_tick]
        if result and self._tape_snapped > 0:
            self._voice_over.at_the_tape(result, self.speed)
        elif told_tick > 0 and not told.result:
            drawn = _drawn_squares(actors)
            caption = story(told, told_tick) if still_holds(told, drawn) else None
            self._voice_over.follow(told, drawn, caption, seconds / self.speed, self.speed)
            beat = self.pacer.beat
            if beat and beat.last_tick == told_tick:
                self._voice_over.fill_a_lull([beat.pose(animal).name for animal in ANIMALS], told, self.speed)

    def _sound_poses(self, beat: Beat) -> None:
        if beat.first_tick == 0:
            self.env.audio.play("whistle")
            self._voice_over.at_the_off(self.speed)
        for animal, square in zip(ANIMALS, beat.before, strict=True):
            self._sound_move(beat.pose(animal).name, square, volume=1)

    def _sound_passing_moves(self, turn: Turn) -> None:
        """Let the moves of a stretch that are not acted be heard faintly."""
        beat = self.pacer.beat
        assert beat
        for animal, move, square in zip(ANIMALS, turn.moves, turn.squares, strict=True):
            if move != beat.pose(animal):
                self._sound_move(move.name, square, PASSING_VOLUME)

    def _sound_move(self, name: str, square: int, volume: float) -> None:
        self.env.audio.play(name, volume / self.env.settings.speed**HUSH, x=self._camera.x(square))

    def _draw_labels(self, canvas: Canvas, actors: Mapping[str, Actor]) -> None:
        beat = self.pacer.beat
        if beat is None or self.pacer.is_done:
            return
        for animal, actor in actors.items():
            draw_label(canvas, animal, beat, acted=self.pacer.beat_acted, nose_x=self._camera.x(actor.square))

    def _draw_standing(self, canvas: Canvas, actors: Mapping[str, Actor]) -> None:
        """Draw how the race stands. The caption and the chances wait for the animals to land."""
        race = self.context.round
        pacer = self.pacer
        hud.draw_title(
            canvas, self.top, race.tick, is_hurried=pacer.beat is not None and pacer.beat.is_stretch
        )
        told = race.states[pacer.told_tick]
        if self.env.settings.captions and still_holds(told, _drawn_squares(actors)):
            hud.draw_story(canvas, self.top, told, pacer.told_tick)
        standings = {animal: standing(pacer, animal) for animal in ANIMALS}
        hud.draw_map(canvas, race, standings, pacer.told_tick)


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
        country = partial(draw_country, canvas, self._camera, clock=0)
        canvas.cached_with_ground(canvas.view.bounds, "still", country)
        draw_animals(canvas, self._camera, actors, tapes=tapes, clock=clock, to_scale=False)

    def draw_verdict(self, canvas: Canvas) -> None:
        hud.draw_banner(canvas, self._squares, self.context.round.tick)
        self._chart.draw(canvas)


def _drawn_squares(actors: Mapping[str, Actor]) -> Squares:
    return Squares(*(round(actors[animal].square) for animal in ANIMALS))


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
