"""Reads each row under a table's headings as the horse, owner, sponsor and race that it gives."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from racegame.cardfile import header
from racegame.cardfile.header import Columns
from racegame.cardfile.rows import Row, letters

_DITTOS = ('"', "''", "〃", "”", "ditto")
_TOTAL = re.compile(r"(grand |sub-? ?)?totals?:?", re.IGNORECASE)
_SEPARATOR = re.compile(r"[,;](?! )|\t")


class Record(NamedTuple):
    """What one row of a table says. Its fields after `row` are the roles that a column can have."""

    row: Row
    horse: str = ""
    owner: str = ""
    sponsor: str = ""
    race: str = ""
    number: str = ""  # of the race


def read_records(headings: Row, rows: list[Row]) -> Iterator[Record]:
    """Passes over remarks, totals and repeated headings. A ditto mark takes the last text above it."""
    columns = header.columns(headings)
    last_texts: dict[str, str] = {}
    for row in rows:
        if header.is_repeat(row, headings):
            headings = row
            columns = header.columns(row)
            continue
        if _is_remark(row, columns, is_last=row is rows[-1]):
            continue
        _check_fit(row, headings, columns)
        texts = {role: row.tidied(row.raw(column)) for role, column in columns.items() if role != "horse"}
        texts["horse"] = row.horse_name(row.raw(columns["horse"]))
        for role, text in texts.items():
            if text.lower() in _DITTOS and role in last_texts:
                texts[role] = last_texts[role]
            elif text:
                last_texts[role] = text
        record = Record(row, **texts)
        if record.owner and not record.horse:
            raise row.refusal(f'the owner "{record.owner}" has no horse. Name one, or remove the owner.')
        if any(texts.values()):
            yield record


def _is_remark(row: Row, columns: Columns, is_last: bool) -> bool:
    """Whether it is a comment, or the total under a column of fees."""
    first, *rest = map(row.raw, row.filled)
    if first.startswith("# ") and not rest:
        return True
    if not _TOTAL.fullmatch(first) or any(letter.isalpha() for cell in rest for letter in cell):
        return False
    could_be_a_horse = row.filled[0] == columns["horse"]
    return not could_be_a_horse or (is_last and bool(rest))


def _check_fit(row: Row, headings: Row, columns: Columns) -> None:
    """A stray comma or quote moves cells out of their columns, and may hide a horse."""
    width = len(headings.cells)
    has_split_name = _has_leading_space(row) and not _has_leading_space(headings)
    if len(row.cells) > width and (row.filled[-1] >= width or has_split_name):
        raise row.refusal(
            f"there are more cells than headings in row {headings.number}. "
            "Put quotes around a name with a comma in it, or give every column a heading."
        )
    horse = row.raw(columns["horse"])
    beside = columns["horse"] + 1
    if not horse and row.raw(beside) and not headings.raw(beside) and row.raw(columns.get("race")):
        raise row.refusal(f"there is no horse, but column {letters(beside)} has something and no heading.")
    if horse.endswith(":") and header.roles(Row(row.number, [horse])):
        raise row.refusal(f'"{horse}" is among the horses. Give it a column of its own.')
    for cell in map(row.raw, columns.values()):
        if "\n" in cell and len(_SEPARATOR.findall(cell)) >= max(1, width - 1):
            raise row.refusal('a quote (") is not closed until a later row. Close it or remove it.')


def _has_leading_space(row: Row) -> bool:
    return any(cell.startswith(" ") for cell in row.cells)
