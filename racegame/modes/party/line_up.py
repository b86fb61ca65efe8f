"""Who is at a party: changes to the list of guests, each of which gives a new list."""

import itertools
from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

from racegame.errors import refuse
from racegame.modes.party.guests import COLOURS, SEATS, SYMBOLS, TEMPERAMENTS, Guest, Temperament
from racegame.names import clean_name, is_among
from racegame.structs import replace

Guests: TypeAlias = tuple[Guest, ...]
Choice = TypeVar("Choice")

_STEMS = {
    None: "Player",
    "careful": "Prudence",
    "bold": "Maverick",
    "studious": "Professor",
    "copycat": "Parrot",
}


def why_not_add(guests: Guests) -> str | None:
    return f"There are {SEATS[-1]} seats at most." if len(guests) == SEATS[-1] else None


def why_not_remove(guests: Guests) -> str | None:
    return f"A party needs {SEATS[0]} players." if len(guests) == SEATS[0] else None


def added(guests: Guests, is_computer: bool) -> Guests:
    refuse(why_not_add(guests))
    present = [guest.temperament for guest in guests]
    temperament = min(TEMPERAMENTS, key=present.count) if is_computer else None
    colour = next(colour for colour in COLOURS if all(guest.colour != colour for guest in guests))
    symbol = next(symbol for symbol in SYMBOLS if all(guest.symbol != symbol for guest in guests))
    return (*guests, Guest(_stock_name(temperament, guests), colour, symbol, temperament))


def removed(guests: Guests, seat: int) -> Guests:
    refuse(why_not_remove(guests))
    return _others(guests, seat)


def renamed(guests: Guests, seat: int, text: str) -> Guests:
    name = clean_name(text, (guest.name for guest in _others(guests, seat)), "player")
    return _changed(guests, seat, name=name)


def with_next_temperament(guests: Guests, seat: int) -> Guests:
    """A name that nobody typed changes with it."""
    guest = guests[seat]
    temperament = _after(guest.temperament, (None, *TEMPERAMENTS))
    is_stock = guest.name.rstrip("0123456789 ") == _STEMS[guest.temperament]
    name = _stock_name(temperament, _others(guests, seat)) if is_stock else guest.name
    return _changed(guests, seat, temperament=temperament, name=name)


def with_next(guests: Guests, seat: int, mark: str) -> Guests:
    """The next free "colour" or "symbol". If none is free, it swaps with whoever has the next."""
    choices, held = COLOURS if mark == "colour" else SYMBOLS, [getattr(guest, mark) for guest in guests]
    free = [choice for choice in choices if choice == held[seat] or choice not in held]
    wanted = _after(held[seat], free if free[1:] else choices)
    if wanted in held:
        guests = _changed(guests, held.index(wanted), **{mark: held[seat]})
    return _changed(guests, seat, **{mark: wanted})


def _after(choice: Choice, choices: Sequence[Choice]) -> Choice:
    return choices[(choices.index(choice) + 1) % len(choices)]


def _others(guests: Guests, seat: int) -> Guests:
    return guests[:seat] + guests[seat + 1 :]


def _changed(guests: Guests, seat: int, **changes: Any) -> Guests:
    return (*guests[:seat], replace(guests[seat], **changes), *guests[seat + 1 :])


def _stock_name(temperament: Temperament | None, others: Guests) -> str:
    stem = _STEMS[temperament]
    names = (stem if temperament and number == 1 else f"{stem} {number}" for number in itertools.count(1))
    return next(name for name in names if not is_among(name, (guest.name for guest in others)))
