"""The sheet of totals that stands beside a page of money."""

from collections.abc import Sequence

from racegame.artspec.theme import LOSS, NIGHT, PINE, PROFIT
from racegame.modes.host.books import Books, Entry
from racegame.modes.host.terms import Terms
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.paper import ADVICE, draw_paper, draw_perforation, draw_row

MARGIN = 14
ENTRY_HEIGHT = 54

CAPTION = Style("label", scale.BODY, NIGHT, track=2)
TOTAL = Style("number", 110, PROFIT)


def draw_raised(canvas: Canvas, box: Box, books: Books, advice: str) -> None:
    """Draw the summary of a whole night: what came in, what went out, and what is left."""
    entries = (Entry("Income", books.income_cents), Entry("Outgoings", -books.outgoings_cents))
    total = Entry("Raised" if books.is_final else "Raised so far", books.raised_cents)
    draw_summary(canvas, box, books.terms, "For the Cause", entries, total, advice)


def draw_summary(
    canvas: Canvas, box: Box, terms: Terms, title: str, entries: Sequence[Entry], total: Entry, advice: str
) -> None:
    """Draw up to four entries, their total in large figures, and a few words about it."""
    page = draw_paper(canvas, box, title, PINE).inset(0, MARGIN)
    for index, entry in enumerate(entries):
        row = Box(page.x, page.y + index * ENTRY_HEIGHT, page.w, ENTRY_HEIGHT)
        draw_row(canvas, entry.label, terms.money(entry.cents), row)
    rest = page.bottom_part(page.h - len(entries) * ENTRY_HEIGHT)
    tear, caption, figure, words = rest.rows(0.7, 0.9, 2.3, 2.4)
    draw_perforation(canvas, page, tear.cy)
    canvas.text(total.label.upper(), *caption.centre, CAPTION, CENTRE)
    style = TOTAL if total.cents >= 0 else TOTAL.coloured(LOSS)
    canvas.text(terms.money(total.cents), *figure.centre, style, align=CENTRE, room=figure.w)
    canvas.paragraph(advice, words, ADVICE, CENTRE)
