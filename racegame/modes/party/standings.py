"""A party's purses. They are worked out from its races, so they cannot disagree with them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from racegame.betting.money import DOLLAR, MIN_STAKE, NEW_PURSE
from racegame.rounds.round import Round, SavedRound, checked
from racegame.sim.horse_race import Race

HELPING_HAND = 10 * DOLLAR  # for whoever is broke, before the next race


class Standing(NamedTuple):
    """One seat, just after a race."""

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
        """What it takes into the next race."""
        return self.cents + HELPING_HAND * self.is_broke


@lru_cache(16)
def finished(saved: SavedRound) -> Round[Race, Any]:
    """Raises BadInput if it could not have been played so."""
    race = checked(saved)
    race.finish()
    return race


def standings(seats: int, past: Sequence[SavedRound]) -> list[Standing]:
    """By seat."""
    table = [Standing(seat, 1, NEW_PURSE, 0, 0) for seat in range(seats)]
    for race in map(finished, past):
        nets = [
            sum(line.return_cents - line.ticket.stake_cents for line in race.lines(s.seat)) for s in table
        ]
        purses = [before.next_cents + net for before, net in zip(table, nets, strict=True)]
        places = [1 + sum(other > cents for other in purses) for cents in purses]
        table = [
            Standing(before.seat, place, cents, net, before.place - place)
            for before, place, cents, net in zip(table, places, purses, nets, strict=True)
        ]
    return table
