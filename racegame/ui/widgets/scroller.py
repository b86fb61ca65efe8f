"""Shows part of a long list, which moves by rows or by pages."""

from functools import partial

import pygame

from racegame.artspec.theme import SAGE
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.pager import ARROW_WIDTH, WORDS, WORDS_RISE


class Scroller:
    """Remembers how far a list has been scrolled, and provides the arrows and the words that go with it.

    Unlike a `Pager` it can stop between pages, so it suits the mouse's wheel. The scene draws the items.
    While they all fit, there are no arrows and no words.
    """

    def __init__(self, name: str, count: int, room: int, has_keys: bool = False) -> None:
        """`name` goes into the arrows' ids. With `has_keys`, Page Up and Page Down press them."""
        self._name = name
        self._count = count
        self._room = room
        self._has_keys = has_keys
        self._first = 0

    @property
    def visible(self) -> range:
        """The indexes of the items that are showing."""
        return range(self._first, min(self._count, self._first + self._room))

    def scroll(self, items: int) -> None:
        """Move on by that many items, or back if it is negative, and stop at either end."""
        self._first = max(0, min(self._first + items, self._count - self._room))

    def controls(self, box: Box) -> list[Control]:
        """Return the two arrows, one at each end of the box."""
        if self._count <= self._room:
            return []
        earlier = Button(
            f"earlier-{self._name}",
            box.left_part(ARROW_WIDTH),
            partial(self.scroll, -self._room),
            label="",
            icon="back",
            refusal="These are the first." if self._first == 0 else None,
            keys=(pygame.K_PAGEUP,) if self._has_keys else (),
            sound="tab",
        )
        later = Button(
            f"later-{self._name}",
            box.right_part(ARROW_WIDTH),
            partial(self.scroll, self._room),
            label="",
            icon="forward",
            refusal="These are the last." if self.visible.stop == self._count else None,
            keys=(pygame.K_PAGEDOWN,) if self._has_keys else (),
            sound="tab",
        )
        return [earlier, later]

    def draw(self, canvas: Canvas, box: Box) -> None:
        """Write which items are showing, between the arrows."""
        if self._count > self._room:
            words = f"{self._first + 1} to {self.visible.stop} of {self._count}"
            room = box.w - 2 * ARROW_WIDTH
            canvas.text(words, box.cx, box.cy - WORDS_RISE, WORDS.coloured(SAGE), CENTRE, room=room)
