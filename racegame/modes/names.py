"""Horses' names."""

import unicodedata
from collections.abc import Iterable

from racegame.errors import BadInput

LONGEST_NAME = 18
CLASSIC_NAMES = (
    "Copper Kettle",
    "Midnight Mail",
    "Harbour Mist",
    "Bold Bramble",
    "Lucky Clover",
    "Old Thunder",
)


def printable(text: str) -> str:
    """Without control and zero-width characters; any kind of space becomes a plain one."""
    spaced = (" " if letter.isspace() else letter for letter in text)
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))


def is_storable(name: str) -> bool:
    """Looser than `clean_name`, whose verdict may change as Unicode grows."""
    return 0 < len(name) <= LONGEST_NAME and all(unicodedata.category(letter) != "Cc" for letter in name)


def clean_name(text: str, taken: Iterable[str] = ()) -> str:
    """Raises BadInput for a name that is empty, too long or another horse's."""
    name = unicodedata.normalize("NFC", " ".join(printable(text).split()))
    if not any(unicodedata.category(letter)[0] in "LNPSC" for letter in name):
        raise BadInput("A horse needs a name.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A name has {LONGEST_NAME} characters at most.")
    if name.casefold() in (other.casefold() for other in taken):
        raise BadInput(f"Another horse is called {name} already.")
    return name
