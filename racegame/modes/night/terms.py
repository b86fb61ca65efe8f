"""What a host decides before the night, and how each is typed and written."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from racegame.errors import BadInput
from racegame.modes.names import is_storable
from racegame.modes.racecard.card import LONGEST, MOST_RACES, tidy

MOST_CENTS, LONGEST_SIGN = 10_000_00, 4
SHORTEST_RACE, LONGEST_RACE = 20, 120  # seconds

_AMOUNT = re.compile(r"([1-9]\d{0,2}(?:,\d{3})+|\d{0,9})(?:[.,](\d{1,2}))?", re.ASCII)


class Terms(Struct, frozen=True):
    title: str = "Race Night"
    races: int = 6
    seconds: int = 45
    sign: str = "$"
    ticket_cents: int = 100
    cause_percent: int = 50  # of ticket sales
    coin_cents: int = 10  # payouts are a multiple of it
    sponsor_fee_cents: int = 0
    owner_fee_cents: int = 0
    owner_prize_cents: int = 0

    def __post_init__(self) -> None:
        if not is_storable(self.title, LONGEST):
            raise BadInput("The night needs a name.")
        if self.sign and not is_storable(self.sign, LONGEST_SIGN):
            raise BadInput(f"A currency sign has {LONGEST_SIGN} characters at most.")
        for name, (label, _, least, most) in NUMBERS.items():
            if not least <= getattr(self, name) <= most:
                low, high = (self._written(name, limit) for limit in (least, most))
                raise BadInput(f"{label} can be from {low} to {high}.")

    def money(self, cents: int, is_change: bool = False) -> str:
        whole, part = divmod(abs(cents), 100)
        sign = self.sign + " " * self.sign[-1:].isalpha()
        return f"{'−' * (cents < 0)}{'+' * (is_change and cents > 0)}{sign}{whole:,}.{part:02}".removesuffix(
            ".00"
        )

    def written(self, name: str) -> str:
        return self._written(name, getattr(self, name)) if name in NUMBERS else str(getattr(self, name))

    def with_typed(self, name: str, text: str) -> "Terms":
        """Raises BadInput."""
        if name not in NUMBERS:
            return replace(self, **{name: tidy(text)})
        read = _READERS.get(name.rpartition("_")[2], whole_number)
        return replace(self, **{name: read(text.replace(self.sign, "") if name.endswith("cents") else text)})

    def _written(self, name: str, value: int) -> str:
        units = {"seconds": " s", "cause_percent": "%"}
        return self.money(value) if name.endswith("cents") else f"{value}{units.get(name, '')}"


class Number(NamedTuple):
    label: str
    meaning: str
    least: int
    most: int


NUMBERS = {
    "races": Number("Races", "How many races the night has", 1, MOST_RACES),
    "seconds": Number("Race length", "In seconds, from the off to the line", SHORTEST_RACE, LONGEST_RACE),
    "ticket_cents": Number("Ticket price", "What one ticket on one horse costs", 1, MOST_CENTS),
    "cause_percent": Number("For the cause", "Its share of ticket sales. The rest is the pool", 0, 100),
    "coin_cents": Number("Smallest coin", "Payouts are rounded down to this", 1, MOST_CENTS),
    "sponsor_fee_cents": Number("Sponsor’s fee", "Paid to the cause for each sponsored race", 0, MOST_CENTS),
    "owner_fee_cents": Number("Owner’s fee", "Paid to the cause for each owned horse", 0, MOST_CENTS),
    "owner_prize_cents": Number("Owner’s prize", "Paid by the cause to a winner’s owner", 0, MOST_CENTS),
}
OF_MONEY = ("sign", "cause_percent", *(name for name in NUMBERS if name.endswith("cents")))


def whole_number(text: str) -> int:
    if not re.fullmatch(r"[1-9]\d{0,2}(,\d{3}){1,2}|\d{1,9}", text.strip(), re.ASCII):
        raise BadInput("Type a whole number, such as 12.")
    return int(text.replace(",", ""))


def _cents(text: str) -> int:
    """Either a point or a comma may come before the cents, or they may stand alone, as "50p"."""
    if found := re.fullmatch(r"(\d{1,2}) ?[pc¢]", text.strip(), re.ASCII):
        return int(found[1])
    found = _AMOUNT.fullmatch(
        "".join(sign for sign in text if sign == "¢" or unicodedata.category(sign) != "Sc").strip()
    )
    if not found or not found[0]:
        raise BadInput("Type an amount, such as 2 or 0.50.")
    return int(found[1].replace(",", "") or 0) * 100 + int((found[2] or "").ljust(2, "0"))


def _seconds(text: str) -> int:
    if found := re.fullmatch(r"(\d):([0-5]\d)", text.strip(), re.ASCII):
        return int(found[1]) * 60 + int(found[2])
    return whole_number(text.strip().removesuffix("s"))


_READERS: dict[str, Callable[[str], int]] = {
    "cents": _cents,
    "seconds": _seconds,
    "percent": lambda text: whole_number(text.strip().removesuffix("%")),
}
