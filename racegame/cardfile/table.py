"""A card from rows under a row of headings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from racegame.cardfile import header
from racegame.cardfile.card import CardHorse, RaceCard
from racegame.cardfile.draft import FIELD, Draft, finish, start
from racegame.cardfile.grouping import RACE_HEADING, ListedHorse, Section, shared_out
from racegame.cardfile.header import Columns
from racegame.cardfile.listing import is_itemised, read_list
from racegame.cardfile.rows import Row, letters

_DITTOS = ('"', "''", "〃", "”", "ditto")
_TOTAL = re.compile(r"(grand |sub-? ?)?totals?:?", re.IGNORECASE)
_SEPARATOR = re.compile(r"[,;](?! )|\t")


class Record(NamedTuple):
    row: Row
    horse: str = ""
    owner: str = ""
    sponsor: str = ""
    race: str = ""
    number: str = ""


def read_rows(rows: list[Row]) -> RaceCard:
    """`rows` has no blank ones. Without headings they are a plain list."""
    at = header.find(rows)
    if at is None:
        return read_list(rows)
    columns = header.columns(rows[at])
    _check_above(rows, at, columns)
    if len(rows[at].cells) == 1 and is_itemised(rows[at + 1 :]):
        return read_list(rows[at + 1 :])
    records = list(_records(rows[at:], columns))
    if not records:
        raise rows[at].refusal("there are no horses under these headings.")
    if any(record.race or record.number for record in records):
        _check_below(rows, records[-1])
        return _by_race(records)
    return _by_place(rows, at, records)


def _check_above(rows: list[Row], at: int, columns: Columns) -> None:
    """What is above the headings is passed over as a title, so no horse may be there."""
    if not at:
        return
    above, top = rows[at - 1], rows[at]
    adjoins = above.number + 1 == top.number
    if len(top.filled) == 1:
        is_horse = above.filled == top.filled and at > (2 if adjoins else FIELD - 1)
    else:
        race = above.raw(columns.get("race"))
        is_known = bool(race) and any(row.raw(columns["race"]) == race for row in rows[at + 1 :])
        is_full = adjoins and len(columns) > 2 and all(map(above.raw, columns.values()))
        is_horse = bool(above.raw(columns["horse"])) and (is_known or is_full)
    if is_horse:
        raise above.refusal(
            f"this looks like a horse, but is above the headings in row {top.number}. "
            "Move the headings to the top."
        )


def _check_below(rows: list[Row], last: Record) -> None:
    stands_apart = rows[rows.index(last.row) - 1].number + 1 < last.row.number
    is_bare = last.race and len(last.row.filled) == 1 and not last.race.isdigit()
    if stands_apart and is_bare and not RACE_HEADING.fullmatch(last.race):
        raise last.row.refusal(f'"{last.race}" could be a race or a note. Give it a horse, or remove it.')


def _records(rows: list[Row], columns: Columns) -> Iterator[Record]:
    top, last = rows[0], dict[str, str]()
    for row in rows[1:]:
        if _is_repeat(row, top):
            top, columns = row, header.columns(row)
        elif not _is_remark(row, columns, row is rows[-1]):
            _check_fit(row, top, columns)
            cells = {role: row.tidied(row.raw(column)) for role, column in columns.items() if role != "horse"}
            cells["horse"] = row.horse(row.raw(columns["horse"]))
            cells |= {role: last[role] for role in last if cells.get(role, "").lower() in _DITTOS}
            last |= {role: text for role, text in cells.items() if text}
            record = Record(row, **cells)
            if record.owner and not record.horse:
                raise row.refusal(f'the owner "{record.owner}" has no horse. Name one, or remove the owner.')
            if any(cells.values()):
                yield record


def _is_repeat(row: Row, top: Row) -> bool:
    """The headings again, above another race."""
    headings = [sorted(one.raw(column).casefold() for column in one.filled) for one in (row, top)]
    return headings[0] == headings[1]


def _is_remark(row: Row, columns: Columns, is_last: bool) -> bool:
    """A comment, or the total under a column of fees."""
    first, *rest = map(row.raw, row.filled)
    is_total = bool(_TOTAL.fullmatch(first)) and not any(letter.isalpha() for cell in rest for letter in cell)
    if row.filled[0] == columns["horse"]:
        is_total &= is_last and bool(rest)
    return is_total or (first.startswith("# ") and not rest)


def _check_fit(row: Row, top: Row, columns: Columns) -> None:
    """A stray comma or quote moves cells out of their columns, and may hide a horse."""
    is_split = any(cell.startswith(" ") for cell in row.cells) and not any(c[:1] == " " for c in top.cells)
    if len(row.cells) > len(top.cells) and (row.filled[-1] >= len(top.cells) or is_split):
        raise row.refusal(
            f"there are more cells than headings in row {top.number}. "
            "Put quotes around a name with a comma in it, or give every column a heading."
        )
    horse, beside = row.raw(columns["horse"]), columns["horse"] + 1
    if not horse and row.raw(beside) and not top.raw(beside) and row.raw(columns.get("race")):
        raise row.refusal(f"there is no horse, but column {letters(beside)} has something and no heading.")
    if horse.endswith(":") and header.roles(Row(0, [horse])):
        raise row.refusal(f'"{horse}" is among the horses. Give it a column of its own.')
    for cell in map(row.raw, columns.values()):
        if "\n" in cell and len(_SEPARATOR.findall(cell)) >= max(1, len(top.cells) - 1):
            raise row.refusal('a quote (") is not closed until a later row. Close it or remove it.')


def _by_race(records: list[Record]) -> RaceCard:
    races: list[Draft] = []
    known: dict[str, Draft] = {}
    race, is_numbered = None, any(record.number for record in records)
    for row, horse, owner, sponsor, name, number in records:
        if key := (number if is_numbered else name).casefold():
            race = known[key] = known.get(key) or start(races, row, name or number)
        if race is None:
            raise row.refusal("no race is given here or above. Fill it in on each race's first row.")
        race.note(row, "name", name)
        race.note(row, "sponsor", sponsor)
        if horse:
            race.enter(row, CardHorse(horse, owner))
    numbered = {key.removeprefix("race").strip(): race for key, race in known.items()}
    in_order = [numbered[key] for key in map(str, range(1, len(races) + 1)) if key in numbered]
    return finish(in_order if len(in_order) == len(races) else races)


def _by_place(rows: list[Row], at: int, records: list[Record]) -> RaceCard:
    """With no race column, rows such as "Race 2" may still part the races."""
    names = _race_names(rows, at)
    sections = [Section(records[0].row)]
    by_number = {record.row.number: record for record in records}
    waiting = None  # a sponsor on a row of its own
    for row in rows:
        record = by_number.get(row.number)
        if row.number in names:
            sections.append(Section(row, names[row.number]))
        elif record and record.horse and not (waiting and record.sponsor not in ("", waiting.sponsor)):
            horse = CardHorse(record.horse, record.owner)
            sections[-1].entries.append(ListedHorse(row, horse, (waiting or record).sponsor))
            waiting = None
        elif record and waiting:
            break
        elif record:
            waiting = record
    if waiting:
        raise waiting.row.refusal(f'the sponsor "{waiting.sponsor}" has no race. Add a Race column.')
    return shared_out(sections, is_table=True)


def _race_names(rows: list[Row], at: int) -> dict[int, str]:
    """By row number: lone cells that say "Race 2", or that follow a gap and lead the headings again."""
    named = [
        row
        for before, row, after in zip(rows[at:], rows[at + 1 :], [*rows[at + 2 :], rows[-1]], strict=False)
        if RACE_HEADING.fullmatch(row.raw(row.filled[0]))
        or (before.number + 1 < row.number and _is_repeat(after, rows[at]))
    ]
    named = [row for row in named if len(row.filled) == 1]
    if at and named and named[0] is not rows[at + 1]:
        first = rows[at - 1]
        if first.number + 1 == rows[at].number or RACE_HEADING.fullmatch(first.raw(first.filled[0])):
            named.append(first)
    return {row.number: row.tidied(row.raw(row.filled[0]).removesuffix(":")) for row in named}
