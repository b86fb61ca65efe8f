"""A race while its rows are read, and the checks that it must pass."""

import re
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from racegame.cardfile.card import MOST_RUNNERS, Amount, CardHorse, CardRace, figures
from racegame.cardfile.findings import Findings
from racegame.cardfile.rows import Row

Value = TypeVar("Value")

# A race's name says that it is an auction in these ways, and not as "The Auction House Stakes" does.
_AUCTION = re.compile(r"\bauction race\b|(^(the )?|[-–—:(\[] ?)auction[)\]]?$", re.IGNORECASE)


class Entry(NamedTuple):
    """A horse, the row that gave it, and any number that it has there."""

    row: Row
    horse: CardHorse
    lane: int | None = None


class Details(NamedTuple):
    """What one row says of its race as a whole."""

    row: Row
    name: str = ""
    sponsor: str = ""
    sponsor_cents: Amount = None
    is_auction: bool | None = None


class _Given(NamedTuple, Generic[Value]):
    """One detail of a race, how a message writes it, and the row that gave it."""

    value: Value
    written: str
    row: Row


@dataclass
class Draft:
    """A race that is still being read. It keeps the row that gave each part, to name it in a problem."""

    row: Row  # at which it starts
    details: list[Details] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)

    @property
    def name(self) -> str:
        return next((each.name for each in self.details if each.name), "")

    @property
    def sponsor(self) -> str:
        return next((each.sponsor for each in self.details if each.sponsor), "")

    def finished(self, number: int, findings: Findings) -> CardRace:
        """Return the race as far as it makes sense, and note whatever does not."""
        label = f'race "{self.name}"' if self.name and not self.name.isdecimal() else f"race {number}"
        names = [_Given(each.name, each.name, each.row) for each in self.details if each.name]
        sponsors = [_Given(each.sponsor, each.sponsor, each.row) for each in self.details if each.sponsor]
        amounts = [
            _Given(each.sponsor_cents, figures(each.sponsor_cents), each.row)
            for each in self.details
            if each.sponsor_cents is not None
        ]
        return CardRace(
            name=_agreed(names, f"{label} has two names", findings) or "",
            sponsor=_agreed(sponsors, f"{label} has two sponsors", findings) or "",
            horses=self._horses(label, findings),
            sponsor_cents=_agreed(amounts, f"{label} has two amounts for its sponsor", findings),
            is_auction=self._is_auction(label, findings),
        )

    def _is_auction(self, label: str, findings: Findings) -> bool:
        answers = [
            _Given(each.is_auction, "Yes" if each.is_auction else "No", each.row)
            for each in self.details
            if each.is_auction is not None
        ]
        if answers:
            return bool(_agreed(answers, f"{label} has two answers under Auction", findings))
        if not _AUCTION.search(self.name):
            return False
        findings.remark(self.row, f"{label} is taken for an auction, since its name says so.")
        return True

    def _horses(self, label: str, findings: Findings) -> tuple[CardHorse, ...]:
        self._check_names(label, findings)
        numbered: dict[int, Entry] = {}
        for entry in self.entries:
            if entry.lane is None:
                continue
            first = numbered.setdefault(entry.lane, entry)
            if first is not entry:
                findings.problem(
                    entry.row,
                    f"{label} has two horses numbered {entry.lane}, here and in row {first.row.number}.",
                )
        if len(self.entries) > MOST_RUNNERS:
            findings.problem(
                self.entries[MOST_RUNNERS].row,
                f"{label} has {len(self.entries)} horses, and a race takes {MOST_RUNNERS} at most. "
                "Move some to a different race.",
            )
        by_lane = self._with_the_unnumbered({lane: entry.horse for lane, entry in numbered.items()})
        return tuple(by_lane.get(lane, CardHorse()) for lane in range(1, max(by_lane, default=0) + 1))

    def _with_the_unnumbered(self, numbered: dict[int, CardHorse]) -> dict[int, CardHorse]:
        """A horse with no number takes the next free lane after the horse above it, or else the first."""
        by_lane = dict(numbered)
        lane_above = 0
        for entry in self.entries:
            free = [lane for lane in range(1, MOST_RUNNERS + 1) if lane not in by_lane]
            if entry.lane is not None:
                lane_above = entry.lane
            elif free:
                lane_above = next((lane for lane in free if lane > lane_above), free[0])
                by_lane[lane_above] = entry.horse
        return by_lane

    def _check_names(self, label: str, findings: Findings) -> None:
        by_name: dict[str, Entry] = {}
        for entry in self.entries:
            name = entry.horse.name
            first = by_name.setdefault(name.casefold(), entry)
            if name and first is not entry:
                findings.problem(
                    entry.row,
                    f'"{name}" is in {label} twice, here and in row {first.row.number}. Rename one.',
                )


def _agreed(givens: list[_Given[Value]], fault: str, findings: Findings) -> Value | None:
    """Any of a race's rows may give one of its details, but those that do must agree."""
    if not givens:
        return None
    first = givens[0]
    seen = {first.written.casefold()}
    for other in givens:
        if other.written.casefold() not in seen:
            seen.add(other.written.casefold())
            findings.problem(
                other.row,
                f'{fault}, "{other.written}" here and "{first.written}" in row {first.row.number}. Keep one.',
            )
    return first.value
