"""The races of a night, as the host named them."""

import msgspec

from racegame.errors import BadInput
from racegame.names import is_too_long, printable

MOST_RACES = 50
LONGEST = 60  # characters in a name
_LONGEST_TO_CLEAN = LONGEST * 20  # anything longer is refused as it stands


class CardHorse(msgspec.Struct, frozen=True):
    """A horse that the host has named, and whoever has bought it for the night."""

    name: str
    owner: str = ""


class CardRace(msgspec.Struct, frozen=True):
    """One race as the host gave it, with its horses in lane order. Any part may be missing."""

    name: str = ""
    sponsor: str = ""
    horses: tuple[CardHorse, ...] = ()


class RaceCard(msgspec.Struct, frozen=True):
    """All the races that the host has given for a night, in running order."""

    races: tuple[CardRace, ...] = ()


def tidy(text: str) -> str:
    """One cell or typed value, printable and singly spaced. Raises BadInput if it is too long."""
    spaced = " ".join(text.split())
    if len(spaced) <= _LONGEST_TO_CLEAN:
        spaced = " ".join(printable(spaced).split())
    if is_too_long(spaced, LONGEST):
        raise BadInput(f'"{printable(spaced[:20])}..." is too long: a name has {LONGEST} characters at most.')
    return spaced
