"""The winner's circle, where a race is settled."""

from bisect import bisect
from collections.abc import Mapping, Sequence

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.rounds.swing import swing
from racegame.sim.horse_race import Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.result import ResultPanel, ResultScene
from racegame.ui.games.horse_race.art import (
    SALUTE_SIZE,
    circle_art,
    first_salutes,
    race_art,
    salute,
    setting_for,
)
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.pictures import Frames
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.chart import Chart
from racegame.ui.widgets.particles import EFFECTS
from racegame.ui.widgets.wording import draw_token
from racegame.words import PLACES

RING = (600, 850)
SALUTE_SECONDS = 1.2
SALUTE_MIDDLE_CM = 176
BANNER = Box(40, 896, 1340, 164)
LINE_COLOURS: dict[Pick, str] = {
    1: "#f0604c",
    2: CREAM,
    3: "#5c9cf0",
    4: "#f7c62f",
    5: "#3cc07c",
    6: "#9a98ac",
}
MARGINS = ("by a neck", "in a close one", "with a bit to spare", "in a canter")
MARGIN_STEPS = (2, 5, 10)
TROPHY_GLINT = (1178, 690)


def draw_salute(canvas: Canvas, frames: Frames, age: float) -> None:
    canvas.icon("ground_shadow", RING[0] - 10, RING[1] - 4)
    canvas.picture(frames.at(age / SALUTE_SECONDS % 1), RING[0] + SALUTE_MIDDLE_CM * SALUTE_SIZE, RING[1])


class WinnersCircle(ResultScene[Race, tuple[Stride, ...]]):
    """A horse race's result: the winner's salute, the finishing order, and how the chances swung."""

    def __init__(
        self,
        env: Env,
        context: RoundContext[Race, tuple[Stride, ...]],
        result_panel: ResultPanel,
        next_preview: RoundPreview | None,
    ) -> None:
        super().__init__(env, context, result_panel)
        self._next_preview = next_preview
        self._race = context.round.state
        self._setting = setting_for(context.preview)
        self._winner, *self._others = self._race.order or ()
        self._rider = salute(context.preview.looks[self._winner - 1], self._winner)
        self._chart = Chart(swing(context.round), LINE_COLOURS, self._race.photo_finish)
        env.audio.cut_short("bugle")
        env.audio.play("applause", 0.7)

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), *circle_art(self.context.preview))

    def wants(self) -> Sequence[AnyAsset]:
        return (self._rider, *(race_art(self._next_preview) if self._next_preview else ()))

    def ambience(self) -> Mapping[str, float]:
        return {"crowd_murmur": 0.6, "rain": 0.4 * self._setting.rain}

    def draw_ending(self, canvas: Canvas) -> None:
        canvas.backdrop(self._setting.circle)
        if (glint := int(self.age * 10) % 24) < 6 and self.env.is_lively:
            canvas.picture(canvas.assets[EFFECTS].picture("sparkle", glint, 1.4), *TROPHY_GLINT)
        if canvas.assets.has([self._rider]):
            draw_salute(canvas, canvas.assets[self._rider][0].frames, self.age)
        else:
            draw_salute(
                canvas, canvas.assets[first_salutes(self.context.preview)][self._winner - 1].frames, 0
            )

    def draw_verdict(self, canvas: Canvas) -> None:
        names = self.context.preview.names
        owners = self.context.preview.owners
        race = self._race
        self._chart.draw(canvas)
        canvas.panel("panel", BANNER)
        headline, rest = BANNER.inset(26, 10).rows(1.25, 1)
        draw_token(canvas, self._winner, headline.x + 28, headline.cy, 1.4)
        used = canvas.elided_text(
            names[self._winner - 1], headline.x + 74, headline.cy, Style("title", 60, CREAM), 620
        )
        margin = race.lead - race.distance(self._others[0])
        how = "in a photo finish" if race.photo_finish else MARGINS[bisect(MARGIN_STEPS, margin)]
        words = f"wins {self._setting.race} {how}"
        style = Style("voice", 34, GOLD)
        room = headline.w - used - 170
        if canvas.type.shortened(words, style, room) != words:
            words = f"wins {how}"
        canvas.text(words, headline.x + 94 + used, headline.cy + 8, style, room=room)
        canvas.text(str(race.lead), headline.right, headline.cy + 4, Style("number", 48, CREAM), RIGHT)
        for place, lane, box in zip(PLACES[1:6], self._others, rest.columns(*[1] * 5, gap=10), strict=True):
            canvas.fill(box, "#0c181e", 10)
            draw_token(canvas, lane, box.x + 24, box.y + 20, 0.66)
            canvas.text(place, box.x + 46, box.y + 19, Style("number", 24, SAGE))
            words = owners[lane - 1] if any(owners) else str(race.distance(lane))
            canvas.elided_text(
                words, box.right - 12, box.y + 19, Style("number", 24, SAGE), room=box.w - 100, align=RIGHT
            )
            canvas.elided_text(names[lane - 1], box.x + 11, box.y + 48, Style("label", 25, CREAM), box.w - 20)
