"""A round's code, with a button that copies it."""

from functools import partial

from racegame.artspec.theme import CREAM, SAGE
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button

HEIGHT = 76
LETTER_WIDTH = 13.5  # the room that is allowed for each letter of the code
BUTTON_WIDTH = 124
BUTTON_MARGINS = (12, 11)  # to its right, and above and below
SPARE_WIDTH = 44  # the margins, and the gap between the code and the button
TEXT_X = 20  # this and the next two are measured from the strip's top left
HEADING_Y = 21
CODE_Y = 50

HEADING = Style("label", scale.TINY, SAGE, track=2)
CODE = Style("number", scale.BODY, CREAM, track=0.8)


class CodeStrip:
    """A small panel that shows the code from which a round can be replayed, with a button that copies it."""

    def __init__(self, env: Env, code: str, x: float, y: float) -> None:
        """(x, y) is its top left. It is as wide as the code needs."""
        self._env = env
        self._code = code
        self._is_copied = False
        self._code_width = len(code) * LETTER_WIDTH
        self._box = Box(x, y, self._code_width + BUTTON_WIDTH + SPARE_WIDTH, HEIGHT)

    def control(self) -> Control:
        """Return the Copy button, for the scene to list among its controls."""
        return Button(
            "copy-the-code",
            self._box.inset(*BUTTON_MARGINS).right_part(BUTTON_WIDTH),
            self._copy,
            label="COPIED" if self._is_copied else "COPY",
            hint="Paste it into Records on any computer to see this round again",
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(self._box, self._code, partial(self._draw, canvas))

    def _draw(self, canvas: Canvas) -> None:
        box = self._box
        canvas.panel("panel", box)
        canvas.text("ROUND CODE", box.x + TEXT_X, box.y + HEADING_Y, HEADING)
        canvas.text(self._code, box.x + TEXT_X, box.y + CODE_Y, CODE, room=self._code_width)

    def _copy(self) -> None:
        self._env.copy(self._code)
        self._is_copied = True
