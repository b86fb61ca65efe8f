"""The winner's circle, where a race is settled."""

from collections.abc import Mapping, Sequence

from racegame.artspec.theme import CREAM
from racegame.rounds.swing import swing
from racegame.sim.horse_race import LANES, Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.result import ResultPanel, ResultScene
from racegame.ui.games.horse_race.art import SALUTE_SIZE, circle_art, first_salutes, race_art, salute
from racegame.ui.games.horse_race.finishing_order import FinishingOrder
from racegame.ui.games.horse_race.setting import setting_for
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.pictures import Frames
from racegame.ui.scene import Env
from racegame.ui.widgets.chart import Chart
from racegame.ui.widgets.particles import EFFECTS

RING = (600, 850)  # where the winner stands
SHADOW = (590, 846)
SALUTE_SECONDS = 1.2
SALUTE_MIDDLE_CM = 176  # from the horse's nose
TROPHY_GLINT = (1178, 690)
GLINT_SIZE = 1.4
GLINT_FRAMES = 6
GLINT_FRAMES_A_SECOND = 10
GLINT_PERIOD = 24  # frames from one glint to the next

APPLAUSE_LEVEL = 0.7
CROWD_LEVEL = 0.6
RAIN_LEVEL = 0.4

BANNER_BESIDE_CHART = Box(40, 896, 1340, 164)
WIDE_BANNER = Box(40, 896, 1840, 164)
LINE_COLOURS: dict[Pick, str] = {
    1: "#f0604c",
    2: CREAM,
    3: "#5c9cf0",
    4: "#f7c62f",
    5: "#3cc07c",
    6: "#9a98ac",
}


def draw_salute(canvas: Canvas, frames: Frames, age: float) -> None:
    x, y = RING
    canvas.icon("ground_shadow", *SHADOW)
    canvas.picture(frames.at(age / SALUTE_SECONDS % 1), x + SALUTE_MIDDLE_CM * SALUTE_SIZE, y)


class Salute(ResultScene[Race, tuple[Stride, ...]]):
    """The winner of a horse race, saluting the crowd from the ring. A subclass provides `draw_verdict`."""

    def __init__(
        self,
        env: Env,
        context: RoundContext[Race, tuple[Stride, ...]],
        result_panel: ResultPanel,
        next_preview: RoundPreview | None,
    ) -> None:
        super().__init__(env, context, result_panel)
        self._next_preview = next_preview
        race = context.round.state
        assert race.order
        self._setting = setting_for(context.preview)
        self._winner = race.order[0]
        self._rider = salute(context.preview.looks[self._winner - 1], self._winner)
        env.audio.cut_short("bugle")
        env.audio.play("applause", APPLAUSE_LEVEL)

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), *circle_art(self.context.preview))

    def wants(self) -> Sequence[AnyAsset]:
        """The salutes' pages are the largest to decode, so they go first, while there is most room."""
        if self._next_preview is None:
            return (self._rider,)
        return (self._rider, first_salutes(self._next_preview), *race_art(self._next_preview))

    def ambience(self) -> Mapping[str, float]:
        return {"crowd_murmur": CROWD_LEVEL, "rain": RAIN_LEVEL * self._setting.rain}

    def draw_ending(self, canvas: Canvas) -> None:
        canvas.backdrop(self._setting.circle)
        glint = int(self.age * GLINT_FRAMES_A_SECOND) % GLINT_PERIOD
        if glint < GLINT_FRAMES and self.env.is_lively:
            canvas.picture(canvas.assets[EFFECTS].picture("sparkle", glint, GLINT_SIZE), *TROPHY_GLINT)
        if canvas.assets.has([self._rider]):
            draw_salute(canvas, canvas.assets[self._rider][0].frames, self.age)
        else:
            stills = canvas.assets[first_salutes(self.context.preview)]
            draw_salute(canvas, stills[self._winner - 1].frames, age=0)


class WinnersCircle(Salute):
    """A horse race's result: the winner's salute, the finishing order, and how the chances swung.

    A race of eight has no chart of chances, and its finishing order takes up the room.
    """

    def __init__(
        self,
        env: Env,
        context: RoundContext[Race, tuple[Stride, ...]],
        result_panel: ResultPanel,
        next_preview: RoundPreview | None,
    ) -> None:
        super().__init__(env, context, result_panel, next_preview)
        race = context.round.state
        has_chart = len(race.lanes) == len(LANES)
        self._chart = Chart(swing(context.round), LINE_COLOURS) if has_chart else None
        banner_box = BANNER_BESIDE_CHART if has_chart else WIDE_BANNER
        self._banner = FinishingOrder(race, context.preview, self._setting.race, banner_box)

    def draw_verdict(self, canvas: Canvas) -> None:
        if self._chart:
            self._chart.draw(canvas)
        self._banner.draw(canvas)
