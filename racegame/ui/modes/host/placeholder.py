"""A plain screen for a step that has no scene of its own."""

from racegame.ui.common.hall import FIRST_RAIL_BUTTON, HallScene, menu_button
from racegame.ui.control import Control
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.rail import MAIN


class Placeholder(HallScene):
    """A title, and the ways on and back."""

    def __init__(self, env: Env, title: str, steps: Steps) -> None:
        super().__init__(env)
        self._title = title
        self._steps = steps
        self.focus = steps.on.id

    def controls(self) -> list[Control]:
        return [
            self._steps.back_button(FIRST_RAIL_BUTTON),
            self._steps.on_button(MAIN),
            menu_button(self.env),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_masthead(canvas, self._title, "")
