"""Shows a long list a page at a time."""

import math
from functools import partial

from racegame.artspec.theme import CREAM
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import Button

HEIGHT = 42
ARROW_WIDTH = 64
WORDS_RISE = 2  # to line up with the faces of the arrows

WORDS = Style("label", scale.SMALL, CREAM)


class Pager:
    """Remembers which page of a list is open, and provides the arrows and the words that go under the list.

    The scene draws the items itself. It passes their `count` to each method, since the list may grow or
    shrink. While they fit on one page, there are no arrows and no words.
    """

    def __init__(self, rows: int, noun: str = "ticket") -> None:
        """`rows` is how many items fit on a page, and `noun` is what one of them is called."""
        self.rows = rows
        self._noun = noun
        self._page = 0

    def visible(self, count: int) -> range:
        """Return the indexes of the items on the open page."""
        first = self._current(count) * self.rows
        return range(first, min(count, first + self.rows))

    def reveal(self, index: int) -> None:
        """Turn to the page that has the item with that index."""
        self._page = index // self.rows

    def controls(self, box: Box, count: int) -> list[Control]:
        """Return the two arrows, one at each end of the box."""
        page = self._current(count)
        pages = self._pages(count)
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
        """Write which items are showing, in the middle of the box."""
        if self._pages(count) == 1:
            return
        shown = self.visible(count)
        if len(shown) == 1:
            words = f"{self._noun.capitalize()} {shown[0] + 1} of {count}"
        else:
            words = f"{shown[0] + 1} to {shown[-1] + 1} of {count} {self._noun}s"
        canvas.text(words, box.cx, box.cy - WORDS_RISE, WORDS.coloured(colour), CENTRE)

    def _pages(self, count: int) -> int:
        return max(1, math.ceil(count / self.rows))

    def _current(self, count: int) -> int:
        return min(self._page, self._pages(count) - 1)
