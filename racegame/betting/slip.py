"""The bets that a player is putting together. No money moves until the round starts."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from racegame.betting import chips
from racegame.betting.money import check_stake, dollars, parse_stake
from racegame.betting.tickets import Offer, Selection, Ticket
from racegame.errors import NotAllowed, refuse
from racegame.sim.rules import Outcome

UNDO_STEPS = 200


@dataclass(frozen=True)
class Board:
    """What can be bet on in one round."""

    offers: tuple[Offer, ...]
    one_bet: bool = False  # backing another selection moves the stake there
    needs_bet: bool = False  # the round cannot be watched for nothing
    outcomes: tuple[Outcome, ...] = ()  # that can happen, if they are more than the selections themselves
    chances: Mapping[Offer, float] = field(default_factory=dict)  # where the house keeps a share

    def offer(self, kind: str, selection: Selection) -> Offer | None:
        return self._by_bet.get((kind, selection))

    @cached_property
    def _by_bet(self) -> dict[tuple[str, Selection], Offer]:
        return {(offer.kind, offer.selection): offer for offer in self.offers}


@dataclass(frozen=True)
class _Layout:
    """Where a slip's chips are at one moment. Undoing goes back to an earlier one."""

    board: Board
    piles: dict[Offer, tuple[int, ...]] = field(default_factory=dict)
    touched: tuple[Offer, ...] = ()  # the bet, or the lines of the box, that was last changed
    held_cents: int = 0  # an amount that was chosen before anything to put it on

    @cached_property
    def tickets(self) -> tuple[Ticket, ...]:
        return tuple(
            Ticket(offer, sum(self.piles[offer])) for offer in self.board.offers if offer in self.piles
        )

    @cached_property
    def total_cents(self) -> int:
        return sum(ticket.stake_cents for ticket in self.tickets)

    @cached_property
    def best_return_cents(self) -> int:
        outcomes = self.board.outcomes or [offer.selection for offer in self.board.offers]
        return max(sum(ticket.return_cents(outcome) for ticket in self.tickets) for outcome in outcomes)


