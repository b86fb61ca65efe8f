"""Reads a card from a plain list of names, which may be numbered, bulleted or under the races' names."""

import re
from itertools import pairwise
from typing import NamedTuple

from racegame.cardfile import header
from racegame.cardfile.card import CardHorse, RaceCard
from racegame.cardfile.grouping import RACE_HEADING, ListedHorse, Section, share_into_races
from racegame.cardfile.rows import Row

# A mark is the number or bullet that begins an item. A clear one has punctuation, as in "1." or "1 -".
_BULLET = r"[-–—*+](?=\s|$)|[•·◦▪■●○‣\uf0b7\uf0a7]"  # the last two are Word's
_CLEAR_MARK = re.compile(rf"[(#]?(\d{{1,3}})(?:[.):](?!\d)|\s+[-–—](?=\s))|{_BULLET}|-(?=[^\W\d])")
_BARE_MARK = re.compile(rf"#?(\d{{1,3}})[.):]?(?=\s|$)|{_BULLET}")
_TITLE = re.compile(r"\brace ?(night|card)\b|\b(horse names|list of horses)\b", re.IGNORECASE)


class ListLine(NamedTuple):
    """One line of a list, with any number or bullet taken off its text."""

    row: Row
    text: str
    is_marked: bool = False
    number: int | None = None

    @property
    def is_bulleted(self) -> bool:
        return self.is_marked and self.number is None


def read_list(rows: list[Row]) -> RaceCard:
    """`rows` has no blank ones. A heading, or numbering that starts again, begins a race."""
    lines = _without_marks([ListLine(row, _only_cell(row)) for row in rows])
    headings = {at for at in range(len(lines)) if _is_heading(lines, at)}
    sections: list[Section] = []
    for at, line in enumerate(lines):
        if at == 0 and _starts_with_title(lines, headings):
            continue
        if at in headings:
            race_name = line.row.tidied(line.text.removeprefix("# ").removesuffix(":"))
            sections.append(Section(line.row, race_name))
            continue
        is_counting_again = line.number == 1 and lines[at - 1].number != 1
        if not sections or (is_counting_again and sections[-1].horses):
            sections.append(Section(line.row))
        if name := line.row.horse_name(line.text):
            sections[-1].horses.append(ListedHorse(line.row, CardHorse(name)))
    return share_into_races(sections, is_table=False)


def is_itemised(rows: list[Row]) -> bool:
    """Whether most of the rows, and at least two, begin with a number or a bullet."""
    marked = [row for row in rows if _CLEAR_MARK.match(row.first_text)]
    return len(marked) > max(1, len(rows) // 2)


def _only_cell(row: Row) -> str:
    *before, text = map(row.raw, row.filled)
    if len(before) == 1 and _BARE_MARK.fullmatch(before[0]):
        return f"{before[0]} {text}"
    if before:
        raise row.refusal(
            "there are several columns and no header row. Add one above them, with Horse and any of Race, "
            "Sponsor and Owner; or give one name a line, in quotes if it has a comma."
        )
    if header.is_run_together(text):
        raise row.refusal("these headings are all in one cell. Give each a column of its own.")
    return text


def _without_marks(lines: list[ListLine]) -> list[ListLine]:
    """Marks count only if half the lines have one: "1. FC Dobbin" and "7 Wonders" are names."""
    clear = [_without_mark(line, _CLEAR_MARK) for line in lines]
    if _are_half_marked(clear):
        return clear
    bare = [_without_mark(line, _BARE_MARK) for line in lines]
    if _are_half_marked(bare) and _count_from_one(bare):
        return bare
    return lines


def _without_mark(line: ListLine, pattern: re.Pattern[str]) -> ListLine:
    mark = pattern.match(line.text)
    if not mark:
        return line
    number = int(mark[1]) if mark[1] else None
    return ListLine(line.row, line.text[mark.end() :].strip(), is_marked=True, number=number)


def _are_half_marked(lines: list[ListLine]) -> bool:
    marked_names = [line for line in lines if line.is_marked and line.text]
    return len(marked_names) * 2 >= len(lines)


def _count_from_one(lines: list[ListLine]) -> bool:
    """Whether the numbers go 1, 2, 3 and so on. They may start again."""
    numbers = [line.number for line in lines if line.number is not None]
    is_steady = all(after in (1, before + 1) for before, after in pairwise(numbers))
    return len(numbers) > 1 and numbers[0] == 1 and is_steady


def _is_heading(lines: list[ListLine], at: int) -> bool:
    line = lines[at]
    if not line.is_marked and (line.text.startswith("# ") or RACE_HEADING.fullmatch(line.text)):
        return True
    if at + 1 == len(lines):
        return False
    below = lines[at + 1]
    if line.is_marked:
        return line.number is not None and below.is_bulleted
    return line.text.endswith(":") or below.number == 1 or (below.is_bulleted and not lines[0].is_marked)


def _starts_with_title(lines: list[ListLine], headings: set[int]) -> bool:
    first = lines[0]
    if len(lines) == 1 or first.is_marked or RACE_HEADING.fullmatch(first.text.removeprefix("# ")):
        return False
    is_the_only_heading = headings == {0}
    is_above_a_heading = 1 in headings
    stands_apart = not lines[1].row.follows(first.row)
    return is_the_only_heading or is_above_a_heading or (stands_apart and bool(_TITLE.search(first.text)))
