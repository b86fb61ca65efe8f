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

PADDING = 14
LONGEST_INPUT, LONGEST_COMPOSITION = 2000, 32  # code points that are looked at


class Editor:
    """It opens with everything selected, so that typing replaces it."""

    def __init__(self, field: TextField) -> None:
        self.field = field
        self.text = field.text
        self.caret = len(self.text)
        self.all_selected = True
        self.composing = ""  # what an input method has yet to hand over
        self._composing_caret = 0
        self._drawn_x: Callable[[str, int], float] | None = None  # of a caret in a line, once it is drawn

    def insert(self, typed: str) -> None:
        """One character more than the longest is let in, so that committing explains the limit."""
        self.composing = ""
        before, after = ("", "") if self.all_selected else (self.text[: self.caret], self.text[self.caret :])
        wanted = printable(before + typed[:LONGEST_INPUT])
        if wanted == before:
            return
        kept = ""
        for character in characters(wanted):
            is_full = is_too_long((kept + after).rstrip(), self.field.longest)
            if len(kept) >= len(before) and (is_full or is_too_long(kept + after, self.field.longest + 1)):
                break
            kept += character
        self.text = kept + after
        self._put_caret(len(kept))

    def paste(self, text: str) -> None:
        """Lines become words, and the space around them is left out."""
        self.insert(re.sub(r"\s+", " ", text.strip()[:LONGEST_INPUT]))

    def compose(self, text: str, caret: int) -> None:
        """Show an input method's unfinished text. Any selection goes only when that is handed over."""
        self.composing = printable(text[:LONGEST_COMPOSITION])
        self._composing_caret = min(max(0, caret), len(self.composing))

    def press(self, press: KeyPress) -> None:
        """Move the caret or delete, if that is what the key does."""
        if press.key in (pygame.K_HOME, pygame.K_END):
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
        self.caret, self.all_selected = len(self.text), True

    def draw(self, canvas: Canvas) -> None:
        box, style = self.field.editor_box, self.field.style
        canvas.panel("glow", box)
        canvas.fill(box, "#fffdf6", 12)
        room = box.inset(PADDING, 0)
        is_replacing = self.all_selected and self.composing
        before, after = ("", "") if is_replacing else (self.text[: self.caret], self.text[self.caret :])
        line = before + self.composing + after
        shown = canvas.type.set(line, style, room.w).width / canvas.view.scale
        drawn_x = self._drawn_x = partial(_x_of_caret, canvas, style, room)

        def x_after(count: int) -> float:
            return drawn_x(line, len(before) + count)

        if self.all_selected and line and not is_replacing:
            canvas.fill(Box(room.x - 3, room.y + 8, shown + 6, room.h - 16), GOLD, 4)
        if self.composing:
            edges = [x_after(count) for count in range(len(self.composing) + 1)]
            canvas.fill(Box(min(edges), room.bottom - 6, max(edges) - min(edges), 2.5), NIGHT)
        canvas.text(line, room.x, room.cy, style, room=room.w)
        caret = x_after(self._composing_caret if self.composing else 0)
        canvas.fill(Box(caret + 2, room.y + 10, 2.5, room.h - 20), NIGHT)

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


def _x_of_caret(canvas: Canvas, style: Style, room: Box, line: str, caret: int) -> float:
    """A line that is too long for its room is drawn smaller, and the caret's place shrinks with it."""
    natural_width = canvas.type.width(line, style)
    shown_width = canvas.type.set(line, style, room.w).width / canvas.view.scale
    return room.x + canvas.type.caret(line, caret, style) * shown_width / (natural_width or 1)
