"""The page that says whose night it is, and how it runs."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from racegame.sim.horse_race import FIELD_SIZES
from racegame.ui.control import Control
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.modes.host.setup.page import ADVICE, GAP, PAGE, Page, body_of, draw_panel
from racegame.ui.modes.host.setup.term_rows import TermRows, cell_box, term_id
from racegame.ui.modes.host.show.crest import draw_crest, is_drawable
from racegame.ui.widgets.controls import Button

OCCASION, RUNNING, CREST = PAGE.columns(1.9, 1.6, 1, gap=GAP)
WORD_TERMS = ("title", "club", "cause", "date")
NUMBER_TERMS = ("runners", "races", "seconds", "countdown_seconds", "interval_after", "interval_minutes")
WORD_ROWS = dict(zip(WORD_TERMS, body_of(OCCASION).rows(*[1] * len(WORD_TERMS)), strict=True))
NUMBER_ROWS = dict(zip(NUMBER_TERMS, body_of(RUNNING).rows(*[1] * len(NUMBER_TERMS)), strict=True))
BUTTON_GAP = 10
PICTURE, CHOOSE, REMOVE = body_of(CREST).inset(0, 8).rows(5.4, 1, 1, gap=BUTTON_GAP)
EMPTY_ADVICE = PICTURE.inset(28, 105)
NO_CREST = "Choose a picture, or drop one on this window. It goes on the big screen and the programme."


class CrestActions(NamedTuple):
    """What the page can see of the club's crest, and ask for."""

    png: Callable[[], bytes | None]
    choose: Callable[[], None]
    remove: Callable[[], None]


class NightPage(Page):
    """The words that head the night, the numbers that shape it, and the crest."""

    id = "the-night"
    title = "The night"

    def __init__(self, rows: TermRows, crest: CrestActions) -> None:
        self._rows = rows
        self._crest = crest

    def controls(self) -> list[Control]:
        rows = self._rows
        return [
            *(rows.cell(name, row, term_id("races")) for name, row in WORD_ROWS.items()),
            *self._runner_buttons(),
            *(rows.cell(name, row, self.id) for name, row in NUMBER_ROWS.items() if name != "runners"),
            Button("choose-a-crest", CHOOSE, self._crest.choose, label="Choose a picture"),
            Button(
                "remove-the-crest",
                REMOVE,
                self._crest.remove,
                label="Remove",
                refusal=None if self._crest.png() else "There is no crest to remove.",
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, OCCASION, "The occasion")
        draw_panel(canvas, RUNNING, "How it runs")
        draw_panel(canvas, CREST, "The crest")
        for name, row in (WORD_ROWS | NUMBER_ROWS).items():
            self._rows.draw(canvas, name, row)
        if is_drawable(self._crest.png()):
            draw_crest(canvas, PICTURE, self._crest.png())
        else:
            canvas.panel("well", PICTURE)
            canvas.paragraph(NO_CREST, EMPTY_ADVICE, ADVICE, CENTRE)

    def _runner_buttons(self) -> list[Control]:
        sizes = sorted(FIELD_SIZES, reverse=True)
        boxes = cell_box("runners", NUMBER_ROWS["runners"]).columns(*[1] * len(sizes), gap=BUTTON_GAP)
        chosen = self._rows.terms().runners
        return [
            Button(
                f"{size}-runners",
                box,
                partial(self._rows.set_term, "runners", str(size)),
                label=str(size),
                selected=size == chosen,
                refusal=None if size == chosen else self._rows.why_not_set("runners"),
            )
            for size, box in zip(sizes, boxes, strict=True)
        ]
