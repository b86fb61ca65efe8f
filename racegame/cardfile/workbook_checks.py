"""What must be checked before calamine opens a workbook: its kind, its password and its size."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import BadZipFile, ZipFile

from racegame.cardfile.rows import TOO_MUCH, column_of
from racegame.errors import BadInput

HAS_PASSWORD = "This workbook has a password. Save a copy without one."
MOST_UNPACKED = 8 * 2**20  # bytes more than the file has
# calamine keeps 32 bytes for every cell up to the farthest filled one, so a stray cell can cost gigabytes.
MOST_SPANNED_CELLS = 2_000_000

# In an .xls file, a FILEPASS record follows the first record, or the one that protects it from writing.
_XLS_PASSWORD = re.compile(rb"\x09\x08\x10\x00.{16}(\x86\x00\x00\x00)?\x2f\x00", re.DOTALL)
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
# Other files that are zip archives, by how the name of one of their parts begins.
_OTHER_KINDS = {
    "xl/": "a binary Excel workbook (.xlsb)",
    "content.xml": "an OpenDocument file, but not a spreadsheet",
    "Index": "a Numbers or Pages file",
    "word/": "a Word document",
}


def check(data: bytes) -> None:
    """Raises BadInput for a file that is no workbook, has a password, or is too big to open."""
    if data.startswith(b"PK"):
        with ZipFile(io.BytesIO(data)) as archive:
            _check_archive(archive, len(data))
    elif "EncryptedPackage".encode("utf-16-le") in data or _XLS_PASSWORD.search(data):
        raise BadInput(HAS_PASSWORD)
    elif "WordDocument".encode("utf-16-le") in data and "Workbook".encode("utf-16-le") not in data:
        raise _wrong_kind("a Word document")


def _check_archive(archive: ZipFile, packed_size: int) -> None:
    names = archive.namelist()
    is_xlsx = any(name.startswith("xl/") for name in names) and "xl/workbook.bin" not in names
    is_ods = "mimetype" in names and b"spreadsheet" in archive.open("mimetype").read(100)
    if not (is_xlsx or is_ods):
        kinds = (kind for start, kind in _OTHER_KINDS.items() for name in names if name.startswith(start))
        raise _wrong_kind(next(kinds, "a zip archive, not a workbook"))
    unpacked_size = sum(part.file_size for part in archive.infolist())
    if unpacked_size > packed_size + MOST_UNPACKED:
        raise BadInput(f"This workbook unpacks to {unpacked_size / 2**20:,.0f} MB, {TOO_MUCH}")
    if archive.testzip():  # which also holds each part to the size it declares
        raise BadZipFile
    if is_xlsx:
        parts = (name for name in names if name.startswith("xl/worksheets/") and name.endswith(".xml"))
        _check_spans(_filled_xlsx_cells(fromstring(archive.read(name))) for name in parts)
    elif b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise BadInput(HAS_PASSWORD)
    else:
        sheets = fromstring(archive.read("content.xml")).iter(f"{_ODS_TABLE}table")
        _check_spans(map(_filled_ods_cells, sheets))


def _wrong_kind(kind: str) -> BadInput:
    return BadInput(f"This is {kind}. Save the card as .xlsx or CSV, or paste its cells.")


def _check_spans(sheets: Iterator[Iterator[tuple[int, int]]]) -> None:
    """Each sheet is given as its filled cells, and each of those as its row and column, counted from 1."""
    spanned = 0
    for filled_cells in sheets:
        height = width = 0
        for row, column in filled_cells:
            height = max(height, row)
            width = max(width, column)
        if height * width > MOST_SPANNED_CELLS:
            raise BadInput(f"A sheet has {height:,} rows of {width:,} cells, {TOO_MUCH}")
        spanned += height * width
        if spanned > MOST_SPANNED_CELLS:
            raise BadInput(f"The sheets span over {MOST_SPANNED_CELLS:,} cells between them, {TOO_MUCH}")


def _filled_xlsx_cells(sheet: Element) -> Iterator[tuple[int, int]]:
    for cell in sheet.iterfind(".//{*}c[@r]"):
        if len(cell):
            address = cell.attrib["r"].upper()
            letters = address.rstrip("0123456789")
            yield int(address.removeprefix(letters)), column_of(letters) + 1


def _filled_ods_cells(sheet: Element) -> Iterator[tuple[int, int]]:
    row_number = 0
    for row in sheet.iter(f"{_ODS_TABLE}table-row"):
        row_number += int(row.get(f"{_ODS_TABLE}number-rows-repeated", 1))
        column_number = 0
        for cell in row:
            column_number += int(cell.get(f"{_ODS_TABLE}number-columns-repeated", 1))
            if len(cell):
                yield row_number, column_number
