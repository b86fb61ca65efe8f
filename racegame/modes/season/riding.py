"""The calls of a ridden race: what each order is worth, and what a whole ride came to.

An order is valued as holding until the next call, with Sit after it. The solver needs numpy, which is slow
to import, so it is imported where it is used.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from racegame.betting.money import DOLLAR
from racegame.betting.tickets import Ticket
from racegame.modes.season.races import Chances
from racegame.rounds.round import AnyRound, Round
from racegame.sim.forged import ForgedDie
from racegame.sim.horse_race import Race
from racegame.sim.orders import NO_ORDERS, ORDERS, Order, always, call_at, with_order
from racegame.sim.ridden import RiddenRace
from racegame.structs import replace

Mark: TypeAlias = Literal["best", "close", "costly"]

# An order is close to the best if it gives away no more than this.
CLOSE_CENTS = 4 * DOLLAR
CLOSE_CHANCE = 0.04  # in the Cup


class Stakes(NamedTuple):
    """What rides on the player's horse."""

    prizes_cents: tuple[int, ...]
    ticket: Ticket | None = None  # if it is on that horse
    is_cup: bool = False  # in which nothing but winning counts

    def worth(self, chances: Chances) -> float:
        """Return the cents that the prizes and the bet bring on average, or in the Cup the chance to win."""
        if self.is_cup:
            return chances.win
        bet_cents = chances.of(self.ticket.offer.kind) * self.ticket.pays_cents if self.ticket else 0
        return chances.prize_cents(self.prizes_cents) + bet_cents


@dataclass(frozen=True)
class Call:
    """A moment at which the jockey asks for an order."""

    rules: RiddenRace
    state: Race
    stakes: Stakes

    @property
    def number(self) -> int:
        """Which of the race's calls it is, from 0."""
        number = call_at(self.state.distance(self.rules.lane))
        assert number is not None
        return number

    @property
    def place(self) -> int:
        return self.state.place(self.rules.lane)

    @property
    def margin(self) -> int:
        """How far the horse is ahead of the best of its rivals, which is negative if it is behind."""
        own = self.rules.lane
        best_rival = max(self.state.distance(lane) for lane in self.state.lanes if lane != own)
        return self.state.distance(own) - best_rival

    @cached_property
    def worths(self) -> dict[Order, float]:
        """What each order is worth, by `Stakes.worth`. It must not be shown until one has been given."""
        return {order: self.stakes.worth(self.chances(order)) for order in ORDERS}

    def chances(self, order: Order) -> Chances:
        """Return the horse's chances on that order. The solver keeps its work, so ask early."""
        from racegame.odds.one_lane import Placed, chances_from
        from racegame.odds.ridden_horse import Plan

        rules = self.rules
        rivals = []
        for lane, die, horse in zip(rules.lanes, rules.dice, self.state.horses, strict=True):
            if lane != rules.lane:
                assert isinstance(die, ForgedDie)
                rivals.append(Placed(die, horse))
        plan = Plan(rules.mount, with_order(NO_ORDERS, self.number, order))
        own = Placed(plan, self.state.horses[rules.lane - 1])
        return Chances(*chances_from(own, tuple(rivals), rules.is_soft))

    def field_chances(self, order: Order) -> tuple[float, ...]:
        """Return each lane's chance to win, once that order is given. The solver keeps these too."""
        from racegame.odds.horse_race import wins

        return wins(self.rules.ordered(self.state, order), self.state)


class GradedCall(NamedTuple):
    """A call, and the order that was given. It is judged by what was known then, and not by its luck."""

    call: Call
    order: Order

    @property
    def best(self) -> Order:
        return max(ORDERS, key=self.call.worths.__getitem__)

    @property
    def given_away(self) -> float:
        return self.call.worths[self.best] - self.call.worths[self.order]

    @property
    def gain_on_sitting(self) -> float:
        return self.call.worths[self.order] - self.call.worths["sit"]

    @property
    def mark(self) -> Mark:
        if self.order == self.best:
            return "best"
        allowance = CLOSE_CHANCE if self.call.stakes.is_cup else CLOSE_CENTS
        return "close" if self.given_away <= allowance else "costly"


class RideReview(NamedTuple):
    """What came of a whole race's orders."""

    calls: tuple[GradedCall, ...]
    place: int
    place_if_sat: int  # on the very same dice

    @property
    def gain_on_sitting(self) -> float:
        """What the orders added on average, each against Sit at its call: cents, or in the Cup a chance."""
        return sum(each.gain_on_sitting for each in self.calls)


def graded_calls(played: AnyRound, stakes: Stakes) -> tuple[GradedCall, ...]:
    """Return each call of a ridden race so far whose order has been given."""
    rules = played.rules
    assert isinstance(rules, RiddenRace)
    calls: dict[int, GradedCall] = {}
    for state in played.states:
        number = call_at(state.distance(rules.lane))
        if number is None or number in calls or state.order:
            continue
        if order := rules.orders[number]:
            calls[number] = GradedCall(Call(rules, state, stakes), order)
    return tuple(calls.values())


def solve_ahead(played: AnyRound, stakes: Stakes, is_sitting_out: bool) -> Iterator[object]:
    """Solve what the evening will show of a ridden race, with one short piece of work to each step.

    It runs a copy of the race as far as the orders so far allow, which for a player who is sitting it out
    is to the finish. The solver keeps the answers, so a skip finds them ready.
    """
    from racegame.odds.horse_race import wins

    rules = played.rules
    if not isinstance(rules, RiddenRace):
        return
    if is_sitting_out:
        first, second, third = (order or "sit" for order in rules.orders)
        rules = replace(rules, orders=(first, second, third))
    copy = Round.resume(replace(played.saved(), setup=rules))
    earlier_states = copy.states[:-1]  # which are solved already, unless they were skipped
    while not copy.is_over and rules.call_due(copy.state) is None:
        yield wins(rules, copy.state)
        copy.advance()
    for graded in reversed(graded_calls(copy, stakes)):
        yield from map(graded.call.chances, ORDERS)
    for state in earlier_states:
        yield wins(rules, state)


def review(rules: RiddenRace, seed: int, stakes: Stakes) -> RideReview:
    """Run a race that has all its orders, and run it again with none."""
    ridden = Round(rules, seed)
    ridden.finish()
    sat = Round(replace(rules, orders=always("sit")), seed)
    sat.finish()
    return RideReview(
        graded_calls(ridden, stakes), ridden.state.place(rules.lane), sat.state.place(rules.lane)
    )
