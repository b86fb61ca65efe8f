"""Splits text into rows of cells, at whichever separator it uses."""

import contextlib
import csv
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from racegame.cardfile import header
from racegame.cardfile.rows import MOST_CELLS, MOST_ROWS, TOO_MUCH, Row
from racegame.errors import BadInput

SEPARATORS = "\t;,|"
NO_SEPARATOR = "\x1a"  # it has been taken out of the text, so each line is one cell

_LINE_END = re.compile("\r\r\n|\r\n|[\r\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\0\x1a\u200b\ufeff]")
_SEPARATOR_HINT = re.compile(r'"?sep=([^"\n])"?[,;\t ]*\n', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_THOUSANDS_COMMA = re.compile(r"\d,(?=\d{3})")
_SPACES_AFTER_QUOTE = re.compile(r'" +')


class _Headings(NamedTuple):
    """How many headings are recognised in the row of headings, and how many cells it has."""

    known: int = 0
    cells: int = 0


def split(text: str) -> list[Row]:
    """The rows that are not blank. Raises BadInput past the limits, or at a quote that is not closed."""
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", text))
    # A spreadsheet may save a million empty rows after the last filled one.
    end = text.find("\n", len(text.rstrip(f"{SEPARATORS} \n")))
    if end >= 0:
        text = text[:end]
    if text.count("\n") > MOST_ROWS:
        raise BadInput(f"There are over {MOST_ROWS:,} rows, {TOO_MUCH}")
    if max(sum(map(text.count, SEPARATORS)), text.count('"') // 2) > MOST_CELLS:
        raise BadInput(f"There are over {MOST_CELLS:,} cells, {TOO_MUCH}")
    if hint := _SEPARATOR_HINT.match(text):  # Excel neither shows nor numbers this line
        rows = list(_rows(text[hint.end() :], separator=hint[1]))
    else:
        rows = list(_rows(text, _separator(text)))
    width = max((len(row.cells) for row in rows), default=0)
    if len(rows) * (width - 1) > MOST_CELLS:
        raise BadInput(f"There are {len(rows):,} rows of up to {width:,} cells, {TOO_MUCH}")
    return rows


def _separator(text: str) -> str:
    """The one that gives the most headings; failing that, one that is not just punctuation in a name."""
    present = [separator for separator in SEPARATORS if separator in text]
    best = max(present, key=lambda separator: _headings(text, separator), default=NO_SEPARATOR)
    if _headings(text, best).cells > 1:
        return best
    unquoted = _THOUSANDS_COMMA.sub("", _QUOTED.sub("_", text))
    lines = [line for line in unquoted.split("\n") if line.strip()]
    has_heading = _headings(text, NO_SEPARATOR).known > 0
    for separator in present:
        parted = [line for line in lines if separator in line]
        is_unlike_prose = any(re.search(rf"\t|{re.escape(separator)}(?! )", line) for line in parted)
        is_in_most_lines = len(parted) * 2 > len(lines)
        if is_unlike_prose or (is_in_most_lines and not has_heading):
            return separator
    return NO_SEPARATOR


def _headings(text: str, separator: str) -> _Headings:
    rows: list[Row] = []
    with contextlib.suppress(BadInput):  # the rows up to a bad quote are enough to judge by
        rows.extend(islice(_rows(text, separator), header.DEEPEST))
    at = header.find(rows)
    if at is None:
        return _Headings()
    return _Headings(known=len(set(header.roles(rows[at]).values())), cells=len(rows[at].cells))


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = [f"{line}\n" for line in _with_nicknames_quoted(text, separator).split("\n")]
    # Spaces are otherwise kept, since one at the start of a cell gives away a comma in a name.
    has_spaced_quotes = re.search(rf'(^|{re.escape(separator)}) +"', text, re.MULTILINE) is not None
    reader = partial(csv.reader, delimiter=separator, skipinitialspace=has_spaced_quotes)
    # Only a strict reader notices a quote that is left open, but it objects to spaces after a closed one.
    checker = reader((_SPACES_AFTER_QUOTE.sub('"', line) for line in lines), strict=True)
    number = 1
    try:
        for _, cells in zip(checker, reader(lines), strict=False):
            row = Row(number, cells)
            if not row.is_blank:
                yield row
            number += 1
    except csv.Error as error:
        is_too_long = "field limit" in str(error)
        cause = (
            "a cell is far too long." if is_too_long else 'a quote (") is not closed. Close it or remove it.'
        )
        raise BadInput(f"Row {number}: {cause}") from None


def _with_nicknames_quoted(text: str, separator: str) -> str:
    """Excel copies a name such as `"Lucky" Jim` just so, and csv would drop its quotes."""
    ends = re.escape(separator) + r"\n"
    nickname = rf'(?<![^{ends}]) *"[^"{ends}]+"(?!") *[^ {ends}][^{ends}]*'
    return re.sub(nickname, lambda cell: '"' + cell[0].replace('"', '""') + '"', text)
