"""What the reader has to tell the host, apart from the card itself."""

from dataclasses import dataclass, field
from typing import NamedTuple

from racegame.cardfile.rows import Row
from racegame.names import printable

_LONGEST_QUOTE = 40  # characters


class Note(NamedTuple):
    """A sentence about one place in the file.

    `sheet` is empty unless the file has several, and `row` is 0 if the note is about no one row.
    """

    words: str
    sheet: str = ""
    row: int = 0

    def __str__(self) -> str:
        sheet = f"Sheet {quoted(self.sheet)}. " if self.sheet else ""
        row = f"Row {self.row}: " if self.row else ""
        return f"{sheet}{row}{self.words}"


@dataclass
class Findings:
    """Collects notes while a card is read, so that one fault does not hide the next."""

    problems: list[Note] = field(default_factory=list)  # the card cannot be used while there are any
    left_out: list[Note] = field(default_factory=list)
    remarks: list[Note] = field(default_factory=list)  # what was assumed, for the host to check
    has_counted_out_races: bool = False  # nothing parted the horses, so the number of runners did

    def problem(self, row: Row, words: str) -> None:
        self.problems.append(Note(words, row.sheet, row.number))

    def remark(self, row: Row, words: str) -> None:
        self.remarks.append(Note(words, row.sheet, row.number))

    def leave_out(self, row: Row) -> None:
        texts = ", ".join(map(row.raw, row.filled))
        self.left_out.append(Note(f"{quoted(texts)} is left out.", row.sheet, row.number))


def excerpt(text: str) -> str:
    """Return the start of any cell's text, on one line and fit to print."""
    line = printable(" ".join(text.split())[: _LONGEST_QUOTE + 1])
    return f"{line[:_LONGEST_QUOTE].rstrip()}..." if len(line) > _LONGEST_QUOTE else line


def quoted(text: str) -> str:
    return f'"{excerpt(text)}"'
