"""Tells which of a workbook's sheets has the card, and takes the sponsors' amounts from another."""

import re
from typing import NamedTuple

from racegame.cardfile import header, values
from racegame.cardfile.columns import described
from racegame.cardfile.draft import Details, Draft
from racegame.cardfile.findings import Findings, Note, quoted
from racegame.cardfile.grid import find_titles
from racegame.cardfile.rows import Row
from racegame.cardfile.titles import RACE_TITLE

_NOTES_SHEET = re.compile(r"notes?|read ?me|instructions?|info|about|cover|help", re.IGNORECASE)


class _Likeness(NamedTuple):
    """How much a sheet looks like the card, with the weightiest sign first."""

    has_clear_headings: bool
    is_not_named_as_notes: bool  # a sheet of notes may explain the headings, and so seem to have them
    is_grid: bool
    has_any_heading: bool


def card_sheets(sheets: dict[str, list[Row]], findings: Findings) -> list[str]:
    """Return the name of the sheet that looks most like the card, or of each that is named for a race."""
    likenesses = {name: _likeness(name, rows) for name, rows in sheets.items()}
    best = max(likenesses.values())
    name, *rivals = (name for name, likeness in likenesses.items() if likeness == best)
    if rivals and all(RACE_TITLE.fullmatch(each.strip()) for each in (name, *rivals)):
        return [each for each in sheets if RACE_TITLE.fullmatch(each.strip())]
    cells = [row.cells for row in sheets[name]]
    rival = next((each for each in rivals if [row.cells for row in sheets[each]] != cells), None)
    if rival is not None:
        words = (
            f"The sheets {quoted(name)} and {quoted(rival)} could both be the card. "
            "Choose one in the game, or hide or delete the other."
        )
        findings.problems.append(Note(words))
    return [name]


def take_sponsors_amounts(rows: list[Row], races: list[Draft], findings: Findings) -> bool:
    """If this sheet has just sponsors and their amounts, give those to the races. Return whether it has.

    A row counts only if it names the sponsor of exactly one race, or of the race whose number it has.
    """
    at = header.find(rows)
    if at is None:
        return False
    roles = header.roles(rows[at]) | header.bare_amounts(rows[at])
    places = {role: column for column, role in roles.items()}
    if "horse" in places or "sponsor" not in places or "sponsor_cents" not in places:
        return False
    if any(details.sponsor_cents is not None for race in races for details in race.details):
        return False
    matches = []
    for row in rows[at + 1 :]:
        number = row.raw(places.get("race_number", places.get("race")))
        race = _race_of(row.raw(places["sponsor"]), number, races)
        text = row.raw(places["sponsor_cents"])
        matches.append((row, race if values.is_amount(text) else None, text))
    if not any(race for _, race, _ in matches):
        return False
    findings.remarks.append(Note("The sponsors' amounts are taken from this sheet.", rows[at].sheet))
    described(rows[at], roles, rows[at + 1 :], findings)
    for row in rows[:at]:
        findings.leave_out(row)
    for row, race, text in matches:
        if race is None:
            findings.leave_out(row)
        else:
            race.details.append(Details(row, sponsor_cents=values.amount(row, text, "sponsor", findings)))
    return True


def _race_of(sponsor: str, race_text: str, races: list[Draft]) -> Draft | None:
    name = " ".join(sponsor.split()).casefold()
    sponsored = {
        number: race for number, race in enumerate(races, 1) if name and race.sponsor.casefold() == name
    }
    number = values.number_in(race_text.casefold().removeprefix("race"))
    if number is not None:
        return sponsored.get(number)
    return next(iter(sponsored.values())) if len(sponsored) == 1 else None


def _likeness(name: str, rows: list[Row]) -> _Likeness:
    at = header.find(rows[:-1])  # headings count only with a row under them
    roles = set() if at is None else set(header.roles(rows[at]).values())
    is_only_cell = at is not None and len(rows[at].filled) == 1
    is_table = "horse" in roles and (len(roles) > 1 or is_only_cell)
    return _Likeness(
        has_clear_headings=is_table,
        is_not_named_as_notes=not _NOTES_SHEET.fullmatch(name.strip()),
        is_grid=not is_table and find_titles(rows[:-1]) is not None,
        has_any_heading=bool(roles),
    )
