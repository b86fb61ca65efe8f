"""What a new player is told: how each game is won, and once that there is a Season."""

import pygame
import pytest

from racegame.ui.settings import settings_in
from tests.ui.audit import faults


def watch_races(player, count):
    for _ in range(count):
        player.clicks("start", "skip", "continue")


def is_invited(player):
    return player.find("try-season") is not None


@pytest.fixture
def invited(launch):
    player = launch(seed=1, save={"rounds_played": 2})
    watch_races(player, 1)
    return player


def test_each_game_says_how_it_is_won(player):
    for game, words in (
        ("horse-race", "passes 100"),
        ("dice-duel", "a better pair"),
        ("tortoise-hare", "first to square 70"),
    ):
        player.click(game)
        assert words in player.words()


def test_the_invitation_comes_after_the_third_race(player, unpainted):
    watch_races(player, 2)
    assert not is_invited(player)
    watch_races(player, 1)
    assert is_invited(player)


def test_it_covers_no_control_and_leaves_enter_to_start_the_race(invited):
    invited.wait(0.3)
    assert faults(invited) == []
    boxes = [pygame.Rect(control.box) for control in invited.scene.heading_controls()]
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)
    invited.press(pygame.K_1, pygame.K_RETURN)
    assert invited.screen == "HorseScene"


def test_it_leads_to_season(unpainted, invited):
    invited.click("try-season")
    assert type(invited.app.env.director).__name__ == "SeasonDirector"


def test_declining_by_keyboard_gives_enter_back_to_start(unpainted, invited):
    while invited.scene.focus != "no-thanks":
        invited.press(pygame.K_TAB)
    invited.press(pygame.K_RETURN)
    assert not is_invited(invited) and invited.scene.focus == "start"


@pytest.mark.parametrize("answer", [["no-thanks"], ["start", "skip", "continue"], ["lobby", "back"]])
def test_it_never_comes_back(unpainted, invited, launch, answer):
    invited.clicks(*answer)
    assert invited.screen == "BettingScene" and not is_invited(invited)
    player = launch()
    watch_races(player, 1)
    assert not is_invited(player)


def test_a_player_who_has_opened_season_is_not_invited(launch, unpainted):
    launch(save={"rounds_played": 9}).click("season")
    player = launch(game="horse-race")
    watch_races(player, 1)
    assert not is_invited(player)


def test_nor_is_one_whose_season_is_older_than_the_setting(launch, home, unpainted):
    def forget_the_settings():
        store = settings_in(home)
        store.path.unlink()
        store.spare.unlink(missing_ok=True)

    launch(save={"rounds_played": 9}).clicks("season", "begin-the-season")
    player = launch(meanwhile=forget_the_settings)
    watch_races(player, 1)
    assert not is_invited(player)


def test_a_lost_purse_is_never_shown_the_winner_s_circle(launch):
    player = launch(save={"purse_cents": 0})
    art = list(player.scene.needs())
    player.click("leave")
    art += player.scene.needs()
    assert player.screen == "GoodbyeScene"
    assert not any("circle" in getattr(sheet, "name", "") for sheet in art)
