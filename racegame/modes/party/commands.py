"""What a phone may ask for its seat. A command names no seat, since the phone's secret does that."""

import hashlib
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from racegame.errors import NotAllowed
from racegame.modes.party import bets
from racegame.modes.party.save import PartySave
from racegame.rounds.round import AnyRound, Cents, Count

Lanes: TypeAlias = Annotated[tuple[int, ...], Meta(max_length=3)]


class _Numbered(Struct, frozen=True):
    """A phone numbers its commands upward, so that one that is sent again can be told from a new one."""

    number: Count
    race: str  # the `race_id` of the race that the phone was showing


class Pick(_Numbered, frozen=True, tag="pick"):
    """Put the seat's one chip on a horse, or with no lane take it back."""

    lane: int | None


class Stake(_Numbered, frozen=True, tag="stake"):
    """Add to a Full card bet before the start."""

    kind: str
    lanes: Lanes
    cents: Cents


class TakeBack(_Numbered, frozen=True, tag="take-back"):
    """Take a whole Full card bet off the board before the start."""

    kind: str
    lanes: Lanes


class Ready(_Numbered, frozen=True, tag="ready"):
    """Say whether the seat has finished betting."""

    is_ready: bool


class BetInRunning(_Numbered, frozen=True, tag="bet"):
    """Bet at the price that was shown after `seen_tick` turns, or at a better one."""

    seen_tick: Count
    kind: str
    lane: int
    cents: Cents


class CashOutTickets(_Numbered, frozen=True, tag="cash-out"):
    """Sell tickets, which are given by their index in the race, for what was shown or more."""

    seen_tick: Count
    tickets: tuple[Count, ...]


PhoneCommand: TypeAlias = Pick | Stake | TakeBack | Ready | BetInRunning | CashOutTickets


def race_id(party: PartySave) -> str:
    """Return a name for the race that is on. It is made only from what is on the screen."""
    return hashlib.sha256(repr((party.number, party.field)).encode()).hexdigest()[:8]


def carried_out(command: PhoneCommand, party: PartySave, race: AnyRound | None, seat: int) -> PartySave:
    """Return the party after a seat's command. Raises GameError if the rules refuse it."""
    if command.race != race_id(party):
        raise NotAllowed("Too late: that race is over.")
    match command:
        case Pick():
            return bets.with_pick(party, seat, command.lane)
        case Stake():
            return bets.with_stake(party, seat, command.kind, command.lanes, command.cents)
        case TakeBack():
            return bets.without_stake(party, seat, command.kind, command.lanes)
        case Ready():
            return bets.with_readiness(party, seat, command.is_ready)
        case BetInRunning():
            return bets.with_bet_in_running(
                party,
                _running(race),
                seat,
                seen_tick=command.seen_tick,
                kind=command.kind,
                lane=command.lane,
                cents=command.cents,
            )
        case CashOutTickets():
            return bets.with_cash_out(party, _running(race), seat, command.seen_tick, command.tickets)


def _running(race: AnyRound | None) -> AnyRound:
    if race is None:
        raise NotAllowed("The race has not started.")
    return race
