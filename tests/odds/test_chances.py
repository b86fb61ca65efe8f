from fractions import Fraction

import icepool
import numpy as np
import pytest

from racegame.odds import dice_duel, tortoise_hare
from racegame.sim.tortoise_hare import Squares


def test_the_dice_duel():
    assert dice_duel.chances() == {
        "win": Fraction(587, 1296),
        "lose": Fraction(587, 1296),
        "push": Fraction(122, 1296),
    }


def test_the_dice_duel_by_a_second_route():
    hand = icepool.map(lambda a, b: a + b + 100 * (a == b), icepool.d6, icepool.d6)
    assert (hand > hand).probability(True) == dice_duel.chances()["win"]


@pytest.mark.parametrize(
    ("squares", "expected"),
    [((1, 1), (0.408984546, 0.584859043, 0.006156411)), ((40, 55), (0.240033502, 0.752632346, 0.007334152))],
)
def test_the_tortoise_and_the_hare(squares, expected):
    chances = tortoise_hare.chances(Squares(*squares))
    assert [chances[result] for result in ("tortoise", "hare", "tie")] == pytest.approx(expected, abs=1e-9)
    assert sum(chances.values()) == pytest.approx(1, abs=1e-12)


def test_how_long_that_race_lasts():
    running = tortoise_hare.still_out("tortoise")[:, 1] * tortoise_hare.still_out("hare")[:, 1]
    assert running.sum() == pytest.approx(68.2448, abs=1e-4)
    assert [np.argmax(running <= left) for left in (0.5, 0.01)] == [62, 170]
    assert running[-1] < 1e-15
