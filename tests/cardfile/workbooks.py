"""Writes small .xlsx, .ods and .xls files."""

import io
import struct
import zipfile

from openpyxl import Workbook

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return out.getvalue()


def workbook(merges=(), hidden=(), swap=("", ""), **sheets):
    """`swap` edits the XML, for what openpyxl will not write."""
    book, out = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for merge in merges:
            sheet.merge_cells(merge)
    book.save(out)
    with zipfile.ZipFile(out) as archive:
        parts = {name: archive.read(name).decode().replace(" />", "/>") for name in archive.namelist()}
    assert any(swap[0] in text for text in parts.values())
    return zipped({name: text.replace(*swap) for name, text in parts.items()})


def ods(rows, manifest=""):
    """`rows` is the XML of one sheet's rows."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    sheet = f'<office:spreadsheet><table:table table:name="Card">{rows}</table:table></office:spreadsheet>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest>{manifest}</manifest:manifest>",
            "content.xml": f"<office:document-content {spaces}><office:body>{sheet}</office:body>"
            "</office:document-content>",
        }
    )


def ods_row(*cells, repeats=1):
    """A cell is its text, or a number of empty cells."""
    xml = "".join(
        f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p></table:table-cell>'
        if isinstance(cell, str)
        else f'<table:table-cell table:number-columns-repeated="{cell or 1}"/>'
        for cell in cells
    )
    return f'<table:table-row table:number-rows-repeated="{repeats}">{xml}</table:table-row>'


def xls(rows, has_password=False):
    """The least that makes an Excel 97 workbook: one sheet of text, in a compound file."""

    def record(kind, data=b""):
        return struct.pack("<HH", kind, len(data)) + data

    def start(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    def entry(name, kind, child, sector, size):
        name = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBBiii36xiQ", name, len(name), kind, 1, -1, -1, child, sector, size)

    end, sheet_offset, last, free = record(0x0A), 512, -2, -1
    book = start(0x05) + (record(0x2F, b"\1\0") if has_password else b"")
    book += record(0x85, struct.pack("<IHBB4s", sheet_offset, 0, 4, 0, b"Card")) + end
    cells = b"".join(
        record(0x204, struct.pack("<4HB", row, column, 0, len(text), 1) + text.encode("utf-16-le"))
        for row, texts in enumerate(rows)
        for column, text in enumerate(texts)
        if text
    )
    stream = (book.ljust(sheet_offset, b"\0") + start(0x10) + cells + end).ljust(4096, b"\0")
    head = struct.pack("<8s16x5H10x8i", OLD_OFFICE, 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, last, 0, last, 0)
    head += struct.pack("<109i", 0, *[free] * 108)
    sectors = struct.pack("<128i", -3, last, *range(3, 10), last, *[free] * 118)
    folder = entry("Root Entry", 5, 1, last, 0) + entry("Workbook", 2, free, 2, len(stream))
    return head + sectors + folder.ljust(512, b"\0") + stream
