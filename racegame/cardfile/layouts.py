"""Works out how a sheet is laid out, where the host has not said, and reads it that way."""

from racegame.cardfile import header
from racegame.cardfile.choices import NO_HEADINGS, Choices, Plan
from racegame.cardfile.draft import Draft
from racegame.cardfile.findings import Findings, quoted
from racegame.cardfile.grid import find_titles, read_grid
from racegame.cardfile.listing import has_columns, is_itemised, read_list
from racegame.cardfile.rows import Row
from racegame.cardfile.table import LONGEST_ADJOINING_TITLE, read_table
from racegame.cardfile.titles import NIGHT_TITLE, RACE_TITLE
from racegame.sim.horse_race import FIELD_SIZES


def read_sheet(rows: list[Row], choices: Choices, findings: Findings) -> tuple[Plan, list[Draft]]:
    """`rows` has at least one row, and no blank ones."""
    if choices.layout == "list":
        return Plan("list"), read_list(rows, choices.runners, findings)
    if choices.heading_row is not None:
        read = read_grid if choices.layout == "grid" else read_table
        return read(rows, _row_numbered(rows, choices.heading_row), choices, findings)
    titles = find_titles(rows)
    if choices.layout == "grid" or (choices.layout is None and titles):
        return read_grid(rows, titles or _first_full_row(rows), choices, findings)
    at = header.find(rows)
    if at is None:
        return _read_without_known_headings(rows, choices, findings)
    if choices.layout is None and _is_a_horse_in_a_list(rows, at):
        findings.remark(
            rows[at], f"{quoted(rows[at].first_text)} is taken for a horse, and not for a heading."
        )
        return Plan("list"), read_list(rows, choices.runners, findings)
    if choices.layout is None and len(rows[at].cells) == 1 and is_itemised(rows[at + 1 :]):
        for row in rows[:at]:
            findings.leave_out(row)
        return Plan("list", rows[at].number), read_list(rows[at + 1 :], choices.runners, findings)
    return read_table(rows, rows[at], choices, findings)


def _read_without_known_headings(
    rows: list[Row], choices: Choices, findings: Findings
) -> tuple[Plan, list[Draft]]:
    """Rows that mostly have several columns are a table, whose columns the host must name."""
    if choices.layout is None and sum(map(has_columns, rows)) * 2 <= len(rows):
        return Plan("list"), read_list(rows, choices.runners, findings)
    headings = _first_full_row(rows)
    findings.remark(headings, 'this is taken for the headings. If it has a horse, choose "No headings".')
    return read_table(rows, headings, choices, findings)


def _row_numbered(rows: list[Row], number: int) -> Row:
    """Return that row, or else empty headings that stand above all the rows."""
    width = max(len(row.cells) for row in rows)
    no_headings = Row(NO_HEADINGS, [""] * width, rows[0].sheet)
    return next((row for row in rows if row.number == number), no_headings)


def _first_full_row(rows: list[Row]) -> Row:
    """Return the first row that is too wide to be a title."""
    widest = max(len(row.filled) for row in rows)
    return next(row for row in rows if len(row.filled) * 2 > widest)


def _is_a_horse_in_a_list(rows: list[Row], at: int) -> bool:
    """Whether a lone "Horse" is in the midst of names, so that those above it are no title."""
    above = rows[:at]
    if not above or not rows[at].follows(above[-1]) or any(len(row.filled) > 1 for row in rows):
        return False
    has_title = any(NIGHT_TITLE.search(row.first_text) or RACE_TITLE.match(row.first_text) for row in above)
    is_repeated = any(header.has_same_texts(row, rows[at]) for row in rows[at + 1 :])
    if has_title or is_repeated or _fills_races(len(rows) - at - 1):
        return False
    if len(above) == 1:
        return len(rows) in FIELD_SIZES
    return len(above) > LONGEST_ADJOINING_TITLE or _fills_races(len(rows))


def _fills_races(horses: int) -> bool:
    return horses > 0 and any(horses % size == 0 for size in FIELD_SIZES)
