"""A ridden horse running alone.

No piece of tack has a memory, so its state is still a distance and a carry. Its moves differ from one
stretch of the course to the next, and each stretch has a table of them.
"""

import itertools
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from racegame.odds.lone_horse import CARRIES, NEGLIGIBLE, Array, LoneRun
from racegame.sim import tack
from racegame.sim.dice_duel import PIPS
from racegame.sim.horse_race import FACES, KICKS_PAST, Horse
from racegame.sim.mount import Face, Mount
from racegame.sim.orders import CALLS, MISS, NO_ORDERS, Gamble, Order, Orders, order_at
from racegame.sim.ridden import LONGEST_MOVE
from racegame.sim.tack import Piece

# The last distance of each stretch but the one that ends at the line.
_STRETCH_ENDS = sorted({*CALLS, KICKS_PAST, tack.EARLY_CALL, tack.BLINKERS_UNTIL})

# What a face and the dice can come to. Any more than the last moves the horse no further, even on a miss.
_TOTALS = range(CARRIES[0], LONGEST_MOVE - MISS + 1)
_THROWS = tuple(itertools.product(PIPS, PIPS))
_CARRIES = np.array(CARRIES)


class Plan(NamedTuple):
    """A mount, and the orders that it is to be ridden to. Where there is none, it Sits."""

    mount: Mount
    orders: Orders = NO_ORDERS


class _DiceTable(NamedTuple):
    """The different things that two dice can come to, and how each bears on the slots."""

    totals: Array  # [outcome]
    times: Array  # [outcome]
    chances: Array  # [slot, outcome]


@lru_cache(2)  # since the caller and the graphics each ask for the same turn
def run(plan: Plan, horse: Horse, length: int, is_soft: bool, most_turns: int) -> LoneRun:
    """Return the future of a mount that is not yet home, for at most so many turns."""
    room = length - horse.distance + 1
    ends = [*(end for end in _STRETCH_ENDS if horse.distance <= end < length), length]
    mount = plan.mount
    by_stretch = np.array(
        [_moves(mount.faces_at(end, is_soft), mount.tack, order_at(plan.orders, end)) for end in ends]
    )
    possible = np.flatnonzero(by_stretch.any(axis=(0, 1)))
    tables = by_stretch[:, :, possible].repeat(np.diff([horse.distance - 1, *ends]), axis=0)  # by distance
    landings = (np.arange(room)[:, None] * len(CARRIES) + possible).ravel()
    places = (room + LONGEST_MOVE) * len(CARRIES)
    state = np.zeros((room, len(CARRIES)))
    state[0, CARRIES.index(horse.carry)] = 1
    turns: list[Array] = []
    while len(turns) < most_turns and state.sum() > NEGLIGIBLE:
        moves = state[:, None] @ tables
        turns.append(
            np.bincount(landings, moves.ravel(), places).astype(np.float64).reshape(-1, len(CARRIES))
        )
        state = turns[-1][:room]
    table = np.array(turns)
    return LoneRun(table[:, :room], table[:, room:].sum(axis=2))


@lru_cache(256)  # at 10 kB each
def _moves(faces: tuple[Face, ...], worn: frozenset[Piece], order: Order) -> Array:
    """At [carry before, gain and carry after]: its chance in one turn."""
    return _totals(faces, worn, is_sitting=order == "sit") @ _moves_by_total(Mount(tack=worn).gamble(order))


@lru_cache(64)
def _totals(faces: tuple[Face, ...], worn: frozenset[Piece], is_sitting: bool) -> Array:
    """At [carry, index in _TOTALS]: the chance that the face and the dice come to that."""
    dice = _dice_table(worn, "sit" if is_sitting else "push")
    rows = [
        (slot, offset + face.bonus, 0 if face.offsets else 1, face.times, len(face.offsets or (0,)))
        for slot, face in enumerate(faces)
        for offset in face.offsets or (0,)
    ]
    slots, amounts, carried_shares, times, ways = np.array(rows).T
    offsets = (amounts + carried_shares * _CARRIES[:, None])[..., None]  # at [carry, row, outcome]
    totals = np.where(offsets > 0, offsets * times[:, None] * dice.times, offsets) + dice.totals
    cells = (
        np.minimum(totals, _TOTALS[-1]) - _TOTALS[0] + len(_TOTALS) * np.arange(len(CARRIES))[:, None, None]
    )
    chances = np.broadcast_to(dice.chances[slots] / ways[:, None], cells.shape)
    counted = np.bincount(cells.astype(np.intp).ravel(), chances.ravel(), len(CARRIES) * len(_TOTALS))
    return counted.astype(np.float64).reshape(len(CARRIES), -1)


@lru_cache(256)
def _dice_table(worn: frozenset[Piece], order: Order) -> _DiceTable:
    mount = Mount(tack=worn)
    outcomes = Counter(mount.dice(thrown, order) for thrown in _THROWS)
    chances = np.zeros((FACES, len(outcomes)))
    for column, (dice, ways) in enumerate(outcomes.items()):
        if dice.slot is None:
            chances[:, column] = ways / len(_THROWS) / FACES
        else:
            chances[dice.slot, column] = ways / len(_THROWS)
    totals = np.array([dice.total for dice in outcomes])
    return _DiceTable(totals, np.array([dice.times for dice in outcomes]), chances)


@cache
def _moves_by_total(gamble: Gamble | None) -> Array:
    """At [index in _TOTALS, gain and carry after]: its chance, once any third die has been thrown."""
    table = np.zeros((len(_TOTALS), LONGEST_MOVE + 1, len(CARRIES)))
    for (index, total), third_die in itertools.product(enumerate(_TOTALS), PIPS):
        gain = max(0, total) + (gamble.gain(third_die) if gamble else 0)
        table[index, min(LONGEST_MOVE, max(0, gain)), CARRIES.index(min(0, total))] += 1
    return table.reshape(len(_TOTALS), -1) / len(PIPS)
