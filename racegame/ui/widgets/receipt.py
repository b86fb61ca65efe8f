"""A receipt, on paper."""

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import CREAM, LOSS, NIGHT, PINE, PROFIT
from racegame.betting.money import dollars, signed
from racegame.rounds.receipt import Receipt
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.paper import (
    ADVICE,
    FULL_ENTRY,
    HEADER,
    Ledger,
    LedgerRow,
    draw_paper,
    draw_perforation,
    draw_row,
    page_of,
)
from racegame.ui.widgets.wording import Wording

LEDGER_ROOM, TOTALS_HEIGHT = 298, 212


class ReceiptPaper:
    def __init__(self, receipt: Receipt, x: float, y: float) -> None:
        self._receipt, self._ledger = receipt, Ledger(LEDGER_ROOM, "RETURN")
        entries = [LedgerRow(ticket, cents, verdict) for ticket, verdict, cents in receipt.lines]
        self._entries = sorted(entries, key=lambda entry: not entry.cents)  # those that paid come first
        self.box = Box(
            x, y, SLIP_WIDTH, HEADER + (self._ledger.height(len(entries)) or FULL_ENTRY) + TOTALS_HEIGHT + 6
        )

    def controls(self) -> list[Control]:
        return self._ledger.controls(page_of(self.box), len(self._entries))

    def draw(self, canvas: Canvas, wording: Wording) -> None:
        receipt, net = self._receipt, self._receipt.net_cents
        if net:
            title, colour = (
                (f"You win {dollars(net)}", PROFIT) if net > 0 else (f"You lose {dollars(-net)}", LOSS)
            )
        else:
            is_push = all(line.verdict == "push" for line in receipt.lines)
            even = "Stake returned" if is_push else "You break even"
            title, colour = even if receipt.lines else "Just watching", PINE
        page = draw_paper(canvas, self.box, title.upper(), colour, Style("number", 48, CREAM, 1.5))
        self._ledger.draw(canvas, page, self._entries, wording)
        if not receipt.lines:
            canvas.text("You had no bet on this one.", page.cx, page.y + FULL_ENTRY / 2, ADVICE, CENTRE)
        before, staked, returned, after = page.bottom_part(TOTALS_HEIGHT).inset(0, 4).rows(1, 1, 1, 1.9)
        draw_row(canvas, "Purse before", dollars(receipt.before_cents), before)
        draw_row(canvas, "Staked", signed(-receipt.staked_cents), staked)
        draw_row(canvas, "Returned", signed(receipt.returned_cents), returned)
        draw_perforation(canvas, page, after.y + 4)
        draw_row(
            canvas, "Purse after", dollars(receipt.after_cents), after.moved(0, 6), Style("number", 52, NIGHT)
        )
