"""Reads a card from a file or from pasted text. Refusals are BadInput, written for the host."""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from racegame.cardfile import decoding, delimited, header
from racegame.cardfile.card import RaceCard
from racegame.cardfile.rows import TOO_MUCH, Row
from racegame.cardfile.table import read_rows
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
_NOTES_SHEET = re.compile(r"notes?|read ?me|instructions?|info|about|cover|help", re.IGNORECASE)


class Reading(NamedTuple):
    """A card, and the code page that its letters were taken to be in, if they were not Unicode."""

    card: RaceCard
    code_page: str | None = None


class _Likeness(NamedTuple):
    """How much a sheet looks like the card, with the weightiest sign first."""

    has_clear_headings: bool
    is_not_named_as_notes: bool  # a sheet of notes may explain the headings, and so seem to have them
    has_any_heading: bool


def read_file(path: Path, encoding: str | None = None) -> Reading:
    """The content says what kind of file it is, whatever its name. A workbook ignores `encoding`."""
    return _read_bytes(_load(path), path.name, encoding)


def readings_of(path: Path) -> Iterator[Reading]:
    """What `read_file` gives; then, unless that is Unicode, the card in each other code page that fits."""
    data = _load(path)
    likeliest = _read_bytes(data, path.name, encoding=None)
    yield likeliest
    if likeliest.code_page:
        for code_page in decoding.CODE_PAGES:
            if code_page != likeliest.code_page:
                with contextlib.suppress(BadInput):
                    yield _read_bytes(data, path.name, code_page)


def read_text(text: str) -> RaceCard:
    if len(text) > MOST_BYTES:
        raise BadInput(f"This text is over 5 MB, {TOO_MUCH}")
    rows = delimited.split(text)
    if not rows:
        raise BadInput("There is nothing to read. Copy the cells or a list of names first.")
    return read_rows(rows)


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


def _read_bytes(data: bytes, file_name: str, encoding: str | None) -> Reading:
    if data.startswith(_WORKBOOK_STARTS):
        from racegame.cardfile.workbook import visible_sheets  # only a workbook needs calamine

        return Reading(_read_sheets(visible_sheets(data)))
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
        return Reading(read_rows(rows), code_page)
    except BadInput as error:
        if code_page:
            raise BadInput(f"{error} The file was read as {decoding.plain_name(code_page)}.") from None
        raise


def _read_sheets(sheets: dict[str, list[Row]]) -> RaceCard:
    name = _card_sheet(sheets)
    try:
        return read_rows(sheets[name])
    except BadInput as error:
        if len(sheets) > 1:
            raise BadInput(f'Sheet "{name}". {error}') from None
        raise


def _card_sheet(sheets: dict[str, list[Row]]) -> str:
    """The name of the sheet that looks most like the card. Two that differ may not tie."""
    likenesses = {name: _likeness(name, rows) for name, rows in sheets.items() if rows}
    if not likenesses:
        raise BadInput("This workbook is empty. Put the horses in it and save it again.")
    best = max(likenesses.values())
    name, *rivals = (name for name, likeness in likenesses.items() if likeness == best)
    for rival in rivals:
        if sheets[rival] != sheets[name]:
            raise BadInput(
                f'The sheets "{name}" and "{rival}" could both be the card. Put all the races on one sheet, '
                'under a "Horse" heading, and hide or delete the other.'
            )
    return name


def _likeness(name: str, rows: list[Row]) -> _Likeness:
    at = header.find(rows[:-1])  # headings count only with a row under them
    roles = {} if at is None else header.roles(rows[at])
    is_only_cell = at is not None and len(rows[at].filled) == 1
    return _Likeness(
        has_clear_headings="horse" in roles and (len(roles) > 1 or is_only_cell),
        is_not_named_as_notes=not _NOTES_SHEET.fullmatch(name.strip()),
        has_any_heading=bool(roles),
    )
