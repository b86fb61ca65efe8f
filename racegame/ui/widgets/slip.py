"""The betting slip, on paper."""

from collections.abc import Sequence

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import PROFIT
from racegame.betting.money import dollars
from racegame.betting.slip import Slip
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.paper import (
    ADVICE,
    Ledger,
    LedgerRow,
    draw_paper,
    draw_perforation,
    draw_row,
    page_of,
)
from racegame.ui.widgets.wording import Wording

PAPER = Box(1420, 196, SLIP_WIDTH, 676)
PAGE = page_of(PAPER)
TOTALS = PAGE.bottom_part(172)
LINE = 32


class SlipPaper:
    def __init__(self, slip: Slip, title: str = "Betting Slip") -> None:
        self._slip, self._title = slip, title
        self._ledger = Ledger(TOTALS.y - PAGE.y, "WOULD PAY")
        self._tickets = slip.tickets

    def update(self) -> None:
        """Turn to the bet that was last changed."""
        if self._slip.tickets != self._tickets:
            self._tickets, target = self._slip.tickets, self._slip.target
            self._ledger.pager.reveal(next((n for n, t in enumerate(self._tickets) if t.offer in target), 0))

    def controls(self) -> list[Control]:
        return self._ledger.controls(PAGE, len(self._slip.tickets))

    def draw(self, canvas: Canvas, wording: Wording, advice: Sequence[str], emblem: str) -> None:
        slip = self._slip
        draw_paper(canvas, PAPER, self._title, "#c23b27")
        self._ledger.draw(
            canvas, PAGE, [LedgerRow(ticket, ticket.pays_cents) for ticket in slip.tickets], wording
        )
        top = PAGE.y + self._ledger.height(len(slip.tickets))
        if not slip.tickets:
            canvas.icon(emblem, PAGE.cx, top + 130, 3.4, "#e2d0a6")
            top += 150
        for number, line in enumerate(advice if TOTALS.y - top > LINE * len(advice) else ()):
            y = (top + TOTALS.y) / 2 + (number - (len(advice) - 1) / 2) * LINE
            canvas.text(line, PAGE.cx, y, ADVICE._replace(size=23 if slip.tickets else 27), CENTRE, PAGE.w)
        draw_perforation(canvas, PAGE, TOTALS.y)
        stake, left, pays = TOTALS.inset(0, 10).rows(1, 1, 1.6)
        draw_row(canvas, "Total stake", dollars(slip.total_cents + slip.held_cents), stake)
        draw_row(canvas, "Left in purse", dollars(slip.spare_cents - slip.held_cents), left)
        label = "Best return" if len(slip.tickets) > 1 else "A win pays"
        draw_row(canvas, label, dollars(slip.best_return_cents), pays, Style("number", 60, PROFIT))
