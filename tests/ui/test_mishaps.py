"""What the player is told when a file, the disk or the game itself goes wrong."""

import shutil

import pygame
import pytest

from racegame.cli import main
from racegame.modes.free_play.save import save_in
from racegame.storage.data_folder import RETRY_SECONDS
from racegame.ui.shell import message
from racegame.ui.shell.loop import Loop
from tests.tools import kill
from tests.ui.audit import faults


@pytest.fixture
def told(monkeypatch):
    words = []
    monkeypatch.setattr(message, "tell", lambda text, seconds: words.append(text))
    return words


def test_a_damaged_save_is_reported_and_the_purse_is_kept(launch, home):
    launch(save={"purse_cents": 4321})
    (home / "save.json").write_bytes(bytes(500))
    player = launch()
    assert "save.damaged-1.json" in player.words() and faults(player) == []
    player.click("Carry on")
    assert (player.screen, player.purse) == ("BettingScene", 4321)


def test_play_goes_on_under_a_warning_until_saving_resumes(launch, home):
    home.write_text("a file where the folder should be")
    player = launch(game="dice-duel", seed=2)
    player.press(pygame.K_1, pygame.K_RETURN, pygame.K_f)
    assert "Your purse cannot be saved: a file is in the place of its folder" in player.words()
    home.unlink()
    player.wait(RETRY_SECONDS + 0.2)
    assert "cannot be saved" not in player.words()
    assert save_in(home).read().purse_cents == player.purse == 10_500


def test_a_second_copy_says_so_and_changes_nothing(player, home, told, capsys, monkeypatch):
    monkeypatch.setattr(pygame, "quit", lambda: None)  # the first copy is in this process
    player.press(pygame.K_1, pygame.K_RETURN)
    saved = (home / "save.json").read_bytes()
    assert main(["play"]) == 1
    assert "open already" in told[0] and told[0] in capsys.readouterr().err
    assert (home / "save.json").read_bytes() == saved


@pytest.mark.parametrize("can_write", [True, False])
def test_an_unexpected_error_saves_logs_and_says_where(home, told, monkeypatch, tmp_path, can_write):
    def run(app):
        app.play.start("horse-race").run_to(3)
        raise ZeroDivisionError("Игры")

    monkeypatch.setattr(Loop, "run", run)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    if not can_write:
        home.write_text("a file where the folder should be")
    assert main(["play", "--size", "960x540"]) == 1
    (log,) = tmp_path.rglob("*.log")
    assert str(log) in told[0] and "ZeroDivisionError: Игры" in log.read_text("utf-8")
    if can_write:
        assert "Your purse is saved" in told[0] and save_in(home).read().open_round.tick == 3
        shutil.rmtree(home)  # on Windows this fails if the lock is still held
    else:
        assert "cannot be saved" in told[0]


def test_the_message_window_is_legible_with_a_long_path(player):
    words = f"Something went wrong. The details are in C:\\{'Users' * 30}\\crash.log. Your purse is saved."
    player.scene.controls = list
    player.scene.draw = lambda canvas: message.draw_message(canvas, words)
    assert faults(player) == []


def test_a_real_process_is_killed_and_loses_nothing(home):
    assert kill.trial(home, kills=2, seed=1)["rounds settled"] > 0
