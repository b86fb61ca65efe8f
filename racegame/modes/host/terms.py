"""What a host decides before the night, and how each is typed and written."""

import re
from typing import NamedTuple

import msgspec

from racegame.betting.amounts import read_cents, read_count
from racegame.cardfile.card import LONGEST, MOST_CENTS, MOST_RACES, tidy
from racegame.errors import BadInput
from racegame.names import is_storable, is_too_long
from racegame.sim.horse_race import FIELD_SIZES

LONGEST_SIGN = 4
SHORTEST_RACE = 20  # seconds
LONGEST_RACE = 120


class Terms(msgspec.Struct, frozen=True):
    """The settings of a night: whose it is, how it runs, the price of a ticket, and who gets what.

    The host's form knows each term by the name of its field.
    """

    title: str = "Race Night"
    club: str = ""
    cause: str = ""
    date: str = ""  # as the host writes it, since it is only ever shown
    races: int = 8
    runners: int = 8
    seconds: int = 45
    countdown_seconds: int = 60
    interval_after: int = 4  # the number of a race, or 0 for no interval
    interval_minutes: int = 15
    sign: str = "$"
    ticket_cents: int = 100
    cause_percent: int = 50  # of ticket sales
    coin_cents: int = 10  # payouts are a multiple of it
    sponsor_fee_cents: int = 0
    owner_fee_cents: int = 0
    jockey_fee_cents: int = 0
    owner_prize_cents: int = 0
    auction_percent: int = 50  # of the bids, for the winner's owner
    sellers: int = 4
    printed_tickets: int = 30  # for each horse of each race

    def __post_init__(self) -> None:
        self._check_words()
        self._check_numbers()

    @property
    def lanes(self) -> range:
        return range(1, self.runners + 1)

    def in_whole_coins(self, cents: int) -> int:
        """Round an amount down to what can be paid."""
        return cents - cents % self.coin_cents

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
        value = getattr(self, name)
        return value if isinstance(value, str) else self._with_unit(name, value)

    def with_typed(self, name: str, text: str) -> "Terms":
        """Return the terms with one read from what the host typed. Raises BadInput if it will not do."""
        return msgspec.structs.replace(self, **{name: self._read(name, text)})

    def _read(self, name: str, text: str) -> str | int:
        if name == "sign":
            return _read_sign(text)
        if name in WORDS:
            return tidy(text)
        if name.endswith("cents"):
            return read_cents(text, self.sign)
        if name.endswith("seconds"):
            return _read_seconds(text)
        return read_count(text.strip().removesuffix(NUMBERS[name].unit.strip()))

    def _check_words(self) -> None:
        if not self.title:
            raise BadInput("The night needs a name.")
        for name, words in WORDS.items():
            text = getattr(self, name)
            if text and not is_storable(text, words.longest):
                raise BadInput(f"{words.label} is too long, or is not text.")

    def _check_numbers(self) -> None:
        if self.runners not in FIELD_SIZES:
            raise BadInput("A race has 6 or 8 runners.")
        for name, number in NUMBERS.items():
            if not number.least <= getattr(self, name) <= number.most:
                least = self._with_unit(name, number.least)
                most = self._with_unit(name, number.most)
                raise BadInput(f"{number.label} can be from {least} to {most}.")

    def _with_unit(self, name: str, value: int) -> str:
        return self.money(value) if name.endswith("cents") else f"{value}{NUMBERS[name].unit}"


class Words(NamedTuple):
    """How the host's form presents a term that is text."""

    label: str
    meaning: str
    longest: int = LONGEST


class Number(NamedTuple):
    """How the host's form presents a term that is a number, and the range that it must be in."""

    label: str
    meaning: str
    least: int = 0
    most: int = MOST_CENTS
    unit: str = ""


WORDS = {
    "title": Words("Name of the night", "Heads the welcome and the programme"),
    "club": Words("Club", "Who is holding the night"),
    "cause": Words("In aid of", "What the money is being raised for"),
    "date": Words("Date", "As it should be printed"),
    "sign": Words("Currency", "The sign before each amount, such as £", LONGEST_SIGN),
}
NUMBERS = {
    "races": Number("Races", "How many races the night has", least=1, most=MOST_RACES),
    "runners": Number("Runners", "Horses in each race: 8 or 6", least=6, most=8),
    "seconds": Number(
        "Race length", "From the off to the line", least=SHORTEST_RACE, most=LONGEST_RACE, unit=" s"
    ),
    "countdown_seconds": Number(
        "Countdown", "The warning that betting will close", least=10, most=300, unit=" s"
    ),
    "interval_after": Number("Interval after race", "Or 0 for no interval", most=MOST_RACES),
    "interval_minutes": Number(
        "Interval length", "Counted down on the screen", least=1, most=90, unit=" min"
    ),
    "ticket_cents": Number("Ticket price", "What one ticket on one horse costs", least=1),
    "cause_percent": Number(
        "For the cause", "Its share of ticket sales. The rest is the pool", most=100, unit="%"
    ),
    "coin_cents": Number("Smallest coin", "Payouts are rounded down to this", least=1),
    "sponsor_fee_cents": Number("Sponsor’s fee", "From each sponsor who has no amount on the card"),
    "owner_fee_cents": Number("Owner’s fee", "From each owner who has no amount on the card"),
    "jockey_fee_cents": Number("Jockey’s fee", "From each jockey who has no amount on the card"),
    "owner_prize_cents": Number("Owner’s prize", "Paid to a winner’s owner, except in an auction"),
    "auction_percent": Number(
        "Auction prize", "The share of the bids that the winner’s owner gets", most=100, unit="%"
    ),
    "sellers": Number("Sellers", "Each gets a tally sheet", least=1, most=20),
    "printed_tickets": Number("Tickets to print", "For each horse of each race", least=1, most=200),
}
# The terms that buyers rely on, which cannot change once a ticket has been sold.
OF_TICKETS = ("runners", "sign", "ticket_cents", "cause_percent", "coin_cents")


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
