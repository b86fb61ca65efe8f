"""Finds the rows that stand over each race, in a table that has a block of rows for each."""

from racegame.cardfile import header
from racegame.cardfile.rows import Row
from racegame.cardfile.titles import RACE_TITLE, is_only_a_number, is_sponsor_line

_TALLEST_HEAD = 4  # rows


def heads_of(above: list[Row], headings: Row, below: list[Row]) -> list[list[Row]]:
    """Return each race's head, which is the rows that give its title and its sponsor.

    A head begins with "Race 2", or else comes after a gap and just before a sponsor or more headings.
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
        elif _is_title(rows[at]) or _stands_over_a_sponsor(rows, at):
            sponsor_rows = [row for row in rows[at + 1 : at + 2] if is_sponsor_line(row.first_text)]
            heads[at] = [rows[at], *sponsor_rows]
    found = [heads[at] for at in sorted(heads)]
    if 1 in heads or not above:
        return found
    first = _titled_head(above)
    if not found and len(first) == 1 and len(first[0].filled) == 1 and is_only_a_number(first[0].first_text):
        return []  # a lone "Race 1" says nothing of the horses under it
    if not first and found and headings.follows(above[-1]):
        first = above[-2:] if is_sponsor_line(above[-1].first_text) else above[-1:]
    return [first, *found] if first else found


def _is_title(row: Row) -> bool:
    """Whether it has a race's number and title, and nothing else but the sponsor."""
    first, *rest = map(row.raw, row.filled)
    return RACE_TITLE.fullmatch(first) is not None and (not rest or is_sponsor_line(rest[0]))


def _stands_over_a_sponsor(rows: list[Row], at: int) -> bool:
    """Whether the row is one cell, after a gap or the first headings, with "Sponsored by" under it."""
    has_room_above = at == 1 or not rows[at].follows(rows[at - 1])
    is_over_a_sponsor = at + 1 < len(rows) and is_sponsor_line(rows[at + 1].first_text)
    return len(rows[at].filled) == 1 and has_room_above and is_over_a_sponsor


def _head_before_headings(rows: list[Row]) -> list[Row]:
    """`rows` are those from one row of headings up to the next."""
    if len(rows) == 1:
        return []
    after_gaps = [at for at in range(1, len(rows)) if not rows[at].follows(rows[at - 1])]
    titled = _titled_head(rows[1:])
    starts_after_gap = len(rows) - len(titled) in after_gaps
    if titled and (starts_after_gap or _is_title(titled[0])):
        return titled
    height = 2 if is_sponsor_line(rows[-1].first_text) else 1
    if len(rows) - height in after_gaps and len(rows[-height].filled) == 1:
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