class Slip:
    """The chips that a player has put on a board, before the round starts.

    Chips go on one offer, or on each line of a box: all of them, or none. Each `why_not_…` gives the reason
    that its action would raise NotAllowed with, or None.
    """

    def __init__(self, board: Board, purse_cents: int, last_bet: Sequence[Ticket] = ()) -> None:
        self.board = board
        self.begin_again(purse_cents, tickets=(), last_bet=last_bet)

    def begin_again(self, purse_cents: int, tickets: Sequence[Ticket], last_bet: Sequence[Ticket]) -> None:
        """Start afresh with this purse, and with these bets on the board already."""
        self.purse_cents = purse_cents
        self._last_bet = _repriced(last_bet, self.board)
        self._layout = _Layout(self.board, _piles(tickets))
        self._earlier: deque[_Layout] = deque(maxlen=UNDO_STEPS)

    def before_change(self, tickets: Sequence[Ticket]) -> None:
        """Hear of the bets that the slip is about to have. A subclass may refuse them with GameError."""

    def pile(self, offer: Offer) -> tuple[int, ...]:
        """Return the chips on an offer, in cents, from the bottom up."""
        return self._layout.piles.get(offer, ())

    def stake_on(self, offer: Offer) -> int:
        return sum(self.pile(offer))

    @property
    def tickets(self) -> tuple[Ticket, ...]:
        return self._layout.tickets

    @property
    def held_cents(self) -> int:
        """An amount that has been chosen, and is waiting for something to be put on."""
        return self._layout.held_cents

    @property
    def total_cents(self) -> int:
        return self._layout.total_cents

    @property
    def spare_cents(self) -> int:
        return self.purse_cents - self.total_cents

    @property
    def best_return_cents(self) -> int:
        return self._layout.best_return_cents

    @property
    def target(self) -> tuple[Offer, ...]:
        """The offers that a typed amount would go on, if there are any."""
        layout = self._layout
        if layout.touched:
            return layout.touched
        if layout.piles:
            return (next(reversed(layout.piles)),)
        return self.board.offers if len(self.board.offers) == 1 else ()

    def usable_chip(self, chosen_cents: int) -> int:
        """Return the chosen chip, or the largest below it that can still be paid for."""
        return chips.usable(chips.tray(self.purse_cents), chosen_cents, self.spare_cents)

    def would_move(self, offer: Offer) -> bool:
        """Return whether backing this offer would move the one stake to it, and not add a chip."""
        return self.board.one_bet and self.total_cents > 0 and not self.pile(offer)

    def why_not_chip(self, chip_cents: int) -> str | None:
        if chip_cents <= self.spare_cents:
            return None
        if self.spare_cents == 0:
            return "Your whole purse is on the table."
        return f"Only {dollars(self.spare_cents)} of your purse is left to bet."

    def why_not_back(self, offers: Sequence[Offer], chip_cents: int) -> str | None:
        if self.would_move(offers[0]):
            return None
        cents_each = self.held_cents if self.held_cents else chip_cents
        cost = cents_each * len(offers)
        if len(offers) > 1 and cost > self.spare_cents:
            return f"That box costs {dollars(cost)}, and {dollars(self.spare_cents)} is left to bet."
        return self.why_not_chip(cost)

    def back(self, offers: Sequence[Offer], chip_cents: int) -> None:
        """Move the one stake here, or put down the held amount, or else add the chip."""
        refuse(self.why_not_back(offers, chip_cents))
        if self.would_move(offers[0]):
            pile = next(iter(self._layout.piles.values()))
            self._change(_Layout(self.board, {offers[0]: pile}))
        else:
            added = chips.make_change(self.held_cents) if self.held_cents else (chip_cents,)
            self._put({offer: self.pile(offer) + added for offer in offers})

    def take_back(self, offers: Sequence[Offer]) -> None:
        """Lift the top chip."""
        if not any(self.pile(offer) for offer in offers):
            raise NotAllowed("There is no chip there to take back.")
        self._put({offer: self.pile(offer)[:-1] for offer in offers})

    def type_stake(self, text: str) -> None:
        """Set the stake from what was typed. Raises what `parse_stake` raises."""
        self.set_stake(parse_stake(text, self._most_on_target()))

    def set_stake(self, cents: int) -> None:
        """Make this the stake on each offer of the target. With no target, hold it until there is one."""
        check_stake(cents, self._most_on_target())
        if self.target:
            self._put(dict.fromkeys(self.target, chips.make_change(cents)))
        else:
            self._change(_Layout(self.board, held_cents=cents))

    def why_not_all_in(self) -> str | None:
        staked = [self.stake_on(offer) for offer in self.target] if self.target else [self.held_cents]
        return "You are all in already." if min(staked) == self._most_on_target() else None

    def all_in(self) -> None:
        refuse(self.why_not_all_in())
        self.set_stake(self._most_on_target())

    def why_not_undo(self) -> str | None:
        return None if self._earlier else "There is nothing to undo."

    def undo(self) -> None:
        refuse(self.why_not_undo())
        self.before_change(self._earlier[-1].tickets)
        self._layout = self._earlier.pop()

    def why_not_clear(self) -> str | None:
        return None if self.total_cents or self.held_cents else "There are no chips on the table."

    def clear(self) -> None:
        refuse(self.why_not_clear())
        self._change(_Layout(self.board))

    def why_not_repeat(self) -> str | None:
        cost = sum(ticket.stake_cents for ticket in self._last_bet)
        if not cost:
            return "You have no earlier bet on this game to repeat."
        if cost > self.purse_cents:
            return f"Your last bet was {dollars(cost)}, which is more than your purse."
        return "Your last bet is on the table already." if self.tickets == self._last_bet else None

    def repeat(self) -> None:
        refuse(self.why_not_repeat())
        self._change(_Layout(self.board, _piles(self._last_bet)))

    def why_not_start(self) -> str | None:
        if self.held_cents:
            return f"Choose what to put your {dollars(self.held_cents)} on."
        return "Put a chip down first." if self.board.needs_bet and not self.total_cents else None

    def _most_on_target(self) -> int:
        """Return the largest stake that each offer of the target could have."""
        available = self.spare_cents + sum(self.stake_on(offer) for offer in self.target)
        return available // max(1, len(self.target))

    def _put(self, piles: dict[Offer, tuple[int, ...]]) -> None:
        others = {offer: pile for offer, pile in self._layout.piles.items() if offer not in piles}
        kept = {offer: pile for offer, pile in piles.items() if pile}
        self._change(_Layout(self.board, others | kept, touched=tuple(kept)))

    def _change(self, layout: _Layout) -> None:
        self.before_change(layout.tickets)
        self._earlier.append(self._layout)
        self._layout = layout


def _piles(tickets: Sequence[Ticket]) -> dict[Offer, tuple[int, ...]]:
    return {ticket.offer: chips.make_change(ticket.stake_cents) for ticket in tickets}


def _repriced(tickets: Sequence[Ticket], board: Board) -> tuple[Ticket, ...]:
    """Return the same bets at this board's prices, without any that it does not offer."""
    repriced = []
    for ticket in tickets:
        if offer := board.offer(ticket.offer.kind, ticket.offer.selection):
            repriced.append(Ticket(offer, ticket.stake_cents))
    return tuple(repriced)
