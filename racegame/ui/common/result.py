"""A finished round: each game draws its own ending, and the mode puts a panel beside it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from racegame.sim.rules import Events, State
from racegame.ui.common.context import RoundContext
from racegame.ui.control import Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.code import CodeStrip
from racegame.ui.widgets.particles import EFFECTS


class ResultPanel(ABC):
    """The part of a result that belongs to the mode, such as a receipt, with the buttons that lead on.

    A director makes one when a round has been paid, and hands it to `RoundScene.result`. The
    `ResultScene` that comes back calls all of these methods, so any mode's panel fits any game's ending.

    A subclass must provide `controls` and `draw`. `RoundScene.paper_corner` says where there is room for it.
    """

    focus = "continue"  # the id of the control that Enter presses at first

    @abstractmethod
    def controls(self) -> list[Control]:
        """Return its buttons, in Tab order. It is called for every frame and every input."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw the panel. It lies over the game's ending and its verdict."""

    def draw_under(self, canvas: Canvas) -> None:
        """Draw what lies over the game's ending but must not hide its verdict, such as confetti."""

    def art(self) -> Sequence[AnyAsset]:
        """Return any art of its own, which is loaded before the result is shown."""
        return ()

    def update(self, seconds: float) -> None:
        """Move any animation on. It is called for every frame, unless a dialog is open."""

    def hurry(self) -> None:
        """Finish any animation at once. It is called when the player clicks where there is no control."""


class ResultScene(Scene, ABC, Generic[State, Events]):
    """Shows how a round of one game ended, with the mode's `ResultPanel` and the round's code.

    A game's `RoundScene.result` makes one. A subclass must provide `draw_ending` and `draw_verdict`, and
    should add its art to what `needs` returns. Each frame is drawn in this order: the ending, the panel's
    confetti, the verdict, the panel, and the code.
    """

    code_corner = (40, 18)  # the top left of the strip that shows the round's code

    def __init__(self, env: Env, context: RoundContext[State, Events], result_panel: ResultPanel) -> None:
        super().__init__(env)
        self.context = context
        self.result_panel = result_panel
        self.game = context.round.rules.name
        self.focus = result_panel.focus
        self.code = CodeStrip(env, context.round.code, *self.code_corner)
        self.age = 0.0  # the seconds for which it has been shown

    @abstractmethod
    def draw_ending(self, canvas: Canvas) -> None:
        """Fill the window with the picture of how the round ended, such as the winner's circle."""

    @abstractmethod
    def draw_verdict(self, canvas: Canvas) -> None:
        """Draw the words that say who won. They lie over any confetti, so that they can be read."""

    def needs(self) -> Sequence[AnyAsset]:
        return (EFFECTS, *self.result_panel.art())

    def controls(self) -> list[Control]:
        return [*self.result_panel.controls(), self.code.control()]

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.result_panel.update(seconds)

    def is_moving(self) -> bool:
        return True

    def hurry(self) -> None:
        self.result_panel.hurry()

    def draw(self, canvas: Canvas) -> None:
        self.draw_ending(canvas)
        self.result_panel.draw_under(canvas)
        self.draw_verdict(canvas)
        self.result_panel.draw(canvas)
