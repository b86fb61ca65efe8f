"""The races of a night, as the host named them."""

import msgspec

from racegame.errors import BadInput
from racegame.names import is_too_long, printable

MOST_RACES = 50
LONGEST = 60  # characters in a name


class CardHorse(msgspec.Struct, frozen=True):
    name: str
    owner: str = ""


class CardRace(msgspec.Struct, frozen=True):
    name: str = ""
    sponsor: str = ""
    horses: tuple[CardHorse, ...] = ()


class RaceCard(msgspec.Struct, frozen=True):
    races: tuple[CardRace, ...] = ()


def tidy(text: str) -> str:
    """One cell or typed value, printable and singly spaced. Raises BadInput if it is too long."""
    spaced = " ".join(text.split())
    if len(spaced) <= LONGEST * 20:  # no sense in cleaning a page
        spaced = " ".join(printable(spaced).split())
    if is_too_long(spaced, LONGEST):
        raise BadInput(f'"{printable(spaced[:20])}..." is too long: a name has {LONGEST} characters at most.')
    return spaced
