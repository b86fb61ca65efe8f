"""Opens a file or pasted text as sheets of rows. What cannot be opened is BadInput, written for the host."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from racegame.cardfile import decoding, delimited
from racegame.cardfile.rows import TOO_MUCH, Row
from racegame.errors import BadInput

MOST_BYTES = 5 * 2**20

_WORKBOOK_STARTS = (b"PK\3\4", b"PK\5\6", b"\xd0\xcf\x11\xe0")  # a zip archive, an empty one, and .xls
_OTHER_KINDS = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\{\\rtf": "formatted text (.rtf)",
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)": "a web page or XML",
    rb'\s*(\[\s*)?\{\s*"': "JSON or a link to an online sheet",
}


class Source(NamedTuple):
    """What a file holds: the filled rows of each visible sheet. Text is one sheet, which has no name."""

    sheets: dict[str, list[Row]]
    hidden_sheets: Sequence[str] = ()
    code_page: str | None = None  # that its letters were taken to be in, if they were not Unicode


def open_file(path: Path, encoding: str | None = None) -> Source:
    """The content says what kind of file it is, whatever its name. A workbook ignores `encoding`."""
    return _open_bytes(_load(path), path.name, encoding)


def in_every_code_page(path: Path) -> Iterator[Source]:
    """What `open_file` gives; then, unless that is Unicode, the text in each other code page that fits."""
    data = _load(path)
    likeliest = _open_bytes(data, path.name, encoding=None)
    yield likeliest
    if likeliest.code_page:
        for code_page in decoding.CODE_PAGES:
            if code_page != likeliest.code_page:
                with contextlib.suppress(BadInput):
                    yield _open_bytes(data, path.name, code_page)


def open_text(text: str) -> Source:
    if len(text) > MOST_BYTES:
        raise BadInput(f"This text is over 5 MB, {TOO_MUCH}")
    rows = delimited.split(text)
    if not rows:
        raise BadInput("There is nothing to read. Copy the cells or a list of names first.")
    return Source({"": rows})


def _load(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise BadInput(f'"{path}" is a folder. Choose the .xlsx, CSV or text file that has the card.')
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise BadInput(f'There is no file "{path}". Check its name and folder.') from None
    except OSError as error:
        raise BadInput(
            f'"{path}" cannot be opened ({error.strerror}). Close any program that has it open, or copy it.'
        ) from None
    if len(data) > MOST_BYTES:
        raise BadInput(f"This file is over 5 MB, {TOO_MUCH}")
    return data


def _open_bytes(data: bytes, file_name: str, encoding: str | None) -> Source:
    if data.startswith(_WORKBOOK_STARTS):
        from racegame.cardfile.workbook import sheets_of  # only a workbook needs calamine

        sheets, hidden = sheets_of(data)
        if not any(sheets.values()):
            raise BadInput("This workbook is empty. Put the horses in it and save it again.")
        return Source({name: rows for name, rows in sheets.items() if rows}, hidden)
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, data):
            raise BadInput(f"This is {kind}. Save the card as .xlsx or CSV, or paste its cells.")
    if encoding is None:
        encoding = decoding.likeliest_encoding(data)
    text = decoding.decode(data, encoding)
    code_page = decoding.code_page_of(text, encoding)
    try:
        rows = delimited.split(text)
        if not rows:
            raise BadInput(f'"{file_name}" is empty. Put the horses in it and save it again.')
        return Source({"": rows}, code_page=code_page)
    except BadInput as error:
        if code_page:
            raise BadInput(f"{error} The file was read as {decoding.plain_name(code_page)}.") from None
        raise
