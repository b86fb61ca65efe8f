"""Writes rows into a workbook, so that amounts are numbers and words are text whatever they look like."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from racegame.artspec.theme import CREAM, PINE
from racegame.modes.host.terms import Terms


class Money(NamedTuple):
    """An amount. If it has a formula, the cents are what that comes to."""

    cents: int
    formula: str = ""


Value: TypeAlias = str | int | Money | None

_TEXT = "@"
_COUNT = "#,##0"
_HEADING_HEIGHT = 32
_LOOKS: dict[str, dict[str, object]] = {
    "plain": {},
    "title": {"bold": True, "font_size": 16},
    "heading": {"bold": True, "font_color": CREAM, "bg_color": PINE, "text_wrap": True, "valign": "vcenter"},
    "total": {"bold": True, "top": 1},
}


class Sheet:
    """A worksheet that is filled from the top, one row at a time."""

    def __init__(self, book: Any, name: str, terms: Terms) -> None:
        self.rows = 0  # that have been written, and so the number of the last as a formula knows it
        self._sheet = book.add_worksheet(name)
        self._sheet.fit_to_pages(1, 0)
        self._sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        number_formats = {str: _TEXT, int: _COUNT, Money: _currency_format(terms)}
        self._formats = {
            (look, kind): book.add_format(properties | {"num_format": number_format})
            for look, properties in _LOOKS.items()
            for kind, number_format in number_formats.items()
        }

    def set_widths(self, widths: Iterable[int]) -> None:
        """Set the width of each column, in characters."""
        for column, width in enumerate(widths):
            self._sheet.set_column(column, column, width)

    def begin_table(self, widths_by_heading: dict[str, int]) -> None:
        """Write a first row of headings, which stays in view and is printed on every page."""
        self.set_widths(widths_by_heading.values())
        self._sheet.set_row(0, _HEADING_HEIGHT)
        self._sheet.freeze_panes(1, 1)
        self._sheet.repeat_rows(0)
        self._sheet.set_landscape()
        self.add(list(widths_by_heading), look="heading")

    def add(self, values: Sequence[Value] = (), look: str = "plain") -> None:
        for column, value in enumerate(values):
            self._write(column, value, look)
        self.rows += 1

    def sum_above(self, column: int, first_row: int, cents: int) -> Money:
        """Return a total for the next row, of a column (from 0) since a row (from 1)."""
        from xlsxwriter.utility import xl_range

        if first_row > self.rows:
            return Money(cents)
        return Money(cents, f"=SUM({xl_range(first_row - 1, column, self.rows - 1, column)})")

    def _write(self, column: int, value: Value, look: str) -> None:
        place = (self.rows, column)
        if value is None or value == "":
            self._sheet.write_blank(*place, None, self._formats[look, str])
            return
        cell_format = self._formats[look, type(value)]
        if isinstance(value, str):
            self._write_text(place, value, cell_format)
        elif isinstance(value, int):
            self._sheet.write_number(*place, value, cell_format)
        elif value.formula:
            self._sheet.write_formula(*place, value.formula, cell_format, value.cents / 100)
        else:
            self._sheet.write_number(*place, value.cents / 100, cell_format)

    def _write_text(self, place: tuple[int, int], text: str, cell_format: object) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would take this for its own markup, and copy it into the file unescaped.
            self._sheet.write_rich_string(*place, text[0], text[1], text[2:], cell_format)
        else:
            self._sheet.write_string(*place, text, cell_format)


def _currency_format(terms: Terms) -> str:
    """Return a number format with the night's sign. The reader's own settings choose the separators."""
    sign = terms.money(0).removesuffix("0")
    quoted = sign.replace('"', '"\\""')
    amount = f'"{quoted}"#,##0.00'
    return f"{amount};-{amount}"
