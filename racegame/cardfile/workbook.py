"""Reads the sheets of an .xlsx, .xls or .ods workbook as rows of text."""

import io
from datetime import datetime, time, timedelta

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from racegame.cardfile import workbook_checks
from racegame.cardfile.rows import MOST_CELLS, MOST_ROWS, TOO_MUCH, Row
from racegame.errors import BadInput


def visible_sheets(data: bytes) -> dict[str, list[Row]]:
    """The filled rows of each sheet that the host can see, by the sheet's name."""
    try:
        workbook_checks.check(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return {
                sheet.name: _rows(book.get_sheet_by_name(sheet.name))
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
            }
    except (BadInput, KeyboardInterrupt):
        raise
    except BaseException as error:  # a damaged file can make calamine panic, and a panic is no Exception
        raise BadInput(
            "This workbook is damaged or incomplete. Open it in your spreadsheet and save a new copy."
        ) from error


def _rows(sheet: CalamineSheet) -> list[Row]:
    if sheet.end is None:
        return []
    height, width = (index + 1 for index in sheet.end)
    if height > MOST_ROWS or height * width > MOST_CELLS:
        raise BadInput(f'The sheet "{sheet.name}" has {height:,} rows of {width:,} cells, {TOO_MUCH}')
    grid = sheet.to_python(skip_empty_area=False)
    rows = [Row(number, [_text(value) for value in values]) for number, values in enumerate(grid, 1)]
    filled = [row for row in rows if not row.is_blank]
    # A merged cell belongs to each row that it spans and that has anything else in it.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        if top < height and rows[top].raw(column):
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
