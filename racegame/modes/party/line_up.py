"""Who is at a party: changes to the list of guests, each of which gives a new list."""

import itertools
from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from racegame.errors import refuse
from racegame.modes.party.guests import COLOURS, SEATS, SYMBOLS, TEMPERAMENTS, Guest, Temperament
from racegame.names import clean_name, is_among
from racegame.structs import replace

Guests: TypeAlias = tuple[Guest, ...]
Choice = TypeVar("Choice")

# What a player is called until somebody types a name. A number may follow it.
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
    """Return the guests with one more, who has a free colour and symbol.

    A computer player gets the temperament that the fewest have.
    """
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
    return _seated(guests, seat, replace(guests[seat], name=name))


def with_next_temperament(guests: Guests, seat: int) -> Guests:
    """Make a seat the next kind of player. A name that nobody typed changes with it."""
    guest = guests[seat]
    temperament = _after(guest.temperament, (None, *TEMPERAMENTS))
    is_stock = guest.name.rstrip("0123456789 ") == _STEMS[guest.temperament]
    name = _stock_name(temperament, _others(guests, seat)) if is_stock else guest.name
    return _seated(guests, seat, replace(guest, temperament=temperament, name=name))


def with_next(guests: Guests, seat: int, mark: str) -> Guests:
    """Give a seat the next free "colour" or "symbol". If none is free, it swaps with whoever has the next."""
    if mark == "colour":
        colours = _moved_on([guest.colour for guest in guests], seat, COLOURS)
        return tuple(replace(guest, colour=colour) for guest, colour in zip(guests, colours, strict=True))
    symbols = _moved_on([guest.symbol for guest in guests], seat, SYMBOLS)
    return tuple(replace(guest, symbol=symbol) for guest, symbol in zip(guests, symbols, strict=True))


def _moved_on(held: Sequence[str], seat: int, choices: Sequence[str]) -> list[str]:
    """Return what each seat holds once that seat has moved on to its next choice."""
    own = held[seat]
    own_or_free = [choice for choice in choices if choice == own or choice not in held]
    wanted = _after(own, own_or_free if len(own_or_free) > 1 else choices)
    moved = list(held)
    if wanted in held:
        moved[held.index(wanted)] = own
    moved[seat] = wanted
    return moved


def _after(choice: Choice, choices: Sequence[Choice]) -> Choice:
    return choices[(choices.index(choice) + 1) % len(choices)]


def _others(guests: Guests, seat: int) -> Guests:
    return guests[:seat] + guests[seat + 1 :]


def _seated(guests: Guests, seat: int, guest: Guest) -> Guests:
    return (*guests[:seat], guest, *guests[seat + 1 :])


def _stock_name(temperament: Temperament | None, others: Guests) -> str:
    """Return the first free name such as "Player 3". The first computer of its kind has no number."""
    stem = _STEMS[temperament]
    taken = [guest.name for guest in others]
    first = f"{stem} 1" if temperament is None else stem
    names = itertools.chain([first], (f"{stem} {number}" for number in itertools.count(2)))
    return next(name for name in names if not is_among(name, taken))
