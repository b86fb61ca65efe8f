"""Printed paper: a sheet with a coloured heading, the rows and lists that go on it, and small tickets."""

from collections.abc import Sequence
from typing import NamedTuple

from racegame.artspec.stage import TICKET_SIZE
from racegame.artspec.theme import CREAM, FADED, LOSS, NIGHT, PROFIT
from racegame.betting.boxes import TicketGroup
from racegame.betting.money import dollars, rough
from racegame.betting.tickets import Offer
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, LEFT, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets import pager
from racegame.ui.widgets.wording import (
    Wording,
    box_words,
    draw_selection,
    lines_words,
    picks_words,
    selection_width,
)

HEADER = 80  # the height of the coloured band at the top of a sheet
PADDING = 28  # on each side of the page
TITLE_MARGIN = 25
TRIM_INSET = 9
TRIM_COLOUR = CREAM + "99"
ROW_GAP = 16  # the least space between a row's label and its value
RULE = "#d6c59e"  # the colour of a line between entries
RULE_HEIGHT = 1.5

PERFORATION_COLOUR = "#b9a67e"
DASH = Box(2, 0, 8, 2)  # one dash of a perforation, within its step
DASH_STEP = 15

# A ledger's entries. Each y is measured from the top of the entry.
FULL_ENTRY = 112  # its height
FULL_NAME_Y = 30
FULL_HEADINGS_Y = 63
FULL_FIGURES_Y = 90
SUM_SHARE = 0.37  # of the width, for the stake and again for the return
PRICE_SHARE = 0.22
BRIEF_ENTRY = 62  # its height
BRIEF_UPPER_Y = 20
BRIEF_LOWER_Y = 47
BRIEF_SUM_ROOM = 170
ENTRY_GAP = 8  # the least space between the words on the left and those on the right
PAGER_MARGIN = 3  # above and below

# A ticket. Each x and y is measured from its top left.
STUB_WIDTH = 160
STUB_ROOM = STUB_WIDTH - 12
TICKET_PADDING = 10
TICKET_ROOM = TICKET_SIZE[0] - STUB_WIDTH - 2 * TICKET_PADDING
TICKET_UPPER_Y = 13
TICKET_LOWER_Y = 37
TICKET_PAYS_Y = 39
TOKEN_SIZES = (0.66, 0.5)  # the first that leaves room for the stake is used

TITLE = Style("title", 42, CREAM)
BANNER = Style("number", 48, CREAM, track=1.5)  # for a title that announces a result
SMALL = Style("label", scale.TINY, FADED, track=1.4)
FIGURE = Style("number", scale.LEAD, NIGHT)
ADVICE = Style("body", 23, FADED)
ROW_LABEL = Style("label", scale.NOTE, NIGHT, track=1.4)
FULL_NAME = Style("title", 30, NIGHT)
FULL_VERDICT = Style("number", scale.SMALL, NIGHT, track=1.4)
BRIEF_NAME = Style("title", 25, NIGHT)
BRIEF_SUM = Style("number", scale.BODY, NIGHT)
BRIEF_VERDICT = Style("number", scale.TINY, NIGHT, track=1)
BRIEF_TERMS = Style("label", 21, FADED)
TICKET_TERMS = Style("label", 18, FADED, track=0.2)
TICKET_PAYS = TICKET_TERMS.coloured(PROFIT)
TICKET_STAKE = Style("number", scale.BODY, NIGHT)
SMALLEST_STAKE = TICKET_STAKE._replace(size=scale.SMALLER)
STUB_SUM = Style("number", scale.BODY, PROFIT)


def page_of(paper: Box) -> Box:
    """Return the part of a sheet that is printed on, which is under its heading and within its margins."""
    return Box(paper.x + PADDING, paper.y + HEADER, paper.w - 2 * PADDING, paper.h - HEADER)


def draw_paper(canvas: Canvas, box: Box, title: str, colour: str, style: Style = TITLE) -> Box:
    """Draw a blank sheet with a torn foot and its title on a band of that colour. Return its page."""
    canvas.panel("paper", box)
    canvas.icon("teeth", box.x, box.bottom)
    band = box.top_part(HEADER)
    canvas.fill(band, colour)
    canvas.outline(band.inset(TRIM_INSET), TRIM_COLOUR, radius=0, line=1.5)
    canvas.text(title, *band.centre, style, align=CENTRE, room=band.w - 2 * TITLE_MARGIN)
    return page_of(box)


