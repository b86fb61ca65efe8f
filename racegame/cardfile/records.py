"""Reads each row under a table's headings as the horse and the details of a race that it gives."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from racegame.cardfile import header, values
from racegame.cardfile.card import MOST_RUNNERS, CardHorse
from racegame.cardfile.choices import Role, Roles
from racegame.cardfile.draft import Details, Entry
from racegame.cardfile.findings import Findings, excerpt, quoted
from racegame.cardfile.rows import Row, letters

TOTAL = re.compile(
    r"(grand |sub-? ?)?totals?(?P<of>( (horses?|owners?|jockeys?|sponsors?|sponsorship|races?|sold|sales"
    r"|raised|paid|due|owed|money|income|amount|takings|fees|so far|for|of|the|night|\d+))*) ?:?",
    re.IGNORECASE,
)
_DITTOS = ('"', "''", "〃", "”", "ditto")
_SEPARATOR = re.compile(r"[,;](?! )|\t")

Places = dict[Role, int]  # the column that has each role


class Record(NamedTuple):
    """What one row of a table says."""

    row: Row
    race_number: str
    details: Details
    entry: Entry | None


def read_records(headings: Row, roles: Roles, rows: list[Row], findings: Findings) -> list[Record]:
    """Leaves out remarks and totals. A ditto mark takes the last text above it."""
    texts_by_row = list(_texts(headings, roles, rows, findings))
    numbers = [values.number_in(texts["lane"]) for _, texts in texts_by_row if texts.get("lane")]
    counts_the_whole_card = len(set(numbers)) == len(numbers) > MOST_RUNNERS
    if counts_the_whole_card:
        findings.remark(headings, "the horses' numbers run on from race to race, so each race counts from 1.")
    records = [_record(row, texts, not counts_the_whole_card, findings) for row, texts in texts_by_row]
    while counts_the_whole_card and records and _is_only_a_number(records[-1]):
        records.pop()
    return [record for record in records if record.entry or record.race_number or _has_details(record)]


def _texts(
    headings: Row, roles: Roles, rows: list[Row], findings: Findings
) -> Iterator[tuple[Row, dict[Role, str]]]:
    places = _places(roles)
    last_texts: dict[Role, str] = {}
    row_above = headings
    for row in rows:
        stands_apart = not row.follows(row_above)
        row_above = row
        if header.is_repeat(row, headings):
            if len(row.filled) == 1:
                findings.leave_out(row)  # it may have been meant as a horse
            places = _places_under(row, headings, places)
            headings = row
            continue
        is_footnote = bool(last_texts.get("lane")) and _is_footnote(row, places, stands_apart)
        if is_footnote or _is_remark(row, places, is_last=row is rows[-1]):
            findings.leave_out(row)
            continue
        if misfit := _misfit(row, headings, places):
            findings.problem(row, misfit)
            continue
        texts = {role: row.raw(column) for role, column in places.items()}
        for role, text in texts.items():
            if text.lower() in _DITTOS and role in last_texts:
                texts[role] = last_texts[role]
            elif text:
                last_texts[role] = text
        yield row, texts


def _places(roles: Roles) -> Places:
    """If two columns have one role, which is a problem, the first is read."""
    return {roles[column]: column for column in sorted(roles, reverse=True)}


def _places_under(repeat: Row, headings: Row, places: Places) -> Places:
    """Headings that come again may be in another order, or in other words."""
    texts = [cell.strip().casefold() for cell in repeat.cells]
    earlier = [cell.strip().casefold() for cell in headings.cells]
    if all(repeat.raw(column).casefold() == headings.raw(column).casefold() for column in places.values()):
        return places
    moved = _places({column: role for column, role in header.roles(repeat).items() if role in places})
    for role, column in places.items():
        text = headings.raw(column).casefold()
        if text and texts.count(text) == earlier.count(text) == 1:
            moved[role] = texts.index(text)
    return moved


def _record(row: Row, texts: dict[Role, str], keeps_number: bool, findings: Findings) -> Record:
    def text(role: Role) -> str:
        return texts.get(role, "")

    details = Details(
        row,
        name=values.name(row, text("race"), findings),
        sponsor=values.buyer_name(row, text("sponsor"), findings),
        sponsor_cents=values.amount(row, text("sponsor_cents"), "sponsor", findings),
        is_auction=values.is_auction(row, text("auction"), findings),
    )
    horse = CardHorse(
        name=values.horse_name(row, text("horse"), findings),
        owner=values.buyer_name(row, text("owner"), findings),
        jockey=values.buyer_name(row, text("jockey"), findings),
        owner_cents=values.amount(row, text("owner_cents"), "owner", findings),
        jockey_cents=values.amount(row, text("jockey_cents"), "jockey", findings),
    )
    lane = values.lane(row, text("lane"), findings) if keeps_number else None
    has_a_horse = bool(text("lane") or excerpt(text("horse")))
    if not horse.name and (horse.owner or horse.jockey):
        buyer = f'the owner "{horse.owner}"' if horse.owner else f'the jockey "{horse.jockey}"'
        if has_a_horse:
            findings.remark(row, f"{buyer} has a horse with no name, so the game will name it.")
        else:
            findings.problem(row, f"{buyer} has no horse. Name one, or give it a number.")
    elif not has_a_horse and horse != CardHorse():
        findings.leave_out(row)
    entry = Entry(row, horse, lane) if has_a_horse else None
    return Record(row, values.name(row, text("race_number"), findings), details, entry)


def _has_details(record: Record) -> bool:
    return record.details != Details(record.row)


def _is_only_a_number(record: Record) -> bool:
    has_a_horse = record.entry is not None and record.entry.horse != CardHorse()
    return not (has_a_horse or record.race_number or _has_details(record))


def _is_footnote(row: Row, places: Places, stands_apart: bool) -> bool:
    """In a table whose horses have numbers, a row with none may be a total, or a lone cell of words."""
    has_number = values.number_in(row.raw(places.get("lane"))) is not None
    if not has_number and any(TOTAL.fullmatch(row.raw(column)) for column in row.filled):
        return True
    if len(row.filled) > 1 or values.number_in(row.first_text) is not None:
        return False
    (column,) = row.filled
    return column == places.get("lane") or (stands_apart and column == places.get("horse"))


def _is_remark(row: Row, places: Places, is_last: bool) -> bool:
    """Whether it is a comment, or the total under a column of fees."""
    first, *rest = map(row.raw, row.filled)
    if first.startswith("# ") and not rest:
        return True
    if all(places.get(role) not in row.filled for role in places if not role.endswith("cents")):
        return any(column in row.filled for column in places.values()) and is_last
    total = TOTAL.fullmatch(first)
    if not total or any(letter.isalpha() for cell in rest for letter in cell):
        return False
    could_be_a_horse = row.filled[0] == places.get("horse") and not total["of"]
    return not could_be_a_horse or (is_last and bool(rest))


def _misfit(row: Row, headings: Row, places: Places) -> str | None:
    """A stray comma or quote moves cells out of their columns, and may hide a horse. Return how."""
    width = len(headings.cells)
    has_split_name = _has_leading_space(row) and not _has_leading_space(headings)
    if len(row.cells) > width and (row.filled[-1] >= width or has_split_name):
        return (
            f"there are more cells than headings in row {headings.number}. "
            "Put quotes around a name or an amount with a comma in it, or give every column a heading."
        )
    horse = row.raw(places["horse"])
    beside = places["horse"] + 1
    is_stray = row.raw(beside) and not headings.raw(beside) and beside not in places.values()
    if not horse and is_stray and row.raw(places.get("race")):
        return f"there is no horse, but column {letters(beside)} has something and no heading."
    if horse.endswith(":") and header.role_of(horse):
        return f"{quoted(horse)} is among the horses. Give it a column of its own."
    for cell in map(row.raw, places.values()):
        if "\n" in cell and len(_SEPARATOR.findall(cell)) >= max(1, width - 1):
            return 'a quote (") is not closed until a later row. Close it or remove it.'
    return None


def _has_leading_space(row: Row) -> bool:
    return any(cell.startswith(" ") for cell in row.cells)
