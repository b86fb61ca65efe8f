"""The treasurer's statement, which is always one page.

Every part but the notes has a height that is known beforehand, and the notes get what is left. A long night
has its table of races in two halves, side by side, without the winners and the counts of tickets.
"""

import math
import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from racegame.modes.host.books import Books, Entry
from racegame.modes.host.notes import notes
from racegame.printing.fitted_notes import LEADING, fitted_notes
from racegame.printing.measure import PAGE_HEIGHT_MM, width_mm
from racegame.printing.night import Night
from racegame.printing.page import render
from racegame.printing.race_table import Row, race_rows

# The heights of the parts that every statement has once.
_HEIGHTS_MM = {
    "masthead": 24,
    "raised": 14,
    "races-heading": 7,
    "column-headings": 6.5,
    "proof": 6,
    "notes-heading": 6,
    "signatures": 17,
}
_LEDGER_LINE_MM = 4.8
_MOST_LINES_IN_A_COLUMN = 14  # which holds half of the longest ledger


class _TableStyle(NamedTuple):
    """A way to set the table of races, for up to so many rows."""

    most_rows: int
    parts: int  # side by side
    row_mm: float
    sums_mm: float  # the width that each part has for its sums of money
    points: float


_TABLE_STYLES = (
    _TableStyle(most_rows=13, parts=1, row_mm=5.2, sums_mm=105, points=8.5),
    _TableStyle(most_rows=21, parts=1, row_mm=3.6, sums_mm=105, points=7.5),
    _TableStyle(most_rows=52, parts=2, row_mm=2.9, sums_mm=74, points=6.5),
)


class _Line(NamedTuple):
    """One line of the ledger of money in and money out."""

    kind: Literal["heading", "entry", "total"]
    label: str
    cents: int | None = None


def statement_html(night: Night) -> bytes:
    """Return the statement. Until the last race has its result, it says that it is not final."""
    books = night.books
    ledger = _ledger(books)
    rows = race_rows(books)
    style = next(style for style in _TABLE_STYLES if len(rows) <= style.most_rows)
    tables = _divided(rows, style.parts)
    ledger_mm = max(map(len, ledger)) * _LEDGER_LINE_MM
    table_mm = len(tables[0]) * style.row_mm
    notes_mm = PAGE_HEIGHT_MM - sum(_HEIGHTS_MM.values()) - ledger_mm - table_mm
    other_lines = night.save.other_lines
    return render(
        "statement.html",
        night,
        books=books,
        heights=_HEIGHTS_MM | {"ledger-line": _LEDGER_LINE_MM, "row": style.row_mm},
        ledger=ledger,
        tables=tables,
        table_points=_table_points(rows, style),
        totals=rows[-1].sums,
        has_carried=any(row.sums.carried for row in rows),
        other_income_cents=sum(line.cents for line in other_lines if not line.is_cost),
        other_costs_cents=sum(line.cents for line in other_lines if line.is_cost),
        notes=fitted_notes(notes(books), notes_mm),
        notes_leading=LEADING,
        figures=_figures,
    )


def _ledger(books: Books) -> tuple[list[_Line], list[_Line]]:
    """Return money in and money out as two columns. If either is too long, it runs on into the other."""
    money_in = _section("Money in", books.income, books.income_cents)
    money_out = _section("Money out", books.outgoings, books.outgoings_cents)
    if max(len(money_in), len(money_out)) <= _MOST_LINES_IN_A_COLUMN:
        return money_in, money_out
    lines = money_in + money_out
    half = math.ceil(len(lines) / 2)
    runs_on = money_in[0] if half < len(money_in) else money_out[0]
    return lines[:half], [_Line("heading", f"{runs_on.label}, continued"), *lines[half:]]


def _section(heading: str, entries: Sequence[Entry], total_cents: int) -> list[_Line]:
    return [
        _Line("heading", heading),
        *(_Line("entry", entry.label, entry.cents) for entry in entries),
        _Line("total", f"Total {heading.lower()}", total_cents),
    ]


def _table_points(rows: Sequence[Row], style: _TableStyle) -> float:
    """Return the size of the table's figures, which is the style's own unless the sums run to millions."""
    columns = zip(*(row.sums for row in rows), strict=True)
    widest = "".join(max(map(_figures, column), key=len) for column in columns)
    needed_mm = width_mm(re.sub(r"\d", "0", widest), style.points)  # in a column, all figures are one width
    return round(style.points * min(1, style.sums_mm / needed_mm), 1)


def _divided(rows: list[Row], parts: int) -> list[list[Row]]:
    length = math.ceil(len(rows) / parts)
    return [rows[first : first + length] for first in range(0, len(rows), length)]


def _figures(cents: int) -> str:
    """Return an amount for a column that is to be added up: with no currency, and always two decimals."""
    whole, part = divmod(abs(cents), 100)
    minus = "−" if cents < 0 else ""
    return f"{minus}{whole:,}.{part:02}"
