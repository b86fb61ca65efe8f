"""The player's tickets while a round runs, shown a page at a time under the pace buttons."""

from collections.abc import Sequence

from racegame.artspec.stage import TICKET_SIZE
from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.betting.boxes import TicketGroup, grouped
from racegame.betting.money import dollars
from racegame.ui.common.context import AnyRoundContext
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.easing import clamp
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets import pager
from racegame.ui.widgets.paper import draw_ticket
from racegame.ui.widgets.wording import Wording

CORNER_PADDING = 16  # on each side of the buttons and the tickets
CORNER_HEIGHT_WITHOUT_TICKETS = 118
FIRST_TICKET_Y = 108  # this and the next are measured from the top of the corner
NO_BET_Y = 134
HEADING_GAP = 16  # the least space between "YOUR BETS" and the purse
TICKET_STEP = TICKET_SIZE[1] + 6
TICKETS_SHOWN = 3
PAGER_ROOM = pager.HEIGHT + 4
PAGER_MARGIN = 10  # below it

BETS_HEADING = Style("label", scale.SMALLER, SAGE, track=2)
PURSE = Style("label", scale.SMALL, GOLD, track=1)
NO_BET = Style("body", 23, CREAM)


class TicketList:
    """Knows which of a seat's tickets are showing, and draws them in the corner that its scene gives it."""

    def __init__(self, context: AnyRoundContext) -> None:
        self._context = context
        self._pager = pager.Pager(TICKETS_SHOWN)
        self._grouped: list[TicketGroup] = []
        self._grouped_after: int | None = None  # how many commands there were at the time

    @property
    def open_page(self) -> range:
        """The positions in the list of the tickets that are showing."""
        return self._pager.visible(len(self._tickets))

    @property
    def corner_height(self) -> float:
        """The height of a corner that has room for the tickets."""
        count = len(self._tickets)
        height = CORNER_HEIGHT_WITHOUT_TICKETS + TICKET_STEP * clamp(count, 1, TICKETS_SHOWN)
        return height + PAGER_ROOM if count > TICKETS_SHOWN else height

    def boxes(self, corner: Box) -> dict[int, Box]:
        """Return the place of each ticket on the open page, by the index in the round of its first line."""
        first = Box(corner.x + CORNER_PADDING, corner.y + FIRST_TICKET_Y, *TICKET_SIZE)
        shown = (self._tickets[position].index for position in self.open_page)
        return {index: first.moved(0, row * TICKET_STEP) for row, index in enumerate(shown)}

    def controls(self, corner: Box) -> list[Control]:
        return self._pager.controls(_pager_box(corner), len(self._tickets))

    def turn_to_a_riding_ticket(self) -> None:
        self._turn_to_any_of(self._riding_lines())

    def turn_to_a_winner(self) -> None:
        """Show a ticket that has won, if any has. The round must be over."""
        settled = self._context.round.settled()
        self._turn_to_any_of({index for index in self._riding_lines() if settled[index].return_cents})

    def draw_heading(self, canvas: Canvas, line: Box, purse_cents: int) -> None:
        words = "YOUR BETS" if len(self._tickets) > 1 else "YOUR BET"
        used = canvas.text(words, line.x, line.y, BETS_HEADING)
        purse = f"PURSE {dollars(purse_cents)}"
        canvas.text(purse, line.right, line.y, PURSE, align=RIGHT, room=line.w - used - HEADING_GAP)

    def draw(
        self, canvas: Canvas, corner: Box, wording: Wording, *, can_bet: bool, has_result: bool, no_bet: str
    ) -> None:
        """Draw the open page. `no_bet` stands in its place if there are no tickets and none can be bought."""
        tickets = self._tickets
        for position, box in zip(self.open_page, self.boxes(corner).values(), strict=True):
            ticket = tickets[position]
            draw_ticket(canvas, ticket, box, wording, self._stub(ticket, can_bet, has_result))
        self._pager.draw(canvas, _pager_box(corner), len(tickets), SAGE)
        if not tickets:
            words = "None yet: click a price below." if can_bet else no_bet
            canvas.text(words, corner.cx, corner.y + NO_BET_Y, NO_BET, CENTRE)

    @property
    def _tickets(self) -> Sequence[TicketGroup]:
        """The player's tickets, with each box as one."""
        commands = len(self._context.round.commands)
        if self._grouped_after != commands:
            self._grouped_after = commands
            count_before = len(self._grouped)
            self._grouped = grouped(self._context.tickets)
            if len(self._grouped) > count_before:
                self.turn_to_a_riding_ticket()
        return self._grouped

    def _riding_lines(self) -> set[int]:
        """Return the indexes in the round of the player's bets that have not been cashed out."""
        return self._context.tickets.keys() - self._context.round.cashed_out.keys()

    def _turn_to_any_of(self, lines: set[int]) -> None:
        """Turn the page only if it has none of these bets, so that no button moves under a pointer."""
        wanted = [position for position, ticket in enumerate(self._tickets) if ticket.lines.keys() & lines]
        if wanted and set(wanted).isdisjoint(self.open_page):
            self._pager.reveal(wanted[0])

    def _stub(self, ticket: TicketGroup, can_cash_out: bool, has_result: bool) -> tuple[str, int] | None:
        """Return the heading and the cents on a ticket's stub, or None if its Cash out button is there."""
        cashed_out = self._context.round.cashed_out
        riding = [line for index, line in ticket.lines.items() if index not in cashed_out]
        if not riding:
            return "CASHED OUT", sum(cashed_out[index] for index in ticket.lines)
        if has_result:
            settled = self._context.round.settled()
            cents = sum(settled[index].return_cents for index in ticket.lines if index not in cashed_out)
            return "WON" if cents else "LOST", cents
        if can_cash_out:
            return None
        heading = "PAYS UP TO" if ticket.is_box else "PAYS"
        return heading, max(line.pays_cents for line in riding)


def _pager_box(corner: Box) -> Box:
    return corner.inset(CORNER_PADDING, PAGER_MARGIN).bottom_part(pager.HEIGHT)
