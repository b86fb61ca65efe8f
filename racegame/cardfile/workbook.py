"""An XLSX file into sheets of rows."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import IO, Any, NamedTuple

from defusedxml.ElementTree import iterparse  # type: ignore[import-untyped]
from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange

from racegame.cardfile.rows import MOST_CELLS, MOST_ROWS, TOO_MUCH, UNSAVED, Row
from racegame.cardfile.shown import shown
from racegame.errors import BadInput

MOST_UNPACKED = 8 * 2**20  # bytes more than the file has
ABSURD_ROWS = 1_000_000


class Survey(NamedTuple):
    """What openpyxl's streaming reader does not tell. Its other reader builds every cell that is claimed."""

    height: int
    width: int
    merges: list[CellRange]
    unsaved: set[tuple[int, int]]


def sheets(data: bytes) -> dict[str, list[Row]]:
    """Those that the host can see, by name."""
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # about features that a card does not use
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            with closing(book):
                visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
                return {sheet.title: list(_rows(sheet)) for sheet in visible}
    except BadInput:
        raise
    except Exception as error:  # a damaged file raises whatever its parser happens upon
        raise BadInput(
            "This workbook is damaged or incomplete. Open it in your spreadsheet and save a new copy."
        ) from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if "xl/workbook.bin" in names or not any(name.startswith("xl/") for name in names):
            raise BadInput(f"This is {_kind(names)}. Save the card as .xlsx or CSV, or paste its cells.")
        unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > len(data) + MOST_UNPACKED:
            raise BadInput(f"This workbook unpacks to {unpacked / 2**20:,.0f} MB, {TOO_MUCH}")
        if archive.testzip():  # which also holds each part to the size it declares
            raise zipfile.BadZipFile


def _kind(names: list[str]) -> str:
    kinds = {
        "xl/": "a binary Excel workbook (.xlsb)",
        "content.xml": "an OpenDocument file (.ods or .odt)",
        "Index": "a Numbers or Pages file",
        "word/": "a Word document",
    }
    found = (kind for start, kind in kinds.items() if any(name.startswith(start) for name in names))
    return next(found, "a zip archive, not a workbook")


def _rows(sheet: Any) -> Iterator[Row]:
    too_much = f'The sheet "{sheet.title}" has {{}}, {TOO_MUCH}'
    if (sheet.max_row or 0) >= ABSURD_ROWS:
        raise BadInput(too_much.format(f"{sheet.max_row:,} rows"))
    with sheet._get_source() as source:
        height, width, merges, unsaved = _survey(source)
    if _is_too_much(height, width):
        raise BadInput(too_much.format(f"at least {height:,} rows of {width:,} cells"))
    if not height:
        return
    grid = [
        [shown(cell.value, cell.number_format or "") for cell in cells]
        for cells in sheet.iter_rows(max_row=height, max_col=width)
    ]
    for row, column in unsaved:
        grid[row - 1][column - 1] = UNSAVED
    rows = [row for row in map(Row, range(1, height + 1), grid) if not row.is_blank]
    _fill_down(rows, merges)
    yield from rows


def _is_too_much(height: int, width: int) -> bool:
    return height > MOST_ROWS or height * width > MOST_CELLS


def _survey(source: IO[bytes]) -> Survey:
    height = width = column = 0
    row, merges, unsaved = 0, [], set()
    for event, element in iterparse(source, ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        if (event, tag) == ("start", "row"):
            row, column = int(float(element.get("r", row + 1))), 0
        elif (event, tag) == ("end", "c"):
            column = coordinate_to_tuple(element.get("r"))[1] if element.get("r") else column + 1
            if len(element):
                height, width = max(height, row), max(width, column)
                if _is_too_much(height, width):
                    break
                is_formula = element.find("{*}f") is not None
                if is_formula and not element.findtext("{*}v") and element.get("t") != "str":
                    unsaved.add((row, column))
            element.clear()
        elif (event, tag) == ("end", "mergeCell"):
            merges.append(CellRange(element.get("ref")))
    return Survey(height, width, merges, unsaved)


def _fill_down(rows: list[Row], merges: list[CellRange]) -> None:
    """A merged cell belongs to each row that it spans and that has anything else in it."""
    numbered = {row.number: row for row in rows}
    for merge in merges:
        column = merge.min_col - 1
        if (first := numbered.get(merge.min_row)) and first.raw(column):
            for number in range(merge.min_row + 1, min(merge.max_row, rows[-1].number) + 1):
                if number in numbered:
                    numbered[number].cells[column] = first.cells[column]
