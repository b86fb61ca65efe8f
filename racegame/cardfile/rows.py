"""Rows of cells, whichever kind of file they came from."""

import re
from string import ascii_uppercase
from typing import NamedTuple

from racegame.cardfile.card import MOST_RACES

MOST_ROWS = 5_000
MOST_CELLS = 50_000
TOO_MUCH = f"far more than a card of {MOST_RACES} races needs. Copy the card alone into a new file."

# Nothing, a ruled line, or the fence around text from a chat.
_BLANK_CELL = re.compile(r"\s*([-=_*:–—]{3,}\s*|```[a-z]*\s*)?")


class Row(NamedTuple):
    """One line of a sheet or a text, as the text of its cells."""

    number: int  # as the host's spreadsheet shows it
    cells: list[str]
    sheet: str = ""  # its name, if the file has several

    @property
    def filled(self) -> list[int]:
        """The columns that have something in them."""
        return [column for column, cell in enumerate(self.cells) if cell.strip()]

    @property
    def first_text(self) -> str:
        """What is in the first filled cell."""
        return self.raw(self.filled[0])

    @property
    def is_blank(self) -> bool:
        return all(map(_BLANK_CELL.fullmatch, self.cells))

    def follows(self, other: "Row") -> bool:
        """Whether it is just below the other, with no blank row between them."""
        return self.number == other.number + 1

    def raw(self, column: int | None) -> str:
        """A cell's text, stripped but not checked. It is empty if there is no such column."""
        if column is None or column >= len(self.cells):
            return ""
        return self.cells[column].strip()


def letters(column: int) -> str:
    """A spreadsheet's name for a column that is counted from 0: A, B, ... Z, AA."""
    rounds, last = divmod(column, len(ascii_uppercase))
    return (letters(rounds - 1) if rounds else "") + ascii_uppercase[last]


def column_of(name: str) -> int:
    """The reverse of `letters`."""
    number = 0
    for letter in name:
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number - 1
