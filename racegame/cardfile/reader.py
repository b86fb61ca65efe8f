"""A card from a file or from pasted text. Refusals are BadInput, written for the host."""

import re
from pathlib import Path

from racegame.cardfile import delimited, header
from racegame.cardfile.card import RaceCard
from racegame.cardfile.decoding import decode
from racegame.cardfile.rows import TOO_MUCH, Row
from racegame.cardfile.table import read_rows
from racegame.errors import BadInput

MOST_BYTES = 5 * 2**20

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_KINDS = {
    _OLD_OFFICE: "an old Excel or Word file (.xls or .doc)",
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\{\\rtf": "formatted text (.rtf)",
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)": "a web page or XML",
    rb'\s*(\[\s*)?\{\s*"': "JSON or a link to an online sheet",
}
_NOTES = re.compile(r"notes?|read ?me|instructions?|info|about|cover|help", re.IGNORECASE)


def read_file(path: Path) -> RaceCard:
    """The content says what kind of file it is, whatever its name."""
    data = _bytes(path)
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        from racegame.cardfile.workbook import sheets  # openpyxl is slow to import

        return _read_sheets(sheets(data))
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise BadInput("This workbook has a password. Save a copy without one.")
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, data):
            raise BadInput(f"This is {kind}. Save the card as .xlsx or CSV, or paste its cells.")
    return _read_text(decode(data), f'"{path.name}" is empty. Put the horses in it and save it again.')


def read_text(text: str) -> RaceCard:
    if len(text) > MOST_BYTES:
        raise BadInput(f"This text is over 5 MB, {TOO_MUCH}")
    return _read_text(text, "There is nothing to read. Copy the cells or a list of names first.")


def _read_text(text: str, if_empty: str) -> RaceCard:
    if rows := delimited.split(text):
        return read_rows(rows)
    raise BadInput(if_empty)


def _bytes(path: Path) -> bytes:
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


def _read_sheets(sheets: dict[str, list[Row]]) -> RaceCard:
    ranks = {name: _rank(name, rows) for name, rows in sheets.items() if rows}
    if not ranks:
        raise BadInput("This workbook is empty. Put the horses in it and save it again.")
    name, *rivals = (name for name, rank in ranks.items() if rank == max(ranks.values()))
    for rival in rivals:
        if sheets[rival] != sheets[name]:
            raise BadInput(
                f'The sheets "{name}" and "{rival}" could both be the card. Put all the races on one sheet, '
                'under a "Horse" heading, and hide or delete the other.'
            )
    try:
        return read_rows(sheets[name])
    except BadInput as error:
        raise BadInput(f'Sheet "{name}". {error}') if len(sheets) > 1 else error from None


def _rank(name: str, rows: list[Row]) -> tuple[bool, ...]:
    """How much a sheet looks like the card. Notes may explain the headings, so its name counts too."""
    at = header.find(rows[:-1])
    found = {} if at is None else header.roles(rows[at])
    is_sure = at is not None and "horse" in found and (len(found) > 1 or len(rows[at].filled) == 1)
    return is_sure, not _NOTES.fullmatch(name.strip()), bool(found)
