from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racegame.betting.prices import Price, ladder, price_for
from racegame.games.registry import GAMES
from tests.classic import CLASSIC_GAMES


def test_classic_prices():
    prices = {
        name: [str(offer.price) for offer in game.board().offers]
        for name, game in GAMES.items()
        if name in CLASSIC_GAMES
    }
    assert prices == {
        "horse-race": ["6/1"] * 6,
        "dice-duel": ["1/1"],
        "tortoise-hare": ["11/8", "4/6", "150/1"],
    }


@pytest.mark.parametrize(
    ("price", "stake", "returned"),
    [((6, 1), 1000, 7000), ((4, 6), 500, 833), ((11, 8), 101, 239), ((4, 6), 3 * 10**30, 5 * 10**30)],
)
def test_a_return_is_rounded_down_to_the_cent(price, stake, returned):
    assert Price(*price).pays(stake) == returned


def test_the_ladder_climbs_from_end_to_end():
    rungs = ladder()
    assert (str(rungs[0]), str(rungs[-1])) == ("1/100", "100000/1")
    assert all(low.multiple < high.multiple for low, high in pairwise(rungs))
    assert all(10 * high.wins <= 11 * low.wins for low, high in pairwise(rungs) if low.wins >= 500)


@given(st.fractions(0, 1, max_denominator=10**6))
def test_a_price_is_the_longest_rung_that_leaves_the_house_two_per_cent(chance):
    fitting = [rung for rung in ladder() if chance * rung.multiple <= Fraction(98, 100)]
    offered = fitting and chance * fitting[-1].multiple >= Fraction(88, 100)
    assert price_for(chance) == (fitting[-1] if offered else None)


def test_the_edges_of_the_rule():
    assert str(price_for(Fraction(49, 100))) == "1/1"
    assert str(price_for(Fraction(49, 100) + Fraction(1, 10**12))) == "10/11"
    assert price_for(0) is price_for(0.98) is price_for(1e-7) is None
