import pytest

from racegame.sim.dice_duel import Hand, Throw


@pytest.mark.parametrize(
    ("player", "house", "result", "reason"),
    [
        ((5, 5), (3, 4), "win", "Pair of 5s beats 7"),
        ((6, 4), (1, 1), "lose", "Pair of 1s beats 10"),
        ((1, 2), (3, 4), "lose", "7 beats 3"),
        ((6, 5), (6, 4), "win", "11 beats 10"),
        ((3, 3), (2, 2), "win", "Pair of 3s beats pair of 2s"),
        ((2, 2), (1, 3), "win", "Pair of 2s beats 4"),
        ((4, 4), (4, 4), "push", "Both threw a pair of 4s"),
        ((1, 6), (3, 4), "push", "Both threw 7"),
    ],
)
def test_who_wins_and_why(player, house, result, reason):
    throw = Throw(Hand(*player), Hand(*house))
    assert (throw.result, throw.reason) == (result, reason)


@pytest.mark.parametrize(
    ("player", "first", "hangs"),
    [((6, 6), 3, False), ((6, 6), 6, True), ((1, 2), 5, False), ((3, 4), 2, True), ((2, 2), 5, True)],
)
def test_whether_the_last_die_matters(player, first, hangs):
    assert Throw(Hand(*player), Hand(first, 1)).hangs_on_last_die is hangs
