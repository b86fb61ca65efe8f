"""A settled round: its receipt and celebration. Each game draws its own ending behind them."""

from collections.abc import Sequence
from typing import Generic

from racegame.betting.money import dollars
from racegame.sim.rules import Events, State
from racegame.ui.box import Box
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env, Scene
from racegame.ui.scenes.show import Aftermath, Show
from racegame.ui.widgets import purse
from racegame.ui.widgets.celebration import celebrate
from racegame.ui.widgets.control import Button, Control
from racegame.ui.widgets.particles import EFFECTS, Particles
from racegame.ui.widgets.receipt import ReceiptPaper


class ResultScene(Scene, Generic[State, Events]):
    focus = "Continue"
    paper_corner = (1420, 112)

    def __init__(self, env: Env, show: Show[State, Events], aftermath: Aftermath) -> None:
        super().__init__(env)
        self.show, self.aftermath = show, aftermath
        self.game = show.round.rules.name
        self.age = 0.0
        receipt = aftermath.receipt
        self.paper = ReceiptPaper(receipt, *self.paper_corner)
        unpaid = receipt.after_cents - receipt.paid_at_finish_cents
        self._purse = purse.CountingPurse(env.audio, unpaid, receipt.after_cents)
        self._party = Particles()

    def draw_ending(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_verdict(self, canvas: Canvas) -> None:
        """The words that go with the ending, which confetti must not hide."""
        raise NotImplementedError

    def needs(self) -> Sequence[AnyAsset]:
        return (EFFECTS,)

    def controls(self) -> list[Control]:
        rematch, paper = self.aftermath.rematch, self.paper.box
        buttons = Box(paper.x, paper.bottom + 32, paper.w, 96)
        if rematch is None:
            return [*self.paper.controls(), Button("Continue", buttons, self.aftermath.proceed, primary=True)]
        proceed, again = buttons.columns(1, 1, gap=16)
        note = f"for {dollars(rematch.slip.total_cents)}" if rematch.slip.tickets else None
        return [
            Button("Continue", proceed, self.aftermath.proceed, primary=True),
            Button("Race again", again, rematch.start, refusal=rematch.refusal, note=note),
        ]

    def update(self, seconds: float) -> None:
        if seconds and not self.age:
            self._party = celebrate(self.env, self.aftermath.receipt, self.paper.box)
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
        self.paper.draw(canvas, self.env.wording(self.show.programme))
        purse.draw_purse(canvas, self._purse.cents)
