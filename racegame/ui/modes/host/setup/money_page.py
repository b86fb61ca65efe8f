"""The page of prices, shares and fees."""

from collections.abc import Callable

from racegame.modes.host.books import Books, Entry
from racegame.ui.control import Control
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.modes.host.setup.page import BESIDE_SUMMARY, GAP, SUMMARY, Page, body_of, draw_panel
from racegame.ui.modes.host.setup.term_rows import TermRows, term_id
from racegame.ui.modes.host.summary import draw_summary

TICKETS, FEES = BESIDE_SUMMARY.columns(1, 1.1, gap=GAP)
TICKET_TERMS = ("sign", "ticket_cents", "cause_percent", "coin_cents")
FEE_TERMS = (
    "sponsor_fee_cents",
    "owner_fee_cents",
    "jockey_fee_cents",
    "owner_prize_cents",
    "auction_percent",
)
TICKET_ROWS = dict(zip(TICKET_TERMS, body_of(TICKETS).rows(*[1] * len(FEE_TERMS)), strict=False))
FEE_ROWS = dict(zip(FEE_TERMS, body_of(FEES).rows(*[1] * len(FEE_TERMS)), strict=True))
ADVICE = "From everyone who is named on the card. Whatever is unsold brings nothing."


class MoneyPage(Page):
    """What a ticket costs and who gets what, beside what the card has brought in."""

    id = "the-money"
    title = "The money"

    def __init__(self, rows: TermRows, books: Callable[[], Books]) -> None:
        self._rows = rows
        self._books = books

    def controls(self) -> list[Control]:
        return [
            *(self._rows.cell(name, row, term_id(FEE_TERMS[0])) for name, row in TICKET_ROWS.items()),
            *(self._rows.cell(name, row, self.id) for name, row in FEE_ROWS.items()),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, TICKETS, "Tickets")
        draw_panel(canvas, FEES, "Fees and prizes")
        for name, row in (TICKET_ROWS | FEE_ROWS).items():
            self._rows.draw(canvas, name, row)
        books = self._books()
        total = Entry("So far", books.beforehand_cents)
        draw_summary(canvas, SUMMARY, books.terms, "Taken Beforehand", books.beforehand, total, ADVICE)
