"""Reading and writing amounts of money."""

from racegame.betting.amounts import read_cents
from racegame.errors import GameError, NotAllowed

DOLLAR = 100
MIN_STAKE = DOLLAR
NEW_PURSE = 100 * DOLLAR

_SUFFIXES = ("", "K", "M", "B", "T")


class NoStake(GameError):
    """The player typed 0 or less, which is how one says "I want to leave"."""


def parse_stake(text: str, most_cents: int) -> int:
    """Cents, from text such as "$1,000", " 25 " or "2.50".

    Raises NoStake for 0 or less, BadInput for what is no amount, and NotAllowed for an amount
    that cannot be staked.
    """
    cents = read_cents(text)
    if cents <= 0:
        raise NoStake("A stake of 0 or less means that you want to leave.")
    check_stake(cents, most_cents)
    return cents


def why_not_stake(cents: int, most_cents: int) -> str | None:
    if cents < MIN_STAKE:
        return f"The smallest stake is {dollars(MIN_STAKE)}."
    if cents > most_cents:
        return f"That is more than your purse can cover: {dollars(most_cents)} at most."
    return None


def check_stake(cents: int, most_cents: int) -> None:
    if reason := why_not_stake(cents, most_cents):
        raise NotAllowed(reason)


def dollars(cents: int) -> str:
    """Such as "$1,250" or "$2.50". From a trillion on it is `brief`, so that it always fits."""
    whole, part = divmod(abs(cents), DOLLAR)
    digits = brief(whole) if whole >= 10**12 else f"{whole:,}.{part:02}".removesuffix(".00")
    return f"{'−' if cents < 0 else ''}${digits}"


def rough(cents: int) -> str:
    """For tight corners: as `dollars`, but from a million on it is `brief`."""
    return dollars(cents) if cents < 10**6 * DOLLAR else f"${brief(cents // DOLLAR)}"


def signed(cents: int) -> str:
    return f"{'+' if cents > 0 else ''}{dollars(cents)}"


def brief(whole: int) -> str:
    """Three figures at most, rounded down: "500", "25K", "1.25B", "3.1e18"."""
    power = max(0, whole.bit_length() * 3 // 10 - 1)  # not str(): Python refuses very long integers
    while 10 ** (power + 1) <= whole:
        power += 1
    figures = whole * 100 // 10**power / 100
    if power < 3 * len(_SUFFIXES):
        return f"{figures * 10 ** (power % 3):g}{_SUFFIXES[power // 3]}"
    return f"{figures:g}e{power}"
