"""Reads a card from what a file holds, and says how it did so. It can be run again with other choices."""

from collections.abc import Iterable
from typing import NamedTuple

from racegame.cardfile.card import MOST_RACES, RaceCard
from racegame.cardfile.choices import Choices, Plan
from racegame.cardfile.draft import Details, Draft
from racegame.cardfile.findings import Findings, Note, excerpt, quoted
from racegame.cardfile.layouts import read_sheet
from racegame.cardfile.sheets import card_sheets, take_sponsors_amounts
from racegame.cardfile.source import Source


class Reading(NamedTuple):
    """A card, and all that the host should know of how it was read.

    While there are problems, the card is only as much as could be made out, and must not be used.
    """

    card: RaceCard
    sheets: tuple[str, ...]  # that the races came from
    plan: Plan  # of the first of those
    problems: tuple[Note, ...]
    left_out: tuple[Note, ...]
    remarks: tuple[Note, ...]
    has_counted_out_races: bool  # so `Choices.runners` made a difference


def read(source: Source, choices: Choices) -> Reading:
    """Never raises: whatever is wrong with the card is among the reading's problems."""
    findings = Findings()
    names = card_sheets(source.sheets, findings) if choices.sheet is None else [choices.sheet]
    plans = []
    drafts: list[Draft] = []
    for name in names:
        plan, races = read_sheet(source.sheets[name], choices, findings)
        if len(names) > 1 and len(races) == 1 and not races[0].name:
            races[0].details.append(Details(races[0].row, name=excerpt(name)))
        plans.append(plan)
        drafts += races
    _check_count(drafts, findings)
    del drafts[MOST_RACES:]
    for name, rows in source.sheets.items():
        if name not in names and not take_sponsors_amounts(rows, drafts, findings):
            findings.left_out.append(Note(f"The sheet {quoted(name)} is left out."))
    findings.left_out += [
        Note(f"The hidden sheet {quoted(name)} is left out.") for name in source.hidden_sheets
    ]
    card = RaceCard(tuple(draft.finished(number, findings) for number, draft in enumerate(drafts, 1)))
    return Reading(
        card,
        sheets=tuple(names),
        plan=plans[0],
        problems=_in_order(findings.problems, source.sheets),
        left_out=_in_order(findings.left_out, source.sheets),
        remarks=_in_order(findings.remarks, source.sheets),
        has_counted_out_races=findings.has_counted_out_races,
    )


def _check_count(races: list[Draft], findings: Findings) -> None:
    if len(races) > MOST_RACES:
        words = f"a card has {MOST_RACES} races at most, and race {MOST_RACES + 1} starts here."
        findings.problem(races[MOST_RACES].row, words)
    elif not races and not findings.problems:
        findings.problems.append(Note("There are no horses on this card. Give each horse a row of its own."))


def _in_order(notes: list[Note], sheets: Iterable[str]) -> tuple[Note, ...]:
    """Return the notes by sheet and row, each once."""
    places = {name: place for place, name in enumerate(sheets)}
    return tuple(sorted(dict.fromkeys(notes), key=lambda note: (places.get(note.sheet, -1), note.row)))
