"""The page from which a night's papers are printed, and its books are exported."""

from collections.abc import Callable
from functools import partial

from racegame.artspec.theme import CREAM
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.modes.host import printer
from racegame.ui.modes.host.printer import Paper
from racegame.ui.modes.host.setup.page import ADVICE, GAP, PAGE, Page, body_of, draw_panel
from racegame.ui.modes.host.setup.term_rows import TermRows
from racegame.ui.widgets.controls import Button

BEFORE, AFTER = PAGE.columns(1, 1, gap=GAP)
PROGRAMME, SALES_FORM, TALLY_SHEETS, SELLERS, TICKETS, TICKET_COUNT = body_of(BEFORE).rows(*[1] * 6)
STATEMENT, WORKBOOK, RESULTS, _, FOOT = body_of(AFTER).rows(1, 1, 1, 1.6, 1.4)
BUTTON_WIDTH = 270
BUTTON_MARGIN = 10  # above and below
WORDS_INDENT = BUTTON_WIDTH + 24

PAPER_ROWS = {
    printer.PROGRAMME: PROGRAMME,
    printer.SALES_FORM: SALES_FORM,
    printer.TALLY_SHEETS: TALLY_SHEETS,
    printer.TICKETS: TICKETS,
    printer.STATEMENT: STATEMENT,
    printer.WORKBOOK: WORKBOOK,
    printer.RESULTS: RESULTS,
}
TERM_ROWS = {"sellers": SELLERS, "printed_tickets": TICKET_COUNT}
HOW_TO_PRINT = (
    "Each button saves a new file, and offers to open it. "
    "A paper opens in your web browser: print it from there, on A4 or Letter."
)

PURPOSE = ADVICE.coloured(CREAM)


class PrintPage(Page):
    """A button for each paper, beside what it is for."""

    id = "print"
    title = "Print"

    def __init__(self, rows: TermRows, save: Callable[[Paper], None]) -> None:
        self._rows = rows
        self._save = save

    def controls(self) -> list[Control]:
        buttons = [
            Button(
                paper.id,
                row.left_part(BUTTON_WIDTH).inset(0, BUTTON_MARGIN),
                partial(self._save, paper),
                label=paper.label,
            )
            for paper, row in PAPER_ROWS.items()
        ]
        cells = [self._rows.cell(name, _beside_button(row), self.id) for name, row in TERM_ROWS.items()]
        return [*cells, *buttons]

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, BEFORE, "Before the night")
        draw_panel(canvas, AFTER, "After the night")
        for paper, row in PAPER_ROWS.items():
            words = _beside_button(row)
            canvas.text(paper.purpose, words.x, words.cy, PURPOSE, room=words.w)
        for name, row in TERM_ROWS.items():
            self._rows.draw(canvas, name, _beside_button(row))
        canvas.paragraph(HOW_TO_PRINT, FOOT, ADVICE, CENTRE)


def _beside_button(row: Box) -> Box:
    return row.right_part(row.w - WORDS_INDENT)
