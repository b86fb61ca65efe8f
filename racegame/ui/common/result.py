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
    """Such as a receipt. It has the buttons that lead on."""

    focus = "continue"

    def art(self) -> Sequence[AnyAsset]:
        return ()

    @abstractmethod
    def controls(self) -> list[Control]: ...

    def update(self, seconds: float) -> None:
        pass

    def hurry(self) -> None:
        pass

    def draw_under(self, canvas: Canvas) -> None:
        """Such as confetti, which must not hide the verdict."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class ResultScene(Scene, ABC, Generic[State, Events]):
    code_corner = (40, 18)

    def __init__(self, env: Env, context: RoundContext[State, Events], result_panel: ResultPanel) -> None:
        super().__init__(env)
        self.context, self.result_panel = context, result_panel
        self.game, self.focus = context.round.rules.name, result_panel.focus
        self.code = CodeStrip(env, context.round.code, *self.code_corner)
        self.age = 0.0

    @abstractmethod
    def draw_ending(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_verdict(self, canvas: Canvas) -> None:
        """The words that go with the ending."""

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
        self.code.draw(canvas)
