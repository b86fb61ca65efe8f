"""The chances of the winner and of the first three, from any position and for any event dice.

The horses never affect each other, so each one's future is found alone, and they are combined at
the turn in which the race ends. A photo finish is the same as adding a uniform fraction to each final
distance. Within one unit of track an order's chance is then the integral of a polynomial of degree
five at most, which three Gauss-Legendre points give exactly. With eight horses the degree is seven,
which takes four points, and only the winner's chances are worked out.

A "spread" is an array of chances at [turn, horse, unit of track]. An axis of "spots" has the
points of each of those units.
"""

import itertools
import math
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from racegame.odds import ridden_horse
from racegame.odds.lone_horse import NEGLIGIBLE, Array, LoneRun, run
from racegame.odds.ridden_horse import Plan
from racegame.sim.horse_race import LANES, LENGTH, HorseRace, Race
from racegame.sim.orders import present_only
from racegame.sim.ridden import RiddenRace
from racegame.structs import replace

PODIUMS = tuple(itertools.permutations(LANES, 3))

# How much of a unit lies ahead of each of its three points, and their weights.
LEFT = 0.5 + math.sqrt(0.15) * np.array([[1], [0], [-1]])
WEIGHTS = np.array([[5], [8], [5]]) / 18

_HORSES = range(len(LANES))
_TRIOS = list(itertools.combinations(_HORSES, 3))
_IN_TRIO = np.array(_TRIOS).T

# For each of PODIUMS: its horses, from 0, and which of _TRIOS is left behind them.
_FIRST, _SECOND, _THIRD = np.array(PODIUMS).T - 1
_REST = np.array([[set(t).isdisjoint(p) for t in _TRIOS].index(True) for p in np.array(PODIUMS) - 1])

# Podiums that differ only in the order of the first two share a tail: a third with a trio behind it.
_TAILS, _TAIL = np.unique(_THIRD * len(_TRIOS) + _REST, return_inverse=True)
_TAIL_THIRD, _TAIL_REST = np.divmod(_TAILS, len(_TRIOS))

_TURNS_AT_ONCE = 3  # few enough that the arrays stay in the processor's cache


class _Points(NamedTuple):
    """The Gauss-Legendre points of one unit of track, as columns like LEFT and WEIGHTS."""

    left: Array
    weights: Array


_SIX_HORSE_POINTS = _Points(LEFT, WEIGHTS)


class _Endings(NamedTuple):
    """The turns that may be the last. Each chance includes that of not being home before the turn."""

    states: list[Array]  # each horse's `LoneRun.short`
    still_out: Array  # [turn, horse]
    home: Array  # the spread past the line


def wins(rules: HorseRace, race: Race, length: int = LENGTH) -> tuple[float, ...]:
    """Return each lane's chance of being first."""
    if race.order:
        return tuple(1.0 if lane == race.order[0] else 0.0 for lane in race.lanes)
    if isinstance(rules, RiddenRace):
        orders = present_only(rules.orders, race.distance(rules.lane))
        return _ridden_wins(replace(rules, orders=orders), race, length)
    return _wins(rules, race, length)


@lru_cache(64)
def _ridden_wins(rules: RiddenRace, race: Race, length: int) -> tuple[float, ...]:
    """These are slow to solve, and are asked for again: after each order, and for the evening's chart."""
    return _wins(rules, race, length)


def _wins(rules: HorseRace, race: Race, length: int) -> tuple[float, ...]:
    _, still_out, home = _endings(rules, race, length)
    horses = len(race.horses)
    points = _points_for(horses)
    rivals_behind = _behind_spot(home, still_out, points)[:, _rivals(horses)].prod(axis=2)
    first = _on_spot(home, points) * rivals_behind
    return tuple(first.sum(axis=(0, 2)).clip(max=1).tolist())


def podiums(rules: HorseRace, race: Race, length: int = LENGTH) -> dict[tuple[int, int, int], float]:
    """Return the chance of each order of the first three, by lane. The race must have six horses."""
    if not rules.has_six_lanes:
        raise ValueError("the chances of the first three are worked out only for six horses")
    if race.order:
        return {podium: 1.0 if podium == race.order[:3] else 0.0 for podium in PODIUMS}
    states, still_out, home = _endings(rules, race, length)
    short = np.zeros((*still_out.shape, length + 1))
    for horse, state in enumerate(states):
        short[:, horse, -state.shape[1] :] = np.einsum("tgc->tg", state)
    chances = np.zeros(len(PODIUMS))
    for start in range(0, len(home), _TURNS_AT_ONCE):
        turns = slice(start, start + _TURNS_AT_ONCE)
        chances += _podiums_ending(short[turns], home[turns])
    return dict(zip(PODIUMS, chances.clip(max=1).tolist(), strict=True))


@cache
def _points_for(horses: int) -> _Points:
    """Return enough points to integrate a polynomial exactly, if its degree is less than `horses`."""
    if horses == len(LANES):
        return _SIX_HORSE_POINTS
    places, weights = np.polynomial.legendre.leggauss(math.ceil(horses / 2))  # on the span from -1 to 1
    return _Points(left=(1 - places[:, None]) / 2, weights=weights[:, None] / 2)


@cache
def _rivals(horses: int) -> NDArray[np.intp]:
    """Return a row for each horse that lists all the others, counting from 0."""
    return np.array([[rival for rival in range(horses) if rival != horse] for horse in range(horses)])


