"""Who is at a party: changes to the list of guests, each of which gives a new list."""

import hashlib
import itertools
from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from racegame.errors import NotAllowed, refuse
from racegame.modes.party.guests import COLOURS, SEATS, SYMBOLS, TEMPERAMENTS, Guest, Phone, Temperament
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
    temperament = _rarest_temperament(guests) if is_computer else None
    colour = next(colour for colour in COLOURS if all(guest.colour != colour for guest in guests))
    symbol = next(symbol for symbol in SYMBOLS if all(guest.symbol != symbol for guest in guests))
    return (*guests, Guest(_stock_name(temperament, guests), colour, symbol, temperament))


def removed(guests: Guests, seat: int) -> Guests:
    refuse(why_not_remove(guests))
    return _others(guests, seat)


def renamed(guests: Guests, seat: int, text: str) -> Guests:
    name = clean_name(text, (guest.name for guest in _others(guests, seat)), "player")
    return _seated(guests, seat, replace(guests[seat], name=name))


def given_to_the_mouse(guests: Guests, seat: int) -> Guests:
    return _handed_over(guests, seat, temperament=None, phone=None)


def offered_to_a_phone(guests: Guests, seat: int) -> Guests:
    """Let the next phone that asks for a seat have it. Any phone that had it loses it."""
    return _handed_over(guests, seat, temperament=None, phone=Phone())


def given_to_the_computer(guests: Guests, seat: int) -> Guests:
    """Give a seat to the computer, or if it has the seat already, make it the next kind of player."""
    present = guests[seat].temperament
    temperament = _after(present, TEMPERAMENTS) if present else _rarest_temperament(guests)
    return _handed_over(guests, seat, temperament, phone=None)


def with_spare_seats_offered(guests: Guests) -> Guests:
    """Offer to phones each person's seat that has no typed name, but for the first, which is the host's."""
    for seat in range(1, len(guests)):
        if guests[seat].is_at_the_screen and _has_stock_name(guests[seat]):
            guests = offered_to_a_phone(guests, seat)
    return guests


def fingerprint(secret: str) -> str:
    """Return what is saved of a phone's secret, from which the secret cannot be worked out."""
    return hashlib.sha256(secret.encode()).hexdigest()


def seat_of(guests: Guests, phone_fingerprint: str) -> int | None:
    """Return the seat that a phone holds, if it has one."""
    for seat, guest in enumerate(guests):
        if guest.has_phone and _phone_of(guest).fingerprint == phone_fingerprint:
            return seat
    return None


def offered_by_name(guests: Guests) -> list[str]:
    """Return the names of the seats that a phone may take over. An unnamed one goes to whoever types."""
    return [guest.name for guest in guests if guest.is_on_offer and not _has_stock_name(guest)]


def joined(guests: Guests, text: str, phone_fingerprint: str, why_no_new_seat: str | None) -> Guests:
    """Seat a phone under the name that was typed on it.

    It gets the seat of that name if it is on offer, or else an unnamed one that is, or else a new one.
    """
    name = clean_name(text, noun="player")
    on_offer = [seat for seat, guest in enumerate(guests) if guest.is_on_offer]
    same_name = [seat for seat in on_offer if is_among(name, [guests[seat].name])]
    unnamed = [seat for seat in on_offer if _has_stock_name(guests[seat])]
    if not same_name and is_among(name, (guest.name for guest in guests)):
        advice = "If that is you, ask the host to click Phone on your seat."
        raise NotAllowed(f"Another player is called {name} already. {advice}")
    if same_name or unnamed:
        seat = (same_name + unnamed)[0]
    else:
        refuse(why_no_new_seat)
        seat = len(guests)
        guests = added(guests, is_computer=False)
    return _seated(guests, seat, replace(guests[seat], name=name, phone=Phone(phone_fingerprint)))


def has_done(guest: Guest, command_number: int) -> bool:
    """Return whether a phone's command with this number, or a later one, has been carried out."""
    return command_number <= _phone_of(guest).commands_done


def with_command_done(guests: Guests, seat: int, command_number: int) -> Guests:
    phone = replace(_phone_of(guests[seat]), commands_done=command_number)
    return _seated(guests, seat, replace(guests[seat], phone=phone))


def with_next(guests: Guests, seat: int, mark: str) -> Guests:
    """Give a seat the next free "colour" or "symbol". If none is free, it swaps with whoever has the next."""
    if mark == "colour":
        colours = _moved_on([guest.colour for guest in guests], seat, COLOURS)
        return tuple(replace(guest, colour=colour) for guest, colour in zip(guests, colours, strict=True))
    symbols = _moved_on([guest.symbol for guest in guests], seat, SYMBOLS)
    return tuple(replace(guest, symbol=symbol) for guest, symbol in zip(guests, symbols, strict=True))


def _phone_of(guest: Guest) -> Phone:
    if guest.phone is None:
        raise NotAllowed("That seat is not played from a phone.")
    return guest.phone


def _handed_over(guests: Guests, seat: int, temperament: Temperament | None, phone: Phone | None) -> Guests:
    """A name that nobody typed changes with the kind of player."""
    guest = guests[seat]
    is_renamed = _has_stock_name(guest) and temperament != guest.temperament
    name = _stock_name(temperament, _others(guests, seat)) if is_renamed else guest.name
    return _seated(guests, seat, replace(guest, name=name, temperament=temperament, phone=phone))


def _has_stock_name(guest: Guest) -> bool:
    return guest.name.rstrip("0123456789 ") == _STEMS[guest.temperament]


def _rarest_temperament(guests: Guests) -> Temperament:
    present = [guest.temperament for guest in guests]
    return min(TEMPERAMENTS, key=present.count)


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
