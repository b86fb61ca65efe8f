"""The dialog that lists the ways of putting a night right."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from racegame.artspec.theme import CREAM, SAGE
from racegame.ui.common.menus import BUTTON_HEIGHT, GAP, Dialog
from racegame.ui.control import Choice, Control
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button

WIDTH = 1120
BUTTON_WIDTH = 400
ROW_GAP = 30
CLOSE_MARGIN = 400  # on each side
LINE_HEIGHT = 36

MEANING = Style("body", 26, CREAM)


class Remedy(NamedTuple):
    """One way of putting a night right, with when to use it, and why it cannot be used just now."""

    choice: Choice
    meaning: str
    refusal: str | None


class RemediesDialog(Dialog):
    """A button for each remedy, with its meaning beside it, or else the reason that it is dimmed."""

    focus = "close"

    def __init__(self, env: Env, remedies: Sequence[Remedy]) -> None:
        rows = len(remedies) + 1
        super().__init__(env, "Put something right", WIDTH, rows * (BUTTON_HEIGHT + ROW_GAP) - ROW_GAP)
        self._remedies = remedies
        *self._rows, self._foot = self.body.rows(*[1] * rows, gap=ROW_GAP)

    def controls(self) -> list[Control]:
        return [
            *(
                replace(Button.of(remedy.choice, row.left_part(BUTTON_WIDTH)), refusal=remedy.refusal)
                for remedy, row in zip(self._remedies, self._rows, strict=True)
            ),
            Button(
                "close", self._foot.inset(CLOSE_MARGIN, 0), self.env.scenes.pop, label="Close", primary=True
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for remedy, row in zip(self._remedies, self._rows, strict=True):
            box = row.right_part(row.w - BUTTON_WIDTH - 2 * GAP)
            style = MEANING.coloured(SAGE) if remedy.refusal else MEANING
            lines = canvas.type.wrap(remedy.refusal or remedy.meaning, style, box.w)
            top = box.cy - LINE_HEIGHT * (len(lines) - 1) / 2
            for number, line in enumerate(lines):
                canvas.text(line, box.x, top + LINE_HEIGHT * number, style)
