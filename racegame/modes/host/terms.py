"""What a host decides before the night, and how each is typed and written."""

import re
from typing import NamedTuple

from msgspec import Struct

from racegame.betting.amounts import read_cents, read_count
from racegame.cardfile.card import LONGEST, MOST_RACES, tidy
from racegame.errors import BadInput
from racegame.names import is_storable, is_too_long
from racegame.structs import replace

MOST_CENTS = 10_000_00
LONGEST_SIGN = 4
SHORTEST_RACE = 20  # seconds
LONGEST_RACE = 120


class Terms(Struct, frozen=True):
    """The settings of a night: its name and length, the price of a ticket, and who gets what.

    The host's form knows each term by the name of its field.
    """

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
        self._check()

    def money(self, cents: int, is_change: bool = False) -> str:
        """Return an amount in the night's currency. A change that is a gain has a plus sign."""
        whole, part = divmod(abs(cents), 100)
        figures = f"{whole:,}.{part:02}".removesuffix(".00")
        ends_in_a_letter = self.sign[-1:].isalpha()
        amount = f"{self.sign} {figures}" if ends_in_a_letter else f"{self.sign}{figures}"
        if cents < 0:
            return f"−{amount}"
        if is_change and cents > 0:
            return f"+{amount}"
        return amount

    def written(self, name: str) -> str:
        """Return a term as the form shows it. `with_typed` reads that text back."""
        if name == "title":
            return self.title
        if name == "sign":
            return self.sign
        return self._with_unit(name, self._numbers()[name])

    def with_typed(self, name: str, text: str) -> "Terms":
        """Return the terms with one read from what the host typed. Raises BadInput if it will not do."""
        terms = self._with_unchecked(name, text)
        terms._check()
        return terms

    def _with_unchecked(self, name: str, text: str) -> "Terms":
        match name:
            case "title":
                return replace(self, title=tidy(text))
            case "races":
                return replace(self, races=read_count(text))
            case "seconds":
                return replace(self, seconds=_read_seconds(text))
            case "sign":
                return replace(self, sign=_read_sign(text))
            case "ticket_cents":
                return replace(self, ticket_cents=read_cents(text, self.sign))
            case "cause_percent":
                return replace(self, cause_percent=read_count(text.strip().removesuffix("%")))
            case "coin_cents":
                return replace(self, coin_cents=read_cents(text, self.sign))
            case "sponsor_fee_cents":
                return replace(self, sponsor_fee_cents=read_cents(text, self.sign))
            case "owner_fee_cents":
                return replace(self, owner_fee_cents=read_cents(text, self.sign))
            case "owner_prize_cents":
                return replace(self, owner_prize_cents=read_cents(text, self.sign))
        raise KeyError(name)

    def _numbers(self) -> dict[str, int]:
        return {
            "races": self.races,
            "seconds": self.seconds,
            "ticket_cents": self.ticket_cents,
            "cause_percent": self.cause_percent,
            "coin_cents": self.coin_cents,
            "sponsor_fee_cents": self.sponsor_fee_cents,
            "owner_fee_cents": self.owner_fee_cents,
            "owner_prize_cents": self.owner_prize_cents,
        }

    def _check(self) -> None:
        if not is_storable(self.title, LONGEST):
            raise BadInput("The night needs a name.")
        if self.sign and not is_storable(self.sign, LONGEST_SIGN):
            raise BadInput("The currency sign is not text.")
        values = self._numbers()
        for name, number in NUMBERS.items():
            if not number.least <= values[name] <= number.most:
                least = self._with_unit(name, number.least)
                most = self._with_unit(name, number.most)
                raise BadInput(f"{number.label} can be from {least} to {most}.")

    def _with_unit(self, name: str, value: int) -> str:
        if name.endswith("cents"):
            return self.money(value)
        units = {"seconds": " s", "cause_percent": "%"}
        return f"{value}{units.get(name, '')}"


class Number(NamedTuple):
    """How the host's form presents a term that is a number, and the range that it must be in."""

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
# The terms that cannot change once a ticket has been sold.
OF_MONEY = ("sign", "cause_percent", *(name for name in NUMBERS if name.endswith("cents")))


def _read_sign(text: str) -> str:
    sign = tidy(text)
    if is_too_long(sign, LONGEST_SIGN):
        raise BadInput(f"A currency sign has {LONGEST_SIGN} characters at most.")
    return sign


def _read_seconds(text: str) -> int:
    """Read a length such as "45", "45 s" or "1:30"."""
    if found := re.fullmatch(r"(\d):([0-5]\d)", text.strip(), re.ASCII):
        return int(found[1]) * 60 + int(found[2])
    return read_count(text.strip().removesuffix("s"))