def draw_row(canvas: Canvas, label: str, value: str, box: Box, style: Style = FIGURE) -> None:
    """Write a label at the left of the box, and its value at the right in `style`."""
    used = canvas.text(label.upper(), box.x, box.cy, ROW_LABEL)
    canvas.text(value, box.right, box.cy, style, align=RIGHT, room=box.w - used - ROW_GAP)


def draw_perforation(canvas: Canvas, page: Box, y: float) -> None:
    """Draw a dashed line right across the sheet that the page is on."""
    left = round(page.x - PADDING)
    right = round(page.right + PADDING)
    for x in range(left, right - round(DASH.w), DASH_STEP):
        canvas.fill(DASH.moved(x, y), PERFORATION_COLOUR)


class LedgerRow(NamedTuple):
    """One ticket in a `Ledger`, which may be a whole box, with what came of it."""

    ticket: TicketGroup
    cents: int  # what it returned, or the most that it can return
    verdict: str = ""  # such as "won"; empty until the round is over
    winning_line: Offer | None = None  # of a box

    @property
    def ink(self) -> str:
        """The colour in which its return and its verdict are printed."""
        return PROFIT if self.cents else LOSS

    def name(self, wording: Wording) -> str:
        """Return the words beside its tokens. For a box that won, they say which line did."""
        if self.winning_line:
            return f"{picks_words(self.winning_line.selection)} at {wording.price(self.winning_line)}"
        return wording.selection(self.ticket.offer)

    @property
    def is_best_case(self) -> bool:
        """Whether a win could return less than `cents`, as each line of a box has its own price."""
        return self.ticket.is_box and not self.verdict


