"""A fourth game is its own code and two registrations. Everything else finds it."""

import dataclasses
import json
from typing import ClassVar

import pygame
import pytest

import racegame
from racegame.bench import measurements
from racegame.cli import main
from racegame.errors import GameError
from racegame.games import registry
from racegame.ui.games.registry import SCREENS
from tests.examples import high_card
from tests.ui.audit import faults


@pytest.fixture(autouse=True)
def registered():
    registry.register(high_card.GAME)
    SCREENS["high-card"] = high_card.SCREENS
    yield
    del registry.GAMES["high-card"], SCREENS["high-card"]


def printed(capsys, *words):
    assert main(words) == 0
    return capsys.readouterr().out


def test_it_is_bet_on_saved_played_recorded_and_replayed(launch, capsys):
    expected = racegame.play("high-card", seed=2, bet=("middle", 500))
    player = launch(seed=2)
    player.clicks("High Card", "middle")
    player.wait(1)
    assert faults(player) == []
    player.click("Rules")
    assert "One card is cut from five." in player.words()
    player.clicks("Done", "Cut the cards")
    player = launch()
    assert (player.screen, player.purse) == ("HighCardScene", 9500)
    player.watch()
    assert player.purse == 9500 + expected["return_cents"]
    assert "Middle" in player.words() and expected["code"] in player.words()
    player.clicks("Continue", "Records")
    player.wait(1)
    assert "High Card" in player.words() and faults(player) == []
    player.click("Recent round 1")
    player.press(pygame.K_f)
    assert f"The card is {expected['card']}" in player.words()
    assert "High Card" in printed(capsys, "status")


def test_the_commands_know_it(capsys):
    played = json.loads(printed(capsys, "run", "high-card", "--seed", "2", "--json"))
    assert printed(capsys, "replay", played["code"], "--text").splitlines() == [
        f"High Card, round code {played['code']}",
        f"The card is {played['card']}.",
    ]
    assert json.loads(printed(capsys, "odds", "high-card", "--json")) == {
        "chances": {"low": 0.4, "middle": 0.2, "high": 0.4},
        "prices": {"low": "11/8", "middle": "7/2", "high": "11/8"},
    }
    assert racegame.play("high-card", rolls=[3], bet=("middle", 1000))["return_cents"] == 4500


def test_it_is_simulated_and_benchmarked_by_its_own_rules(capsys):
    tally = json.loads(printed(capsys, "simulate", "high-card", "-n", "5000", "--seed", "1", "--json"))
    assert tally["counts"] == pytest.approx({"low": 2000, "middle": 1000, "high": 2000}, abs=120)
    assert measurements.rounds_a_second("high-card") > 0


def test_a_game_that_could_be_mistaken_for_another_is_refused():
    class Other(high_card.HighCard, frozen=True, tag="mistagged"):
        name: ClassVar = "other-game"

    for change, cause in (
        ({}, "called high-card already"),
        ({"rules": Other()}, "a code_number of its own"),
        ({"rules": Other(), "code_number": 14}, "that name as their tag"),
    ):
        with pytest.raises(ValueError, match=cause):
            registry.register(dataclasses.replace(high_card.GAME, **change))


def test_a_game_with_no_screens_is_named(launch, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(GameError, match="high-card has no screens"):
        patch.delitem(SCREENS, "high-card")
        launch()
