"""Reads a card from a table that has a horse to a row, whether it is one long table or a block to a race."""

from itertools import pairwise

from racegame.cardfile import header, values
from racegame.cardfile.blocks import heads_of
from racegame.cardfile.choices import ROLE_NAMES, Choices, Plan, Role, Roles
from racegame.cardfile.columns import described
from racegame.cardfile.draft import Details, Draft
from racegame.cardfile.findings import Findings, quoted
from racegame.cardfile.grouping import share_into_races
from racegame.cardfile.records import Record, read_records
from racegame.cardfile.rows import Row, letters
from racegame.cardfile.titles import RACE_TITLE, titled_races

# The most lines that are taken for a title, above a lone heading.
LONGEST_ADJOINING_TITLE = 2
_LONGEST_SEPARATE_TITLE = 5
_MOST_HEADINGS_LISTED = 12


def read_table(
    rows: list[Row], headings: Row, choices: Choices, findings: Findings
) -> tuple[Plan, list[Draft]]:
    """`rows` are all the sheet's filled rows. The headings are one of them, or else an empty row 0."""
    above = [row for row in rows if row.number < headings.number]
    below = [row for row in rows if row.number > headings.number]
    roles = _usual_roles(headings, below) if choices.roles is None else choices.roles
    race_columns = [column for column, role in roles.items() if role in ("race", "race_number")]
    has_race_column = any(row.raw(column) for row in below for column in race_columns)
    heads = [] if has_race_column else heads_of(above, headings, below)
    head_rows = {row.number for head in heads for row in head}
    titles = [row for row in above if row.number not in head_rows]
    body = [row for row in below if row.number not in head_rows]
    for row in titles:
        findings.leave_out(row)
    plan = Plan("table", headings.number, described(headings, roles, body, findings))
    _check_roles(headings, roles, findings)
    if "horse" not in roles.values():
        return plan, []
    if choices.heading_row is None and titles and _ends_with_a_horse(titles, headings, body, roles):
        findings.problem(
            titles[-1],
            f"this looks like a horse, but is above the headings in row {headings.number}. "
            "Move the headings to the top.",
        )
    records = read_records(headings, roles, body, findings)
    if not records and not findings.problems:
        findings.problem(headings, "there are no horses under these headings.")
    if not records:
        return plan, []
    if any(record.details.name or record.race_number for record in records):
        _check_for_footnote(rows, records[-1], findings)
        return plan, _by_race_column(records, findings)
    sections = _by_position(records, titled_races(heads, findings), findings)
    return plan, share_into_races(sections, choices.runners, findings, is_table=True)


def _usual_roles(headings: Row, below: list[Row]) -> Roles:
    """Return what the headings say. "No." and "Fee" say little, so they count only if their cells fit."""
    rows = [row for row in below if len(row.filled) > 1 and not header.has_same_texts(row, headings)]
    roles = {
        column: role
        for column, role in header.roles(headings).items()
        if role != "lane" or _could_number_horses([row.raw(column) for row in rows])
    }
    for column, role in header.bare_amounts(headings).items():
        if all(values.is_amount(row.raw(column)) for row in rows):
            roles[column] = role
    return roles


def _could_number_horses(cells: list[str]) -> bool:
    """Whether the cells are mostly small numbers, and do not come in runs as a race's number does."""
    filled = [cell for cell in cells if cell]
    numbers = [cell for cell in filled if values.number_in(cell) is not None]
    repeats = [cell for above, cell in pairwise(cells) if cell and cell == above]
    comes_in_runs = len(repeats) > 1 and len(repeats) * 2 >= len(filled)
    return len(numbers) * 2 >= len(filled) and not comes_in_runs


def _check_roles(headings: Row, roles: Roles, findings: Findings) -> None:
    if "horse" not in roles.values():
        findings.problem(headings, _no_horse_column(headings))
    for role, name in ROLE_NAMES["table"].items():
        places = sorted(column for column in roles if roles[column] == role)
        if len(places) > 1:
            advice = "Keep one, and give each horse a row of its own." if role == "horse" else "Keep one."
            first, second, *_ = map(letters, places)
            findings.problem(
                headings, f"there are two {name.lower()} columns, {first} and {second}. {advice}"
            )


