"""One horse's chances of the first three places, when many dice or orders are tried against one field.

The method is that of `horse_race`. The rivals are combined first, into the horse's chances given where it
is after each turn, so that each horse tried against them costs one product of arrays.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from racegame.odds import lone_horse, ridden_horse
from racegame.odds.horse_race import LEFT, WEIGHTS
from racegame.odds.lone_horse import NEGLIGIBLE, Array
from racegame.odds.ridden_horse import Plan
from racegame.sim.dice_duel import PIPS
from racegame.sim.forged import FORGED, ForgedDie
from racegame.sim.horse_race import LENGTH, Horse
from racegame.sim.ridden import LONGEST_MOVE

Entrant: TypeAlias = ForgedDie | Plan

PLACES = 3
USUAL_TURNS = 20  # that a mount is followed for, even against a faster field, so that one answer serves all
MOST_TURNS = 64  # that it is followed for as a rival; by then, a field that has a forged die is long home

_LINE = LENGTH + 1
_LONGEST_UNRIDDEN = 2 * max(PIPS) + max(max(offsets.in_form) for offsets in FORGED.values())
_TOO_SOON = LENGTH // _LONGEST_UNRIDDEN  # turns in which no such horse can be home


class Placed(NamedTuple):
    """A horse, and where it is."""

    entrant: Entrant
    horse: Horse = Horse()


@lru_cache(maxsize=1024)
def chances(own: Entrant, rivals: tuple[Entrant, ...], is_soft: bool) -> tuple[float, ...]:
    """Return a horse's chances, from the start, of being first, in the first two and in the first three."""
    field = tuple(map(Placed, rivals))
    if any(isinstance(entrant, Plan) for entrant in (own, *rivals)):
        return chances_from(Placed(own), field, is_soft)
    # Equal dice, such as Mud and Burst on soft going, are told apart by rounding alone. Leaving out the
    # cells that only a mount can use keeps that rounding, and so a seed's seasons, as they were released.
    given = _given(field, is_soft).reshape(PLACES, -1, _LINE + LONGEST_MOVE)
    spread = _spread_of(Placed(own), is_soft, MOST_TURNS)
    cells = np.s_[..., _TOO_SOON:, : _LINE + _LONGEST_UNRIDDEN]
    return _product(given[cells].reshape(PLACES, -1), spread[cells])


def chances_from(own: Placed, rivals: tuple[Placed, ...], is_soft: bool) -> tuple[float, ...]:
    """Do as `chances` does, from any position in which no horse is home."""
    given = _given(rivals, is_soft)
    turns = given.shape[1] // (_LINE + LONGEST_MOVE)
    spread = _spread_of(own, is_soft, most_turns=max(turns, USUAL_TURNS))
    return _product(given, spread)


def _product(given: Array, spread: Array) -> tuple[float, ...]:
    """Return the chances of a horse with that spread, over the turns that both arrays have."""
    size = min(spread.size, given.shape[1])
    return tuple(min(1.0, max(0.0, each)) for each in (given[:, :size] @ spread.ravel()[:size]).tolist())


def _spread_of(placed: Placed, is_soft: bool, most_turns: int) -> Array:
    """Return a horse's spread, asking for it in such a way that an answer serves as often as it can."""
    entrant = placed.entrant
    if isinstance(entrant, Plan):
        return _spread(placed, is_soft and entrant.mount.feels_the_going, most_turns)
    return _spread(placed, is_soft and entrant.mud > 0, MOST_TURNS)


@lru_cache(maxsize=128)  # at about 25 kB each; a day of a season meets a few dozen
def _spread(placed: Placed, is_soft: bool, most_turns: int) -> Array:
    """At [turn, distance]: the chance of being there, and of not being home before that turn."""
    entrant, horse = placed
    if isinstance(entrant, Plan):
        short, home = ridden_horse.run(entrant, horse, LENGTH, is_soft, most_turns)
    else:
        short, home = lone_horse.run(entrant, horse, LENGTH, is_soft)
    spread = np.zeros((len(home), _LINE + LONGEST_MOVE))
    spread[:, horse.distance : _LINE] = np.einsum("tgc->tg", short)
    spread[:, _LINE : _LINE + home.shape[1]] = home
    return spread


@lru_cache(maxsize=32)  # at about 50 kB each
def _given(rivals: tuple[Placed, ...], is_soft: bool) -> Array:
    """At [places - 1, turn and distance]: the chance that the race ends then, with such a horse placed."""
    spreads = [_spread_of(rival, is_soft, MOST_TURNS) for rival in rivals]
    horizon = min(map(len, spreads))
    field = np.array([spread[:horizon] for spread in spreads])
    field = field[:, : np.count_nonzero(field.sum(axis=2).prod(axis=0) > NEGLIGIBLE)]
    so_far = field.cumsum(axis=2)
    short = so_far[:, :, LENGTH, None]
    running = so_far[:, :, -1, None]
    # Behind this, a horse cannot be third in any turn that a rival ends: that needs three rivals behind it.
    matters = ((running - short).sum(axis=0) * so_far.sum(axis=0) ** PLACES).sum(axis=0) > NEGLIGIBLE
    cut = min(LENGTH, int(matters.argmax()))
    behind = so_far[:, None, :, cut:] - LEFT[..., None] * field[:, None, :, cut:]
    given = np.zeros((PLACES, *field.shape[1:]))
    given[..., cut:] = _ahead(behind, running)
    given[..., cut:_LINE] -= _ahead(behind[..., : _LINE - cut], short)  # with nobody home, the race goes on
    return given.cumsum(axis=0).reshape(PLACES, -1)


def _ahead(behind: Array, anywhere: Array) -> Array:
    """Return the chance that none, one or two rivals are ahead, at [rivals ahead, turn, distance].

    `behind` is at [rival, point, turn, distance].
    """
    none = behind[0]
    one = anywhere[0] - behind[0]
    two = np.zeros(())
    for back, total in zip(behind[1:], anywhere[1:], strict=True):
        front = total - back
        two = two * back + one * front
        one = one * back + none * front
        none = none * back
    return np.array([np.einsum("p,ptd->td", WEIGHTS[:, 0], each) for each in (none, one, two)])
