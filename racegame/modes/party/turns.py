"""Whose turn it is at a party and what they can bet on, worked out from its record."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from racegame.betting.tickets import Ticket
from racegame.modes.party.save import PartySave
from racegame.modes.party.standings import finished, standings
from racegame.modes.party.temperaments import Sight, tickets_for
from racegame.rounds.full_card import FullCardField, draw_field
from racegame.rounds.roster import field_with
from racegame.rounds.round import SavedRound
from racegame.sim.draws import SEEDS, draw
from racegame.sim.horse_race import LANES, HorseRace
from racegame.structs import replace


def drawn(party: PartySave, stream: str) -> int:
    """Return a number from the party's seed, which differs for each stream and each race."""
    return draw(party.seed, f"party/{stream}", party.number, SEEDS)


def card(party: PartySave) -> FullCardField:
    """Return the card of the race that is on, or is next."""
    field = party.field if party.field else draw_field(drawn(party, "field"))
    return _card_after(party.past, field)


def order(party: PartySave) -> list[int]:
    """Return the seats in the order that they bet.

    Each race begins one person further on. The last begins with the leader, so the rest can reply.
    """
    seats = list(range(len(party.guests)))
    people = [seat for seat in seats if party.guests[seat].temperament is None]
    starters = people if people else seats
    first = starters[(party.number - 1) % len(starters)]
    rotated = seats[first:] + seats[:first]
    if not party.is_decider:
        return rotated
    purses = _purses(party)
    return sorted(rotated, key=lambda seat: -purses[seat])


def at_the_mouse(party: PartySave) -> int | None:
    """Return the seat whose turn it is to bet, or None once all the bets are in."""
    waiting = order(party)[party.turns_taken :]
    return waiting[0] if waiting and party.step == "betting" else None


def with_betting_open(party: PartySave) -> PartySave:
    """Return the party at its next race, with the first person to bet at the mouse."""
    return _after_computers(replace(party, step="betting", field=card(party).names))


def after_turn(party: PartySave, tickets: Sequence[Ticket]) -> PartySave:
    """Return the party with these bets on the board, and the next person at the mouse."""
    return _after_computers(_with_bets(party, tickets))


def _after_computers(party: PartySave) -> PartySave:
    """Let computer players take their turns, until it is a person's or all have bet."""
    race = card(party)
    form = {lane: race.form(lane) for lane in LANES}
    while (seat := at_the_mouse(party)) is not None:
        temperament = party.guests[seat].temperament
        if temperament is None:
            break
        sight = Sight(race.board(), form, party.placed, _purses(party), party.is_decider)
        whim = drawn(party, f"whim/{seat}")
        party = _with_bets(party, tickets_for(temperament, seat, sight, whim))
    return party


def _with_bets(party: PartySave, tickets: Sequence[Ticket]) -> PartySave:
    return replace(party, placed=(*party.placed, *tickets), turns_taken=party.turns_taken + 1)


def _purses(party: PartySave) -> list[int]:
    return [standing.next_cents for standing in standings(len(party.guests), party.past)]


@lru_cache(2)
def _card_after(past: tuple[SavedRound, ...], field: tuple[str, ...]) -> FullCardField:
    form: dict[str, tuple[int, ...]] = {}
    for saved in past:
        runners = field_with(cast(HorseRace, saved.setup).dice)
        form = FullCardField(runners, form).form_after(finished(saved).state)
    return FullCardField(field, form)
