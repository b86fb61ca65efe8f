"""A race as the player may know it. Nothing in it comes from a whisper that has not been won.

The solver needs numpy, which is slow to import, so it is imported where it is used.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from racegame.betting.prices import Price, price_for
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer
from racegame.modes.season import terms
from racegame.modes.season.horse import OwnHorse
from racegame.modes.season.rivals import with_bursts
from racegame.modes.season.twists import NO_TWIST, Twist
from racegame.sim.forged import ForgedDie, Going
from racegame.sim.horse_race import LANES
from racegame.sim.mount import Mount
from racegame.sim.orders import NO_ORDERS, ORDERS, Order, Orders, always


class Chances(NamedTuple):
    """How likely one horse is to land each kind of bet."""

    win: float
    place: float  # in the first two
    show: float  # in the first three

    def of(self, kind: str) -> float:
        return self[terms.BETS.index(kind)]

    def prize_cents(self, prizes_cents: tuple[int, ...]) -> float:
        """Return what prizes for the first three bring on average."""
        first, second, third = prizes_cents
        return self.win * first + (self.place - self.win) * second + (self.show - self.place) * third


class SeasonRunner(NamedTuple):
    """A horse in a season's race, as the bookmaker and the player each know it."""

    lane: int
    name: str
    last_run: ForgedDie  # what the bookmaker prices it on; for a rival, its usual die
    die: ForgedDie  # what the player knows it to have
    is_own: bool = False
    style: str = ""  # a word for how a rival runs
    is_nemesis: bool = False


