"""Finds the boxes among tickets, so that each can be shown as one.

A box is staked, saved and paid as a ticket for each of its lines. Nothing records that they were placed
together: any tickets that cover every way for some horses to fill the places are a box.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from racegame.betting import exotics
from racegame.betting.exotics import EXOTICS
from racegame.betting.tickets import Offer, Selection, Ticket


@dataclass(frozen=True)
class TicketGroup:
    """What a player sees as one ticket: either a single bet, or all the lines of a box."""

    lines: Mapping[int, Ticket]  # by their index among the tickets that were grouped

    @property
    def index(self) -> int:
        """The lowest index of its lines, by which the group is known."""
        return min(self.lines)

    @property
    def is_box(self) -> bool:
        return len(self.lines) > 1

    @property
    def offer(self) -> Offer:
        """The offer of its first line. The lines of a box differ in their selections and prices."""
        return self.lines[self.index].offer

    @property
    def seat(self) -> int:
        return self.lines[self.index].seat

    @property
    def picks(self) -> Selection:
        """What it backs. The horses of a box are in order of lane."""
        if not self.is_box:
            return self.offer.selection
        return tuple(sorted({int(pick) for line in self.lines.values() for pick in line.offer.selection}))

    @property
    def stake_cents(self) -> int:
        return sum(line.stake_cents for line in self.lines.values())

    @property
    def best_pays_cents(self) -> int:
        """The most that it can return. No more than one line of a box can win."""
        return max(line.pays_cents for line in self.lines.values())


def grouped(tickets: Mapping[int, Ticket]) -> list[TicketGroup]:
    """Return the tickets, which are given by index, in the same order but with each box as one group."""
    exotic: dict[tuple[int, str], dict[Selection, int]] = defaultdict(dict)
    for index, ticket in tickets.items():
        if ticket.offer.kind in EXOTICS:
            exotic[ticket.seat, ticket.offer.kind][ticket.offer.selection] = index
    boxes = [box for (_seat, kind), indexes in exotic.items() for box in _boxes(kind, indexes)]
    boxed = {index for box in boxes for index in box}
    singles = [[index] for index in tickets if index not in boxed]
    return [
        TicketGroup({index: tickets[index] for index in indexes})
        for indexes in sorted(boxes + singles, key=min)
    ]


def _boxes(kind: str, indexes: Mapping[Selection, int]) -> Iterator[list[int]]:
    """Yield the indexes of each box among one player's bets of one kind.

    The widest come first, and a line that two boxes share belongs to the first.
    """
    left = dict(indexes)
    horses = sorted({int(pick) for selection in left for pick in selection})
    for count in range(len(horses), EXOTICS[kind] - 1, -1):
        for picks in itertools.combinations(horses, count):
            lines = exotics.lines(kind, picks, boxed=True)
            if len(lines) > 1 and all(line in left for line in lines):
                yield [left.pop(line) for line in lines]
