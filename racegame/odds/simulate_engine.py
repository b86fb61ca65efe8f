"""Runs many races side by side, a turn at a time, from tables. It knows no game's rules.

All that chance does to one runner in one turn is a single ticket, drawn from equally likely ones.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Positions: TypeAlias = NDArray[np.unsignedinteger]

WORD = np.iinfo(np.uint16)


def draw_tickets(random: Generator, tickets: int, size: int) -> NDArray[np.uint16]:
    """Draw numbers exactly uniformly from range(tickets), up to 65,535, faster than `random.integers` does.

    Each ticket owns the same number of 16-bit words. The few words left over are drawn again.
    """
    words: NDArray[np.uint16] = random.bit_generator.random_raw(size // 4 + 1).view(np.uint16)[:size]
    words //= WORD.max // tickets
    (spare,) = (words >= tickets).nonzero()
    if spare.size:
        words[spare] = random.integers(tickets, size=spare.size, dtype=np.uint16)
    return words


class RunnerTable:
    """One runner's turn rule: a ticket takes it from `position` by `gains[position % rows, ticket]`.

    The number of rows is a power of two, which makes the remainder a cheap mask. A rule that is the
    same all along the track needs only a few, and its table then stays in the fastest cache.
    """

    def __init__(self, gains: NDArray[np.integer], start: int, home: int) -> None:
        self.start = start
        self.home = home
        self._mask: int = gains.shape[0] - 1
        self._tickets: int = gains.shape[1]
        # The narrowest type that can index the table. A negative gain wraps round, and so subtracts.
        narrowest: type[np.unsignedinteger] = np.uint16 if gains.size <= WORD.max else np.uint32
        self._gains = gains.astype(narrowest).ravel()

    def line_up(self, races: int) -> Positions:
        return np.full(races, self.start, self._gains.dtype)

    def advance(self, positions: Positions, random: Generator) -> None:
        """Play one turn in every race, changing the positions in place."""
        cells = positions & self._mask
        cells *= self._tickets
        cells += draw_tickets(random, self._tickets, positions.size)
        positions += self._gains.take(cells, mode="wrap")  # none is out of range; this mode is the fastest


def rows_for(count: int) -> int:
    """Return the fewest rows, at least that many, that a runner's table can have."""
    return 1 << (count - 1).bit_length()


def finishes(runners: Sequence[RunnerTable], races: int, random: Generator) -> Iterator[list[Positions]]:
    """Yield, for each turn until all races are over, each runner's positions in the races that it ended."""
    field = [runner.line_up(races) for runner in runners]
    while field[0].size:
        over = np.zeros(field[0].size, np.bool_)
        for runner, positions in zip(runners, field, strict=True):
            runner.advance(positions, random)
            over |= positions >= runner.home
        (ended,) = over.nonzero()
        yield [positions.take(ended) for positions in field]
        if ended.size:
            (going,) = (~over).nonzero()
            field = [positions.take(going) for positions in field]
