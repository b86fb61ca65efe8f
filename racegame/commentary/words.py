"""The words that fill a line's slots: horses' names, numbers and money."""

from typing import NamedTuple

from racegame.names import EIGHT_CLASSIC_NAMES
from racegame.rounds.roster import STABLE

SOUND_CHECK = "Testing, one, two, three."  # which is said as the voice's volume is set
YOUR_HORSE = "your horse"
YOUR_NEMESIS = "your nemesis"
OWN_NAMES = (*EIGHT_CLASSIC_NAMES, *STABLE)

UNITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
LANE_NAMES = tuple(f"number {UNITS[lane]}" for lane in range(1, len(EIGHT_CLASSIC_NAMES) + 1))
MOST_SPOKEN = 999_999


class Currency(NamedTuple):
    """What one and several of a currency's units are called, and of their hundredths."""

    unit: str
    units: str
    hundredth: str
    hundredths: str


CURRENCIES = {
    "$": Currency("dollar", "dollars", "cent", "cents"),
    "£": Currency("pound", "pounds", "penny", "pence"),
    "€": Currency("euro", "euros", "cent", "cents"),
}

HORSE_WORDS = (*OWN_NAMES, *LANE_NAMES, YOUR_HORSE, YOUR_NEMESIS)
NUMBER_WORDS = (*UNITS, *TEENS, *TENS, "hundred", "thousand", "and", "point")
MONEY_WORDS = tuple(dict.fromkeys(word for currency in CURRENCIES.values() for word in currency))


def called(name: str, lane: int, is_own: bool = False) -> str:
    """Return what the voice calls a horse. A name that somebody typed has no clip."""
    if name in OWN_NAMES:
        return name
    return YOUR_HORSE if is_own else LANE_NAMES[lane - 1]


def number_words(number: int) -> list[str]:
    """Return a number up to MOST_SPOKEN as it is said in Britain, such as "two hundred and five"."""
    for size, name in ((1000, "thousand"), (100, "hundred")):
        count, rest = divmod(number, size)
        if count:
            link = ["and"] if 0 < rest < 100 else []
            return [*number_words(count), name, *link, *(number_words(rest) if rest else [])]
    tens, units = divmod(number, 10)
    if tens < 2:
        return [(UNITS + TEENS)[number]]
    return [TENS[tens - 2], UNITS[units]] if units else [TENS[tens - 2]]


def money_words(cents: int, sign: str) -> list[str] | None:
    """Return an amount as it is said, or None if it is too large. An unknown currency is left unnamed."""
    whole, part = divmod(cents, 100)
    if whole > MOST_SPOKEN:
        return None
    currency = CURRENCIES.get(sign)
    if currency is None:
        decimals = ["point", UNITS[part // 10], UNITS[part % 10]] if part else []
        return [*number_words(whole), *decimals]
    units = [*number_words(whole), currency.unit if whole == 1 else currency.units]
    hundredths = [*number_words(part), currency.hundredth if part == 1 else currency.hundredths]
    if not part:
        return units
    return [*units, "and", *hundredths] if whole else hundredths
