"""Reads the sheets of an .xlsx, .xls or .ods workbook as rows of text."""

import io
from collections.abc import Iterable
from datetime import datetime, time, timedelta

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from racegame.cardfile import workbook_checks
from racegame.cardfile.findings import quoted
from racegame.cardfile.rows import MOST_CELLS, MOST_ROWS, TOO_MUCH, Row
from racegame.errors import BadInput


def sheets_of(data: bytes) -> tuple[dict[str, list[Row]], list[str]]:
    """Return the filled rows of each sheet that the host can see, and the names of the hidden sheets."""
    try:
        workbook_checks.check(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
            visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
            hidden = [sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible]
            loaded = _within_limits(map(book.get_sheet_by_name, visible))
            return {sheet.name: _rows(sheet, is_alone=len(visible) == 1) for sheet in loaded}, hidden
    except (BadInput, KeyboardInterrupt):
        raise
    except BaseException as error:  # a damaged file can make calamine panic, and a panic is no Exception
        raise BadInput(
            "This workbook is damaged or incomplete. Open it in your spreadsheet and save a new copy."
        ) from error


def _within_limits(sheets: Iterable[CalamineSheet]) -> list[CalamineSheet]:
    """Raises BadInput as soon as the sheets have too many rows or cells between them."""
    loaded: list[CalamineSheet] = []
    rows = 0
    cells = 0
    for sheet in sheets:
        height, width = (index + 1 for index in sheet.end) if sheet.end else (0, 0)
        if height > MOST_ROWS or height * width > MOST_CELLS:
            raise BadInput(
                f"The sheet {quoted(sheet.name)} has {height:,} rows of {width:,} cells, {TOO_MUCH}"
            )
        rows += height
        cells += height * width
        if rows > MOST_ROWS or cells > MOST_CELLS:
            excess = f"{MOST_ROWS:,} rows" if rows > MOST_ROWS else f"{MOST_CELLS:,} cells"
            raise BadInput(f"The sheets have over {excess} between them, {TOO_MUCH}")
        loaded.append(sheet)
    return loaded


def _rows(sheet: CalamineSheet, is_alone: bool) -> list[Row]:
    if sheet.end is None:
        return []
    name = "" if is_alone else sheet.name
    grid = sheet.to_python(skip_empty_area=False)
    rows = [Row(number, [_text(value) for value in values], name) for number, values in enumerate(grid, 1)]
    filled = [row for row in rows if not row.is_blank]
    # A merged cell belongs to each row that it spans and that has anything else in it.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        if top < len(rows) and rows[top].raw(column):
            for row in rows[top + 1 : bottom + 1]:
                row.cells[column] = rows[top].cells[column]
    return filled


def _text(value: object) -> str:
    """A cell's value in a plain form, since calamine does not tell its number format."""
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"  # the digits that a spreadsheet keeps
        case datetime():
            return f"{value.date()} {_text(value.time())}"
        case time():
            return f"{value.hour}:{value.minute:02}"
        case timedelta():
            hours, minutes = divmod(value // timedelta(minutes=1), 60)
            return f"{hours}:{minutes:02}"
        case _:
            return str(value)
