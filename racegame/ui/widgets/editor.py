"""The line of text that is being typed."""

import pygame

from racegame.modes.names import printable
from racegame.ui.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.theme import GOLD, NIGHT
from racegame.ui.widgets.control import Field

PADDING = 14


class Editor:
    """It opens with everything selected, so that typing replaces it."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.text = field.text
        self.caret = len(self.text)
        self.all_selected = True

    def insert(self, typed: str) -> None:
        """One character more than the longest is let in, so that committing explains the limit."""
        self._drop_selection()
        added = printable(typed[:1000])[: self.field.longest + 1 - len(self.text)]
        self.text = self.text[: self.caret] + added + self.text[self.caret :]
        self.caret += len(added)

    def press(self, key: int) -> None:
        moves = {
            pygame.K_LEFT: 0 if self.all_selected else max(0, self.caret - 1),
            pygame.K_RIGHT: min(len(self.text), self.caret + 1),
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if key in moves:
            self.caret, self.all_selected = moves[key], False
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._drop_selection()
            doomed = self.caret - (key == pygame.K_BACKSPACE)
            if doomed >= 0:
                self.text, self.caret = self.text[:doomed] + self.text[doomed + 1 :], doomed

    def select_all(self) -> None:
        self.caret, self.all_selected = len(self.text), True

    def draw(self, canvas: Canvas) -> None:
        box, style = self.field.editor_box, self.field.style
        canvas.panel("glow", box)
        canvas.fill(box, "#fffdf6", 12)
        room = box.inset(PADDING, 0)
        whole = canvas.type.width(self.text, style)
        shown = canvas.type.set(self.text, style, room.w).width / canvas.view.scale
        if self.all_selected and self.text:
            canvas.fill(Box(room.x - 3, room.y + 8, shown + 6, room.h - 16), GOLD, 4)
        canvas.text(self.text, room.x, room.cy, style, room=room.w)
        before = canvas.type.width(self.text[: self.caret], style) * (shown / whole if whole else 0)
        canvas.fill(Box(room.x + before + 2, room.y + 10, 2.5, room.h - 20), NIGHT)

    def _drop_selection(self) -> None:
        if self.all_selected:
            self.text, self.caret, self.all_selected = "", 0, False
