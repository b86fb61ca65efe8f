"""What a host decides before the night, and how each is typed and written."""

import re
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from racegame.betting.amounts import read_cents, read_count
from racegame.cardfile.card import LONGEST, MOST_RACES, tidy
from racegame.errors import BadInput
from racegame.names import is_storable, is_too_long

MOST_CENTS, LONGEST_SIGN = 10_000_00, 4
SHORTEST_RACE, LONGEST_RACE = 20, 120  # seconds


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
            raise BadInput("The currency sign is not text.")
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
        if name == "sign" and is_too_long(tidy(text), LONGEST_SIGN):
            raise BadInput(f"A currency sign has {LONGEST_SIGN} characters at most.")
        fields = asdict(self)
        fields[name] = self._read(name, text)
        return Terms(**fields)

    def _read(self, name: str, text: str) -> int | str:
        if name not in NUMBERS:
            return tidy(text)
        if name.endswith("cents"):
            return read_cents(text, self.sign)
        if name == "seconds":
            return _read_seconds(text)
        return read_count(text.strip().removesuffix("%") if name == "cause_percent" else text)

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


def _read_seconds(text: str) -> int:
    """Read a length such as "45", "45 s" or "1:30"."""
    if found := re.fullmatch(r"(\d):([0-5]\d)", text.strip(), re.ASCII):
        return int(found[1]) * 60 + int(found[2])
    return read_count(text.strip().removesuffix("s"))
