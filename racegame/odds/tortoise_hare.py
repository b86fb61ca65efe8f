"""The chances of tortoise, hare and tie from any pair of squares.

The animals never affect each other, so each one's chance of getting home in each turn is found
alone, and the two are then compared turn by turn.
"""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from racegame.sim.tortoise_hare import FINISH, MOVES, START, Squares, moved, total_weight

Array: TypeAlias = NDArray[np.float64]

TURNS = 1200  # the chance that a race lasts longer is under 1e-15


@cache
def still_out(animal: str) -> Array:
    """At [turn, square]: the chance that, starting on that square, it is not home after that many turns."""
    steps = np.zeros((FINISH, FINISH))
    for square in range(START, FINISH):
        for move in MOVES[animal]:
            if (landing := moved(square, move)) < FINISH:
                steps[square, landing] += move.weight / total_weight(animal)
    table = np.ones((TURNS + 1, FINISH))
    for turn in range(TURNS):
        table[turn + 1] = steps @ table[turn]
    return table


def chances(squares: Squares) -> dict[str, float]:
    """Return the chance of each result, from a position in which neither animal is home."""
    tortoise = still_out("tortoise")[:, squares.tortoise]
    hare = still_out("hare")[:, squares.hare]
    tortoise_home = -np.diff(tortoise)
    hare_home = -np.diff(hare)
    return {
        "tortoise": float(tortoise_home @ hare[1:]),
        "hare": float(hare_home @ tortoise[1:]),
        "tie": float(tortoise_home @ hare_home),
    }
