"""Whole games, played with the mouse. The seeds' results are those of `racegame run`."""

import pygame
import pytest

import racegame
from racegame.modes.free_play.save import save_in
from racegame.rounds.pacer import RacePacer

HORSES = "horse-race"
DICE = "dice-duel"
MEADOW = "tortoise-hare"


@pytest.mark.parametrize(
    ("game", "seed", "bet", "purse", "words"),
    [
        (HORSES, 1, "Horse 4", 13_000, ["YOU WIN $30", "Bold Bramble", "6/1", "$35", "$100", "$130"]),
        (HORSES, 1, "Horse 2", 9_500, ["YOU LOSE $5", "LOST", "$95"]),
        (DICE, 2, "Your dice", 10_500, ["YOU WIN $5", "beats"]),
        (DICE, 1, "Your dice", 9_500, ["YOU LOSE $5", "Pair of 5s beats pair of 1s"]),
        (DICE, 7, "Your dice", 10_000, ["STAKE RETURNED", "Both threw"]),
        (MEADOW, 3, "Hare", 10_333, ["The hare wins", "4/6", "$8.33"]),
        (MEADOW, 1, "Hare", 9_500, ["The tortoise wins", "YOU LOSE $5"]),
        (MEADOW, 962, "Tie", 85_000, ["A tie!", "150/1", "$755"]),
    ],
)
def test_two_clicks_to_a_round_and_its_receipt(launch, game, seed, bet, purse, words):
    player = launch(game=game, seed=seed)
    player.click(bet)
    player.click(player.scene.focus)
    shown = player.app.play.round
    assert player.purse == save_in(player.folder).read().purse_cents == 9_500
    player.watch()
    assert shown.report() == racegame.play(game, seed=seed)
    assert player.purse == save_in(player.folder).read().purse_cents == purse
    assert [phrase for phrase in words if phrase not in player.words()] == []
    player.click("Continue")
    assert (player.screen, player.scene.game) == ("BettingScene", game)
    assert "Click" in player.words() and not player.app.play.slip(game).tickets


def test_going_broke_and_starting_again(player):
    for label in ("Horse 1", "All in", "Start the race", "Skip"):
        player.click(label)
    assert "more than your purse" in player.control("Race again").refusal
    player.click("Continue")
    assert "Game over" in player.words()
    player.click("New purse")
    assert (player.screen, player.purse) == ("BettingScene", 10_000)


def test_rolling_again_without_leaving_the_table(launch):
    player = launch(game=DICE, seed=2)
    player.click("Your dice")
    player.click("Roll the dice")
    player.watch()
    for label in ("chip-2500", "Your dice", "Roll again"):
        player.click(label)
    assert (player.screen, player.purse) == ("DiceScene", 10_500 - 3_000)


def test_a_race_can_be_watched_for_nothing_and_run_again(player):
    for label in ("Start the race", "Skip"):
        player.click(label)
    assert "JUST WATCHING" in player.words()
    player.click("Race again")
    assert (player.screen, player.purse) == ("HorseScene", 10_000)


@pytest.mark.parametrize(
    ("game", "seed", "after"), [(HORSES, 4, 13_000), (DICE, 1, 9_500), (MEADOW, 1, 10_687)]
)
def test_a_round_that_was_closed_is_resumed_and_paid_once(launch, game, seed, after):
    player = launch(game=game, seed=seed)
    player.press(pygame.K_1, pygame.K_RETURN)
    player.until(lambda: player.app.play.round.tick == (1 if game == DICE else 4))
    player.post(pygame.QUIT)
    player.frame()
    assert not player.app.is_running
    player = launch(game=MEADOW if game == HORSES else HORSES)
    assert (player.scene.game, player.scene.is_held) == (game, game != DICE)
    if game != DICE:
        player.press(pygame.K_RETURN)
    player.watch()
    assert player.purse == launch().purse == after


def test_pause_speed_and_skip(player):
    player.click("Start the race")
    player.click((300, 700))  # cuts the bugle short
    race = player.app.play.round
    player.wait(2 * RacePacer.MOVE_SECONDS + 0.1)
    assert race.tick == 3
    player.click("Pause")
    player.wait(5)
    player.click("Resume")
    assert race.tick == 3
    player.click("4x")
    player.wait(RacePacer.MOVE_SECONDS)
    assert race.tick == 7
    player.press(pygame.K_f)
    assert race.report() == racegame.play(HORSES, seed=1)
    assert player.screen == "WinnersCircle"


def test_a_stall_or_a_minimised_window_drops_time(player):
    player.click("Start the race")
    player.wait(3)
    player.frame(60)
    player.post(pygame.WINDOWMINIMIZED)
    player.wait(10)
    assert player.app.play.round.tick == 1


def test_leaving_says_goodbye_and_keeps_the_purse(launch):
    player = launch(save={"purse_cents": 4_250})
    player.click("Leave")
    assert "Goodbye" in player.words() and "$42.50" in player.words()
    player.click("Stay")
    player.click("Leave")
    player.wait(6)
    assert not player.app.is_running
    assert launch().purse == 4_250


def test_the_keyboard_alone_plays_a_round(player):
    def tab_to(label):
        for _ in player.scene.controls():
            if player.scene.focus != player.control(label).id:
                player.press(pygame.K_TAB)
        player.press(pygame.K_RETURN)

    tab_to("chip-2500")
    tab_to("Horse 4")
    player.press(pygame.K_4, pygame.K_4, pygame.K_BACKSPACE, pygame.K_DELETE)
    tab_to("Start the race")
    player.press(pygame.K_f, pygame.K_RETURN)
    assert (player.screen, player.purse) == ("BettingScene", 25_000)
    player.press(pygame.K_r)
    assert player.app.play.slip(HORSES).total_cents == 2_500


def test_real_loading_and_a_resize_in_mid_round(launch):
    player = launch(game=DICE, seed=2, real_loading=True)
    player.click("Your dice")
    player.click("Roll the dice")
    player.app.display.resize((1280, 1024))
    player.watch()
    player.until(lambda: player.app.screen.canvas.view.size == (1280, 1024), step=0.01)
    player.click("Continue")
    assert (player.screen, player.purse) == ("BettingScene", 10_500)
