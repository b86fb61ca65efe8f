"""Reading and writing amounts of money."""

from racegame.betting.amounts import read_cents
from racegame.errors import GameError, refuse

DOLLAR = 100
MIN_STAKE = DOLLAR
NEW_PURSE = 100 * DOLLAR

_SUFFIXES = ("", "K", "M", "B", "T")


class NoStake(GameError):
    """The player typed 0 or less, which is how one says "I want to leave"."""


def parse_stake(text: str, most_cents: int) -> int:
    """Return the cents in text such as "$1,000", " 25 " or "2.50".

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
    """Raise NotAllowed if a stake is too small, or is more than the most."""
    refuse(why_not_stake(cents, most_cents))


def dollars(cents: int) -> str:
    """Return an amount such as "$1,250" or "$2.50". From a trillion on it is `brief`, so that it fits."""
    whole, part = divmod(abs(cents), DOLLAR)
    digits = brief(whole) if whole >= 10**12 else f"{whole:,}.{part:02}".removesuffix(".00")
    return f"−${digits}" if cents < 0 else f"${digits}"


def rough(cents: int) -> str:
    """Return an amount for a tight corner: as `dollars` does, but `brief` from a million on."""
    return dollars(cents) if cents < 10**6 * DOLLAR else f"${brief(cents // DOLLAR)}"


def signed(cents: int) -> str:
    """Return a change such as "+$5", "−$2.50" or "$0"."""
    return f"+{dollars(cents)}" if cents > 0 else dollars(cents)


def brief(whole: int) -> str:
    """Return a number in three figures at most, rounded down: "500", "25K", "1.25B", "3.1e18"."""
    power = _power_of_ten(whole)
    figures = whole * 100 // 10**power / 100
    thousands, places = divmod(power, 3)
    if thousands < len(_SUFFIXES):
        return f"{figures * 10**places:g}{_SUFFIXES[thousands]}"
    return f"{figures:g}e{power}"


def _power_of_ten(whole: int) -> int:
    """Return one less than the number of digits, without str(), which refuses very long integers."""
    power = max(0, whole.bit_length() * 3 // 10 - 1)  # a little too low: a bit is just over 0.3 of a digit
    while 10 ** (power + 1) <= whole:
        power += 1
    return power
