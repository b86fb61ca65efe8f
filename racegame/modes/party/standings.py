"""A party's purses. They are worked out from its races, so they cannot disagree with them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from racegame.betting.money import DOLLAR, MIN_STAKE, NEW_PURSE
from racegame.rounds.round import Round, SavedRound, checked
from racegame.sim.horse_race import Race

HELPING_HAND = 10 * DOLLAR  # for whoever is broke, before the next race


class Standing(NamedTuple):
    """One player's place and purse just after a race."""

    seat: int
    place: int  # from 1; equal purses share one
    cents: int
    net_cents: int  # in that race
    climbed: int  # places, in that race

    @property
    def is_broke(self) -> bool:
        return self.cents < MIN_STAKE

    @property
    def next_cents(self) -> int:
        """The purse that the player takes into the next race."""
        return self.cents + HELPING_HAND if self.is_broke else self.cents


@lru_cache(16)
def finished(saved: SavedRound) -> Round[Race, Any]:
    """Return a saved race played to its end. Raises BadInput if it could not have been played so."""
    race = checked(saved)
    race.finish()
    return race


def standings(seats: int, past: Sequence[SavedRound]) -> list[Standing]:
    """Return each seat's standing after those races, in the order of the seats."""
    table = [Standing(seat, place=1, cents=NEW_PURSE, net_cents=0, climbed=0) for seat in range(seats)]
    for saved in past:
        table = _after_race(table, finished(saved))
    return table


def _after_race(table: Sequence[Standing], race: Round[Race, Any]) -> list[Standing]:
    purses = [before.next_cents + _net_cents(race, before.seat) for before in table]
    after = []
    for before, cents in zip(table, purses, strict=True):
        richer = [other for other in purses if other > cents]
        place = len(richer) + 1
        net_cents = cents - before.next_cents
        after.append(Standing(before.seat, place, cents, net_cents, climbed=before.place - place))
    return after


def _net_cents(race: Round[Race, Any], seat: int) -> int:
    return sum(line.return_cents - line.ticket.stake_cents for line in race.lines(seat))
