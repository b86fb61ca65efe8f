"""Sharing horses into races when no column says which race is whose."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from racegame.cardfile.card import CardHorse, RaceCard
from racegame.cardfile.draft import FIELD, Draft, finish, start
from racegame.cardfile.rows import Row

RACE_HEADING = re.compile(r"(race|heat)\s*(no\.?|#)?\s*\d+\s*($|[-–—:.,(].*)", re.IGNORECASE)
OVERFULL = 8  # a group of up to this many was meant as one race


class ListedHorse(NamedTuple):
    row: Row
    horse: CardHorse
    sponsor: str = ""


@dataclass
class Section:
    """What stands under one heading, or under none."""

    row: Row
    name: str = ""
    entries: list[ListedHorse] = field(default_factory=list)


def shared_out(sections: list[Section], is_table: bool) -> RaceCard:
    races: list[Draft] = []
    sections = [section for section in sections if section.name or section.entries]
    if not any(section.entries for section in sections):
        return finish([])
    for section in sections:
        is_one_race = section.name or len(sections) > 1
        for group in [section.entries] if is_one_race else _groups(section.entries, is_table):
            race = start(races, section.row if is_one_race else group[0].row, section.name)
            race.note(section.row, "name", section.name)
            for row, horse, sponsor in group:
                race.note(row, "sponsor", sponsor)
                race.enter(row, horse)
    return finish(races)


def _groups(entries: list[ListedHorse], is_table: bool) -> list[list[ListedHorse]]:
    runs = _by_sponsor(entries)
    if len(runs) > 1 and all(len(run) > 1 for run in runs[:-1]):
        return [group for run in runs for group in (_sixes(run) if len(run) > OVERFULL else [run])]
    blocks: list[list[ListedHorse]] = []
    for entry in entries:
        if not blocks or blocks[-1][-1].row.number + 1 < entry.row.number:
            blocks.append([])
        blocks[-1].append(entry)
    return blocks if _are_races(blocks, is_table) else _sixes(entries)


def _by_sponsor(entries: list[ListedHorse]) -> list[list[ListedHorse]]:
    """A sponsor begins a race, unless the row above has the same one."""
    runs: list[list[ListedHorse]] = []
    for entry in entries:
        if not runs or (entry.sponsor and entry.sponsor.casefold() != runs[-1][-1].sponsor.casefold()):
            runs.append([])
        runs[-1].append(entry)
    return runs


def _are_races(blocks: list[list[ListedHorse]], is_table: bool) -> bool:
    """Whether blank rows part races, or are only spacing."""
    sizes = [len(block) for block in blocks]
    if len(sizes) == 1:
        return False
    if is_table:  # stray empty rows are common there, so it takes more to mean something
        return min(sizes[:-1]) >= 4 and max(sizes) <= FIELD < sum(sizes)
    if sum(sizes) <= FIELD:
        return min(sizes) >= 3
    if min(sizes[:-1]) > 1 and (max(sizes) <= FIELD or (min(sizes) >= 4 and max(sizes) <= OVERFULL)):
        return True
    if sizes[0] == 1 and all(size % FIELD == 0 for size in sizes[1:]):
        row, horse, _ = blocks[0][0]
        raise row.refusal(
            f'"{horse.name}" could be a title or a horse. Remove it, or remove the blank line after it.'
        )
    if len(sizes) == 2 or max(sizes) <= 2 or all(size % FIELD == 0 for size in sizes[:-1]):
        return False
    odd = next(block for block in blocks if not 1 < len(block) <= FIELD)
    raise odd[0].row.refusal(
        f"blank lines seem to part the races, but the group here has {len(odd)} and a race takes two to six "
        "horses. Mend the group, or remove every blank line to get six to a race."
    )


def _sixes(entries: list[ListedHorse]) -> list[list[ListedHorse]]:
    return [entries[at : at + FIELD] for at in range(0, len(entries), FIELD)]
