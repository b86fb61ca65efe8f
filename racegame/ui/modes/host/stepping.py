"""Going on and back through a night, with buttons or with a presenter's clicker."""

from dataclasses import replace
from typing import NamedTuple

from racegame.ui.control import BACK_KEY, ON_KEY, Choice
from racegame.ui.gfx.box import Box
from racegame.ui.widgets.controls import Button


class Steps(NamedTuple):
    """The ways on and back from one step of a night.

    A scene shows the button that goes on. It may leave out the one that goes back, since the director
    acts on a clicker's key that no control has taken.
    """

    on: Choice
    back: Choice

    def on_button(self, box: Box, note: str | None = None) -> Button:
        return replace(Button.of(self.on, box, primary=True), keys=(ON_KEY,), note=note)

    def back_button(self, box: Box) -> Button:
        return replace(Button.of(self.back, box), keys=(BACK_KEY,))
