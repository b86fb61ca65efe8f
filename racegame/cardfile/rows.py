"""Rows of cells, whichever kind of file they came from."""

import re
from typing import NamedTuple

from racegame.cardfile.card import MOST_RACES, tidy
from racegame.errors import BadInput

MOST_ROWS, MOST_CELLS = 5_000, 50_000
TOO_MUCH = f"far more than a card of {MOST_RACES} races needs. Copy the card alone into a new file."
UNSAVED = "#UNSAVED!"  # stands for a formula whose result is not in the file

_ERROR = re.compile(r"#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)")
_RULED = re.compile(r"\s*([-=_*:–—]{3,}\s*|```[a-z]*\s*)?")  # also the fence around text from a chat


class Row(NamedTuple):
    number: int  # as the host's spreadsheet shows it
    cells: list[str]

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell.strip()]

    @property
    def is_blank(self) -> bool:
        return all(map(_RULED.fullmatch, self.cells))

    def raw(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()

    def horse(self, text: str) -> str:
        if text.count("\n") > 1:
            raise self.refusal("one cell seems to hold several horses. Give each a row of its own.")
        return self.tidied(text)

    def tidied(self, text: str) -> str:
        if text == UNSAVED:
            raise self.refusal("a formula has no saved result. Open the workbook and save it again.")
        if _ERROR.fullmatch(text):
            raise self.refusal(f"a cell shows the error {text}. Type the name there instead.")
        try:
            return tidy(text)
        except BadInput as error:
            raise self.refusal(str(error)) from None

    def refusal(self, cause: str) -> BadInput:
        return BadInput(f"Row {self.number}: {cause}")


def letters(column: int) -> str:
    """A, B, ... Z, AA."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
