"""A round's code, with a button that copies it."""

from functools import partial

from racegame.artspec.theme import CREAM, SAGE
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button

HEIGHT, BUTTON_WIDTH, LETTER_WIDTH = 76, 124, 13.5


class CodeStrip:
    def __init__(self, env: Env, code: str, x: float, y: float) -> None:
        self._env, self._code, self._is_copied = env, code, False
        self._box = Box(x, y, len(code) * LETTER_WIDTH + BUTTON_WIDTH + 44, HEIGHT)

    def control(self) -> Control:
        return Button(
            "copy-the-code",
            self._box.inset(12, 11).right_part(BUTTON_WIDTH),
            self._copy,
            label="COPIED" if self._is_copied else "COPY",
            hint="Paste it into Records on any computer to see this round again",
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(self._box, self._code, partial(self._draw, canvas))

    def _draw(self, canvas: Canvas) -> None:
        box = self._box
        canvas.panel("panel", box)
        canvas.text("ROUND CODE", box.x + 20, box.y + 21, Style("label", 19, SAGE, 2))
        canvas.text(
            self._code,
            box.x + 20,
            box.y + 50,
            Style("number", 28, CREAM, 0.8),
            room=box.w - BUTTON_WIDTH - 44,
        )

    def _copy(self) -> None:
        self._env.copy(self._code)
        self._is_copied = True