def _runs(rules: HorseRace, race: Race, length: int) -> list[LoneRun]:
    """Return each horse's future. A ridden one keeps its order until the next call, and then Sits."""
    ridden_lane = rules.lane if isinstance(rules, RiddenRace) else None
    runs = [
        run(die, horse, length, rules.is_soft)
        for lane, die, horse in zip(rules.lanes, rules.dice, race.horses, strict=True)
        if lane != ridden_lane
    ]
    if isinstance(rules, RiddenRace):
        horse = race.horses[rules.lane - 1]
        plan = Plan(rules.mount, present_only(rules.orders, horse.distance))
        most_turns = min(len(each.home) for each in runs)
        runs.insert(rules.lane - 1, ridden_horse.run(plan, horse, length, rules.is_soft, most_turns))
    return runs


def _endings(rules: HorseRace, race: Race, length: int) -> _Endings:
    runs = _runs(rules, race, length)
    horizon = min(len(each.home) for each in runs)
    still_out = np.stack([each.short[:horizon].sum(axis=(1, 2)) for each in runs], axis=1)
    home = np.zeros((*still_out.shape, max(each.home.shape[1] for each in runs)))
    for horse, each in enumerate(runs):
        home[:, horse, : each.home.shape[1]] = each.home[:horizon]
    gets_home = home.sum(axis=2)
    ends_at_most = (gets_home * (still_out + gets_home)[:, _rivals(len(runs))].prod(axis=2)).sum(axis=1)
    likely = np.flatnonzero(ends_at_most > NEGLIGIBLE)
    turns = slice(likely[0], likely[-1] + 1)
    furthest = np.flatnonzero(home.any(axis=(0, 1)))[-1]
    return _Endings([each.short[turns] for each in runs], still_out[turns], home[turns, :, : furthest + 1])


def _podiums_ending(short: Array, home: Array) -> Array:
    """Each podium's chance in some turns, from the spreads on either side of the line."""
    # At [turn, first, second, unit]: the second is home there, clear behind the first or losing a photo.
    clear = _beyond(home)[:, :, None] * home[:, None]
    level = home[:, :, None] * (home[:, None] / 2)
    two_home = (clear + level).sum(axis=3)
    chances: Array = _third_home(short, home, clear, level) + _third_short(short, home.sum(axis=2), two_home)
    return chances


def _third_home(short: Array, home: Array, clear: Array, level: Array) -> Array:
    """Return each podium's chance with all three of its horses past the line."""
    in_same_unit = LEFT * (clear[..., None, :] + LEFT * level[..., None, :])
    two_ahead = _spots(_beyond(clear + level)[..., None, :] + in_same_unit)
    tails = _trios_behind(home, short.sum(axis=2)).take(_TAIL_REST, axis=1)
    tails *= _on_spot(home).take(_TAIL_THIRD, axis=1)
    chances: Array = (two_ahead @ tails.swapaxes(1, 2)[:, None]).sum(axis=0)[_FIRST, _SECOND, _TAIL]
    return chances


def _third_short(short: Array, gets_home: Array, two_home: Array) -> Array:
    """Return each podium's chance with its third horse short of the line.

    A horse that is home is ahead of the third wherever it stops, so only its total chance matters.
    """
    cut = _too_far_back(short, gets_home)
    near = short[..., cut:]
    far = short[..., :cut].sum(axis=2)
    third = _on_spot(near)
    rest = _trios_behind(near, far).swapaxes(1, 2)
    second = _spots(_beyond(near)[..., None, :] + LEFT * near[..., None, :])
    last_four = (third @ rest)[:, _THIRD, _REST]
    last_five = ((second[:, :, None] * third[:, None]) @ rest[:, None])[:, _SECOND, _THIRD, _REST]
    chances: Array = (two_home[:, _FIRST, _SECOND] * last_four + gets_home[:, _FIRST] * last_five).sum(axis=0)
    return chances


def _too_far_back(short: Array, gets_home: Array) -> int:
    """How many units cannot matter to third place, which needs one horse home and four at or behind it."""
    four_behind = short.sum(axis=1).cumsum(axis=1) ** 4 / math.factorial(4)  # an upper bound
    return int(np.searchsorted(gets_home.sum(axis=1) @ four_behind, NEGLIGIBLE))


def _on_spot(spread: Array, points: _Points = _SIX_HORSE_POINTS) -> Array:
    return _spots(points.weights * spread[..., None, :])


def _behind_spot(spread: Array, further_back: Array, points: _Points = _SIX_HORSE_POINTS) -> Array:
    """Return the chance of being behind a spot, at [turn, horse, spot].

    `further_back` is the chance of being behind all of the spread.
    """
    so_far = spread.cumsum(axis=2) + further_back[..., None]
    return _spots(so_far[..., None, :] - points.left * spread[..., None, :])


def _trios_behind(spread: Array, further_back: Array) -> Array:
    """At [turn, trio, spot]: the chance that all three are behind it."""
    behind = _behind_spot(spread, further_back)
    trios: Array = behind.take(_IN_TRIO[0], axis=1)
    trios *= behind.take(_IN_TRIO[1], axis=1)
    trios *= behind.take(_IN_TRIO[2], axis=1)
    return trios


def _beyond(spread: Array) -> Array:
    """The chance of being in any later unit."""
    beyond: Array = spread[..., ::-1].cumsum(axis=-1)[..., ::-1] - spread
    return beyond


def _spots(at_points: Array) -> Array:
    """Join the last two axes, [point, unit], into one of spots."""
    return at_points.reshape(*at_points.shape[:-2], math.prod(at_points.shape[-2:]))
