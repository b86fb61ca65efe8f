"""Two result panels: the receipt for a round that was paid, and the note on one that was replayed."""

from collections.abc import Callable
from typing import Any

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import PINE
from racegame.betting.money import dollars, signed
from racegame.modes.free_play.records import PastRound
from racegame.rounds.receipt import Receipt
from racegame.ui.common.context import Rematch
from racegame.ui.common.result import ResultPanel
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.control import Choice, Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.scene import Env
from racegame.ui.widgets import purse
from racegame.ui.widgets.celebration import celebrate
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import ADVICE, BANNER, HEADER, draw_paper, draw_row
from racegame.ui.widgets.particles import Particles
from racegame.ui.widgets.receipt import ReceiptPaper

BUTTONS_DROP = 32  # from the foot of a paper to the buttons under it
BUTTONS_HEIGHT = 96
BUTTONS_GAP = 16
WATCH_AGAIN_GAP = 14
WATCH_AGAIN_HEIGHT = 72

REPLAY_WORDS_HEIGHT = 110
REPLAY_WORDS_MARGINS = (40, 22)  # at the sides, and above
REPLAY_ROWS_GAP = 12  # between the words and the first row


def buttons_under(paper: Box) -> Box:
    """Return the place for the row of buttons under a result panel's paper."""
    return Box(paper.x, paper.bottom + BUTTONS_DROP, paper.w, BUTTONS_HEIGHT)


class Payout(ResultPanel):
    """The result panel for one purse: a receipt, the purse counting up to it, and a celebration."""

    def __init__(
        self,
        env: Env,
        scene: RoundScene[Any, Any],
        receipt: Receipt,
        rematch: Rematch | None,
        proceed: Callable[[], None],
    ) -> None:
        """`scene` is the one whose round has just ended. `proceed` is what Continue does."""
        self._env = env
        self._context = scene.context
        self._again_label = scene.again_label
        self.receipt = receipt
        self.rematch = rematch
        self.proceed = proceed
        self.paper = ReceiptPaper(receipt, *scene.paper_corner)
        cents_before_payout = receipt.after_cents - receipt.paid_at_finish_cents
        self._purse = purse.CountingPurse(env.audio, cents_before_payout, receipt.after_cents)
        self.confetti: Particles | None = None  # None until the celebration begins

    def controls(self) -> list[Control]:
        buttons = buttons_under(self.paper.box)
        if self.rematch is None:
            return [*self.paper.controls(), self._continue_button(buttons)]
        left, right = buttons.columns(1, 1, gap=BUTTONS_GAP)
        return [self._continue_button(left), self._again_button(self.rematch, right)]

    def update(self, seconds: float) -> None:
        """The celebration begins with the first time that passes, which is when the result is on screen."""
        if not seconds:
            return
        if self.confetti is None:
            self.confetti = celebrate(self._env, self.receipt, self.paper.box)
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

    def _continue_button(self, box: Box) -> Control:
        return Button("continue", box, self.proceed, label="Continue", primary=True)

    def _again_button(self, rematch: Rematch, box: Box) -> Control:
        note = f"for {dollars(rematch.slip.total_cents)}" if rematch.slip.tickets else None
        return Button(
            "again", box, rematch.start, label=self._again_label, refusal=rematch.refusal, note=note
        )


class ReplayNote(ResultPanel):
    """The result panel of a replay. It says that no money has moved, and what was won or lost at the time."""

    ROW = 46  # the height of each row of figures

    def __init__(
        self,
        scene: RoundScene[Any, Any],
        past: PastRound | None,
        way_out: Choice,
        again: Callable[[], None],
    ) -> None:
        """`scene` is the one that showed the round. `past` is None if the round is not in the records."""
        self.focus = way_out.id
        self._way_out = way_out
        self._again = again
        self._words = f"{scene.replay_words} No money has moved."
        self._title = f"Round {past.number:,}" if past else "Replay"
        self._rows: dict[str, str] = {}
        if past and past.staked_cents:
            self._rows = {"You staked": dollars(past.staked_cents), "Result": signed(past.net_cents)}
        self._box = Box(
            *scene.paper_corner, SLIP_WIDTH, HEADER + REPLAY_WORDS_HEIGHT + self.ROW * len(self._rows)
        )

    def controls(self) -> list[Control]:
        upper = buttons_under(self._box)
        lower = upper.moved(0, upper.h + WATCH_AGAIN_GAP).top_part(WATCH_AGAIN_HEIGHT)
        return [
            Button.of(self._way_out, upper, primary=True),
            Button("watch-again", lower, self._again, label="Watch again"),
        ]

    def draw(self, canvas: Canvas) -> None:
        page = draw_paper(canvas, self._box, self._title.upper(), PINE, BANNER)
        words_bottom = canvas.paragraph(self._words, page.inset(*REPLAY_WORDS_MARGINS), ADVICE, CENTRE)
        first_row = Box(page.x, words_bottom + REPLAY_ROWS_GAP, page.w, self.ROW)
        for number, (label, value) in enumerate(self._rows.items()):
            draw_row(canvas, label, value, first_row.moved(0, number * self.ROW))
