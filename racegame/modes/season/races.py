"""A race as the player may know it. Nothing in it comes from a whisper that has not been won.

The solver needs numpy, which is slow to import, so it is imported where it is used.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from racegame.betting.prices import price_for
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer
from racegame.modes.season import terms
from racegame.modes.season.world import with_bursts
from racegame.sim.forged import ForgedDie, Going
from racegame.sim.horse_race import LANES


class Chances(NamedTuple):
    win: float
    place: float  # in the first two
    show: float  # in the first three

    def of(self, kind: str) -> float:
        return self[terms.BETS.index(kind)]


class SeasonRunner(NamedTuple):
    lane: int
    name: str
    last_run: ForgedDie  # what the bookmaker prices it on; for a rival, its usual die
    die: ForgedDie  # what the player knows it to have
    is_own: bool = False


@dataclass(frozen=True)
class SeasonRaceCard:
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

    @property
    def own(self) -> SeasonRunner:
        return next(runner for runner in self.runners if runner.is_own)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(runner.name for runner in self.runners)

    def chances(self, lane: int | None = None) -> Chances:
        """Exact, for a lane or the player's. While a whisper is secret, each rival is as likely to be it."""
        lane, dice = lane or self.own.lane, [runner.die for runner in self.runners]
        if self.tip or not self.has_whisper:
            return self._chances(lane, dice)
        cases = [
            self._chances(lane, [*dice[:n], with_bursts(dice[n], terms.WHISPER_BURSTS), *dice[n + 1 :]])
            for n, runner in enumerate(self.runners)
            if not runner.is_own
        ]
        return Chances(*(sum(each) / len(cases) for each in zip(*cases, strict=True)))

    @property
    def expected_prize_cents(self) -> int:
        win, place, show = self.chances()
        first, second, third = self.prizes_cents
        return round(win * first + (place - win) * second + (show - place) * third)

    def book_chances(self, lane: int | None = None) -> Chances:
        """What the bookmaker believes."""
        return self._chances(lane or self.own.lane, [runner.last_run for runner in self.runners])

    def offer(self, kind: str = "win", lane: int | None = None) -> Offer | None:
        """None if the bookmaker thinks it too nearly certain to have a price."""
        lane, longest = lane or self.own.lane, terms.LONGEST_PRICE
        chance = self.book_chances(lane).of(kind)
        price = longest if chance * (longest.wins / longest.per + 2) < 1 else price_for(chance)
        return Offer(kind, (lane,), min(price, longest, key=lambda p: p.wins / p.per)) if price else None

    def edge(self, offer: Offer) -> float:
        """What a dollar on it gains on average, by the player's chances. Above 0 it is a good bet."""
        return self.chances(int(offer.selection[0])).of(offer.kind) * offer.price.pays(10**6) / 10**6 - 1

    def board(self) -> Board:
        """Its chances are the player's, so what the house keeps may be less than nothing."""
        chances = {
            offer: self.chances(lane).of(kind)
            for kind in terms.BETS
            for lane in LANES
            if (offer := self.offer(kind, lane))
        }
        return Board(tuple(chances), one_bet=True, chances=chances)

    def with_own(self, die: ForgedDie) -> "SeasonRaceCard":
        return replace(self, runners=tuple(r._replace(die=die) if r.is_own else r for r in self.runners))

    def with_tip(self, lane: int) -> "SeasonRaceCard":
        """As it would be if that rival were the whispered one."""
        die = with_bursts(self.runners[lane - 1].last_run, terms.WHISPER_BURSTS)
        runners = tuple(r._replace(die=die) if r.lane == lane else r for r in self.runners)
        return replace(self, runners=runners, tip=lane)

    def _chances(self, lane: int, dice: list[ForgedDie]) -> Chances:
        from racegame.odds.one_lane import chances

        rivals = tuple(sorted(dice[: lane - 1] + dice[lane:]))  # so that a new draw of lanes is no new field
        return Chances(*chances(dice[lane - 1], rivals, self.going == "soft"))
