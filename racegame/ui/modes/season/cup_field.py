"""The Gold Cup's field, which can be inspected from the first day."""

from racegame.artspec.theme import CREAM
from racegame.modes.season.view import SeasonView
from racegame.ui.common.menus import Dialog
from racegame.ui.control import Control
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button

BODY_SIZE = (1000, 560)
DONE_HEIGHT = 68
NAME = Style("title", scale.SUBHEADING, CREAM)


class CupField(Dialog):
    """An overlay with the horses that will run in the Gold Cup."""

    focus = "done"

    def __init__(self, env: Env, view: SeasonView) -> None:
        super().__init__(env, "The Gold Cup field", *BODY_SIZE)
        self._view = view

    def controls(self) -> list[Control]:
        box = self.body.bottom_part(DONE_HEIGHT)
        return [Button("done", box, self.env.scenes.pop, label="Done", primary=True)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        names = self._view.cup.names
        rows = self.body.top_part(self.body.h - DONE_HEIGHT).rows(*[1] * len(names))
        for name, row in zip(names, rows, strict=True):
            canvas.text(name, row.x, row.cy, NAME)
