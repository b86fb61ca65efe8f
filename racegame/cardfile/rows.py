"""Rows of cells, whichever kind of file they came from."""

import re
from string import ascii_uppercase
from typing import NamedTuple

from racegame.cardfile.card import MOST_RACES, tidy
from racegame.errors import BadInput

MOST_ROWS = 5_000
MOST_CELLS = 50_000
TOO_MUCH = f"far more than a card of {MOST_RACES} races needs. Copy the card alone into a new file."

_FORMULA_ERROR = re.compile(r"#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)")
# Nothing, a ruled line, or the fence around text from a chat.
_BLANK_CELL = re.compile(r"\s*([-=_*:–—]{3,}\s*|```[a-z]*\s*)?")


class Row(NamedTuple):
    """One line of a sheet or a text, as the text of its cells."""

    number: int  # as the host's spreadsheet shows it
    cells: list[str]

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

    def horse_name(self, text: str) -> str:
        """As `tidied`, but also refuses a cell that holds a list."""
        if text.count("\n") > 1:
            raise self.refusal("one cell seems to hold several horses. Give each a row of its own.")
        return self.tidied(text)

    def tidied(self, text: str) -> str:
        """Text from this row, made fit for a card. Raises BadInput if it cannot be a name."""
        if _FORMULA_ERROR.fullmatch(text):
            raise self.refusal(f"a cell shows the error {text}. Type the name there instead.")
        try:
            return tidy(text)
        except BadInput as error:
            raise self.refusal(str(error)) from None

    def refusal(self, cause: str) -> BadInput:
        """An error, for the caller to raise, that names this row."""
        return BadInput(f"Row {self.number}: {cause}")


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
