"""A finished round: each game draws its own ending, and the mode lays its papers beside it."""

from collections.abc import Sequence
from typing import Generic

from racegame.sim.rules import Events, State
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env, Scene
from racegame.ui.scenes.show import Show
from racegame.ui.widgets.code import CodeStrip
from racegame.ui.widgets.control import Control
from racegame.ui.widgets.particles import EFFECTS


class Papers:
    """Such as a receipt. It has the buttons that lead on."""

    focus = "Continue"

    def art(self) -> Sequence[AnyAsset]:
        return ()

    def controls(self) -> list[Control]:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        pass

    def hurry(self) -> None:
        pass

    def draw_under(self, canvas: Canvas) -> None:
        """Such as confetti, which must not hide the verdict."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class ResultScene(Scene, Generic[State, Events]):
    code_corner = (40, 18)

    def __init__(self, env: Env, show: Show[State, Events], papers: Papers) -> None:
        super().__init__(env)
        self.show, self.papers = show, papers
        self.game, self.focus = show.round.rules.name, papers.focus
        self.code = CodeStrip(env, show.round.code, *self.code_corner)
        self.age = 0.0

    def draw_ending(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_verdict(self, canvas: Canvas) -> None:
        """The words that go with the ending."""
        raise NotImplementedError

    def needs(self) -> Sequence[AnyAsset]:
        return (EFFECTS, *self.papers.art())

    def controls(self) -> list[Control]:
        return [*self.papers.controls(), self.code.control()]

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.papers.update(seconds)

    def is_moving(self) -> bool:
        return True

    def hurry(self) -> None:
        self.papers.hurry()

    def draw(self, canvas: Canvas) -> None:
        self.draw_ending(canvas)
        self.papers.draw_under(canvas)
        self.draw_verdict(canvas)
        self.papers.draw(canvas)
        self.code.draw(canvas)
