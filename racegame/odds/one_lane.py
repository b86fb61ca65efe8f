"""One horse's chances of the first three places, from the start, when many dice are tried against one field.

The method is that of `horse_race`. The rivals are combined first, into the horse's chances given where it
is after each turn, so that each die tried against them costs one product of arrays.
"""

from functools import lru_cache

import numpy as np

from racegame.odds.horse_race import LEFT, WEIGHTS
from racegame.odds.lone_horse import NEGLIGIBLE, Array, run
from racegame.sim.dice_duel import PIPS
from racegame.sim.forged import FORGED, ON_SOFT, ForgedDie
from racegame.sim.horse_race import LENGTH, Horse

PLACES = 3

_LONGEST = 2 * max(PIPS) + max(max(each) for kind in (*FORGED.values(), *ON_SOFT.values()) for each in kind)
_LINE = LENGTH + 1
_TOO_SOON = LENGTH // _LONGEST  # turns in which no horse can be home


@lru_cache(maxsize=1024)
def chances(die: ForgedDie, rivals: tuple[ForgedDie, ...], is_soft: bool) -> tuple[float, ...]:
    """Return a horse's chances of being first, in the first two and in the first three."""
    spread = _spread(die, is_soft and die.mud > 0)
    given = _given(rivals, is_soft)
    size = min(spread.size, given.shape[1])
    return tuple(min(1.0, max(0.0, each)) for each in (given[:, :size] @ spread.ravel()[:size]).tolist())


@lru_cache(maxsize=2048)  # at about 20 kB each; a season meets a hundred or two
def _spread(die: ForgedDie, is_soft: bool) -> Array:
    """At [turn, distance]: the chance of being there, and of not being home before that turn."""
    short, home = run(die, Horse(), LENGTH, is_soft)
    spread = np.zeros((len(home), _LINE + _LONGEST))
    spread[:, :_LINE] = np.einsum("tgc->tg", short)
    spread[:, _LINE : _LINE + home.shape[1]] = home
    return spread[_TOO_SOON:].copy()


@lru_cache(maxsize=128)
def _given(rivals: tuple[ForgedDie, ...], is_soft: bool) -> Array:
    """At [places - 1, turn and distance]: the chance that the race ends then, with such a horse placed."""
    spreads = [_spread(die, is_soft and die.mud > 0) for die in rivals]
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
