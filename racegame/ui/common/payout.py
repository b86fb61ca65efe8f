"""What a mode lays beside a round's ending."""

from collections.abc import Callable
from typing import Any

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import CREAM, PINE
from racegame.betting.money import dollars, signed
from racegame.modes.free_play.records import PastRound
from racegame.rounds.receipt import Receipt
from racegame.ui.common.context import Rematch
from racegame.ui.common.result import ResultPanel
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.control import Choice, Control
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets import purse
from racegame.ui.widgets.celebration import celebrate
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import ADVICE, HEADER, draw_paper, draw_row
from racegame.ui.widgets.particles import Particles
from racegame.ui.widgets.receipt import ReceiptPaper


def buttons_under(paper: Box) -> Box:
    return Box(paper.x, paper.bottom + 32, paper.w, 96)


class Payout(ResultPanel):
    """A receipt, the purse counting up to it, and a celebration."""

    def __init__(
        self,
        env: Env,
        scene: RoundScene[Any, Any],
        receipt: Receipt,
        rematch: Rematch | None,
        proceed: Callable[[], None],
    ) -> None:
        self._env = env
        self._context = scene.context
        self.receipt, self.rematch, self.proceed = receipt, rematch, proceed
        self.paper = ReceiptPaper(receipt, *scene.paper_corner)
        unpaid = receipt.after_cents - receipt.paid_at_finish_cents
        self._purse = purse.CountingPurse(env.audio, unpaid, receipt.after_cents)
        self.confetti: Particles | None = None

    def controls(self) -> list[Control]:
        rematch, buttons = self.rematch, buttons_under(self.paper.box)
        if rematch is None:
            return [
                *self.paper.controls(),
                Button("continue", buttons, self.proceed, label="Continue", primary=True),
            ]
        proceed, again = buttons.columns(1, 1, gap=16)
        note = f"for {dollars(rematch.slip.total_cents)}" if rematch.slip.tickets else None
        return [
            Button("continue", proceed, self.proceed, label="Continue", primary=True),
            Button(
                "race-again", again, rematch.start, label="Race again", refusal=rematch.refusal, note=note
            ),
        ]

    def update(self, seconds: float) -> None:
        if seconds:
            self.confetti = self.confetti or celebrate(self._env, self.receipt, self.paper.box)
            self.confetti.update(seconds)
            self._purse.update(seconds)

    def hurry(self) -> None:
        self._purse.finish()
        if self.confetti:
            self.confetti.flying.clear()

    def draw_under(self, canvas: Canvas) -> None:
        if self.confetti:
            self.confetti.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.paper.draw(canvas, self._context.wording(self._env.settings))
        purse.draw_purse(canvas, self._purse.cents)


class ReplayNote(ResultPanel):
    ROW = 46

    def __init__(
        self,
        corner: Point,
        past: PastRound | None,
        way_out: Choice,
        again: Callable[[], None],
    ) -> None:
        self.focus = way_out.id
        self._way_out = way_out
        self._again = again
        self._title, self._rows = f"Round {past.number:,}" if past else "Replay", {}
        if past and past.staked_cents:
            self._rows = {"You staked": dollars(past.staked_cents), "Result": signed(past.net_cents)}
        self._box = Box(*corner, SLIP_WIDTH, HEADER + 110 + self.ROW * len(self._rows))

    def controls(self) -> list[Control]:
        first = buttons_under(self._box)
        return [
            Button.of(self._way_out, first, primary=True),
            Button(
                "watch-again", first.moved(0, first.h + 14).top_part(72), self._again, label="Watch again"
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        page = draw_paper(canvas, self._box, self._title.upper(), PINE, Style("number", 48, CREAM, 1.5))
        words = "The same dice, thrown again. No money has moved."
        top = canvas.paragraph(words, page.inset(40, 22), ADVICE, CENTRE) + 12
        for number, (label, value) in enumerate(self._rows.items()):
            draw_row(canvas, label, value, Box(page.x, top + number * self.ROW, page.w, self.ROW))
