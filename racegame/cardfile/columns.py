"""Describes the columns of a sheet to the host."""

from racegame.cardfile.choices import Column, Roles
from racegame.cardfile.findings import Findings, Note, excerpt, quoted
from racegame.cardfile.rows import Row, letters


def described(headings: Row, roles: Roles, rows: list[Row], findings: Findings) -> tuple[Column, ...]:
    """Return each column that has a heading or anything under one, and note those that are left out."""
    examples: dict[int, str] = {}
    for row in rows:
        for place in row.filled:
            examples.setdefault(place, row.raw(place))
    columns = tuple(
        Column(place, excerpt(headings.raw(place)), excerpt(examples.get(place, "")), roles.get(place))
        for place in sorted({*headings.filled, *examples})
    )
    for column in columns:
        if column.role is None and column.place in examples:
            heading = f", {quoted(column.heading)}," if column.heading else ", which has no heading,"
            words = f"Column {letters(column.place)}{heading} is left out."
            findings.left_out.append(Note(words, headings.sheet))
    return columns
