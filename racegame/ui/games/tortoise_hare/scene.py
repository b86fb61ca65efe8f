"""The tortoise and the hare: the race, and its endings."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, MINT, SAGE, SLATE
from racegame.rounds.swing import chances_now, swing
from racegame.sim.rules import Pick
from racegame.sim.tortoise_hare import ANIMALS, FINISH, START, Squares, Turn
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.result import ResultPanel, ResultScene
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.games.tortoise_hare.camera import Camera, haste, square_at
from racegame.ui.games.tortoise_hare.country import ART, COLOURS, PATHS, Actor, draw_meadow
from racegame.ui.games.tortoise_hare.story import story
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.easing import ramp
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.bubbles import callout, caption
from racegame.ui.widgets.chart import Chart
from racegame.ui.widgets.wording import chance_words, draw_token
from racegame.words import spoken

READY_SECONDS, ENDING_SECONDS, LOOP_SECONDS = 1.0, 1.3, 0.9
TAPE = (0.68, 1.6)  # the share of the last turn over which it snaps
CALLOUTS = {"hare": (-120, -372), "tortoise": (-180, 42)}  # from the nose's foot
HIGH_MOVES, HIGHER = ("big_hop", "big_slip"), 124
ENDING_LINE_X, RUN_ON, FARTHEST_BACK = 940, 6, 9  # the last two in squares


def _ending(animal: str, squares: Squares) -> str:
    return "tie" if squares.result == "tie" else "win" if squares.result == animal else "lose"


def _draw_lanes(
    canvas: Canvas, squares: Mapping[str, float], counts: Squares, chances: Mapping[Pick, float]
) -> None:
    """Both lanes whole, a cell to a square."""
    box = Box(40, canvas.view.bounds.bottom - 128, 1840, 114)
    canvas.panel("panel", box)
    bars = Box(box.x + 150, box.y + 16, box.w - 400, 82).rows(1, 1, gap=38)
    left, pitch = bars[0].x, bars[0].w / FINISH

    def draw_cells(bar: Box, reached: int, colour: str) -> None:
        canvas.fill(bar, SLATE)
        canvas.fill(bar.right_part(pitch), GOLD)
        canvas.fill(bar.left_part(pitch * reached), colour)
        for square in range(START, FINISH):
            canvas.fill(Box(left + square * pitch - 1.5, bar.y, 3, bar.h), "#193038")

    for animal, bar in zip(PATHS, bars, strict=True):
        reached = min(getattr(counts, animal), FINISH)
        canvas.cached(bar, reached, partial(draw_cells, bar, reached, COLOURS[animal]))
    for mark in range(10, FINISH + 1, 10):
        canvas.text(str(mark), left + (mark - 0.5) * pitch, box.cy, Style("label", 19, SAGE), CENTRE)
    for animal, bar in zip(PATHS, bars, strict=True):
        canvas.text(animal.upper(), box.x + 22, bar.cy, Style("label", 25, CREAM, 1.5))
        draw_token(canvas, animal, left + (min(squares[animal], FINISH) - 0.5) * pitch, bar.cy)
        canvas.text(
            f"{getattr(counts, animal)}/{FINISH}", box.right - 150, bar.cy, Style("number", 30, CREAM), RIGHT
        )
        canvas.text(chance_words(chances[animal]), box.right - 22, bar.cy, Style("number", 32, MINT), RIGHT)
    canvas.text(
        f"TO WIN · TIE {chance_words(chances['tie'])}",
        box.right - 22,
        box.cy,
        Style("label", 19, SAGE, 0.6),
        RIGHT,
    )


class MeadowScene(RoundScene[Squares, Turn]):
    def __init__(self, env: Env, context: RoundContext[Squares, Turn]) -> None:
        super().__init__(env, context)
        self.camera = Camera(sum(context.round.state) / 2 + 6)
        self.camera.follow(context.round.state, 0)
        self._clock = 0.0
        self._ready = READY_SECONDS if context.round.tick else 0.0

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return ART

    def needs(self) -> Sequence[AnyAsset]:
        return ART

    def ambience(self) -> Mapping[str, float]:
        return {"birds": 1}

    def result(self, result_panel: ResultPanel, next_preview: RoundPreview) -> Scene:
        return MeadowEnding(self.env, self.context, result_panel)

    def hurry(self) -> None:
        self._ready = READY_SECONDS
        if self.pacer.is_done:
            self.context.end()

    def play(self, seconds: float) -> None:
        self._clock += seconds
        self._ready += seconds
        if self._ready < READY_SECONDS:
            return
        round_, audio, snapped = self.context.round, self.env.audio, self._snapped
        # The last turn is run at half pace, and the ending at its own.
        pace = haste(round_.tick) if not round_.is_over else 1 if self.pacer.is_done else 0.5
        for turn in self.pacer.run(seconds * pace):
            if round_.tick == 1:
                audio.play("whistle")
            for move, square in zip(*turn, strict=True):
                audio.play(move.name, 1 / (pace * self.env.settings.speed) ** 0.4, self.camera.x(square))
        self.camera.follow([actor.square for actor in self.actors().values()], seconds * pace)
        if self._snapped and not snapped:
            audio.play("tape", x=self.camera.x(FINISH))
            audio.play("cheer", 0.45)
        if round_.is_over and (self.pacer.progress - 1) * round_.rules.tick_seconds >= ENDING_SECONDS:
            self.context.end()

    def actors(self) -> dict[str, Actor]:
        pacer, turns, loop = self.pacer, self.context.round.turns, self._clock / LOOP_SECONDS % 1
        if not turns:
            return {animal: Actor(START, "idle", loop) for animal in ANIMALS}
        actors = {}
        for animal, move, before, after in zip(
            ANIMALS, turns[-1].moves, pacer.before, pacer.after, strict=True
        ):
            square = square_at(before, after, move.name, pacer.progress)
            pose = (_ending(animal, pacer.after), loop) if pacer.is_done else (move.name, pacer.progress)
            actors[animal] = Actor(square, *pose)
        return actors

    def draw(self, canvas: Canvas) -> None:
        round_, pacer, actors = self.context.round, self.pacer, self.actors()
        tapes = {
            animal: self._snapped * (square >= FINISH)
            for animal, square in zip(ANIMALS, pacer.after, strict=True)
        }
        draw_meadow(canvas, self.camera, actors, tapes, self._clock * self.env.is_lively)
        if round_.turns and not pacer.is_done:
            for animal, move in zip(ANIMALS, round_.turns[-1].moves, strict=True):
                x, (dx, dy) = self.camera.x(actors[animal].square), CALLOUTS[animal]
                y = (
                    PATHS[animal]
                    + dy
                    - HIGHER * (move.name in HIGH_MOVES) * math.sin(math.pi * pacer.progress) ** 0.5
                )
                callout(
                    canvas,
                    spoken(move.name),
                    move.squares,
                    x + dx,
                    y,
                    30,
                    tail="pointer" if dy < 0 else "pointer_up",
                )
        tick = max(0, round_.tick - (pacer.progress < TAPE[0]))  # the figures change as the animals land
        shown = round_.states[tick]
        title = Box(40, self.top, 620, 84)
        canvas.panel("panel", title)
        canvas.text("Tortoise & Hare", title.x + 24, title.cy, Style("title", 44, CREAM))
        hurried = haste(round_.tick) >= 1.2 and not round_.is_over
        canvas.text(
            f"TURN {round_.tick}",
            title.right - 24,
            title.cy - 13 * hurried,
            Style("label", 26, SAGE, 2),
            RIGHT,
        )
        if hurried:
            canvas.text(
                f"SPED UP {haste(round_.tick):.1f}×",
                title.right - 24,
                title.cy + 17,
                Style("label", 20, GOLD, 1),
                RIGHT,
            )
        caption(canvas, story(shown, tick), 1072, title.cy, 720)
        _draw_lanes(
            canvas,
            {animal: actor.square for animal, actor in actors.items()},
            shown,
            chances_now(round_, tick),
        )
        self.draw_tickets(canvas)
        self.draw_hold(canvas)

    @property
    def _snapped(self) -> float:
        return ramp(self.pacer.progress, *TAPE) if self.context.round.is_over else 0


class MeadowEnding(ResultScene[Squares, Turn]):
    code_corner = (40, 128)

    def __init__(self, env: Env, context: RoundContext[Squares, Turn], result_panel: ResultPanel) -> None:
        super().__init__(env, context, result_panel)
        self._squares = context.round.state
        self._chart = Chart(swing(context.round), {**COLOURS, "tie": GOLD})
        self._camera = Camera(0)
        self._camera.pan((self._camera.x(FINISH) - ENDING_LINE_X) / self._camera.pitch)
        self._drawn = {  # both are posed in the picture, whatever the gap
            animal: FINISH + RUN_ON if square >= FINISH else max(square, FINISH - FARTHEST_BACK)
            for animal, square in zip(ANIMALS, self._squares, strict=True)
        }

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), *ART)

    def ambience(self) -> Mapping[str, float]:
        return {"birds": 1}

    def draw_ending(self, canvas: Canvas) -> None:
        squares, loop = self._squares, self.age / LOOP_SECONDS % 1
        actors = {
            animal: Actor(square, _ending(animal, squares), loop) for animal, square in self._drawn.items()
        }
        tapes = {animal: float(square >= FINISH) for animal, square in self._drawn.items()}
        draw_meadow(canvas, self._camera, actors, tapes, self.age * self.env.is_lively, to_scale=False)

    def draw_verdict(self, canvas: Canvas) -> None:
        squares, banner = self._squares, Box(40, 18, 1340, 96)
        canvas.panel("panel", banner)
        draw_token(canvas, squares.result or "", banner.x + 54, banner.cy, 1.6)
        canvas.text(
            story(squares, self.context.round.tick),
            banner.x + 104,
            banner.cy,
            Style("title", 50, CREAM),
            room=1020,
        )
        for words, dy in ((f"TORTOISE {squares.tortoise}", -15), (f"HARE {squares.hare}", 15)):
            canvas.text(words, banner.right - 26, banner.cy + dy, Style("label", 24, SAGE, 1.5), RIGHT)
        self._chart.draw(canvas)
