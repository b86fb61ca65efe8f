"""Shows a long list a page at a time."""

import math
from functools import partial

from racegame.ui.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.widgets.control import Button, Control

HEIGHT, ARROW_WIDTH = 42, 64


class Pager:
    def __init__(self, rows: int, noun: str = "ticket", ways: tuple[str, str] = ("Earlier", "Later")) -> None:
        self.rows, self._noun, self._ways = rows, noun, ways
        self._page = 0

    def visible(self, count: int) -> range:
        first = self._current(count) * self.rows
        return range(first, min(count, first + self.rows))

    def reveal(self, index: int) -> None:
        self._page = index // self.rows

    def controls(self, box: Box, count: int) -> list[Control]:
        page, pages = self._current(count), self._pages(count)
        arrows = (
            (
                f"{self._ways[0]} {self._noun}s",
                box.left_part(ARROW_WIDTH),
                "back",
                page - 1,
                "These are the first.",
            ),
            (
                f"{self._ways[1]} {self._noun}s",
                box.right_part(ARROW_WIDTH),
                "forward",
                page + 1,
                "These are the last.",
            ),
        )
        return [
            Button(
                label,
                at,
                partial(self.reveal, to * self.rows),
                icon=icon,
                caption="",
                refusal=None if 0 <= to < pages else end,
                sound="tab",
            )
            for label, at, icon, to, end in arrows
            if pages > 1
        ]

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
