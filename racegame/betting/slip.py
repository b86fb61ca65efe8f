"""The bets that a player is putting together. No money moves until the round starts."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from racegame.betting import chips
from racegame.betting.money import MIN_STAKE, check_stake, dollars, parse_stake
from racegame.betting.tickets import Offer, Ticket
from racegame.errors import NotAllowed

UNDO_STEPS = 200


@dataclass(frozen=True)
class Board:
    """What can be bet on in one round."""

    offers: tuple[Offer, ...]
    one_bet: bool = False  # backing another selection moves the stake there
    needs_bet: bool = False  # the round cannot be watched for nothing


@dataclass(frozen=True)
class _Layout:
    piles: dict[Offer, tuple[int, ...]] = field(default_factory=dict)  # the one last touched comes last
    held_cents: int = 0  # an amount that was chosen before anything to put it on


class Slip:
    """Each `why_not_…` gives the reason that its action would raise NotAllowed with, or None."""

    def __init__(self, board: Board, purse_cents: int, last_bet: Sequence[Ticket] = ()) -> None:
        self.board = board
        self.purse_cents = purse_cents
        self._last_bet = [ticket for ticket in last_bet if ticket.offer in board.offers]
        self._layout = _Layout()
        self._earlier: deque[_Layout] = deque(maxlen=UNDO_STEPS)

    def pile(self, offer: Offer) -> tuple[int, ...]:
        return self._layout.piles.get(offer, ())

    def stake_on(self, offer: Offer) -> int:
        return sum(self.pile(offer))

    @property
    def tickets(self) -> tuple[Ticket, ...]:
        return tuple(Ticket(offer, self.stake_on(offer)) for offer in self.board.offers if self.pile(offer))

    @property
    def held_cents(self) -> int:
        return self._layout.held_cents

    @property
    def total_cents(self) -> int:
        return sum(map(sum, self._layout.piles.values()))

    @property
    def spare_cents(self) -> int:
        return self.purse_cents - self.total_cents

    @property
    def best_return_cents(self) -> int:
        """A board's selections exclude each other, so only one ticket can win."""
        return max((ticket.pays_cents for ticket in self.tickets), default=0)

    @property
    def target(self) -> Offer | None:
        """Where a typed amount goes: on the bet last touched, or the only one there is."""
        only = self.board.offers[0] if len(self.board.offers) == 1 else None
        return next(reversed(self._layout.piles), only)

    def usable_chip(self, chosen_cents: int) -> int:
        """The chosen chip, or the largest below it that the purse still covers."""
        most = min(chosen_cents, self.spare_cents)
        return max((chip for chip in chips.tray(self.purse_cents) if chip <= most), default=MIN_STAKE)

    def would_move(self, offer: Offer) -> bool:
        return self.board.one_bet and self.total_cents > 0 and not self.pile(offer)

    def why_not_chip(self, chip_cents: int) -> str | None:
        if chip_cents <= self.spare_cents:
            return None
        if self.spare_cents == 0:
            return "Your whole purse is on the table."
        return f"Only {dollars(self.spare_cents)} of your purse is left to bet."

    def why_not_back(self, offer: Offer, chip_cents: int) -> str | None:
        return None if self.held_cents or self.would_move(offer) else self.why_not_chip(chip_cents)

    def back(self, offer: Offer, chip_cents: int) -> None:
        """Put down the held amount, or move the one stake here, or else add the chip."""
        _refuse(self.why_not_back(offer, chip_cents))
        if self.held_cents:
            self._put(offer, chips.make_change(self.held_cents))
        elif self.would_move(offer):
            self._change(_Layout({offer: next(iter(self._layout.piles.values()))}))
        else:
            self._put(offer, (*self.pile(offer), chip_cents))

    def take_back(self, offer: Offer) -> None:
        """Lift the top chip."""
        _refuse(None if self.pile(offer) else "There is no chip there to take back.")
        self._put(offer, self.pile(offer)[:-1])

    def type_stake(self, text: str) -> None:
        """Raises what `parse_stake` raises."""
        self.set_stake(parse_stake(text, self._most_on_target()))

    def set_stake(self, cents: int) -> None:
        check_stake(cents, self._most_on_target())
        if self.target:
            self._put(self.target, chips.make_change(cents))
        else:
            self._change(_Layout(held_cents=cents))

    def why_not_all_in(self) -> str | None:
        return "You are all in already." if self.spare_cents == self.held_cents else None

    def all_in(self) -> None:
        _refuse(self.why_not_all_in())
        self.set_stake(self._most_on_target())

    def why_not_undo(self) -> str | None:
        return None if self._earlier else "There is nothing to undo."

    def undo(self) -> None:
        _refuse(self.why_not_undo())
        self._layout = self._earlier.pop()

    def why_not_clear(self) -> str | None:
        return "There are no chips on the table." if self._layout == _Layout() else None

    def clear(self) -> None:
        _refuse(self.why_not_clear())
        self._change(_Layout())

    def why_not_repeat(self) -> str | None:
        cost = sum(ticket.stake_cents for ticket in self._last_bet)
        if not cost:
            return "You have no earlier bet on this game to repeat."
        if cost > self.purse_cents:
            return f"Your last bet was {dollars(cost)}, which is more than your purse."
        return "Your last bet is on the table already." if list(self.tickets) == self._last_bet else None

    def repeat(self) -> None:
        _refuse(self.why_not_repeat())
        self._change(_Layout({t.offer: chips.make_change(t.stake_cents) for t in self._last_bet}))

    def why_not_start(self) -> str | None:
        if self.held_cents:
            return f"Choose what to put your {dollars(self.held_cents)} on."
        return "Put a chip down first." if self.board.needs_bet and not self.total_cents else None

    def _most_on_target(self) -> int:
        return self.spare_cents + (self.stake_on(self.target) if self.target else 0)

    def _put(self, offer: Offer, pile: tuple[int, ...]) -> None:
        others = {other: kept for other, kept in self._layout.piles.items() if other != offer}
        self._change(_Layout(others | ({offer: pile} if pile else {})))

    def _change(self, layout: _Layout) -> None:
        self._earlier.append(self._layout)
        self._layout = layout


def _refuse(reason: str | None) -> None:
    if reason:
        raise NotAllowed(reason)
