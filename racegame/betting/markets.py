"""The Full card's bets on one position of a horse race: their chances, prices and cash-out values.

This imports numpy, so nothing that is imported at start-up may import it.
"""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache

import numpy as np

from racegame.betting.prices import MOST_RETURNED, price_for
from racegame.betting.tickets import KINDS, Offer, Selection, Ticket
from racegame.errors import BadInput
from racegame.odds.horse_race import PODIUMS, podiums
from racegame.odds.lone_horse import Array
from racegame.sim.horse_race import LANES, HorseRace, Race

_SINGLES = tuple((lane,) for lane in LANES)
_SELECTIONS: dict[str, tuple[Selection, ...]] = {
    "win": _SINGLES,
    "place": _SINGLES,
    "show": _SINGLES,
    "exacta": tuple(itertools.permutations(LANES, 2)),
    "quinella": tuple(itertools.combinations(LANES, 2)),
    "trifecta": PODIUMS,
}
CARD_KINDS = tuple(_SELECTIONS)
_BETS = tuple((kind, selection) for kind in CARD_KINDS for selection in _SELECTIONS[kind])


def selections(kind: str) -> tuple[Selection, ...]:
    """Return all that can be picked for a kind of bet. A quinella's lanes are in ascending order."""
    if kind not in _SELECTIONS:
        raise BadInput(f"the Full card has no bet called {kind!r}")
    return _SELECTIONS[kind]


@dataclass(frozen=True)
class Market:
    """The chance, price and cash-out value of every bet, at one stage of a race.

    Whether betting is still open is for the round to say.
    """

    _chances: Mapping[tuple[str, Selection], float]
    _offers: dict[tuple[str, Selection], Offer | None] = field(default_factory=dict, compare=False)

    def chance(self, kind: str, selection: Selection) -> float:
        if (kind, selection) not in self._chances:
            raise BadInput(f"the Full card has no {kind} bet on {'-'.join(map(str, selection))}")
        return self._chances[kind, selection]

    def offer(self, kind: str, selection: Selection) -> Offer | None:
        """Return a bet at its price, or None if it is too likely or too unlikely to have one."""
        if (kind, selection) not in self._offers:
            price = price_for(self.chance(kind, selection))
            self._offers[kind, selection] = Offer(kind, selection, price) if price else None
        return self._offers[kind, selection]

    def cash_out_cents(self, ticket: Ticket) -> int:
        """Return what the house would pay for a ticket now.

        It is worked out in integers, because a float would round a huge return, perhaps upwards.
        """
        ways, out_of = self.chance(ticket.offer.kind, ticket.offer.selection).as_integer_ratio()
        return ticket.pays_cents * ways * MOST_RETURNED.numerator // (out_of * MOST_RETURNED.denominator)


@lru_cache(maxsize=16)
def market(rules: HorseRace, race: Race) -> Market:
    orders = podiums(rules, race)
    chances = _winning_podiums() @ [orders[podium] for podium in PODIUMS]
    return Market(dict(zip(_BETS, chances.clip(max=1).tolist(), strict=True)))


@cache
def _winning_podiums() -> Array:
    """Return an array that has 1 at [bet, podium] if the bet wins.

    KINDS also settles tickets, so prices and payouts cannot disagree.
    """
    won = [[KINDS[kind](selection, podium) == "won" for podium in PODIUMS] for kind, selection in _BETS]
    return np.array(won, dtype=np.float64)
