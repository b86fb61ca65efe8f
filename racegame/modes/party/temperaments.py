"""How computer players bet. A `Sight` is all that they are given, and it is all on the screen."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from statistics import mean
from typing import NamedTuple, TypeAlias

from racegame.betting.money import DOLLAR, MIN_STAKE
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer, Ticket
from racegame.modes.party.guests import Temperament
from racegame.sim.horse_race import LANES

Plan: TypeAlias = list[tuple[str, tuple[int, ...], int]]  # kind, lanes, and percent of the purse

HABITS: dict[Temperament, str] = {
    "careful": "Small bets on a favourite to be placed",
    "bold": "Big bets on outsiders and exactas",
    "studious": "Backs whatever has the best form",
    "copycat": "Follows the money that is on the board",
}


class Sight(NamedTuple):
    board: Board
    form: Mapping[int, Sequence[int]]  # by lane
    placed: Sequence[Ticket]  # by those who have had their turn
    purses: Sequence[int]  # by seat, before this race's bets
    is_last_race: bool

    def by_price(self) -> list[int]:
        """The favourite first."""
        return sorted(LANES, key=lambda lane: self.win(lane).price.multiple)

    def win(self, lane: int) -> Offer:
        offer = self.board.offer("win", (lane,))
        assert offer  # a field's chances are all well within the ladder
        return offer


def tickets_for(temperament: Temperament, seat: int, sight: Sight, whim: int) -> list[Ticket]:
    """`whim` is any number, and keeps two of a kind from betting alike."""
    purse, plan = sight.purses[seat], _PLANS[temperament](sight, whim)
    if sight.is_last_race and (behind := max(sight.purses) - purse):
        return [_last_throw(sight, seat, plan[0][1][0], behind)]
    tickets: list[Ticket] = []
    for kind, lanes, percent in plan:
        stake = max(MIN_STAKE, purse * percent // 100 // DOLLAR * DOLLAR)
        offer, spent = sight.board.offer(kind, lanes), sum(ticket.stake_cents for ticket in tickets)
        if offer and spent + stake <= purse:
            tickets.append(Ticket(offer, stake, seat))
    return tickets


def _last_throw(sight: Sight, seat: int, fancied: int, behind: int) -> Ticket:
    """Enough on its fancy to pass the leader by a little, or else everything on a longer price."""
    purse, lanes = sight.purses[seat], sight.by_price()
    for lane in lanes[lanes.index(fancied) :]:
        offer = sight.win(lane)
        stake = math.ceil((behind + purse // 4) / (offer.price.multiple - 1) / DOLLAR) * DOLLAR
        if stake <= purse:
            break
    return Ticket(offer, min(stake, purse), seat)


def _careful(sight: Sight, whim: int) -> Plan:
    lanes = sight.by_price()
    return [("place", (lanes[whim % 2],), 10), ("show", (lanes[whim % 3],), 10)]


def _bold(sight: Sight, whim: int) -> Plan:
    lanes = sight.by_price()
    outsider = lanes[3 + whim % 3]
    return [("win", (outsider,), 30), ("exacta", (lanes[whim % 2], outsider), 10)]


def _studious(sight: Sight, whim: int) -> Plan:
    best, *others = sorted(LANES, key=lambda lane: mean(sight.form[lane]))
    return [("win", (best,), 15), ("place", (others[whim % 2],), 10)]


def _copycat(sight: Sight, whim: int) -> Plan:
    money: Counter[int] = Counter()
    for ticket in sight.placed:
        money[int(ticket.offer.selection[0])] += ticket.stake_cents
    return [("win", (max(sight.by_price(), key=money.__getitem__),), 20 + whim % 10)]


_PLANS: dict[Temperament, Callable[[Sight, int], Plan]] = {
    "careful": _careful,
    "bold": _bold,
    "studious": _studious,
    "copycat": _copycat,
}
