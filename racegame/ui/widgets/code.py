"""A round's code, which a click copies."""

from functools import partial

from racegame.artspec.theme import CREAM, NIGHT, PINE, SAGE
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Painted

HEIGHT = 36
RADIUS = HEIGHT / 2
MARGIN = 16  # at each end
LETTER_WIDTH = 10  # the room that is allowed for each letter of the code
WIDE_LETTERS = "MW"
WIDE_LETTER_WIDTH = 14
ACTION_WIDTH = 92  # for the words after the code, and the gap before them
GROUND = NIGHT + "d8"

CODE = Style("label", scale.TINY, SAGE, track=0.8)
ACTION = Style("number", scale.TINY, SAGE, track=0.8)


class CodeStrip:
    """One quiet line that shows the code from which a round can be replayed. Pressing it copies the code."""

    def __init__(self, env: Env, code: str, x: float, y: float) -> None:
        """(x, y) is its top left. It is as wide as the code needs."""
        self._env = env
        self._code = code
        self._is_copied = False
        code_width = sum(WIDE_LETTER_WIDTH if letter in WIDE_LETTERS else LETTER_WIDTH for letter in code)
        self._box = Box(x, y, code_width + ACTION_WIDTH + 2 * MARGIN, HEIGHT)

    def control(self) -> Control:
        """Return the strip as a control, for the scene to list among its own."""
        return Painted(
            "copy-the-code",
            self._box,
            self._copy,
            paint=self._draw,
            radius=RADIUS,
            hint="This round’s code. Paste it into Records on any computer to see the round again",
        )

    def _draw(self, canvas: Canvas, mood: Mood) -> None:
        looks = (self._code, self._is_copied, mood.hovered)
        canvas.cached(self._box, looks, partial(self._paint, canvas, is_lit=mood.hovered))

    def _paint(self, canvas: Canvas, is_lit: bool) -> None:
        line = self._box.inset(MARGIN, 0)
        ink = CREAM if is_lit else SAGE
        action = "Copied" if self._is_copied else "Copy code"
        canvas.fill(self._box, PINE if is_lit else GROUND, RADIUS)
        canvas.text(self._code, line.x, line.cy, CODE.coloured(ink), room=line.w - ACTION_WIDTH)
        canvas.text(action, line.right, line.cy, ACTION.coloured(ink), RIGHT)

    def _copy(self) -> None:
        self._env.copy(self._code)
        self._is_copied = True
