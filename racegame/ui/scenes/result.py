"""A settled round: its receipt and celebration. Each game draws its own ending behind them."""

from collections.abc import Sequence
from typing import Generic

from racegame.betting.money import dollars
from racegame.sim.rules import Events, State
from racegame.ui.box import Box
from racegame.ui.easing import ease_out, ramp
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env, Scene
from racegame.ui.scenes.show import Aftermath, Show
from racegame.ui.widgets import purse
from racegame.ui.widgets.celebration import celebrate
from racegame.ui.widgets.control import Button, Control
from racegame.ui.widgets.paper import draw_receipt, receipt_box
from racegame.ui.widgets.particles import EFFECTS, Particles

SLIDE_SECONDS, SLIDE = 0.3, 50


class ResultScene(Scene, Generic[State, Events]):
    focus = "Continue"
    paper_corner = (1420, 124)

    def __init__(self, env: Env, show: Show[State, Events], aftermath: Aftermath) -> None:
        super().__init__(env)
        self.show, self.aftermath = show, aftermath
        self.game = show.round.rules.name
        self.age = 0.0
        receipt = aftermath.receipt
        self._paper = receipt_box(receipt, *self.paper_corner)
        self._purse = purse.CountingPurse(
            env.audio, receipt.after_cents - receipt.returned_cents, receipt.after_cents
        )
        self._party = Particles()

    def draw_ending(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_verdict(self, canvas: Canvas) -> None:
        """The words that go with the ending, which confetti must not hide."""
        raise NotImplementedError

    def needs(self) -> Sequence[AnyAsset]:
        return (EFFECTS,)

    def controls(self) -> list[Control]:
        slip = self.aftermath.slip
        proceed, again = Box(self._paper.x, self._paper.bottom + 36, self._paper.w, 104).columns(1, 1, gap=16)
        refusal = slip.why_not_repeat() if self.aftermath.receipt.lines and not slip.tickets else None
        note = f"for {dollars(slip.total_cents)}" if slip.tickets else None
        return [
            Button("Continue", proceed, self.aftermath.proceed, primary=True),
            Button("Race again", again, self.aftermath.again, refusal=refusal, note=note),
        ]

    def update(self, seconds: float) -> None:
        if seconds and not self.age:
            self._party = celebrate(self.env, self.aftermath.receipt, self._paper)
        self.age += seconds
        self._purse.update(seconds)
        self._party.update(seconds)

    def is_moving(self) -> bool:
        return True

    def hurry(self) -> None:
        self._purse.finish()
        self._party.flying.clear()

    def draw(self, canvas: Canvas) -> None:
        self.draw_ending(canvas)
        self._party.draw(canvas)
        self.draw_verdict(canvas)
        slide = SLIDE * (1 - ease_out(ramp(self.age, 0, SLIDE_SECONDS))) if self.env.is_lively else 0
        draw_receipt(canvas, self._paper.moved(0, -slide), self.aftermath.receipt, self.show.programme.names)
        purse.draw_purse(canvas, self._purse.cents)