def _no_horse_column(headings: Row) -> str:
    if not headings.filled:
        return "No column has been chosen for the horses."
    found = [quoted(headings.raw(column)) for column in headings.filled]
    listed = ", ".join(found[:_MOST_HEADINGS_LISTED]) + (" and more" if found[_MOST_HEADINGS_LISTED:] else "")
    return f'no column is headed "Horse". The headings found are {listed}, and none is taken for the horses.'


def _ends_with_a_horse(titles: list[Row], headings: Row, body: list[Row], roles: Roles) -> bool:
    """What is above the headings is left out as a title, so no horse may be there."""
    last = titles[-1]
    adjoins = headings.follows(last)
    if len(headings.filled) == 1:
        longest_title = LONGEST_ADJOINING_TITLE if adjoins else _LONGEST_SEPARATE_TITLE
        return last.filled == headings.filled and len(titles) > longest_title
    places: dict[Role, int] = {role: column for column, role in roles.items()}
    race = last.raw(places.get("race"))
    names_a_race_below = bool(race) and any(row.raw(places["race"]) == race for row in body)
    fills_every_column = adjoins and len(places) > 2 and all(map(last.raw, places.values()))
    return bool(last.raw(places["horse"])) and (names_a_race_below or fills_every_column)


def _check_for_footnote(rows: list[Row], last: Record, findings: Findings) -> None:
    row_above = rows[rows.index(last.row) - 1]
    race = last.details.name or last.race_number
    has_only_a_race = bool(race) and len(last.row.filled) == 1
    is_clearly_a_race = race.isdigit() or RACE_TITLE.fullmatch(race)
    if has_only_a_race and not is_clearly_a_race and not last.row.follows(row_above):
        findings.problem(last.row, f'"{race}" could be a race or a note. Give it a horse, or remove it.')


def _by_race_column(records: list[Record], findings: Findings) -> list[Draft]:
    """A row that gives no race belongs to the race above it."""
    is_numbered = any(record.race_number for record in records)
    races_by_key: dict[str, Draft] = {}
    race = None
    for record in records:
        key = (record.race_number if is_numbered else record.details.name).casefold()
        if key:
            race = races_by_key.setdefault(key, Draft(record.row))
        if race is None:
            findings.problem(
                record.row, "no race is given here or above. Fill it in on each race's first row."
            )
            continue
        race.details.append(record.details)
        if record.entry:
            race.entries.append(record.entry)
    return _in_running_order(races_by_key)


def _in_running_order(races_by_key: dict[str, Draft]) -> list[Draft]:
    """Races that are numbered from 1 with no gap run in that order, and any others as they were listed."""
    by_number = {key.removeprefix("race").strip(): race for key, race in races_by_key.items()}
    numbers = [str(number) for number in range(1, len(races_by_key) + 1)]
    if all(number in by_number for number in numbers):
        return [by_number[number] for number in numbers]
    return list(races_by_key.values())


def _by_position(records: list[Record], titled: list[Draft], findings: Findings) -> list[Draft]:
    """With no race column, a title begins a race. So does a second horse numbered 1, if none has a title."""
    sections = [Draft(records[0].row)]
    to_come = list(titled)
    waiting: list[Details] = []  # each had a row to itself, and belongs with the next horse
    for record in records:
        while to_come and to_come[0].row.number < record.row.number:
            sections.append(to_come.pop(0))
        if record.entry is None:
            waiting.append(record.details)
            continue
        if not titled and record.entry.lane == 1 and any(entry.lane == 1 for entry in sections[-1].entries):
            sections.append(Draft(record.row))
        sections[-1].details += [record.details, *(each._replace(row=record.row) for each in waiting)]
        sections[-1].entries.append(record.entry)
        waiting = []
    for details in waiting:
        if details.sponsor:
            findings.problem(details.row, f'the sponsor "{details.sponsor}" has no race. Add a Race column.')
        else:
            findings.leave_out(details.row)
    return sections + to_come
