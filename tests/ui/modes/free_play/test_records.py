import pygame
import pytest

from racegame.rounds.replay import replay
from racegame.structs import replace
from racegame.ui.app import Viewer


def play(player, tab, bet):
    player.click(tab)
    player.click(bet)
    player.press(pygame.K_RETURN)
    played = player.app.play.round
    player.click("Skip")
    return played


@pytest.mark.parametrize(
    ("tab", "bet"),
    [
        ("Horse Race", "Horse 2"),
        ("Dice Duel", "Your dice"),
        ("Tortoise & Hare", "Hare"),
        ("Full card", "Win on 1"),
    ],
)
def test_a_round_shows_its_code_and_a_click_replays_it_for_nothing(player, home, tab, bet):
    copied = []
    player.app.env.copy = copied.append
    played = play(player, tab, bet)
    first = player.scene.context.preview
    assert played.code in player.words()
    player.click("Copy the code")
    assert copied == [played.code]
    player.click("Continue")
    saved = (home / "save.json").read_bytes()
    player.click("Records")
    player.click("Recent round 1")
    assert played.code in player.words()
    player.until(lambda: player.screen != "ReplayTitle")
    replayed = player.scene.context
    assert replayed.round.tick < 2
    assert (replayed.preview.names, replayed.preview.looks) == (first.names, first.looks)
    assert "PURSE" not in player.words()
    player.wait(0.5)
    player.press(pygame.K_f)
    assert replayed.round.report() == played.report()
    assert "No money has moved" in player.words().replace(" | ", " ")
    player.click("Back to records")
    player.press(pygame.K_ESCAPE)
    assert (player.screen, (home / "save.json").read_bytes()) == ("BettingScene", saved)


def test_a_code_can_be_typed_and_a_mistyped_one_is_caught(player):
    player.click("Records")
    player.enter("Round code", "20N3-HP2J-7W8N-17A4")
    assert (player.screen, player.warning) == ("RecordsScene", "That round code is mistyped.")
    player.type("20n3 hp2j 7w8n 17a3")
    player.press(pygame.K_RETURN, pygame.K_f)
    assert player.scene.context.round.code == "20N3-HP2J-7W8N-17A3"


def test_the_fair_dice_page_draws_what_was_rolled(player):
    race = play(player, "Horse Race", "Horse 1")
    player.click("Continue")
    player.click("Records")
    player.click("Fair dice")
    words = player.words()
    assert f"{12 * race.tick} DICE" in words and "ORDINARY LUCK" in words and "TOO FEW TO JUDGE" in words


def test_the_viewer_plays_a_code_to_its_end_and_touches_no_file(home):
    code = "20N3-HP2J-7W8N-17A3"
    viewer = Viewer(home, code)
    viewer.env.preferences.change(replace(viewer.env.settings, speed=4))
    viewer.step(0.1)
    viewer.scenes.top.controls()[0].action()  # skips
    assert viewer.scenes.top.context.round.outcome == replay(code).round.finish()
    viewer.scenes.top.controls()[0].action()
    viewer.close()
    assert not viewer.is_running and not home.exists()
