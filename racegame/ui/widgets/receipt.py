"""A receipt, on paper."""

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import LOSS, NIGHT, PINE, PROFIT
from racegame.betting.money import dollars, signed
from racegame.rounds.receipt import Receipt
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.paper import (
    ADVICE,
    BANNER,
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

LEDGER_ROOM = 298
TOTALS_GAP = 6  # between the tickets and the totals
TOTALS_HEIGHT = 212
TOTALS_PADDING = 4  # above and below
LAST_ROW_WEIGHT = 1.9  # its height, in proportion to the other rows of totals
PERFORATION_DROP = 4  # from the top of the last row
LAST_ROW_DROP = 6

PURSE_AFTER = Style("number", 52, NIGHT)


class ReceiptPaper:
    """The sheet that says what a round won or lost: each ticket's return, and the purse before and after."""

    def __init__(self, receipt: Receipt, x: float, y: float) -> None:
        """(x, y) is its top left. It is as tall as its tickets need, with any that won first."""
        self._receipt = receipt
        self._ledger = Ledger(LEDGER_ROOM, heading="RETURN")
        entries = [
            LedgerRow(each.group, each.return_cents, each.verdict, each.winning_line)
            for each in receipt.groups()
        ]
        self._entries = sorted(entries, key=lambda entry: (not entry.cents, entry.verdict == "cashed out"))
        ledger_height = self._ledger.height(len(entries)) if entries else FULL_ENTRY
        self.box = Box(x, y, SLIP_WIDTH, HEADER + ledger_height + TOTALS_GAP + TOTALS_HEIGHT)

    def controls(self) -> list[Control]:
        """Return the arrows that turn the pages of tickets, if there is more than one."""
        return self._ledger.controls(page_of(self.box), len(self._entries))

    def draw(self, canvas: Canvas, wording: Wording) -> None:
        title, colour = _headline(self._receipt)
        page = draw_paper(canvas, self.box, title.upper(), colour, BANNER)
        self._ledger.draw(canvas, page, self._entries, wording)
        if not self._entries:
            canvas.text("You had no bet on this one.", *page.top_part(FULL_ENTRY).centre, ADVICE, CENTRE)
        self._draw_totals(canvas, page)

    def _draw_totals(self, canvas: Canvas, page: Box) -> None:
        receipt = self._receipt
        totals = page.bottom_part(TOTALS_HEIGHT).inset(0, TOTALS_PADDING)
        before, staked, returned, after = totals.rows(1, 1, 1, LAST_ROW_WEIGHT)
        draw_row(canvas, "Purse before", dollars(receipt.before_cents), before)
        draw_row(canvas, "Staked", signed(-receipt.staked_cents), staked)
        draw_row(canvas, "Returned", signed(receipt.returned_cents), returned)
        draw_perforation(canvas, page, after.y + PERFORATION_DROP)
        draw_row(
            canvas, "Purse after", dollars(receipt.after_cents), after.moved(0, LAST_ROW_DROP), PURSE_AFTER
        )


def _headline(receipt: Receipt) -> tuple[str, str]:
    """Return a receipt's title, and the colour of the band that it is on."""
    if receipt.net_cents > 0:
        return f"You win {dollars(receipt.net_cents)}", PROFIT
    if receipt.net_cents < 0:
        return f"You lose {dollars(-receipt.net_cents)}", LOSS
    if not receipt.lines:
        return "Just watching", PINE
    if all(line.verdict == "push" for line in receipt.lines):
        return "Stake returned", PINE
    return "You break even", PINE
