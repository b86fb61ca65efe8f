"""Reads a card from rows under a row of headings."""

from itertools import pairwise

from racegame.cardfile import header
from racegame.cardfile.card import CardHorse, RaceCard
from racegame.cardfile.draft import FIELD_SIZE, Draft, add_race, card_of
from racegame.cardfile.grouping import RACE_HEADING, ListedHorse, Section, share_into_races
from racegame.cardfile.header import Columns
from racegame.cardfile.listing import is_itemised, read_list
from racegame.cardfile.records import Record, read_records
from racegame.cardfile.rows import Row

# The most lines that are taken for a title, above a lone heading.
_LONGEST_ADJOINING_TITLE = 2
_LONGEST_SEPARATE_TITLE = FIELD_SIZE - 1


def read_rows(rows: list[Row]) -> RaceCard:
    """`rows` has no blank ones. Without headings they are a plain list."""
    at = header.find(rows)
    if at is None:
        return read_list(rows)
    above = rows[:at]
    headings = rows[at]
    below = rows[at + 1 :]
    columns = header.columns(headings)
    if above and _ends_with_a_horse(above, headings, below, columns):
        raise above[-1].refusal(
            f"this looks like a horse, but is above the headings in row {headings.number}. "
            "Move the headings to the top."
        )
    if len(headings.cells) == 1 and is_itemised(below):
        return read_list(below)
    records = list(read_records(headings, below))
    if not records:
        raise headings.refusal("there are no horses under these headings.")
    if any(record.race or record.number for record in records):
        _check_for_footnote(rows, records[-1])
        return _by_race_column(records)
    return _by_position(rows, records, _race_names(above, headings, below))


def _ends_with_a_horse(above: list[Row], headings: Row, below: list[Row], columns: Columns) -> bool:
    """What is above the headings is passed over as a title, so no horse may be there."""
    last = above[-1]
    adjoins = headings.follows(last)
    if len(headings.filled) == 1:
        longest_title = _LONGEST_ADJOINING_TITLE if adjoins else _LONGEST_SEPARATE_TITLE
        return last.filled == headings.filled and len(above) > longest_title
    race = last.raw(columns.get("race"))
    names_a_race_below = bool(race) and any(row.raw(columns["race"]) == race for row in below)
    fills_every_column = adjoins and len(columns) > 2 and all(map(last.raw, columns.values()))
    return bool(last.raw(columns["horse"])) and (names_a_race_below or fills_every_column)


def _check_for_footnote(rows: list[Row], last: Record) -> None:
    row_above = rows[rows.index(last.row) - 1]
    has_only_a_race = bool(last.race) and len(last.row.filled) == 1
    is_clearly_a_race = last.race.isdigit() or RACE_HEADING.fullmatch(last.race)
    if has_only_a_race and not is_clearly_a_race and not last.row.follows(row_above):
        raise last.row.refusal(f'"{last.race}" could be a race or a note. Give it a horse, or remove it.')


def _by_race_column(records: list[Record]) -> RaceCard:
    """A row that gives no race belongs to the race above it."""
    is_numbered = any(record.number for record in records)
    races: list[Draft] = []
    races_by_key: dict[str, Draft] = {}
    race = None
    for record in records:
        key = (record.number if is_numbered else record.race).casefold()
        if key:
            if key not in races_by_key:
                races_by_key[key] = add_race(races, record.row, record.race or record.number)
            race = races_by_key[key]
        if race is None:
            raise record.row.refusal("no race is given here or above. Fill it in on each race's first row.")
        race.set_detail(record.row, "name", record.race)
        race.set_detail(record.row, "sponsor", record.sponsor)
        if record.horse:
            race.add_horse(record.row, CardHorse(record.horse, record.owner))
    return card_of(_in_running_order(races_by_key))


def _in_running_order(races_by_key: dict[str, Draft]) -> list[Draft]:
    """Races that are numbered from 1 with no gap run in that order, and any others as they were listed."""
    by_number = {key.removeprefix("race").strip(): race for key, race in races_by_key.items()}
    numbers = [str(number) for number in range(1, len(races_by_key) + 1)]
    if all(number in by_number for number in numbers):
        return [by_number[number] for number in numbers]
    return list(races_by_key.values())


def _by_position(rows: list[Row], records: list[Record], race_names: dict[int, str]) -> RaceCard:
    """With no race column, rows such as "Race 2" may still part the races."""
    sections = [Section(records[0].row)]
    records_by_row = {record.row.number: record for record in records}
    lone_sponsor: Record | None = None  # it had a row to itself, and waits for the next horse
    for row in rows:
        if row.number in race_names:
            sections.append(Section(row, race_names[row.number]))
            continue
        record = records_by_row.get(row.number)
        if record is None:
            continue
        if lone_sponsor and (not record.horse or record.sponsor not in ("", lone_sponsor.sponsor)):
            break  # a second sponsor came before any horse
        if record.horse:
            sponsor = lone_sponsor.sponsor if lone_sponsor else record.sponsor
            sections[-1].horses.append(ListedHorse(row, CardHorse(record.horse, record.owner), sponsor))
            lone_sponsor = None
        else:
            lone_sponsor = record
    if lone_sponsor:
        raise lone_sponsor.row.refusal(
            f'the sponsor "{lone_sponsor.sponsor}" has no race. Add a Race column.'
        )
    return share_into_races(sections, is_table=True)


def _race_names(above: list[Row], headings: Row, below: list[Row]) -> dict[int, str]:
    """The names of races that have a row to themselves, by the number of that row.

    Such a row says "Race 2", or comes after a gap and just before the headings are repeated.
    """
    before_headings = {row.number for row, after in pairwise(below) if header.is_repeat(after, headings)}
    name_rows = []
    for before, row in pairwise([headings, *below]):
        leads_a_block = row.number in before_headings and not row.follows(before)
        if len(row.filled) == 1 and (leads_a_block or RACE_HEADING.fullmatch(row.first_text)):
            name_rows.append(row)
    is_first_race_unnamed = bool(name_rows) and name_rows[0] is not below[0]
    if above and is_first_race_unnamed:
        last = above[-1]
        if headings.follows(last) or RACE_HEADING.fullmatch(last.first_text):
            name_rows.append(last)
    return {row.number: row.tidied(row.first_text.removesuffix(":")) for row in name_rows}
