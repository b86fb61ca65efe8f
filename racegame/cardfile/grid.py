"""Reads a card that has a race to a column. A column of labels may say what each row holds."""

import re

import msgspec

from racegame.cardfile import header, values
from racegame.cardfile.card import MOST_RUNNERS, CardHorse
from racegame.cardfile.choices import Choices, Plan, Role, Roles
from racegame.cardfile.columns import described
from racegame.cardfile.draft import Details, Draft, Entry
from racegame.cardfile.findings import Findings, quoted
from racegame.cardfile.records import TOTAL
from racegame.cardfile.rows import Row
from racegame.cardfile.titles import RACE_TITLE, is_sponsor_line, titled_races

_ENDS_IN_A_NUMBER = re.compile(r"(?P<words>\D{0,30}?) ?(?P<number>\d{1,2})")
_OF_A_RACE: tuple[Role, ...] = ("race", "sponsor", "sponsor_cents", "auction")
_OF_A_HORSE: tuple[Role, ...] = ("owner", "owner_cents", "jockey", "jockey_cents")


def find_titles(rows: list[Row]) -> Row | None:
    """Return the row that says "Race 1", "Race 2" and so on, unless each has a table of its own under it."""
    for at, row in enumerate(rows[: header.DEEPEST]):
        if "horse" in header.roles(row).values() and len(row.filled) > 1 and not _has_titles(row):
            return None
        if _has_titles(row):
            headings = [header.roles(below) for below in rows[at + 1 : at + 3]]
            has_tables = any(list(roles.values()).count("horse") > 1 for roles in headings)
            return None if has_tables else row
    return None


def read_grid(rows: list[Row], titles: Row, choices: Choices, findings: Findings) -> tuple[Plan, list[Draft]]:
    """`rows` are all the sheet's filled rows. More races may stand under a second row of titles."""
    bands = [[titles]]
    for row in rows:
        if row.number < titles.number or (row.number > titles.number and _is_total(row)):
            findings.leave_out(row)
        elif row.number > titles.number and _has_titles(row, fewest=1):
            bands.append([row])
        elif row.number > titles.number:
            bands[-1].append(row)
    body = [row for band in bands for row in band[1:]]
    roles = _usual_roles(titles, body) if choices.roles is None else choices.roles
    plan = Plan("grid", titles.number, described(titles, roles, body, findings))
    races = [race for band in bands for race in _read_band(band[0], band[1:], roles, findings)]
    return plan, races


def _has_titles(row: Row, fewest: int = 2) -> bool:
    are_titles = [RACE_TITLE.fullmatch(row.raw(column)) is not None for column in row.filled]
    return sum(are_titles) >= fewest and sum(are_titles) * 2 >= len(are_titles)


def _usual_roles(titles: Row, body: list[Row]) -> Roles:
    filled = sorted({column for row in (titles, *body) for column in row.filled})
    races = [column for column in filled if RACE_TITLE.fullmatch(titles.raw(column))]
    if not races:
        labels = [text for row in body if (text := row.raw(filled[0]))]
        has_labels = sum(_meaning(text)[0] is not None for text in labels) * 2 > len(labels)
        races = filled[1:] if has_labels else filled
    roles: dict[int, Role] = dict.fromkeys(races, "whole_race")
    if races and filled[0] < races[0] and any(row.raw(filled[0]) for row in body):
        roles[filled[0]] = "labels"
    return roles


def _meaning(label: str) -> tuple[Role | None, int | None]:
    """Return what a row with this label holds, and the number of the horse if the label has one."""
    if (number := values.number_in(label)) is not None:
        return "horse", number
    if found := _ENDS_IN_A_NUMBER.fullmatch(label):
        return header.role_of(found["words"]), int(found["number"])
    if label.casefold() in ("name", "title"):
        return "race", None
    return header.role_of(label), None


def _read_band(titles: Row, rows: list[Row], roles: Roles, findings: Findings) -> list[Draft]:
    label_column = next((column for column, role in roles.items() if role == "labels"), None)
    columns = [
        column
        for column in sorted(roles)
        if roles[column] == "whole_race" and any(row.raw(column) for row in (titles, *rows))
    ]
    meanings = [_meaning(row.raw(label_column)) if row.raw(label_column) else ("horse", None) for row in rows]
    is_numbered = any(role == "horse" and number is not None for role, number in meanings)
    heads = {column: [titles._replace(cells=[titles.raw(column)])] for column in columns}
    labelled: list[tuple[Row, Role, int | None]] = []
    for row, (role, number) in zip(rows, meanings, strict=True):
        has_label = bool(row.raw(label_column))
        is_sponsors = not has_label and any(is_sponsor_line(row.raw(column)) for column in columns)
        if role == "race" or is_sponsors:
            for column in columns:
                heads[column].append(row._replace(cells=[row.raw(column)]))
        elif role in ("horse", *_OF_A_RACE, *_OF_A_HORSE) and (has_label or not is_numbered):
            labelled.append((row, role, number))
        else:
            findings.leave_out(row)
    races = titled_races(list(heads.values()), findings)
    for column, race in zip(columns, races, strict=True):
        for row, role, number in labelled:
            _add_cell(race, row, row.raw(column), role, number, findings)
    return races


def _is_total(row: Row) -> bool:
    first, *rest = map(row.raw, row.filled)
    return TOTAL.fullmatch(first) is not None and bool(rest) and all(map(values.is_amount, rest))


def _add_cell(race: Draft, row: Row, text: str, role: Role, number: int | None, findings: Findings) -> None:
    if role == "horse" and (text or number is not None):
        lane = None if number is None else values.lane(row, str(number), findings)
        race.entries.append(Entry(row, CardHorse(values.horse_name(row, text, findings)), lane))
    elif role == "sponsor":
        race.details.append(Details(row, sponsor=values.buyer_name(row, text, findings)))
    elif role == "sponsor_cents":
        race.details.append(Details(row, sponsor_cents=values.amount(row, text, "sponsor", findings)))
    elif role == "auction":
        race.details.append(Details(row, is_auction=values.is_auction(row, text, findings)))
    elif text:
        _add_to_horse(race, row, text, role, number, findings)


def _add_to_horse(
    race: Draft, row: Row, text: str, role: Role, number: int | None, findings: Findings
) -> None:
    """An owner or a jockey goes with the horse that has the label's number, or else with the one above."""
    nearest = range(len(race.entries))[-MOST_RUNNERS:]
    places = [at for at in nearest if number in (None, race.entries[at].lane)]
    if not places or getattr(race.entries[places[-1]].horse, role) not in ("", None):
        findings.problem(
            row, f"{quoted(text)} has no horse above it. Put each under the horse that it is for."
        )
        return
    entry = race.entries[places[-1]]
    if role.endswith("_cents"):
        value: object = values.amount(row, text, role.removesuffix("_cents"), findings)
    else:
        value = values.buyer_name(row, text, findings)
    race.entries[places[-1]] = entry._replace(horse=msgspec.structs.replace(entry.horse, **{role: value}))
