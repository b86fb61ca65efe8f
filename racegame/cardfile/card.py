"""The races of a night, as the host named them."""

from collections.abc import Iterator
from typing import Annotated, TypeAlias

import msgspec

from racegame.errors import BadInput
from racegame.names import is_too_long, printable
from racegame.sim.horse_race import FIELD_SIZES

MOST_RACES = 50
MOST_RUNNERS = max(FIELD_SIZES)
LONGEST = 60  # characters in a name
MOST_CENTS = 10_000_00  # in any one amount
_LONGEST_TO_CLEAN = LONGEST * 20  # anything longer is refused as it stands
# What people write in place of a buyer's name, without capitals, points or brackets.
_NOBODY = frozenset(
    {"tbc", "tba", "tbd", "to be confirmed", "n/a", "none", "unsold", "not sold", "for sale", "available"}
)
_MARKS_FOR_NOBODY = " .?-\u2013\u2014()[]"

# What one sponsor, owner or jockey pays. None stands for the night's usual fee.
Amount: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=MOST_CENTS)] | None


class CardHorse(msgspec.Struct, frozen=True):
    """One lane of a race: its horse's name, and whoever has paid to own it or ride it for the night.

    An empty name is filled from the stable, and an empty owner or jockey is unsold. In an auction, the
    owner's amount is the winning bid.
    """

    name: str = ""
    owner: str = ""
    jockey: str = ""
    owner_cents: Amount = None
    jockey_cents: Amount = None


class CardRace(msgspec.Struct, frozen=True):
    """One race as the host gave it, with its horses in lane order. Any part may be missing."""

    name: str = ""
    sponsor: str = ""
    horses: tuple[CardHorse, ...] = ()
    sponsor_cents: Amount = None
    is_auction: bool = False

    def names(self) -> Iterator[str]:
        """Yield every name in it, even those that are empty."""
        yield self.name
        yield self.sponsor
        for horse in self.horses:
            yield horse.name
            yield horse.owner
            yield horse.jockey


class RaceCard(msgspec.Struct, frozen=True):
    """All the races that the host has given for a night, in running order."""

    races: tuple[CardRace, ...] = ()

    def runners(self, usual: int) -> int:
        """Return the size of field that it is meant for. One whose races are all short does not say."""
        fullest = max((len(race.horses) for race in self.races), default=0)
        if fullest < min(FIELD_SIZES):
            return usual
        return min(FIELD_SIZES) if fullest == min(FIELD_SIZES) else MOST_RUNNERS


def figures(cents: int) -> str:
    """Return an amount with no currency, since a card has none: "50" or "12.50"."""
    whole, part = divmod(cents, 100)
    return f"{whole:,}.{part:02}".removesuffix(".00")


def with_amount(name: str, cents: Amount) -> str:
    """Return a buyer's name with any amount of their own, such as "The Bakery (50)"."""
    return name if cents is None else f"{name} ({figures(cents)})"


def buyer(text: str) -> str:
    """Return a sponsor's, owner's or jockey's name, tidied. It is empty for such words as "TBC"."""
    name = tidy(text)
    bare = name.casefold().replace(".", "").strip(_MARKS_FOR_NOBODY)
    return "" if not bare or bare in _NOBODY else name


def tidy(text: str) -> str:
    """One cell or typed value, printable and singly spaced. Raises BadInput if it is too long."""
    spaced = " ".join(text.split())
    if len(spaced) <= _LONGEST_TO_CLEAN:
        spaced = " ".join(printable(spaced).split())
    if is_too_long(spaced, LONGEST):
        raise BadInput(f'"{printable(spaced[:20])}..." is too long: a name has {LONGEST} characters at most.')
    return spaced