class Ledger:
    """Tickets listed on paper: at length while they fit, then briefly, and then a page at a time."""

    def __init__(self, room: float, heading: str) -> None:
        """`room` is the most height that it may take. `heading` goes over what each ticket returns."""
        self._room = room
        self._heading = heading
        room_above_pager = room - pager.HEIGHT - 2 * PAGER_MARGIN
        self.pager = pager.Pager(rows=int(room_above_pager // BRIEF_ENTRY))

    def height(self, count: int) -> float:
        """Return how much of its room that many tickets take."""
        if self._fits_at_length(count):
            return count * FULL_ENTRY
        if count <= self.pager.rows:
            return count * BRIEF_ENTRY
        return self._room

    def controls(self, page: Box, count: int) -> list[Control]:
        """Return the arrows that turn its pages, if it has more than one."""
        return self.pager.controls(self._pager_box(page), count)

    def draw(self, canvas: Canvas, page: Box, entries: Sequence[LedgerRow], wording: Wording) -> None:
        """List the entries from the top of the page."""
        is_at_length = self._fits_at_length(len(entries))
        height = FULL_ENTRY if is_at_length else BRIEF_ENTRY
        draw_entry = self._draw_at_length if is_at_length else _draw_briefly
        for row, index in enumerate(self.pager.visible(len(entries))):
            box = page.top_part(height).moved(0, row * height)
            draw_entry(canvas, entries[index], box, wording)
            canvas.fill(box.bottom_part(RULE_HEIGHT), RULE)
        self.pager.draw(canvas, self._pager_box(page), len(entries), FADED)

    def _fits_at_length(self, count: int) -> bool:
        return count * FULL_ENTRY <= self._room

    def _pager_box(self, page: Box) -> Box:
        return page.top_part(self._room - PAGER_MARGIN).bottom_part(pager.HEIGHT)

    def _draw_at_length(self, canvas: Canvas, entry: LedgerRow, box: Box, wording: Wording) -> None:
        """Write what was backed and the verdict, and under them the stake, the price and the return."""
        offer = entry.ticket.offer
        y = box.y + FULL_NAME_Y
        used = canvas.text(entry.verdict.upper(), box.right, y, FULL_VERDICT.coloured(entry.ink), RIGHT)
        x = draw_selection(canvas, entry.ticket.picks, box.x, y, size=0.9)
        canvas.text(entry.name(wording), x, y, FULL_NAME, room=box.right - x - used - ENTRY_GAP)

        def draw_figure(heading: str, figure: str, align: float, share: float, ink: str = NIGHT) -> None:
            x = box.x + box.w * align
            canvas.text(heading, x, box.y + FULL_HEADINGS_Y, SMALL, align)
            canvas.text(figure, x, box.y + FULL_FIGURES_Y, FIGURE.coloured(ink), align, room=box.w * share)

        draw_figure("STAKE", dollars(entry.ticket.stake_cents), LEFT, SUM_SHARE)
        if entry.ticket.is_box:
            draw_figure(box_words(entry.ticket).upper(), lines_words(entry.ticket), CENTRE, PRICE_SHARE)
        else:
            price_heading = "PRICE" if offer.kind == "duel" else f"{offer.kind.upper()} PRICE"
            draw_figure(price_heading, wording.price(offer), CENTRE, PRICE_SHARE)
        return_heading = "PAYS UP TO" if entry.is_best_case else self._heading
        draw_figure(return_heading, dollars(entry.cents), RIGHT, SUM_SHARE, entry.ink)


def _draw_briefly(canvas: Canvas, entry: LedgerRow, box: Box, wording: Wording) -> None:
    """Write what was backed and its return, and under them its terms and the verdict."""
    y = box.y + BRIEF_UPPER_Y
    sum_style = BRIEF_SUM.coloured(entry.ink)
    used = canvas.text(dollars(entry.cents), box.right, y, sum_style, align=RIGHT, room=BRIEF_SUM_ROOM)
    x = draw_selection(canvas, entry.ticket.picks, box.x, y, size=0.66)
    canvas.text(entry.name(wording), x, y, BRIEF_NAME, room=box.right - x - used - ENTRY_GAP)

    y = box.y + BRIEF_LOWER_Y
    verdict = "AT BEST" if entry.is_best_case else entry.verdict.upper()
    used = canvas.text(verdict, box.right, y, BRIEF_VERDICT.coloured(entry.ink), RIGHT)
    terms = f"{dollars(entry.ticket.stake_cents)}  {wording.terms(entry.ticket)}"
    canvas.text(terms, box.x, y, BRIEF_TERMS, room=box.w - used - ENTRY_GAP)


def draw_ticket(
    canvas: Canvas, ticket: TicketGroup, box: Box, wording: Wording, stub: tuple[str, int] | None
) -> None:
    """Draw the small ticket that a player holds while a round runs.

    `stub` is the heading and the cents to print on its right-hand end. It is None if a button will take
    the place of that end, and then what the ticket pays is printed beside the stake, if it fits.
    """
    left = box.x + TICKET_PADDING
    right = left + TICKET_ROOM
    lower_y = box.y + TICKET_LOWER_Y
    with canvas.clipped(box if stub else box.left_part(box.w - STUB_WIDTH)):
        canvas.icon("ticket", box.x, box.y)
    canvas.text(wording.terms(ticket), left, box.y + TICKET_UPPER_Y, TICKET_TERMS, room=TICKET_ROOM)
    x = _draw_ticket_picks(canvas, ticket, left, lower_y)
    x += canvas.text(rough(ticket.stake_cents), x, lower_y, TICKET_STAKE, room=right - x)
    if stub:
        heading, cents = stub
        middle = box.right - STUB_WIDTH / 2
        canvas.text(heading, middle, box.y + TICKET_UPPER_Y, TICKET_TERMS, CENTRE)
        style = STUB_SUM if cents else STUB_SUM.coloured(LOSS)
        canvas.text(rough(cents), middle, lower_y, style, align=CENTRE, room=STUB_ROOM)
    else:
        pays = f"{'UP TO' if ticket.is_box else 'PAYS'} {rough(ticket.best_pays_cents)}"
        if canvas.type.width(pays, TICKET_TERMS) < right - TICKET_PADDING - x:
            canvas.text(pays, right, box.y + TICKET_PAYS_Y, TICKET_PAYS, RIGHT)


def _draw_ticket_picks(canvas: Canvas, ticket: TicketGroup, left: float, y: float) -> float:
    """Draw what a small ticket backs, as large as its stake leaves room for. Return the x of the stake."""
    room = TICKET_ROOM - canvas.type.width(rough(ticket.stake_cents), SMALLEST_STAKE)
    for size in TOKEN_SIZES:
        if selection_width(ticket.picks, size) <= room:
            return draw_selection(canvas, ticket.picks, left, y, size)
    return left + canvas.text(picks_words(ticket.picks), left, y, TICKET_TERMS) + ENTRY_GAP
