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


# The one place that says which outcomes win each kind of bet.
KINDS: dict[str, Callable[[Selection, Outcome], Verdict]] = {"win": _win, "duel": _duel}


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
        return {"won": self.pays_cents, "push": self.stake_cents, "lost": 0}[self.offer.verdict(outcome)]
