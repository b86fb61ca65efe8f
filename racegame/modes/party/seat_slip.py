"""The slip with which the mouse bets for any seat on a party's Full card."""

from collections.abc import Callable, Sequence

from racegame.betting.slip import Slip
from racegame.betting.tickets import Ticket
from racegame.modes.party.card import board
from racegame.modes.party.save import PartySave
from racegame.structs import replace


class SeatSlip(Slip):
    """A slip that is handed from seat to seat, and whose every change goes straight onto the party's board.

    While it is nobody's, it has no money.
    """

    def __init__(
        self, party: Callable[[], PartySave], place: Callable[[int, Sequence[Ticket]], None]
    ) -> None:
        """`party` returns the present record, and `place` replaces a seat's bets in it."""
        super().__init__(board(party()), purse_cents=0)
        self.seat: int | None = None
        self._party = party
        self._place = place

    def hand_to(self, seat: int | None) -> None:
        """Show a seat's bets and purse. What was done before this can no longer be undone."""
        self.seat = seat
        if seat is None:
            self.begin_again(purse_cents=0, tickets=(), last_bet=())
            return
        party = self._party()
        last_tickets = party.past[-1].tickets if party.past else ()
        self.begin_again(
            purse_cents=party.standings[seat].next_cents,
            tickets=self._on_board(),
            last_bet=[ticket for ticket in last_tickets if ticket.seat == seat],
        )

    def catch_up(self) -> bool:
        """Take in any change that the seat's phone has made, and return whether there was one."""
        has_changed = set(self._on_board()) != set(self.tickets)
        if has_changed:
            self.hand_to(self.seat)
        return has_changed

    def why_not_chip(self, chip_cents: int) -> str | None:
        return "Click a player first." if self.seat is None else super().why_not_chip(chip_cents)

    def before_change(self, tickets: Sequence[Ticket]) -> None:
        if self.seat is not None:
            self._place(self.seat, tickets)

    def _on_board(self) -> list[Ticket]:
        return [replace(ticket, seat=0) for ticket in self._party().placed if ticket.seat == self.seat]
