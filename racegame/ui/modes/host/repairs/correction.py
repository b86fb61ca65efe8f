"""Correcting the counts of a race that has been run. Nothing changes until the host says who was paid."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from racegame.artspec.theme import CORAL, CREAM, GOLD, LOSS, MINT, SAGE
from racegame.modes.host.counts import Sold, read_tickets, recounted
from racegame.modes.host.mending import if_corrected, if_declared_again
from racegame.modes.host.pool import Account
from racegame.modes.host.queries import count_queries
from racegame.ui.common.hall import FELT, FIRST_RAIL_BUTTON, menu_button
from racegame.ui.control import Choice, Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.desk.board import ADVICE, BoardScene, count_id, draw_centred
from racegame.ui.modes.host.desk.figures import FIGURE, draw_figure
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env
from racegame.ui.widgets.rail import MAIN

REMARK_WIDTH = 260
IF_UNPAID, IF_PAID = FELT.right_part(680).rows(1, 1, gap=14)
PADDING = (28, 18)
QUERY_RADIUS = 14

REMARK = Style("label", scale.LEAD, SAGE)
TITLE = Style("title", scale.HEADING, CREAM)
WORDS = Style("body", scale.NOTE, SAGE)
QUERY = Style("label", scale.LARGE, CREAM)
PAYOUT = FIGURE._replace(size=76, colour=GOLD)


class Mending(NamedTuple):
    """What the correction screen may ask of its director. Each function takes the draft of the counts."""

    why_not_declare_again: Callable[[Sold], str | None]
    why_not_correct: Callable[[Sold], str | None]
    propose: Callable[[Sold], None]
    cancel: Callable[[], None]


class CorrectionScene(BoardScene):
    """A draft of a race's counts, beside what it would mean if somebody had been paid, and if not."""

    has_form = True
    card_width = 620
    focus = count_id(1)

    def __init__(self, env: Env, bill: Bill, account: Account, mending: Mending) -> None:
        super().__init__(env, bill)
        self._account = account
        self._mending = mending
        self._draft: Sold = tuple(account.sold)

    def controls(self) -> list[Control]:
        steps = Steps(
            on=Choice("correct-it", "Correct it", lambda: self._mending.propose(self._draft)),
            back=Choice("cancel", "Cancel", self._mending.cancel),
        )
        can_declare = self._mending.why_not_declare_again(self._draft) is None
        refusal = None if can_declare else self._mending.why_not_correct(self._draft)
        return [
            *self.count_fields(self._draft, self._type_count),
            replace(steps.on_button(MAIN), refusal=refusal),
            steps.back_button(FIRST_RAIL_BUTTON),
            menu_button(self.env),
        ]

    def draw(self, canvas: Canvas) -> None:
        account = self._account
        self.draw_board(canvas, "Type the right counts")
        for lane in self.lanes:
            self._draw_remark(canvas, lane)
        if query := next(count_queries(self._draft), None):
            canvas.fill(ADVICE, LOSS, QUERY_RADIUS)
            draw_centred(canvas, f"Please check. {query.sentence}", ADVICE, QUERY)
        is_changed = self._draft != account.race.sold
        refusal = self._mending.why_not_declare_again(self._draft) if is_changed else None
        self._draw_outcome(
            canvas,
            IF_UNPAID,
            ("If nobody has been paid", refusal or "The payout is worked out afresh, and declared again."),
            None if refusal else if_declared_again(account, self._draft),
        )
        self._draw_outcome(
            canvas,
            IF_PAID,
            ("If somebody has been paid", "The payout stands, and the cause bears the difference."),
            if_corrected(account, self._draft),
        )

    def _type_count(self, lane: int, text: str) -> None:
        self._draft = recounted(self._draft, lane, read_tickets(text, counted=self._draft[lane - 1]))

    def _draw_remark(self, canvas: Canvas, lane: int) -> None:
        box = self.box_after_count(lane, REMARK_WIDTH)
        before = self._account.sold[lane - 1]
        is_changed = before != self._draft[lane - 1]
        remarks = ["Winner"] if lane == self._account.winner else []
        if is_changed:
            remarks.append(f"was {before:,}")
        if remarks:
            canvas.panel("panel", box)
            draw_centred(canvas, ", ".join(remarks), box, REMARK.coloured(CORAL if is_changed else GOLD))

    def _draw_outcome(self, canvas: Canvas, box: Box, words: Sequence[str], outcome: Account | None) -> None:
        heading, meaning = words
        title, note, payout, paid, raised = box.inset(*PADDING).rows(1.1, 0.8, 1.5, 1, 1)
        canvas.panel("panel", box)
        canvas.text(heading, title.x, title.cy, TITLE)
        if outcome is None:
            canvas.paragraph(meaning, note, WORDS.coloured(CORAL))
            return
        canvas.text(meaning, note.x, note.cy, WORDS, room=note.w)
        each = self.money(outcome.payout_cents) if outcome.payout_cents else "No tickets"
        draw_figure(canvas, "Each ticket pays", each, payout, PAYOUT)
        draw_figure(canvas, "Paid in all", self.money(outcome.paid_cents), paid)
        ink = MINT if outcome.raised_cents >= 0 else CORAL
        draw_figure(
            canvas, "This race raises", self.money(outcome.raised_cents), raised, FIGURE.coloured(ink)
        )
