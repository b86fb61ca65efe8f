"""Finds the rows that stand over each race, in a table that has a block of rows for each."""

from racegame.cardfile import header
from racegame.cardfile.rows import Row
from racegame.cardfile.titles import RACE_TITLE, is_sponsor_line

_TALLEST_HEAD = 4  # rows


def heads_of(above: list[Row], headings: Row, below: list[Row]) -> list[list[Row]]:
    """Return each race's head, which is the rows that give its title and its sponsor.

    A head begins with "Race 2", or else comes after a gap and just before the headings are repeated.
    """
    rows = [headings, *below]
    heads: dict[int, list[Row]] = {}  # by the index of the first row
    last_headings = 0
    for at in range(1, len(rows)):
        if header.is_repeat(rows[at], headings):
            head = _head_before_headings(rows[last_headings:at])
            if head:
                heads[at - len(head)] = head
            last_headings = at
        elif _is_title(rows[at]):
            sponsor_rows = [row for row in rows[at + 1 : at + 2] if is_sponsor_line(row.first_text)]
            heads[at] = [rows[at], *sponsor_rows]
    found = [heads[at] for at in sorted(heads)]
    if 1 in heads or not above:
        return found
    first = _titled_head(above)
    if not first and found and headings.follows(above[-1]):
        first = above[-2:] if is_sponsor_line(above[-1].first_text) else above[-1:]
    return [first, *found] if first else found


def _is_title(row: Row) -> bool:
    """Whether it has a race's number and title, and nothing else but the sponsor."""
    first, *rest = map(row.raw, row.filled)
    return RACE_TITLE.fullmatch(first) is not None and (not rest or is_sponsor_line(rest[0]))


def _head_before_headings(rows: list[Row]) -> list[Row]:
    """`rows` are those from one row of headings up to the next."""
    has_gap = [at for at in range(1, len(rows)) if not rows[at].follows(rows[at - 1])]
    titled = _titled_head(rows[1:])
    starts_after_gap = len(rows) - len(titled) in has_gap
    if titled and (starts_after_gap or _is_title(titled[0])):
        return titled
    height = 2 if is_sponsor_line(rows[-1].first_text) else 1
    if len(rows) - height in has_gap and len(rows[-height].filled) == 1:
        return rows[-height:]
    return rows[-1:] if height == 2 else []


def _titled_head(rows: list[Row]) -> list[Row]:
    """Return the last few rows from the one that says "Race 2", if the others could be the rest of a head."""
    for height, row in enumerate(reversed(rows[-_TALLEST_HEAD:]), 1):
        if RACE_TITLE.fullmatch(row.first_text):
            return rows[-height:]
        if len(row.filled) > 1 and not is_sponsor_line(row.first_text):
            break
    return []
