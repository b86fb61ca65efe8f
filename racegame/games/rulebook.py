"""The parts of a page of "How to play". Its figures come from the tables that a game is played from."""

from typing import NamedTuple

from racegame.betting.money import DOLLAR, dollars
from racegame.betting.prices import Price

EXAMPLE_STAKE = 10 * DOLLAR


class Table(NamedTuple):
    """A table on a page of rules, with two to four columns."""

    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


class Page(NamedTuple):
    """A page of rules: a few short paragraphs, with any tables beside them."""

    sections: dict[str, str]  # a paragraph under each heading
    tables: list[Table]
    is_wide: bool = False  # its table needs the whole width


def price_with_example(price: Price) -> str:
    """Return words such as "6/1: $10 returns $70, your stake included"."""
    returned = price.pays(EXAMPLE_STAKE)
    return f"{price}: {dollars(EXAMPLE_STAKE)} returns {dollars(returned)}, your stake included"
