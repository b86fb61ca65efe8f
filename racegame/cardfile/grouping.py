"""Shares horses into races when no column says which race is whose."""

from racegame.cardfile.card import MOST_RUNNERS
from racegame.cardfile.draft import Details, Draft, Entry
from racegame.cardfile.findings import Findings

NEARLY_FULL = 4  # a group of at least this many horses was meant as a race
_FEWEST_IN_A_SMALL_RACE = 3


def share_into_races(
    sections: list[Draft], runners: int, findings: Findings, *, is_table: bool
) -> list[Draft]:
    """Each section is a race. But a lone one with no name is parted by sponsors, blank rows or a count."""
    if not any(section.entries for section in sections):
        return []
    sections = [section for section in sections if section.name or section.entries]
    whole, *others = sections
    is_numbered = all(entry.lane is not None for entry in whole.entries)
    sponsors = {details.sponsor.casefold() for details in whole.details if details.sponsor}
    if others or whole.name or (is_numbered and len(sponsors) <= 1):
        return sections
    groups = _groups(whole, runners, findings, is_table)
    races = [Draft(group[0].row, entries=group) for group in groups]
    race_by_row = {entry.row.number: race for race in races for entry in race.entries}
    for details in whole.details:
        race_by_row.get(details.row.number, races[0]).details.append(details)
    return races


def _groups(whole: Draft, runners: int, findings: Findings, is_table: bool) -> list[list[Entry]]:
    runs = _by_sponsor(whole.entries, whole.details)
    if len(runs) > 1 and all(len(run) > 1 for run in runs[:-1]):
        groups = []
        for run in runs:
            groups += _by_count(run, runners, findings) if len(run) > MOST_RUNNERS else [run]
        return groups
    blocks = _by_blank_rows(whole.entries)
    if len(blocks) > 1 and is_table and _are_races_in_a_table(blocks, runners):
        return blocks
    if len(blocks) > 1 and not is_table and _are_races_in_a_list(blocks, runners, findings):
        return blocks
    return _by_count(whole.entries, runners, findings)


def _by_sponsor(entries: list[Entry], details: list[Details]) -> list[list[Entry]]:
    """A sponsor begins a race, unless the row above has the same one."""
    sponsors = {each.row.number: each.sponsor.casefold() for each in details if each.sponsor}
    runs: list[list[Entry]] = []
    for entry in entries:
        sponsor = sponsors.get(entry.row.number)
        if not runs or (sponsor and sponsor != sponsors.get(runs[-1][-1].row.number)):
            runs.append([])
        runs[-1].append(entry)
    return runs


def _by_blank_rows(entries: list[Entry]) -> list[list[Entry]]:
    blocks: list[list[Entry]] = []
    for entry in entries:
        if not blocks or not entry.row.follows(blocks[-1][-1].row):
            blocks.append([])
        blocks[-1].append(entry)
    return blocks


def _by_count(entries: list[Entry], runners: int, findings: Findings) -> list[list[Entry]]:
    findings.has_counted_out_races = True
    return [entries[at : at + runners] for at in range(0, len(entries), runners)]


def _are_races_in_a_table(blocks: list[list[Entry]], runners: int) -> bool:
    """Stray empty rows are common in a table, so they part races only if those come out nearly full."""
    sizes = [len(block) for block in blocks]
    are_all_full = set(sizes) == {MOST_RUNNERS}
    return are_all_full or (min(sizes[:-1]) >= NEARLY_FULL and max(sizes) <= runners < sum(sizes))


def _are_races_in_a_list(blocks: list[list[Entry]], runners: int, findings: Findings) -> bool:
    """Whether blank lines part races, or are only spacing. It is a problem if that cannot be told."""
    sizes = [len(block) for block in blocks]
    if sum(sizes) <= runners:
        return min(sizes) >= _FEWEST_IN_A_SMALL_RACE
    all_fit = min(sizes[:-1]) > 1 and max(sizes) <= runners
    all_nearly_fit = min(sizes) >= NEARLY_FULL and max(sizes) <= MOST_RUNNERS
    if all_fit or all_nearly_fit:
        return True
    if sizes[0] == 1 and all(size % runners == 0 for size in sizes[1:]):
        first = blocks[0][0]
        findings.problem(
            first.row,
            f'"{first.horse.name}" could be a title or a horse. Remove it, or the blank line after it.',
        )
        return False
    has_one_gap = len(sizes) == 2
    is_double_spaced = max(sizes) <= 2
    gaps_fall_between_races = all(size % runners == 0 for size in sizes[:-1])
    if has_one_gap or is_double_spaced or gaps_fall_between_races:
        return False
    for block in blocks:
        if not 1 < len(block) <= runners:
            findings.problem(
                block[0].row,
                f"blank lines seem to part the races, but the group here has {len(block)} and a race takes 2 "
                f"to {runners} horses. Mend the group, or remove all blank lines to get {runners} to a race.",
            )
    return False
