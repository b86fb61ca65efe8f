"""Printed paper, and the rows and entries that go on it."""

from collections.abc import Sequence
from typing import NamedTuple

from racegame.artspec.stage import TICKET_SIZE
from racegame.artspec.theme import CREAM, FADED, LOSS, NIGHT, PROFIT
from racegame.betting.money import dollars, rough
from racegame.betting.tickets import Ticket
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets import pager
from racegame.ui.widgets.wording import Wording, draw_selection

HEADER, PADDING = 80, 28
FULL_ENTRY, BRIEF_ENTRY = 112, 62
STUB_WIDTH = 160
RULE = "#d6c59e"
TITLE = Style("title", 42, CREAM)
SMALL = Style("label", 19, FADED, 1.4)
FIGURE = Style("number", 32, NIGHT)
ADVICE = Style("body", 23, FADED)


def page_of(paper: Box) -> Box:
    """The space under the heading."""
    return Box(paper.x + PADDING, paper.y + HEADER, paper.w - 2 * PADDING, paper.h - HEADER)


def draw_paper(canvas: Canvas, box: Box, title: str, colour: str, style: Style = TITLE) -> Box:
    """Returns its page."""
    canvas.panel("paper", box)
    canvas.icon("teeth", box.x, box.bottom)
    band = box.top_part(HEADER)
    canvas.fill(band, colour)
    canvas.outline(band.inset(9), CREAM + "99", 0, 1.5)
    canvas.text(title, band.cx, band.cy, style, CENTRE, band.w - 50)
    return page_of(box)


def draw_row(canvas: Canvas, label: str, value: str, box: Box, style: Style = FIGURE) -> None:
    used = canvas.text(label.upper(), box.x, box.cy, Style("label", 24, NIGHT, 1.4))
    canvas.text(value, box.right, box.cy, style, RIGHT, box.w - used - 16)


def draw_perforation(canvas: Canvas, page: Box, y: float) -> None:
    for x in range(round(page.x - PADDING), round(page.right + PADDING) - 8, 15):
        canvas.fill(Box(x + 2, y, 8, 2), "#b9a67e")


class LedgerRow(NamedTuple):
    ticket: Ticket
    cents: int  # what it returned, or would
    verdict: str = ""


class Ledger:
    """Tickets listed on paper: at length while they fit, then briefly, and then a page at a time."""

    def __init__(self, room: float, heading: str) -> None:
        self._room, self._heading = room, heading
        self.pager = pager.Pager(int((room - pager.HEIGHT - 6) // BRIEF_ENTRY))

    def height(self, count: int) -> float:
        if count * FULL_ENTRY <= self._room:
            return count * FULL_ENTRY
        return count * BRIEF_ENTRY if count <= self.pager.rows else self._room

    def controls(self, page: Box, count: int) -> list[Control]:
        return self.pager.controls(self._pager_box(page), count)

    def draw(self, canvas: Canvas, page: Box, entries: Sequence[LedgerRow], wording: Wording) -> None:
        is_brief = len(entries) * FULL_ENTRY > self._room
        height, draw = (BRIEF_ENTRY, _draw_briefly) if is_brief else (FULL_ENTRY, self._draw_at_length)
        for row, index in enumerate(self.pager.visible(len(entries))):
            box = page.top_part(height).moved(0, row * height)
            draw(canvas, entries[index], box, wording)
            canvas.fill(box.bottom_part(1.5), RULE)
        self.pager.draw(canvas, self._pager_box(page), len(entries), FADED)

    def _pager_box(self, page: Box) -> Box:
        return page.top_part(self._room - 3).bottom_part(pager.HEIGHT)

    def _draw_at_length(self, canvas: Canvas, entry: LedgerRow, box: Box, wording: Wording) -> None:
        offer, ink, y = entry.ticket.offer, PROFIT if entry.cents else LOSS, box.y + 30
        used = canvas.text(entry.verdict.upper(), box.right, y, Style("number", 22, ink, 1.4), RIGHT)
        x = draw_selection(canvas, offer, box.x, y, 0.9)
        canvas.text(wording.selection(offer), x, y, Style("title", 30, NIGHT), room=box.right - x - used - 8)
        for label, value, align, style in (
            ("STAKE", dollars(entry.ticket.stake_cents), 0, FIGURE),
            (
                "PRICE" if offer.kind == "duel" else f"{offer.kind.upper()} PRICE",
                wording.price(offer),
                CENTRE,
                FIGURE,
            ),
            (self._heading, dollars(entry.cents), RIGHT, FIGURE.coloured(ink)),
        ):
            canvas.text(label, box.x + box.w * align, box.y + 63, SMALL, align)
            canvas.text(
                value,
                box.x + box.w * align,
                box.y + 90,
                style,
                align,
                box.w * (0.22 if align == CENTRE else 0.37),
            )


def _draw_briefly(canvas: Canvas, entry: LedgerRow, box: Box, wording: Wording) -> None:
    offer, ink, upper, lower = entry.ticket.offer, PROFIT if entry.cents else LOSS, box.y + 20, box.y + 47
    used = canvas.text(dollars(entry.cents), box.right, upper, Style("number", 28, ink), RIGHT, 170)
    x = draw_selection(canvas, offer, box.x, upper, 0.66)
    canvas.text(wording.selection(offer), x, upper, Style("title", 25, NIGHT), room=box.right - x - used - 8)
    used = canvas.text(entry.verdict.upper(), box.right, lower, Style("number", 19, ink, 1), RIGHT)
    terms = f"{dollars(entry.ticket.stake_cents)}  {wording.terms(offer)}"
    canvas.text(terms, box.x, lower, Style("label", 21, FADED), room=box.w - used - 8)


def draw_ticket(
    canvas: Canvas, ticket: Ticket, box: Box, wording: Wording, stub: tuple[str, int] | None
) -> None:
    """A ticket in hand, whose stub has a heading and an amount unless a button will cover it."""
    canvas.icon("ticket", box.x, box.y)
    terms, room = SMALL._replace(size=18, track=0.6), TICKET_SIZE[0] - STUB_WIDTH - 20
    canvas.text(wording.terms(ticket.offer), box.x + 10, box.y + 13, terms, room=room)
    x = draw_selection(canvas, ticket.offer, box.x + 10, box.y + 37, 0.66)
    x += canvas.text(
        rough(ticket.stake_cents), x, box.y + 37, FIGURE._replace(size=28), room=box.x + 10 + room - x
    )
    if stub:
        middle = box.right - STUB_WIDTH / 2
        canvas.text(stub[0], middle, box.y + 13, terms, CENTRE)
        canvas.text(rough(stub[1]), middle, box.y + 37, Style("number", 28, PROFIT), CENTRE, STUB_WIDTH - 12)
    elif canvas.type.width(pays := f"PAYS {rough(ticket.pays_cents)}", terms) < box.x + room - x:
        canvas.text(pays, box.x + 10 + room, box.y + 39, terms.coloured(PROFIT), RIGHT)
