"""One horse running alone: where it may be after each turn, and where it may cross the line.

A horse's gains do not depend on its distance, so one table serves every place on the track.
"""

import itertools
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from racegame.sim.dice_duel import PIPS
from racegame.sim.horse_race import FACES, OFFSETS, EventDie, Horse, Roll, stride

Array: TypeAlias = NDArray[np.float64]

NEGLIGIBLE = 1e-12  # a chance small enough to leave out

_ROLLS = {
    event: [
        Roll(event, offset, (first, second))
        for offset, first, second in itertools.product(offsets or (None,), PIPS, PIPS)
    ]
    for event, offsets in OFFSETS.items()
}
# A carry only shortens a stride, and only shrinks until an event replaces it, so these show both limits.
_FIRST_STRIDES = [stride(Horse(), roll) for rolls in _ROLLS.values() for roll in rolls]
CARRIES = range(min(first.carry for first in _FIRST_STRIDES), 1)
LONGEST_STRIDE = max(first.gain for first in _FIRST_STRIDES)


class Run(NamedTuple):
    """A horse's future, with a row for each turn to come until it is all but surely home."""

    short: Array  # [turn, gain, carry]: the chance of that state after the turn, short of home
    home: Array  # [turn, units past the line - 1]: the chance of getting home there, in that very turn


def run(die: EventDie, horse: Horse, length: int) -> Run:
    """For a horse that is not yet home."""
    states, crossings = _tables(die, horse.carry, length)
    room = length - horse.distance
    within_a_stride = states[:-1, room + 1 : room + 1 + LONGEST_STRIDE]
    return Run(
        short=states[1:, LONGEST_STRIDE : LONGEST_STRIDE + room + 1],
        home=within_a_stride.reshape(len(within_a_stride), -1) @ crossings,
    )


@cache
def _strides_of(event: str) -> Array:
    """At [gain, carry before, carry after]: its chance in a turn with that event."""
    counts = np.zeros((LONGEST_STRIDE + 1, len(CARRIES), len(CARRIES)))
    for before, roll in itertools.product(CARRIES, _ROLLS[event]):
        taken = stride(Horse(0, before), roll)
        counts[taken.distance, CARRIES.index(before), CARRIES.index(taken.carry)] += 1
    return counts / len(_ROLLS[event])


@lru_cache(maxsize=32)  # a stable's dice and a few carries, at about 0.15 MB each
def _tables(die: EventDie, carry: int, length: int) -> tuple[Array, Array]:
    strides = np.sum([_strides_of(event) * count / FACES for event, count in die.counts().items()], axis=0)
    return _states(strides, carry, length), _crossings(strides)


def _states(strides: Array, carry: int, length: int) -> Array:
    """At [turns taken, LONGEST_STRIDE + gain, carry]: its chance, for gains up to the length.

    The zeros in front give every gain a whole stride to look back on.
    """
    state = np.zeros((LONGEST_STRIDE + length + 1, len(CARRIES)))
    state[LONGEST_STRIDE, CARRIES.index(carry)] = 1
    sources = np.arange(LONGEST_STRIDE, len(state))[:, None] - np.arange(len(strides))
    step = strides.reshape(-1, len(CARRIES))
    states = [state]
    while states[-1].sum() > NEGLIGIBLE:
        state = np.zeros_like(state)
        state[LONGEST_STRIDE:] = states[-1].take(sources, axis=0).reshape(length + 1, -1) @ step
        states.append(state)
    return np.array(states)


def _crossings(strides: Array) -> Array:
    """From each distance and carry within a stride of home, furthest first, to each unit past the line."""
    gains = strides.sum(axis=2).T
    table = np.zeros((LONGEST_STRIDE, len(CARRIES), LONGEST_STRIDE))
    for reach in range(1, LONGEST_STRIDE + 1):
        table[reach - 1, :, :reach] = gains[:, -reach:]
    return table.reshape(-1, LONGEST_STRIDE)
