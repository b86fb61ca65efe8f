"""A card from a plain list of names, which may be numbered, bulleted or under the races' names."""

import re
from itertools import pairwise
from typing import NamedTuple

from racegame.cardfile import header
from racegame.cardfile.card import CardHorse, RaceCard
from racegame.cardfile.grouping import RACE_HEADING, ListedHorse, Section, shared_out
from racegame.cardfile.rows import Row

_BULLET = r"[-–—*+](?=\s|$)|[•·◦▪■●○‣\uf0b7\uf0a7]"  # the last two are Word's
_MARK = re.compile(rf"[(#]?(\d{{1,3}})(?:[.):](?!\d)|\s+[-–—](?=\s))|{_BULLET}|-(?=[^\W\d])")
_BARE_MARK = re.compile(rf"#?(\d{{1,3}})[.):]?(?=\s|$)|{_BULLET}")
_TITLE = re.compile(r"\brace ?(night|card)\b|\b(horse names|list of horses)\b", re.IGNORECASE)


class ListLine(NamedTuple):
    row: Row
    text: str
    is_marked: bool = False
    number: int | None = None


def read_list(rows: list[Row]) -> RaceCard:
    lines = _unmarked([ListLine(row, _only_cell(row)) for row in rows])
    headings = {at for at in range(len(lines)) if _is_heading(lines, at)}
    sections: list[Section] = []
    for at, (row, text, _, number) in enumerate(lines):
        if at == 0 and _is_title(lines, headings):
            continue
        if at in headings:
            sections.append(Section(row, row.tidied(text.removeprefix("# ").removesuffix(":"))))
            continue
        if not sections or (number == 1 != lines[at - 1].number and sections[-1].entries):
            sections.append(Section(row))
        if name := row.horse(text):
            sections[-1].entries.append(ListedHorse(row, CardHorse(name)))
    return shared_out(sections, is_table=False)


def is_itemised(rows: list[Row]) -> bool:
    return sum(bool(_MARK.match(row.raw(row.filled[0]))) for row in rows) > max(1, len(rows) // 2)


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


def _unmarked(lines: list[ListLine]) -> list[ListLine]:
    """Marks count only if half the lines have one: "1. FC Dobbin" and "7 Wonders" are names."""
    for pattern in (_MARK, _BARE_MARK):
        marks = [pattern.match(line.text) for line in lines]
        numbers = [int(mark[1]) for mark in marks if mark and mark[1]]
        is_counting = numbers[:1] == [1] and all(b in (1, a + 1) for a, b in pairwise(numbers))
        has_names = sum(bool(m and m.string[m.end() :]) for m in marks) * 2 >= len(lines)
        if has_names and (pattern is _MARK or (is_counting and len(numbers) > 1)):
            return [
                ListLine(line.row, line.text[mark.end() :].strip(), True, int(mark[1]) if mark[1] else None)
                if mark
                else line
                for line, mark in zip(lines, marks, strict=True)
            ]
    return lines


def _is_heading(lines: list[ListLine], at: int) -> bool:
    line, after = lines[at], lines[at + 1 : at + 2]
    leads_bullets = any(other.is_marked and other.number is None for other in after)
    if line.is_marked:
        return leads_bullets and line.number is not None
    leads_marks = any(other.number == 1 for other in after) or (leads_bullets and not lines[0].is_marked)
    leads = leads_marks or (bool(after) and line.text.endswith(":")) or line.text.startswith("# ")
    return leads or bool(RACE_HEADING.fullmatch(line.text))


def _is_title(lines: list[ListLine], headings: set[int]) -> bool:
    first = lines[0]
    if len(lines) == 1 or first.is_marked or RACE_HEADING.fullmatch(first.text.removeprefix("# ")):
        return False
    stands_apart = first.row.number + 1 < lines[1].row.number
    return headings == {0} or 1 in headings or (stands_apart and bool(_TITLE.search(first.text)))
