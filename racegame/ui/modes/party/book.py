"""The paper that lists everybody's bets on a party's Full card."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.theme import FADED, NIGHT, PINE, PROFIT
from racegame.betting.boxes import TicketGroup
from racegame.betting.money import rough
from racegame.modes.party.line_up import Guests
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.seats import draw_seat
from racegame.ui.widgets import pager
from racegame.ui.widgets.paper import ADVICE, RULE, RULE_HEIGHT, draw_paper
from racegame.ui.widgets.slip import PAGE, PAPER, SHADOWED
from racegame.ui.widgets.wording import Wording, box_words, draw_selection, lines_words

PAGER = PAGE.inset(0, 10).bottom_part(pager.HEIGHT)
ROWS = PAGE.inset(0, 4).top_part(PAGER.y - PAGE.y - 8)

# A row of the book has the player's disc, the horses, the terms and the stake. A box's are in two lines.
BOOK_ROW = 45
BOOK_DISC_X = 16
BOOK_PICKS_X = 44
BOOK_GAP = 8
BOOK_STAKE_ROOM = 100
BOX_SUMS_ROOM = 130
BOX_LINE_OFFSET = 10  # from the middle of the row
BOOK_TERMS = Style("label", 22, FADED)
BOOK_STAKE = Style("number", 28, NIGHT)
BOX_TERMS = Style("label", 18, FADED)
BOX_STAKE = Style("number", 22, NIGHT)
BOX_PAYS = BOX_TERMS.coloured(PROFIT)


class Book:
    """The list of all the bets on the board, a page at a time."""

    def __init__(self) -> None:
        self._pager = pager.Pager(int(ROWS.h // BOOK_ROW))

    def controls(self, bets: Sequence[TicketGroup]) -> list[Control]:
        return self._pager.controls(PAGER, len(bets))

    def draw(self, canvas: Canvas, bets: Sequence[TicketGroup], guests: Guests, wording: Wording) -> None:
        chips = tuple((guest.colour, guest.symbol) for guest in guests)
        looks = (tuple(bets), chips, self._pager.visible(len(bets)), wording.odds)
        canvas.cached_with_ground(SHADOWED, looks, partial(self._paint, canvas, bets, guests, wording))

    def _paint(self, canvas: Canvas, bets: Sequence[TicketGroup], guests: Guests, wording: Wording) -> None:
        draw_paper(canvas, PAPER, "All the Bets", PINE)
        for row, index in enumerate(self._pager.visible(len(bets))):
            ticket = bets[index]
            box = ROWS.top_part(BOOK_ROW).moved(0, row * BOOK_ROW)
            draw_seat(canvas, guests[ticket.seat], box.x + BOOK_DISC_X, box.cy, size=0.85)
            if ticket.is_box:
                _draw_box_in_book(canvas, ticket, box)
            else:
                _draw_bet_in_book(canvas, ticket, box, wording)
            canvas.fill(box.bottom_part(RULE_HEIGHT), RULE)
        if not bets:
            canvas.text("Nobody has bet yet.", *PAGE.centre, ADVICE, CENTRE)
        self._pager.draw(canvas, PAGER, len(bets), FADED)


def _draw_bet_in_book(canvas: Canvas, ticket: TicketGroup, row: Box, wording: Wording) -> None:
    x = draw_selection(canvas, ticket.picks, row.x + BOOK_PICKS_X, row.cy, size=0.7)
    stake = rough(ticket.stake_cents)
    used = canvas.text(stake, row.right, row.cy, BOOK_STAKE, align=RIGHT, room=BOOK_STAKE_ROOM)
    canvas.text(wording.terms(ticket), x, row.cy, BOOK_TERMS, room=row.right - x - used - BOOK_GAP)


def _draw_box_in_book(canvas: Canvas, box: TicketGroup, row: Box) -> None:
    upper_y = row.cy - BOX_LINE_OFFSET
    lower_y = row.cy + BOX_LINE_OFFSET
    x = draw_selection(canvas, box.picks, row.x + BOOK_PICKS_X, row.cy, size=0.54)
    canvas.text(box_words(box).upper(), x, upper_y, BOX_TERMS)
    canvas.text(lines_words(box).upper(), x, lower_y, BOX_TERMS)
    canvas.text(rough(box.stake_cents), row.right, upper_y, BOX_STAKE, align=RIGHT, room=BOOK_STAKE_ROOM)
    pays = f"UP TO {rough(box.best_pays_cents)}"
    canvas.text(pays, row.right, lower_y, BOX_PAYS, align=RIGHT, room=BOX_SUMS_ROOM)
