"""The line of text that is being typed."""

import re
from itertools import accumulate

import pygame

from racegame.modes.names import characters, printable
from racegame.ui.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.theme import GOLD, NIGHT
from racegame.ui.widgets.control import Field

PADDING = 14
LONGEST_INPUT, LONGEST_COMPOSITION = 2000, 32  # code points that are looked at


class Editor:
    """It opens with everything selected, so that typing replaces it."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.text = field.text
        self.caret = len(self.text)
        self.all_selected = True
        self.composing = ""  # what an input method has yet to hand over
        self._composing_caret = 0

    def insert(self, typed: str) -> None:
        """One character more than the longest is let in, so that committing explains the limit."""
        self.composing = ""
        before, after = ("", "") if self.all_selected else (self.text[: self.caret], self.text[self.caret :])
        wanted = printable(before + typed[:LONGEST_INPUT])
        if wanted == before:
            return
        kept = ""
        for character in characters(wanted):
            is_full = len((kept + after).rstrip()) > self.field.longest
            if len(kept) >= len(before) and (is_full or len(kept + after) > self.field.longest + 1):
                break
            kept += character
        self.text, self.caret, self.all_selected = kept + after, len(kept), False

    def paste(self, text: str) -> None:
        """Lines become words, and the space around them is left out."""
        self.insert(re.sub(r"\s+", " ", text.strip()[:LONGEST_INPUT]))

    def compose(self, text: str, caret: int) -> None:
        """Show an input method's unfinished text. Any selection goes only when that is handed over."""
        self.composing = printable(text[:LONGEST_COMPOSITION])
        self._composing_caret = min(max(0, caret), len(self.composing))

    def press(self, key: int) -> None:
        stops = [0, *accumulate(map(len, characters(self.text)))]
        left = max((stop for stop in stops if stop < self.caret), default=0)
        right = min((stop for stop in stops if stop > self.caret), default=len(self.text))
        moves = {
            pygame.K_LEFT: 0 if self.all_selected else left,
            pygame.K_RIGHT: right,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if key in moves:
            self.caret, self.all_selected = moves[key], False
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            start, end = (left, self.caret) if key == pygame.K_BACKSPACE else (self.caret, right)
            if self.all_selected:
                start, end = 0, len(self.text)
            self.text, self.caret, self.all_selected = self.text[:start] + self.text[end:], start, False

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
        whole = canvas.type.width(line, style)
        shown = canvas.type.set(line, style, room.w).width / canvas.view.scale

        def x_after(count: int) -> float:
            return room.x + canvas.type.caret(line, len(before) + count, style) * shown / (whole or 1)

        if self.all_selected and line and not is_replacing:
            canvas.fill(Box(room.x - 3, room.y + 8, shown + 6, room.h - 16), GOLD, 4)
        if self.composing:
            edges = [x_after(count) for count in range(len(self.composing) + 1)]
            canvas.fill(Box(min(edges), room.bottom - 6, max(edges) - min(edges), 2.5), NIGHT)
        canvas.text(line, room.x, room.cy, style, room=room.w)
        caret = x_after(self._composing_caret if self.composing else 0)
        canvas.fill(Box(caret + 2, room.y + 10, 2.5, room.h - 20), NIGHT)
