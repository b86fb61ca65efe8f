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
from racegame.modes.season.world import with_bursts
from racegame.sim.forged import ForgedDie, Going
from racegame.sim.horse_race import LANES


class Chances(NamedTuple):
    """How likely one horse is to land each kind of bet."""

    win: float
    place: float  # in the first two
    show: float  # in the first three

    def of(self, kind: str) -> float:
        return self[terms.BETS.index(kind)]


class SeasonRunner(NamedTuple):
    """A horse in a season's race, as the bookmaker and the player each know it."""

    lane: int
    name: str
    last_run: ForgedDie  # what the bookmaker prices it on; for a rival, its usual die
    die: ForgedDie  # what the player knows it to have
    is_own: bool = False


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

    @property
    def title(self) -> str:
        return terms.RACES[self.grade].title

    @cached_property
    def own(self) -> SeasonRunner:
        return next(runner for runner in self.runners if runner.is_own)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(runner.name for runner in self.runners)

    def chances(self, lane: int | None = None) -> Chances:
        """Return a horse's exact chances, by all that the player knows.

        While a whisper is secret, each rival is as likely as any other to be the whispered one.
        """
        lane = self._or_own(lane)
        dice = [runner.die for runner in self.runners]
        is_secret = self.has_whisper and self.tip is None
        if not is_secret:
            return self._chances(lane, dice)
        cases = []
        for index, runner in enumerate(self.runners):
            if not runner.is_own:
                whispered = with_bursts(runner.die, terms.WHISPER_BURSTS)
                cases.append(self._chances(lane, [*dice[:index], whispered, *dice[index + 1 :]]))
        return Chances(*(sum(each) / len(cases) for each in zip(*cases, strict=True)))

    @property
    def expected_prize_cents(self) -> int:
        win, place, show = self.chances()
        first, second, third = self.prizes_cents
        return round(win * first + (place - win) * second + (show - place) * third)

    def book_chances(self, lane: int | None = None) -> Chances:
        """Return a horse's chances as the bookmaker believes them to be."""
        return self._chances(self._or_own(lane), [runner.last_run for runner in self.runners])

    def offer(self, kind: str = "win", lane: int | None = None) -> Offer | None:
        """Return the bookmaker's offer, or None if the bet seems too nearly certain to have a price."""
        lane = self._or_own(lane)
        price = _capped_price(self.book_chances(lane).of(kind))
        return Offer(kind, (lane,), price) if price else None

    def edge(self, offer: Offer) -> float:
        """Return what a dollar gains on average, by the player's chances. Above 0 it is a good bet."""
        chance = self.chances(int(offer.selection[0])).of(offer.kind)
        stake = 10**6  # large, so that rounding the return to a cent hardly counts
        return chance * offer.price.pays(stake) / stake - 1

    def board(self) -> Board:
        """Return every offer.

        The chances on the board are the player's, so what the house keeps may be less than nothing.
        """
        chances = {
            offer: self.chances(lane).of(kind)
            for kind in terms.BETS
            for lane in LANES
            if (offer := self.offer(kind, lane))
        }
        return Board(tuple(chances), one_bet=True, chances=chances)

    def with_own(self, die: ForgedDie) -> "SeasonRaceCard":
        """Return the race as it would be if the player's horse had that die."""
        return replace(self, runners=self._runners_with(self.own.lane, die))

    def with_tip(self, lane: int) -> "SeasonRaceCard":
        """Return the race as it would be if that rival were the whispered one."""
        die = with_bursts(self.runners[lane - 1].last_run, terms.WHISPER_BURSTS)
        return replace(self, runners=self._runners_with(lane, die), tip=lane)

    def _runners_with(self, lane: int, die: ForgedDie) -> tuple[SeasonRunner, ...]:
        return tuple(runner._replace(die=die) if runner.lane == lane else runner for runner in self.runners)

    def _or_own(self, lane: int | None) -> int:
        return self.own.lane if lane is None else lane

    def _chances(self, lane: int, dice: list[ForgedDie]) -> Chances:
        from racegame.odds.one_lane import chances

        rivals = tuple(sorted(dice[: lane - 1] + dice[lane:]))  # so that a new draw of lanes is no new field
        return Chances(*chances(dice[lane - 1], rivals, self.going == "soft"))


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
