"""Shows a card that has been read, before the host takes it."""

from collections.abc import Callable

from racegame.artspec.theme import CREAM, FADED, LOSS, NIGHT, SAGE
from racegame.cardfile.card import CardRace, RaceCard
from racegame.modes.host.running_order import as_given
from racegame.sim.horse_race import LANES
from racegame.ui.common.menus import BUTTON_HEIGHT, Dialog
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets import pager
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.wording import draw_token


class CardPreview(Dialog):
    focus = "use-this-card"
    ACROSS, DOWN = 3, 2

    def __init__(self, env: Env, card: RaceCard, run: int, use: Callable[[], None]) -> None:
        super().__init__(env, "Is this your card?", 1680, 820)
        self._races, self._run, self._use = card.races, run, use
        self._pager = pager.Pager(self.ACROSS * self.DOWN, "race")
        self._foot = self.body.bottom_part(BUTTON_HEIGHT)

    def controls(self) -> list[Control]:
        cancel, use = self._foot.right_part(660).columns(1, 1.4, gap=18)
        return [
            *self._pager.controls(self._pager_box, len(self._races)),
            Button("cancel", cancel, self.env.scenes.pop, label="Cancel"),
            Button("use-this-card", use, self._use, label="Use this card", primary=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        rows = self.body.top_part(self.body.h - BUTTON_HEIGHT - 20).rows(*[1] * self.DOWN, gap=14)
        boxes = [box for row in rows for box in row.columns(*[1] * self.ACROSS, gap=14)]
        for index, box in zip(self._pager.visible(len(self._races)), boxes, strict=False):
            if index < self._run:
                canvas.panel("well", box)
                canvas.text(
                    f"Race {index + 1} has been run, and stays as it was.",
                    *box.centre,
                    Style("body", 25, SAGE),
                    CENTRE,
                )
            else:
                _draw_race(canvas, index + 1, self._races[index], box)
        named = sum(len(race.horses) for race in self._races)
        spare = len(self._races) * len(LANES) - named
        words = f"Races: {len(self._races)}.  Horses named: {named}.  From the stable: {spare}."
        canvas.text(words, self._foot.x, self._foot.cy, Style("body", 25, CREAM), room=600)
        self._pager.draw(canvas, self._pager_box, len(self._races), SAGE)

    @property
    def _pager_box(self) -> Box:
        return Box.around(self._foot.x + 810, self._foot.cy, 350, pager.HEIGHT + 10)


def _draw_race(canvas: Canvas, number: int, race: CardRace, box: Box) -> None:
    canvas.panel("card", box)
    page = box.inset(20, 0)
    used = canvas.text(str(number), page.x, page.y + 34, Style("number", 34, LOSS))
    canvas.elided_text(
        race.name or f"Race {number}",
        page.x + used + 12,
        page.y + 34,
        Style("title", 32, NIGHT),
        page.w - used - 12,
    )
    canvas.elided_text(
        f"Sponsored by {race.sponsor}" if race.sponsor else "No sponsor",
        page.x,
        page.y + 72,
        Style("body", 22, FADED),
        page.w,
    )
    for lane, horse in zip(LANES, as_given([race], 1).horses, strict=True):
        y = page.y + 75 + 41 * lane
        draw_token(canvas, lane, page.x + 15, y, 0.75)
        used = canvas.elided_text(horse.owner, page.right, y, Style("label", 24, FADED), 200, RIGHT)
        style = Style("label", 28, NIGHT) if horse.name else Style("body", 21, FADED)
        canvas.elided_text(horse.name or "from the stable", page.x + 42, y, style, page.w - used - 56)
