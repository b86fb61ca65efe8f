import doctest

import pytest

import racegame
from tests.paths import CHECKOUT

README = CHECKOUT / "README.md"


def test_the_readme_examples():
    text = README.read_text("utf-8").replace("```", "")
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, "README", None, 0)
    )
    assert (failed, tried >= 5) == (0, True)


def test_all_that_is_promised():
    assert racegame.__all__ == ["__version__", "play"]


@pytest.mark.parametrize("game", ["horse-race", "dice-duel", "tortoise-hare"])
def test_a_seed_fixes_the_round(game):
    assert racegame.play(game, seed=4) == racegame.play(game, seed=4) != racegame.play(game, seed=5)


def test_rolls_that_end_early_leave_the_round_unfinished():
    race = racegame.play("horse-race", rolls=[[("stumbles", -6, (1, 3))] + [(2, 2)] * 5], bet=(1, 100))
    assert race["turns"][0][0] == {
        "event": "stumbles",
        "offset": -6,
        "dice": [1, 3],
        "distance": 0,
        "carry": -2,
    }
    assert (race["order"], race["code"], race["return_cents"]) == (None, None, None)


@pytest.mark.parametrize(
    ("game", "arguments", "message"),
    [
        ("poker", {}, "the games are horse-race"),
        ("dice-duel", {"seed": "7"}, "a seed is a whole number"),
        ("dice-duel", {"rolls": 5}, "rolls are a list"),
        ("dice-duel", {"rolls": [((1, 7), (1, 1))]}, "turn 1: a die shows 1 to 6, not 7"),
        ("dice-duel", {"rolls": [((1, 1), (1, 1))] * 2}, "turn 2: The round is over"),
        ("horse-race", {"rolls": [[(1, 1)] * 5]}, "six horses"),
        ("horse-race", {"rolls": [[("burst", 3, (1, 1))] * 6]}, "4 or 5 or 6, not 3"),
        ("horse-race", {"rolls": [[("flies", 3, (1, 1))] * 6]}, "the events are"),
        ("tortoise-hare", {"rolls": [("big_hop", "sleep")]}, "the tortoise's moves are"),
        ("horse-race", {"bet": (7, 100)}, "one can bet on 1, 2"),
        ("horse-race", {"bet": (1, 99)}, r"smallest stake is \$1"),
        ("horse-race", {"bet": (1, 250.0)}, "whole number of cents"),
    ],
)
def test_a_wrong_argument_is_named(game, arguments, message):
    with pytest.raises(ValueError, match=message):
        racegame.play(game, **arguments)
