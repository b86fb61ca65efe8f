"""Shares horses into races when no column says which race is whose."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from racegame.cardfile.card import CardHorse, RaceCard
from racegame.cardfile.draft import FIELD_SIZE, Draft, add_race, card_of
from racegame.cardfile.rows import Row

RACE_HEADING = re.compile(r"(race|heat)\s*(no\.?|#)?\s*\d+\s*($|[-–—:.,(].*)", re.IGNORECASE)
# A group of horses whose size is from the first of these to the second was meant as one race.
NEARLY_FULL = 4
OVERFULL = 8


class ListedHorse(NamedTuple):
    """A horse that is not yet in a race, with the row that named it and any sponsor given there."""

    row: Row
    horse: CardHorse
    sponsor: str = ""


@dataclass
class Section:
    """The horses that stand under one race's heading, or under none."""

    row: Row
    name: str = ""
    horses: list[ListedHorse] = field(default_factory=list)


def share_into_races(sections: list[Section], *, is_table: bool) -> RaceCard:
    """Each section is a race. But a lone one with no name is parted by sponsors, blank rows or sixes."""
    if not any(section.horses for section in sections):
        return card_of([])
    sections = [section for section in sections if section.name or section.horses]
    if len(sections) == 1 and not sections[0].name:
        sections = [Section(group[0].row, horses=group) for group in _groups(sections[0].horses, is_table)]
    races: list[Draft] = []
    for section in sections:
        race = add_race(races, section.row, section.name)
        race.set_detail(section.row, "name", section.name)
        for row, horse, sponsor in section.horses:
            race.set_detail(row, "sponsor", sponsor)
            race.add_horse(row, horse)
    return card_of(races)


def _groups(horses: list[ListedHorse], is_table: bool) -> list[list[ListedHorse]]:
    runs = _by_sponsor(horses)
    if len(runs) > 1 and all(len(run) > 1 for run in runs[:-1]):
        groups = []
        for run in runs:
            groups += _by_sixes(run) if len(run) > OVERFULL else [run]
        return groups
    blocks = _by_blank_rows(horses)
    if len(blocks) == 1:
        return _by_sixes(horses)
    are_races = _are_races_in_a_table(blocks) if is_table else _are_races_in_a_list(blocks)
    return blocks if are_races else _by_sixes(horses)


def _by_sponsor(horses: list[ListedHorse]) -> list[list[ListedHorse]]:
    """A sponsor begins a race, unless the row above has the same one."""
    runs: list[list[ListedHorse]] = []
    for horse in horses:
        if not runs or (horse.sponsor and horse.sponsor.casefold() != runs[-1][-1].sponsor.casefold()):
            runs.append([])
        runs[-1].append(horse)
    return runs


def _by_blank_rows(horses: list[ListedHorse]) -> list[list[ListedHorse]]:
    blocks: list[list[ListedHorse]] = []
    for horse in horses:
        if not blocks or not horse.row.follows(blocks[-1][-1].row):
            blocks.append([])
        blocks[-1].append(horse)
    return blocks


def _by_sixes(horses: list[ListedHorse]) -> list[list[ListedHorse]]:
    return [horses[at : at + FIELD_SIZE] for at in range(0, len(horses), FIELD_SIZE)]


def _are_races_in_a_table(blocks: list[list[ListedHorse]]) -> bool:
    """Stray empty rows are common in a table, so they part races only if those come out nearly full."""
    sizes = [len(block) for block in blocks]
    return min(sizes[:-1]) >= NEARLY_FULL and max(sizes) <= FIELD_SIZE < sum(sizes)


def _are_races_in_a_list(blocks: list[list[ListedHorse]]) -> bool:
    """Whether blank lines part races, or are only spacing. Raises BadInput if that cannot be told."""
    sizes = [len(block) for block in blocks]
    if sum(sizes) <= FIELD_SIZE:
        return min(sizes) >= FIELD_SIZE // 2
    all_fit = min(sizes[:-1]) > 1 and max(sizes) <= FIELD_SIZE
    all_nearly_fit = min(sizes) >= NEARLY_FULL and max(sizes) <= OVERFULL
    if all_fit or all_nearly_fit:
        return True
    if sizes[0] == 1 and all(size % FIELD_SIZE == 0 for size in sizes[1:]):
        first = blocks[0][0]
        raise first.row.refusal(
            f'"{first.horse.name}" could be a title or a horse. Remove it, or remove the blank line after it.'
        )
    has_one_gap = len(sizes) == 2
    is_double_spaced = max(sizes) <= 2
    gaps_fall_between_sixes = all(size % FIELD_SIZE == 0 for size in sizes[:-1])
    if has_one_gap or is_double_spaced or gaps_fall_between_sixes:
        return False
    misfit = next(block for block in blocks if not 1 < len(block) <= FIELD_SIZE)
    raise misfit[0].row.refusal(
        f"blank lines seem to part the races, but the group here has {len(misfit)} and a race takes two to "
        "six horses. Mend the group, or remove every blank line to get six to a race."
    )
