"""A party's purses. They are worked out from its races, so they cannot disagree with them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from racegame.betting.money import DOLLAR, MIN_STAKE, NEW_PURSE
from racegame.betting.tickets import Ticket
from racegame.modes.party.guests import Game
from racegame.modes.party.picks import PICK_STAKE
from racegame.rounds.round import Round, SavedRound, checked
from racegame.sim.horse_race import Race

HELPING_HAND = 10 * DOLLAR  # for whoever is broke, before the next race
COMEBACK_MARGIN = DOLLAR  # by which a comeback passes the richest of the others


class Standing(NamedTuple):
    """One player's place and purse just after a race."""

    seat: int
    place: int  # from 1; equal purses share one
    cents: int
    net_cents: int  # in that race
    climbed: int  # places, in that race
    comeback_cents: int = 0  # the part of `net_cents` that the comeback horse added

    @property
    def is_broke(self) -> bool:
        return self.cents < MIN_STAKE

    @property
    def next_cents(self) -> int:
        """The purse that the player takes into the next race."""
        return self.cents + HELPING_HAND if self.is_broke else self.cents


class Comeback(NamedTuple):
    """The rule that lets anybody win the last race of a party, however far behind they are.

    If the long shot wins, those who were behind and staked all that they could on it finish first.
    """

    race_number: int
    lane: int
    game: Game

    def is_tried_by(self, seat: int, table: Sequence[Standing], tickets: Sequence[Ticket]) -> bool:
        """Return whether those tickets would bring a seat back. `table` is from before the race."""
        purse = table[seat].next_cents
        needed = PICK_STAKE if self.game == "pick" else purse - purse % DOLLAR
        staked = sum(
            ticket.stake_cents
            for ticket in tickets
            if (ticket.seat, ticket.offer.kind, ticket.offer.selection) == (seat, "win", (self.lane,))
        )
        return is_behind(seat, table) and staked >= needed


def is_behind(seat: int, table: Sequence[Standing]) -> bool:
    """Return whether somebody takes more into the next race than this seat does."""
    return table[seat].next_cents < max(standing.next_cents for standing in table)


@lru_cache(16)
def finished(saved: SavedRound) -> Round[Race, Any]:
    """Return a saved race played to its end. Raises BadInput if it could not have been played so."""
    race = checked(saved)
    race.finish()
    return race


@lru_cache(16)
def standings(seats: int, past: tuple[SavedRound, ...], comeback: Comeback | None) -> tuple[Standing, ...]:
    """Return each seat's standing after those races, in the order of the seats."""
    if not past:
        return tuple(
            Standing(seat, place=1, cents=NEW_PURSE, net_cents=0, climbed=0) for seat in range(seats)
        )
    table = standings(seats, past[:-1], comeback)
    race = finished(past[-1])
    purses = [before.next_cents + _net_cents(race, before.seat) for before in table]
    is_comeback_race = comeback is not None and comeback.race_number == len(past)
    lifted = _after_comeback(comeback, table, race, purses) if comeback and is_comeback_race else purses
    after = []
    for before, cents in zip(table, lifted, strict=True):
        richer = [other for other in lifted if other > cents]
        place = len(richer) + 1
        standing = Standing(
            before.seat,
            place,
            cents,
            net_cents=cents - before.next_cents,
            climbed=before.place - place,
            comeback_cents=cents - purses[before.seat],
        )
        after.append(standing)
    return tuple(after)


def _after_comeback(
    comeback: Comeback, table: Sequence[Standing], race: Round[Race, Any], purses: list[int]
) -> list[int]:
    """Return the purses with all who have come back level with each other, and ahead of the rest."""
    if race.finish()[0] != comeback.lane:
        return purses
    seats = range(len(table))
    come_back = [seat for seat in seats if comeback.is_tried_by(seat, table, race.riding)]
    top = max(purses[seat] if seat in come_back else purses[seat] + COMEBACK_MARGIN for seat in seats)
    return [top if seat in come_back else purses[seat] for seat in seats]


def _net_cents(race: Round[Race, Any], seat: int) -> int:
    return sum(line.return_cents - line.ticket.stake_cents for line in race.lines(seat))
