"""A dialog in which the host picks one of several ways to read a card."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import SAGE
from racegame.ui.common.menus import GAP, Dialog
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env
from racegame.ui.widgets import pager
from racegame.ui.widgets.controls import NOTE, Button

WIDTH = 1100
ACROSS = 2
MOST_DOWN = 6
ROW_HEIGHT = 76
CANCEL_WIDTH = 240
PAGER_WIDTH = 420
PAGER_MARGIN = 12  # above and below


class Option(NamedTuple):
    """One thing that can be picked."""

    id: str
    label: str
    pick: Callable[[], object]
    is_current: bool
    note: str | None = None


class QuotingButton(Button):
    """A button with words from the host's file on it, which are cut short if they do not fit."""

    def letter(self, canvas: Canvas, face: Box, ink: str) -> None:
        label = canvas.type.shortened(self.label.upper(), self._label_style(ink), face.w)
        note = canvas.type.shortened(self.note, NOTE, face.w) if self.note else None
        Button.letter(replace(self, label=label, note=note), canvas, face, ink)


class Picker(Dialog):
    """Closes as soon as one of its options is picked."""

    def __init__(self, env: Env, title: str, options: Sequence[Option]) -> None:
        down = min(MOST_DOWN, math.ceil(len(options) / ACROSS))
        super().__init__(env, title, WIDTH, height=(down + 1) * (ROW_HEIGHT + GAP) - GAP)
        *rows, self._foot = self.body.rows(*[1] * (down + 1), gap=GAP)
        self._boxes = [box for row in rows for box in row.columns(*[1] * ACROSS, gap=GAP)]
        self._pager_box = self._foot.left_part(PAGER_WIDTH).inset(0, PAGER_MARGIN)
        self._options = options
        self._pager = pager.Pager(len(self._boxes), "choice")
        current = next((at for at, option in enumerate(options) if option.is_current), 0)
        self._pager.reveal(current)
        self.focus = options[current].id

    def controls(self) -> list[Control]:
        shown = [self._options[at] for at in self._pager.visible(len(self._options))]
        buttons = [
            QuotingButton(
                option.id,
                box,
                partial(self._pick, option),
                label=option.label,
                note=option.note,
                selected=option.is_current and not option.note,
                primary=option.is_current,
            )
            for option, box in zip(shown, self._boxes, strict=False)
        ]
        cancel = Button("cancel", self._foot.right_part(CANCEL_WIDTH), self.env.scenes.pop, label="Cancel")
        return [*buttons, *self._pager.controls(self._pager_box, len(self._options)), cancel]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._pager.draw(canvas, self._pager_box, len(self._options), SAGE)

    def _pick(self, option: Option) -> None:
        self.env.scenes.pop()
        option.pick()
