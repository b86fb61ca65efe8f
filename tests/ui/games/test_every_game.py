"""Whatever is in the registry is bet on, played and paid in the window, with its text audited."""

import pytest

import racegame
from racegame.games.registry import GAMES
from tests.ui.audit import faults


@pytest.mark.parametrize("game", GAMES)
def test_a_bet_pays_what_the_core_says_and_every_screen_is_legible(launch, game):
    player = launch(game=game, seed=3)
    slip = player.app.play.slip(game)
    offer = slip.board.offers[0]
    slip.back([offer], 500)
    assert faults(player) == []
    player.click("start")
    player.wait(0.5)
    assert faults(player) == []
    player.click("skip")
    player.wait(0.5)
    assert faults(player) == []
    expected = racegame.play(game, seed=3, bet=(offer.selection[0], 500))
    assert player.purse == 9500 + expected["return_cents"]
