"""The strip that shows what each column was taken for, with a button to change it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from racegame.artspec.theme import CREAM, SAGE
from racegame.cardfile.choices import ROLE_NAMES, Column, Plan
from racegame.cardfile.rows import letters
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets import pager
from racegame.ui.widgets.controls import Button

HEIGHT = 124
MOST_ACROSS = 9
WIDEST_COLUMN = 260
GAP = 8
MARGIN = 8
HEADING_Y = 22
EXAMPLE_Y = 49
BUTTON_HEIGHT = 50
LEFT_OUT = "Left out"

HEADING = Style("label", scale.NOTE, CREAM)
EXAMPLE = Style("label", scale.SMALLER, SAGE)
NO_COLUMNS = Style("body", scale.NOTE, SAGE)


class ColumnStrip:
    """Shows each column's letter, its heading, its first cell and its role. Arrows turn to any more."""

    def __init__(self, box: Box, change: Callable[[Column], None]) -> None:
        self._box = box
        self._change = change
        self._pager = pager.Pager(MOST_ACROSS, "column")

    def controls(self, plan: Plan) -> list[Control]:
        buttons = [
            Button(
                f"column-{letters(column.place).lower()}",
                box.inset(MARGIN).bottom_part(BUTTON_HEIGHT),
                partial(self._change, column),
                label=ROLE_NAMES[plan.layout][column.role] if column.role else LEFT_OUT,
                selected=column.role is not None,
                hint="Change what this column is taken for",
            )
            for column, box in self._placed(plan)
        ]
        arrows = self._pager.controls(self._box.inset(0, (HEIGHT - BUTTON_HEIGHT) / 2), len(plan.columns))
        return [*buttons, *(replace(arrow, id=f"{arrow.id}-of-columns") for arrow in arrows)]

    def draw(self, canvas: Canvas, plan: Plan) -> None:
        if not plan.columns:
            canvas.panel("well", self._box)
            words = "Each line is taken for a horse, or for the title of a race."
            canvas.text(words, *self._box.centre, NO_COLUMNS, CENTRE)
        for column, box in self._placed(plan):
            canvas.panel("well", box)
            room = box.w - 2 * MARGIN
            letter = letters(column.place)
            heading = f"{letter}: {column.heading}" if column.heading else f"Column {letter}"
            canvas.elided_text(heading, box.cx, box.y + HEADING_Y, HEADING, room, CENTRE)
            canvas.elided_text(column.example, box.cx, box.y + EXAMPLE_Y, EXAMPLE, room, CENTRE)

    def _placed(self, plan: Plan) -> list[tuple[Column, Box]]:
        count = len(plan.columns)
        if not count:
            return []
        across = min(count, MOST_ACROSS)
        room = self._box.inset(pager.ARROW_WIDTH + GAP, 0) if count > across else self._box
        boxes = room.left_part(min(room.w, across * WIDEST_COLUMN)).columns(*[1] * across, gap=GAP)
        return [(plan.columns[at], box) for at, box in zip(self._pager.visible(count), boxes, strict=False)]
