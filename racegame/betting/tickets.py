"""Kinds of bet, and what a ticket returns."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from racegame.betting.money import MIN_STAKE, dollars
from racegame.betting.prices import Price
from racegame.errors import BadInput
from racegame.sim.rules import Outcome, Pick

Selection: TypeAlias = tuple[Pick, ...]
Verdict: TypeAlias = Literal["won", "lost", "push"]


def _win(selection: Selection, outcome: Outcome) -> Verdict:
    return "won" if outcome[:1] == selection else "lost"


def _duel(selection: Selection, outcome: Outcome) -> Verdict:
    return "push" if outcome == ("push",) else _win(selection, outcome)


def _within(places: int) -> Callable[[Selection, Outcome], Verdict]:
    """Return the rule of a bet that wins if all its picks are within the first places, in any order."""
    return lambda selection, outcome: "won" if set(selection) <= set(outcome[:places]) else "lost"


def _in_order(places: int) -> Callable[[Selection, Outcome], Verdict]:
    return lambda selection, outcome: "won" if outcome[:places] == selection else "lost"


# The one place that says which outcomes win each kind of bet.
KINDS: dict[str, Callable[[Selection, Outcome], Verdict]] = {
    "win": _win,
    "place": _within(2),
    "show": _within(3),
    "exacta": _in_order(2),
    "quinella": _within(2),
    "trifecta": _in_order(3),
    "duel": _duel,
}


class Offer(Struct, frozen=True):
    """Something to bet on, at a price."""

    kind: str
    selection: Selection
    price: Price

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise BadInput(f"there is no bet called {self.kind!r}")
        if not self.selection:
            raise BadInput("a bet needs a selection")

    def verdict(self, outcome: Outcome) -> Verdict:
        return KINDS[self.kind](self.selection, outcome)


class Ticket(Struct, frozen=True):
    """A stake on an offer. At a party, `seat` says whose it is."""

    offer: Offer
    stake_cents: int
    seat: int = 0

    def __post_init__(self) -> None:
        if self.stake_cents < MIN_STAKE:
            raise BadInput(f"the smallest stake is {dollars(MIN_STAKE)}")

    @property
    def pays_cents(self) -> int:
        """What a win would return, with the stake."""
        return self.offer.price.pays(self.stake_cents)

    def return_cents(self, outcome: Outcome) -> int:
        """Return what the ticket brings back after that outcome, with the stake."""
        return {"won": self.pays_cents, "push": self.stake_cents, "lost": 0}[self.offer.verdict(outcome)]