@dataclass(frozen=True)
class SeasonRaceCard:
    """One race of a season: what it costs and pays, who runs, and their chances and prices.

    Wherever a method takes a lane, no lane means that of the player's horse.
    """

    grade: str
    going: Going
    entry_cents: int
    prizes_cents: tuple[int, ...]  # with any bonus
    limit_cents: int
    runners: tuple[SeasonRunner, ...]
    has_bonus: bool = False
    has_whisper: bool = False
    tip: int | None = None  # the whispered lane, once the player knows it
    twist: Twist = NO_TWIST
    mount: Mount | None = None  # the player's horse as it would run here, if it is ridden
    last_mount: Mount | None = None  # and as the bookmaker knows it

    @property
    def title(self) -> str:
        return terms.RACES[self.grade].title

    @cached_property
    def own(self) -> SeasonRunner:
        return next(runner for runner in self.runners if runner.is_own)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(runner.name for runner in self.runners)

    def chances(self, lane: int | None = None, orders: Orders = NO_ORDERS) -> Chances:
        """Return a horse's exact chances, by all that the player knows. With no orders, their own Sits.

        While a whisper is secret, each rival is as likely as any other to be the whispered one.
        """
        lane = self._or_own(lane)
        dice = [runner.die for runner in self.runners]
        is_secret = self.has_whisper and self.tip is None
        if not is_secret:
            return self._chances(lane, dice, self.mount, orders)
        cases = []
        for index, runner in enumerate(self.runners):
            if not runner.is_own:
                whispered = with_bursts(runner.die, terms.WHISPER_BURSTS)
                field = [*dice[:index], whispered, *dice[index + 1 :]]
                cases.append(self._chances(lane, field, self.mount, orders))
        return Chances(*(sum(each) / len(cases) for each in zip(*cases, strict=True)))

    @cached_property
    def steady_order(self) -> Order:
        """The order that gives the player's horse its best chance to win, if it is given at every call."""
        if self.mount is None:
            return "sit"
        return max(ORDERS, key=lambda order: self.chances(orders=_steadily(order)).win)

    def steady_chances(self, lane: int | None = None) -> Chances:
        """Return any horse's chances if the player's is ridden on its steady order."""
        return self.chances(lane, _steadily(self.steady_order))

    def betting_chances(self, lane: int | None = None) -> Chances:
        """Return the chances that a bet is judged by.

        For the player's own horse they are those on its steady order. Whoever backs a rival must Sit.
        """
        if self._or_own(lane) == self.own.lane:
            return self.steady_chances()
        return self.chances(lane)

    @property
    def expected_prize_cents(self) -> int:
        """What the prizes bring on average, on the steady order."""
        return round(self.betting_chances().prize_cents(self.prizes_cents))

    def book_chances(self, lane: int | None = None) -> Chances:
        """Return a horse's chances as the bookmaker believes them to be.

        A horse that can be ridden is priced, for each kind of bet, on whichever steady order suits that best.
        """
        lane = self._or_own(lane)
        dice = [runner.last_run for runner in self.runners]
        is_ridden = self.last_mount is not None and lane == self.own.lane
        orders = ORDERS if is_ridden else ORDERS[:1]
        rides = [self._chances(lane, dice, self.last_mount, _steadily(order)) for order in orders]
        return Chances(*map(max, zip(*rides, strict=True)))

    def offer(self, kind: str = "win", lane: int | None = None) -> Offer | None:
        """Return the bookmaker's offer, or None if the bet seems too nearly certain to have a price."""
        lane = self._or_own(lane)
        price = _capped_price(self.book_chances(lane).of(kind))
        return Offer(kind, (lane,), price) if price else None

    def edge(self, offer: Offer) -> float:
        """Return what a dollar gains on average, by the player's chances."""
        chance = self.betting_chances(int(offer.selection[0])).of(offer.kind)
        stake = 10**6  # large, so that rounding the return to a cent hardly counts
        return chance * offer.price.pays(stake) / stake - 1

    def is_good_bet(self, offer: Offer) -> bool:
        """Return whether an offer gains enough on average to be pointed out."""
        return self.edge(offer) >= terms.LEAST_GOOD_EDGE

    def board(self) -> Board:
        """Return every offer.

        The chances on the board are the player's, so what the house keeps may be less than nothing.
        """
        chances = {
            offer: self.betting_chances(lane).of(kind)
            for kind in terms.BETS
            for lane in LANES
            if (offer := self.offer(kind, lane))
        }
        return Board(tuple(chances), one_bet=True, chances=chances)

    def with_own(self, horse: OwnHorse) -> "SeasonRaceCard":
        """Return the race as it would be if that were the player's horse."""
        if not horse.is_ridden:
            return replace(self, runners=self._runners_with(self.own.lane, horse.die))
        mount = self.twist.own(horse.mount)
        return replace(self, runners=self._runners_with(self.own.lane, mount.die), mount=mount)

    def with_tip(self, lane: int) -> "SeasonRaceCard":
        """Return the race as it would be if that rival were the whispered one."""
        die = with_bursts(self.runners[lane - 1].last_run, terms.WHISPER_BURSTS)
        return replace(self, runners=self._runners_with(lane, die), tip=lane)

    def _runners_with(self, lane: int, die: ForgedDie) -> tuple[SeasonRunner, ...]:
        return tuple(runner._replace(die=die) if runner.lane == lane else runner for runner in self.runners)

    def _or_own(self, lane: int | None) -> int:
        return self.own.lane if lane is None else lane

    def _chances(self, lane: int, dice: list[ForgedDie], mount: Mount | None, orders: Orders) -> Chances:
        """Return a lane's chances among those dice. Any mount runs in place of the player's die."""
        from racegame.odds.one_lane import chances
        from racegame.odds.ridden_horse import Plan

        is_soft = self.going == "soft"
        left_out = {lane, self.own.lane} if mount else {lane}
        others = (die for other, die in zip(LANES, dice, strict=True) if other not in left_out)
        rivals = tuple(sorted(others))  # so that a new draw of lanes is no new field
        if mount is None:
            return Chances(*chances(dice[lane - 1], rivals, is_soft))
        if lane == self.own.lane:
            return Chances(*chances(Plan(mount, orders), rivals, is_soft))
        return Chances(*chances(dice[lane - 1], (*rivals, Plan(mount, orders)), is_soft))


def _steadily(order: Order) -> Orders:
    """Return one order for every call. Sit is no orders, whose answer the solver may have kept."""
    return NO_ORDERS if order == "sit" else always(order)


def _capped_price(chance: float) -> Price | None:
    """Return the ladder's price for a chance, or the longest that the bookmaker lays if that is shorter."""
    longest = terms.LONGEST_PRICE
    longest_odds = longest.wins / longest.per
    if chance * (longest_odds + 2) < 1:  # well past the cap, and perhaps past the end of the ladder
        return longest
    price = price_for(chance)
    if price is not None and price.wins / price.per > longest_odds:
        return longest
    return price
