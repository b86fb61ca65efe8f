"""Text into rows of cells."""

import contextlib
import re
from collections.abc import Iterator
from itertools import islice

from racegame.cardfile import header
from racegame.cardfile.rows import MOST_CELLS, MOST_ROWS, TOO_MUCH, Row
from racegame.errors import BadInput

SEPARATORS = "\t;,|"
NO_SEPARATOR = "\n"

_LINE_END = re.compile("\r\r\n|\r\n|[\r\f\x85\u2028\u2029]")
_UNSEEN = re.compile("[\0\x1a\u200b\ufeff]")
_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)


def split(text: str) -> list[Row]:
    text = _LINE_END.sub("\n", _UNSEEN.sub("", text))
    # A spreadsheet may save a million empty rows after the last filled one.
    end = text.find("\n", len(text.rstrip(f"{SEPARATORS} \n")))
    text = text[:end] if end >= 0 else text
    if text.count("\n") > MOST_ROWS:
        raise BadInput(f"There are over {MOST_ROWS:,} rows, {TOO_MUCH}")
    if max(sum(map(text.count, SEPARATORS)), text.count('"') // 2) > MOST_CELLS:
        raise BadInput(f"There are over {MOST_CELLS:,} cells, {TOO_MUCH}")
    if hint := _HINT.match(text):  # Excel neither shows nor numbers this line
        return list(_rows(text[hint.end() :], hint[1]))
    return list(_rows(text, _separator(text)))


def _separator(text: str) -> str:
    """The one that gives the most headings; failing that, one that is not just punctuation in a name."""
    present = [separator for separator in SEPARATORS if separator in text]
    best = max(present, key=lambda separator: _headings(text, separator), default=NO_SEPARATOR)
    if _headings(text, best)[1] > 1:
        return best
    lines = [line for line in re.sub(r'"[^"]*"', "_", text).split("\n") if line.strip()]
    is_headed = _headings(text, NO_SEPARATOR)[0] > 0
    for separator in present:
        parted = [line for line in (re.sub(r"\d,(?=\d{3})", "", ln) for ln in lines) if separator in line]
        is_tight = any(re.search(rf"\t|{re.escape(separator)}(?! )", line) for line in parted)
        if is_tight or (len(parted) * 2 > len(lines) and not is_headed):
            return separator
    return NO_SEPARATOR


def _headings(text: str, separator: str) -> tuple[int, int]:
    """How many are known, among how many cells."""
    rows: list[Row] = []
    with contextlib.suppress(BadInput):  # the rows up to a bad quote are enough to judge by
        rows.extend(islice(_rows(text, separator), header.DEEPEST))
    at = header.find(rows)
    return (0, 0) if at is None else (len(header.roles(rows[at])), len(rows[at].cells))


def _rows(text: str, separator: str) -> Iterator[Row]:
    """The csv module either refuses or drops the quotes of `"Lucky" Jim`, which Excel copies just so."""
    ends = re.escape(separator) + r"\n"
    cell = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *|([^{ends}]*))([{ends}]|\Z)')
    row = Row(1, [])
    for match in cell.finditer(text):
        quoted, bare, end = match.groups()
        if bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
            raise row.refusal('a quote (") is not closed. Close it or remove it.')
        row.cells.append(bare if quoted is None else quoted.replace('""', '"'))
        if end in ("\n", ""):
            if not row.is_blank:
                yield row
            row = Row(row.number + 1, [])
