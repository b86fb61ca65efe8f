"""Plays rounds in bulk and tallies their results: a check on the exact chances that shares only the rules."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeAlias

from numpy.random import SFC64, Generator

Simulator: TypeAlias = Callable[[int, Generator], Counter[str]]  # plays that many rounds, and tallies them

BATCH = 1 << 17  # rounds: enough to hide the cost of a numpy call, and few enough to stay in the cache


def batches(
    play: Simulator, rounds: int, seed: int | None, batch_size: int = BATCH
) -> Iterator[Counter[str]]:
    """Yield the tally of one batch after another, until that many rounds have been played."""
    # numpy takes no negative seed, so the sign is a word of its own.
    words = None if seed is None else [int(seed < 0), abs(seed)]
    random = Generator(SFC64(words))
    for played in range(0, rounds, batch_size):
        yield play(min(batch_size, rounds - played), random)
