"""A new mode is its own code and one line in the registry."""

import sys

from racegame.ui.modes.registry import MODES, ModeListing
from tests.examples import piggy_bank


def test_it_is_entered_saved_reopened_and_left(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "racegame.ui.modes.piggy.director", piggy_bank)
    monkeypatch.setitem(MODES, "piggy", ModeListing("PiggyDirector", title="Piggy", icon="cup"))
    launch().clicks("Piggy", "Add a coin", "Add a coin")
    player = launch()
    assert "COINS: 2" in player.words()
    player.clicks("Menu", "Leave")
    assert launch().screen == "BettingScene"
