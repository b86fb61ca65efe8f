"""The line of text that is being typed."""

import re
from collections.abc import Callable
from functools import partial
from itertools import accumulate

import pygame

from racegame.artspec.theme import GOLD, NIGHT
from racegame.names import characters, is_too_long, printable
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.shell.keys import KeyPress
from racegame.ui.widgets.controls import TextField

LONGEST_INPUT = 2000  # code points that are looked at, of what is typed or pasted
LONGEST_COMPOSITION = 32  # and of what an input method is composing

FIELD_COLOUR = "#fffdf6"
FIELD_RADIUS = 12
PADDING = 14  # between each side of the field and its text
SELECTION_INSET = (-3, 8)  # from the text's sides, and from the field's top and bottom
SELECTION_RADIUS = 4
UNDERLINE_RISE = 6  # from the field's bottom
CARET_GAP = 2  # after the character before it
CARET_INSET = 10  # from the field's top and bottom
STROKE = 2.5  # of the caret and the underline


class Editor:
    """The text, caret and selection of an open text field.

    It opens with everything selected, so that typing replaces it.
    """

    def __init__(self, field: TextField) -> None:
        self.field = field
        self.text = field.text
        self.caret = len(self.text)
        self.all_selected = True
        self.composing = ""  # what an input method has yet to hand over
        self._composing_caret = 0
        self._drawn_x: Callable[[str, int], float] | None = None  # of a caret in a line, once it is drawn

    def insert(self, typed: str) -> None:
        """Type at the caret, or over the selection.

        One character more than the field allows is let in, so that committing explains the limit.
        """
        self.composing = ""
        before, after = self._unselected()
        wanted = printable(before + typed[:LONGEST_INPUT])
        if wanted == before:
            return
        kept = ""
        for character in characters(wanted):
            if len(kept) >= len(before) and self._is_full(kept + after):
                break
            kept += character
        self.text = kept + after
        self._put_caret(len(kept))

    def paste(self, text: str) -> None:
        """Insert text from the clipboard as one line, without the space around it."""
        self.insert(re.sub(r"\s+", " ", text.strip()[:LONGEST_INPUT]))

    def compose(self, text: str, caret: int) -> None:
        """Show an input method's unfinished text. Any selection goes only when that is handed over."""
        self.composing = printable(text[:LONGEST_COMPOSITION])
        self._composing_caret = min(max(0, caret), len(self.composing))

    def press(self, press: KeyPress) -> None:
        """Select all, move the caret or delete, if that is what the key does."""
        if press.key == pygame.K_a and press.is_command:
            self.select_all()
        elif press.key in (pygame.K_HOME, pygame.K_END):
            self._put_caret(0 if press.key == pygame.K_HOME else len(self.text))
        elif press.key == pygame.K_LEFT:
            goes_to_start = self.all_selected and not press.goes_by_word
            self._put_caret(0 if goes_to_start else self._stop_before(press))
        elif press.key == pygame.K_RIGHT:
            self._put_caret(self._stop_after(press))
        elif press.key in (pygame.K_BACKSPACE, pygame.K_DELETE) and self.all_selected:
            self._delete(0, len(self.text))
        elif press.key == pygame.K_BACKSPACE:
            self._delete(self._stop_before(press), self.caret)
        elif press.key == pygame.K_DELETE:
            self._delete(self.caret, self._stop_after(press))

    def click(self, x: float) -> None:
        """Put the caret at the gap between characters that was last drawn nearest to x."""
        if self._drawn_x and not self.composing:
            drawn_x = self._drawn_x
            self._put_caret(min(self._gaps(), key=lambda gap: abs(drawn_x(self.text, gap) - x)))

    def select_all(self) -> None:
        self.caret = len(self.text)
        self.all_selected = True

    def draw(self, canvas: Canvas) -> None:
        box = self.field.editor_box
        style = self.field.style
        room = box.inset(PADDING, 0)
        canvas.panel("glow", box)
        canvas.fill(box, FIELD_COLOUR, FIELD_RADIUS)
        before, after = (
            self._unselected() if self.composing else (self.text[: self.caret], self.text[self.caret :])
        )
        line = before + self.composing + after
        drawn_x = self._drawn_x = partial(_x_of_caret, canvas, style, room)
        if self.composing:
            edges = [drawn_x(line, len(before) + count) for count in range(len(self.composing) + 1)]
            canvas.fill(Box(min(edges), room.bottom - UNDERLINE_RISE, max(edges) - min(edges), STROKE), NIGHT)
        elif self.all_selected and line:
            selection = room.left_part(_shown_width(canvas, style, room, line)).inset(*SELECTION_INSET)
            canvas.fill(selection, GOLD, SELECTION_RADIUS)
        canvas.text(line, room.x, room.cy, style, room=room.w)
        caret = len(before) + self._composing_caret if self.composing else len(before)
        caret_box = Box(drawn_x(line, caret) + CARET_GAP, room.y, STROKE, room.h)
        canvas.fill(caret_box.inset(0, CARET_INSET), NIGHT)

    def _unselected(self) -> tuple[str, str]:
        """Return what would be left before and after anything that is typed."""
        if self.all_selected:
            return "", ""
        return self.text[: self.caret], self.text[self.caret :]

    def _is_full(self, text: str) -> bool:
        """A space one past the limit does not fill it, since committing would drop that without a word."""
        longest = self.field.longest
        return is_too_long(text.rstrip(), longest) or is_too_long(text, longest + 1)

    def _put_caret(self, caret: int) -> None:
        self.caret = caret
        self.all_selected = False

    def _delete(self, start: int, end: int) -> None:
        self.text = self.text[:start] + self.text[end:]
        self._put_caret(start)

    def _gaps(self) -> list[int]:
        """Return each place that the caret can be: never between a letter and its marks."""
        return [0, *accumulate(map(len, characters(self.text)))]

    def _stops(self, press: KeyPress) -> list[int]:
        """Return the places that an arrow stops at, with these modifiers."""
        if press.goes_by_line:
            return []
        if press.goes_by_word:
            return [word.start() for word in re.finditer(r"\S+", self.text)]
        return self._gaps()

    def _stop_before(self, press: KeyPress) -> int:
        return max((stop for stop in self._stops(press) if stop < self.caret), default=0)

    def _stop_after(self, press: KeyPress) -> int:
        return min((stop for stop in self._stops(press) if stop > self.caret), default=len(self.text))


def _shown_width(canvas: Canvas, style: Style, room: Box, line: str) -> float:
    return canvas.type.set(line, style, room.w).width / canvas.view.scale


def _x_of_caret(canvas: Canvas, style: Style, room: Box, line: str, caret: int) -> float:
    """A line that is too long for its room is drawn smaller, and the caret's place shrinks with it."""
    natural_width = canvas.type.width(line, style)
    if not natural_width:
        return room.x
    return (
        room.x
        + canvas.type.caret(line, caret, style) * _shown_width(canvas, style, room, line) / natural_width
    )
