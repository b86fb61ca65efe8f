"""Shows a long list a page at a time."""

import math
from functools import partial

from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import Button

HEIGHT, ARROW_WIDTH = 42, 64


class Pager:
    def __init__(self, rows: int, noun: str = "ticket") -> None:
        self.rows = rows
        self._noun = noun
        self._page = 0

    def visible(self, count: int) -> range:
        first = self._current(count) * self.rows
        return range(first, min(count, first + self.rows))

    def reveal(self, index: int) -> None:
        self._page = index // self.rows

    def controls(self, box: Box, count: int) -> list[Control]:
        page, pages = self._current(count), self._pages(count)
        if pages == 1:
            return []
        previous = Button(
            "previous-page",
            box.left_part(ARROW_WIDTH),
            partial(self.reveal, (page - 1) * self.rows),
            label="",
            icon="back",
            refusal="These are the first." if page == 0 else None,
            sound="tab",
        )
        following = Button(
            "next-page",
            box.right_part(ARROW_WIDTH),
            partial(self.reveal, (page + 1) * self.rows),
            label="",
            icon="forward",
            refusal="These are the last." if page == pages - 1 else None,
            sound="tab",
        )
        return [previous, following]

    def draw(self, canvas: Canvas, box: Box, count: int, colour: str) -> None:
        if self._pages(count) > 1:
            shown = self.visible(count)
            words = (
                f"{self._noun.capitalize()} {shown[0] + 1} of {count}"
                if len(shown) == 1
                else f"{shown[0] + 1} to {shown[-1] + 1} of {count} {self._noun}s"
            )
            canvas.text(words, box.cx, box.cy - 2, Style("label", 22, colour), CENTRE)

    def _pages(self, count: int) -> int:
        return max(1, math.ceil(count / self.rows))

    def _current(self, count: int) -> int:
        return min(self._page, self._pages(count) - 1)
