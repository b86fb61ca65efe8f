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
from racegame.modes.party.picks import PICK_STAKE, prize_cents
from racegame.sim.horse_race import LANES

HABITS: dict[Temperament, str] = {
    "careful": "Likes the favourites",
    "bold": "Likes the long shots",
    "studious": "Backs the best form",
    "copycat": "Follows the others",
}


class PlannedBet(NamedTuple):
    """A bet that a computer player would like, with its stake as a share of the purse."""

    kind: str
    lanes: tuple[int, ...]
    percent: int


Plan: TypeAlias = list[PlannedBet]  # the first is on the horse that it fancies most


class Sight(NamedTuple):
    """All that a computer player knows when it bets."""

    board: Board
    form: Mapping[int, Sequence[int]]  # by lane
    placed: Sequence[Ticket]  # by the people, and by the computer players in earlier seats
    purses: Sequence[int]  # by seat, before this race's bets
    is_last_race: bool

    def by_price(self) -> list[int]:
        """Return the lanes from the favourite to the outsider."""
        return sorted(LANES, key=lambda lane: self.win(lane).price.multiple)

    def win(self, lane: int) -> Offer:
        """Return the offer on that horse to win."""
        offer = self.board.offer("win", (lane,))
        assert offer  # a field's chances are all well within the ladder
        return offer


def tickets_for(temperament: Temperament, seat: int, sight: Sight, whim: int) -> list[Ticket]:
    """Return a computer player's bets. `whim` is any number, and keeps two of a kind from betting alike."""
    purse = sight.purses[seat]
    plan = _PLANS[temperament](sight, whim)
    behind_cents = max(sight.purses) - purse
    if sight.is_last_race and behind_cents > 0:
        fancied = plan[0].lanes[0]
        return [_last_throw(sight, seat, fancied, behind_cents)]
    tickets = []
    left = purse
    for bet in plan:
        share = purse * bet.percent // 100
        stake = max(MIN_STAKE, share - share % DOLLAR)
        offer = sight.board.offer(bet.kind, bet.lanes)
        if offer and stake <= left:
            tickets.append(Ticket(offer, stake, seat))
            left -= stake
    return tickets


def pick_for(temperament: Temperament, seat: int, sight: Sight, whim: int) -> list[Ticket]:
    """Return a computer player's one bet in Pick a horse.

    In the last race it goes to longer prices until the prize would pass the leader, or there are no more.
    """
    fancied = _PLANS[temperament](sight, whim)[0].lanes[0]
    behind_cents = max(sight.purses) - sight.purses[seat] if sight.is_last_race else 0
    lanes = sight.by_price()
    enough = (lane for lane in lanes[lanes.index(fancied) :] if prize_cents(sight.win(lane)) > behind_cents)
    return [Ticket(sight.win(next(enough, lanes[-1])), PICK_STAKE, seat)]


def _last_throw(sight: Sight, seat: int, fancied: int, behind_cents: int) -> Ticket:
    """Stake enough on the fancied horse to pass the leader by a little.

    If the purse cannot cover that, try each longer price in turn, and at last put everything on the longest.
    """
    purse = sight.purses[seat]
    wanted_profit = behind_cents + purse // 4
    lanes = sight.by_price()
    for lane in lanes[lanes.index(fancied) :]:
        offer = sight.win(lane)
        stake = math.ceil(wanted_profit / (offer.price.multiple - 1) / DOLLAR) * DOLLAR
        if stake <= purse:
            return Ticket(offer, stake, seat)
    return Ticket(sight.win(lanes[-1]), purse, seat)


def _careful(sight: Sight, whim: int) -> Plan:
    lanes = sight.by_price()
    return [
        PlannedBet("place", (lanes[whim % 2],), percent=10),
        PlannedBet("show", (lanes[whim % 3],), percent=10),
    ]


def _bold(sight: Sight, whim: int) -> Plan:
    lanes = sight.by_price()
    outsider = lanes[3 + whim % 3]
    favourite = lanes[whim % 2]
    return [
        PlannedBet("win", (outsider,), percent=30),
        PlannedBet("exacta", (favourite, outsider), percent=10),
    ]


def _studious(sight: Sight, whim: int) -> Plan:
    best, *others = sorted(LANES, key=lambda lane: mean(sight.form[lane]))
    return [PlannedBet("win", (best,), percent=15), PlannedBet("place", (others[whim % 2],), percent=10)]


def _copycat(sight: Sight, whim: int) -> Plan:
    cents_on: Counter[int] = Counter()
    for ticket in sight.placed:
        cents_on[int(ticket.offer.selection[0])] += ticket.stake_cents
    most_backed = max(sight.by_price(), key=lambda lane: cents_on[lane])
    return [PlannedBet("win", (most_backed,), percent=20 + whim % 10)]


_PLANS: dict[Temperament, Callable[[Sight, int], Plan]] = {
    "careful": _careful,
    "bold": _bold,
    "studious": _studious,
    "copycat": _copycat,
}
