"""How names, places, changes and chances are written for the player."""

from collections.abc import Sequence
from fractions import Fraction

PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def spoken(name: str) -> str:
    """Return a name from the rules as words: "big_hop" becomes "Big hop"."""
    return name.replace("_", " ").capitalize()


def plural(noun: str, count: int) -> str:
    """Return a regular noun as it is written after that count: "race" after 1, and otherwise "races"."""
    return noun if count == 1 else f"{noun}s"


def listed(names: Sequence[str], most: int = 3) -> str:
    """Return "Ann, Bo and Cy", or "Ann, Bo and 2 others" if there are more names than `most`."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} others"]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} and {names[-1]}"


def with_sign(amount: int) -> str:
    """Return a change such as "+4", "−2" or "0"."""
    return f"{amount:+}".replace("-", "−") if amount else "0"


def percent(chance: float | Fraction) -> str:
    """Return a chance such as "45.3%" or "50%"."""
    return f"{float(chance):.1%}".replace(".0%", "%")
