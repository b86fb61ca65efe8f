"""A race of a hosted night that has been started, and one that was started and then declared void."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from racegame.cardfile.card import CardRace
from racegame.modes.host.counts import Sold
from racegame.rounds.round import Cents, Round, Seed
from racegame.sim.horse_race import HorseRace


class BidChange(Struct, frozen=True):
    """A bid that was corrected after its race, with the winner's prize before and after."""

    lane: int
    old_cents: Cents
    new_cents: Cents
    old_prize_cents: Cents
    prize_cents: Cents  # the same as the old one, if that had been paid


class HeldRace(Struct, frozen=True):
    """A race that has started, with the counts on which its payout is declared."""

    card: CardRace  # with a name for itself and for every horse
    seed: Seed
    sold: Sold
    corrected: Sold | None = None  # if the count was changed after somebody had been paid
    withdrawn: tuple[Sold, ...] = ()  # the counts of each earlier declaration, oldest first
    queried: tuple[str, ...] = ()  # what the game asked about before the off, and the host confirmed
    bid_changes: tuple[BidChange, ...] = ()  # oldest first; the card has the bids as they now stand

    @property
    def rules(self) -> HorseRace:
        return HorseRace.classic(len(self.sold))


class VoidRace(Struct, frozen=True):
    """A running that does not count. It is kept so that the books can list it."""

    number: int
    race: HeldRace
    had_result: bool  # if not, it was stopped before its last turn


class Finish(NamedTuple):
    """How a race ends."""

    order: tuple[int, ...]  # the lanes, as they finished
    code: str


@lru_cache(128)
def finish_of(rules: HorseRace, seed: int) -> Finish:
    race = Round(rules, seed)
    return Finish(tuple(map(int, race.finish())), race.code)
