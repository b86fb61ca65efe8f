"""Reads a card from a plain list of names, which may be numbered, bulleted or under the races' names."""

import re
from itertools import pairwise
from typing import NamedTuple

from racegame.cardfile import header, values
from racegame.cardfile.card import MOST_RUNNERS, CardHorse
from racegame.cardfile.draft import Draft, Entry
from racegame.cardfile.findings import Findings, excerpt
from racegame.cardfile.grouping import share_into_races
from racegame.cardfile.rows import Row
from racegame.cardfile.titles import NIGHT_TITLE, RACE_TITLE, is_sponsor_line, titled_races

# A mark is the number or bullet that begins an item. A clear one has punctuation, as in "1." or "1 -".
_BULLET = r"[-–—*+](?=\s|$)|[•·◦▪■●○‣\uf0b7\uf0a7]"  # the last two are Word's
_CLEAR_MARK = re.compile(rf"[(#]?(\d{{1,3}})(?:[.):](?!\d)|\s+[-–—](?=\s))|{_BULLET}|-(?=[^\W\d])")
_BARE_MARK = re.compile(rf"#?(\d{{1,3}})[.):]?(?=\s|$)|{_BULLET}")


class ListLine(NamedTuple):
    """One line of a list, with any number or bullet taken off its text."""

    row: Row
    text: str
    is_marked: bool = False
    number: int | None = None

    @property
    def is_bulleted(self) -> bool:
        return self.is_marked and self.number is None


def read_list(rows: list[Row], runners: int, findings: Findings) -> list[Draft]:
    """`rows` has no blank ones. A heading, or numbering that starts again, begins a race."""
    lines = _without_marks([ListLine(row, _only_cell(row, findings)) for row in rows])
    lines, sponsor_rows = _without_sponsors(lines)
    headings = {at for at in range(len(lines)) if _is_heading(lines, at)}
    has_title = _starts_with_title(lines, headings)
    if has_title:
        findings.leave_out(lines[0].row)
        headings.discard(0)
    heads = {
        at: [lines[at].row._replace(cells=[lines[at].text]), *sponsor_rows[at]] for at in sorted(headings)
    }
    titled = dict(zip(heads, titled_races(list(heads.values()), findings), strict=True))
    sections: list[Draft] = []
    for at, line in enumerate(lines):
        if at in titled:
            sections.append(titled[at])
            continue
        for row in sponsor_rows[at]:
            findings.leave_out(row)
        if at == 0 and has_title:
            continue
        is_counting_again = line.number == 1 and lines[at - 1].number != 1
        if not sections or (is_counting_again and sections[-1].entries):
            sections.append(Draft(line.row))
        if excerpt(line.text):
            horse = CardHorse(values.horse_name(line.row, line.text, findings))
            sections[-1].entries.append(Entry(line.row, horse, line.number))
    for section in sections:
        _drop_numbers_that_are_not_lanes(section)
    return share_into_races(sections, runners, findings, is_table=False)


def has_columns(row: Row) -> bool:
    """Whether a row has more than a name and perhaps its number or bullet, and so is no line of a list."""
    *before, _ = map(row.raw, row.filled)
    return len(before) > 1 or not all(map(_BARE_MARK.fullmatch, before))


def is_itemised(rows: list[Row]) -> bool:
    """Whether most of the rows, and at least two, begin with a number or a bullet."""
    marked = [row for row in rows if _CLEAR_MARK.match(row.first_text)]
    return len(marked) > max(1, len(rows) // 2)


def _only_cell(row: Row, findings: Findings) -> str:
    text = " ".join(map(row.raw, row.filled))
    if has_columns(row):
        findings.problem(
            row,
            "there are several columns and no header row. Add one above them, with Horse and any of Race, "
            "Sponsor and Owner; or give one name a line, in quotes if it has a comma.",
        )
    elif header.is_run_together(text):
        findings.problem(row, "these headings are all in one cell. Give each a column of its own.")
    return text


def _without_sponsors(lines: list[ListLine]) -> tuple[list[ListLine], list[list[Row]]]:
    """Take out each "Sponsored by" line that is under a title. Return the rest, and the rows under each."""
    kept: list[ListLine] = []
    sponsor_rows: list[list[Row]] = []
    for at, line in enumerate(lines):
        is_above_a_list = at + 1 < len(lines) and lines[at + 1].is_marked
        is_under_a_title = at > 0 and (is_above_a_list or _is_heading(lines, at - 1))
        if is_under_a_title and not line.is_marked and is_sponsor_line(line.text):
            sponsor_rows[-1].append(line.row)
        else:
            kept.append(line)
            sponsor_rows.append([])
    return kept, sponsor_rows


def _drop_numbers_that_are_not_lanes(section: Draft) -> None:
    """A list may count all its horses from first to last, or have "1." before every one."""
    numbers = [entry.lane for entry in section.entries]
    are_lanes = len(set(numbers)) == len(numbers) and set(numbers) <= set(range(1, MOST_RUNNERS + 1))
    if not are_lanes:
        section.entries = [entry._replace(lane=None) for entry in section.entries]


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
    if not line.is_marked and (line.text.startswith("# ") or RACE_TITLE.fullmatch(line.text)):
        return True
    if at + 1 == len(lines):
        return False
    below = lines[at + 1]
    if line.is_marked:
        return line.number is not None and below.is_bulleted
    return line.text.endswith(":") or below.number == 1 or (below.is_bulleted and not lines[0].is_marked)


def _starts_with_title(lines: list[ListLine], headings: set[int]) -> bool:
    first = lines[0]
    if len(lines) == 1 or first.is_marked or RACE_TITLE.fullmatch(first.text.removeprefix("# ")):
        return False
    is_the_only_heading = headings == {0}
    is_above_a_heading = 1 in headings
    stands_apart = not lines[1].row.follows(first.row)
    return (
        is_the_only_heading or is_above_a_heading or (stands_apart and bool(NIGHT_TITLE.search(first.text)))
    )
