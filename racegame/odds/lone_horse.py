"""One horse running alone: where it may be after each turn, and where it may cross the line.

But for a Kick, a horse's gains do not depend on its distance, so one table serves every place on the track.
"""

import itertools
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from racegame.sim.dice_duel import PIPS
from racegame.sim.forged import ForgedDie
from racegame.sim.horse_race import FACES, KICK, KICKS_PAST, OFFSETS, EventDie, Horse, Roll, stride

Array: TypeAlias = NDArray[np.float64]

NEGLIGIBLE = 1e-12  # a chance small enough to leave out

# A carry only shortens a stride, and only shrinks until an event replaces it. No forged face is negative.
CARRIES = range(2 * min(PIPS) + min(itertools.chain(*OFFSETS.values())), 1)


class LoneRun(NamedTuple):
    """A horse's future, with a row for each turn to come until it is all but surely home."""

    short: Array  # [turn, gain, carry]: the chance of that state after the turn, short of home
    home: Array  # [turn, units past the line - 1]: the chance of getting home there, in that very turn


def run(die: EventDie, horse: Horse, length: int, is_soft: bool = False) -> LoneRun:
    """Return the future of a horse that is not yet home."""
    if isinstance(die, ForgedDie) and die.kick and horse.distance <= KICKS_PAST:
        return _run_to_a_kick(die, horse, length, is_soft)
    states, crossings = _tables(die, horse.carry, length, is_soft)
    room = length - horse.distance
    longest = crossings.shape[1]
    within_a_stride = states[:-1, room + 1 : room + 1 + longest]
    return LoneRun(
        short=states[1:, longest : longest + room + 1],
        home=within_a_stride.reshape(len(within_a_stride), -1) @ crossings,
    )


@cache
def _strides_of(offsets: tuple[int, ...], longest: int) -> Array:
    """At [gain, carry before, carry after]: its chance in a turn with a face that has those offsets."""
    rolls = [Roll("", offset, (a, b)) for offset, a, b in itertools.product(offsets or (None,), PIPS, PIPS)]
    counts = np.zeros((longest + 1, len(CARRIES), len(CARRIES)))
    for before, roll in itertools.product(CARRIES, rolls):
        taken = stride(Horse(0, before), roll)
        counts[taken.distance, CARRIES.index(before), CARRIES.index(taken.carry)] += 1
    return counts / len(rolls)


@lru_cache(maxsize=32)
def _strides(die: EventDie, is_soft: bool, asleep: str = "") -> Array:
    """Return `_strides_of` for a whole die, on which the event that is `asleep` counts as "none"."""
    faces = [(event, die.offsets(event, is_soft), count) for event, count in die.counts().items() if count]
    longest = 2 * max(PIPS) + max(max((0, *offsets)) for _, offsets, _ in faces)
    each = [_strides_of(() if event == asleep else offsets, longest) * n for event, offsets, n in faces]
    strides: Array = np.sum(each, axis=0) / FACES
    return strides


@lru_cache(maxsize=32)  # a stable's dice and a few carries, at about 0.15 MB each
def _tables(die: EventDie, carry: int, length: int, is_soft: bool) -> tuple[Array, Array]:
    strides = _strides(die, is_soft)
    return _states(strides, carry, length), _crossings(strides)


@lru_cache(maxsize=12)
def _run_to_a_kick(die: EventDie, horse: Horse, length: int, is_soft: bool) -> LoneRun:
    """Return the future of a horse whose Kicks have yet to work.

    Its gains depend on where it is, so this table serves one starting place alone.
    """
    early = _strides(die, is_soft, asleep=KICK).swapaxes(0, 1).reshape(len(CARRIES), -1)
    late = _strides(die, is_soft).swapaxes(0, 1).reshape(len(CARRIES), -1)
    room = length - horse.distance + 1
    wakes = KICKS_PAST - horse.distance + 1
    landings = (np.arange(room)[:, None] * len(CARRIES) + np.arange(late.shape[1])).ravel()
    state = np.zeros((room, len(CARRIES)))
    state[0, CARRIES.index(horse.carry)] = 1
    turns = []
    while state.sum() > NEGLIGIBLE:
        moves = np.concatenate([state[:wakes] @ early, state[wakes:] @ late])
        turns.append(np.bincount(landings, moves.ravel()).astype(np.float64).reshape(-1, len(CARRIES)))
        state = turns[-1][:room]
    table = np.array(turns)
    return LoneRun(table[:, :room], table[:, room:].sum(axis=2))


def _states(strides: Array, carry: int, length: int) -> Array:
    """At [turns taken, longest stride + gain, carry]: its chance, for gains up to the length.

    The zeros in front give every gain a whole stride to look back on.
    """
    longest = len(strides) - 1
    state = np.zeros((longest + length + 1, len(CARRIES)))
    state[longest, CARRIES.index(carry)] = 1
    sources = np.arange(longest, len(state))[:, None] - np.arange(len(strides))
    step = strides.reshape(-1, len(CARRIES))
    states = [state]
    while states[-1].sum() > NEGLIGIBLE:
        state = np.zeros_like(state)
        state[longest:] = states[-1].take(sources, axis=0).reshape(length + 1, -1) @ step
        states.append(state)
    return np.array(states)


def _crossings(strides: Array) -> Array:
    """From each distance and carry within a stride of home, furthest first, to each unit past the line."""
    gains = strides.sum(axis=2).T
    longest = len(strides) - 1
    table = np.zeros((longest, len(CARRIES), longest))
    for reach in range(1, longest + 1):
        table[reach - 1, :, :reach] = gains[:, -reach:]
    return table.reshape(-1, longest)
