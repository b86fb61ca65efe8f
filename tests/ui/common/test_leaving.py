"""Nothing is lost on the way out without a question."""

import errno
import shutil

import pygame
import pytest

from racegame.cli import main
from racegame.modes.free_play.save import save_in
from racegame.modes.host.save import host_in
from racegame.modes.season.save import season_in
from racegame.storage import store
from racegame.ui.shell.loop import Loop
from tests.ui.audit import faults


class Disk:
    """A pretend disk, on which every save fails while `is_full` is set."""

    is_full = False


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()
    write_whole = store.write_whole

    def write(path, data):
        if disk.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")
        write_whole(path, data)

    monkeypatch.setattr(store, "write_whole", write)
    return disk


def close_window(player):
    player.post(pygame.WINDOWCLOSE)
    player.post(pygame.QUIT)
    player.frame()


@pytest.mark.parametrize(
    ("clicks", "label", "saved_text"),
    [
        ([], "Rename horse 2", lambda home: save_in(home).read().names[1]),
        (
            ["Race Night", "Host", "The card"],
            "Owner 1",
            lambda home: host_in(home).read().card[0].horses[0].owner,
        ),
        (["Season"], "Name", lambda home: season_in(home).read().entry.name),
    ],
)
def test_closing_the_window_keeps_what_is_being_typed(player, home, unpainted, clicks, label, saved_text):
    player.clicks(*clicks, label)
    player.type("Dobbin")
    close_window(player)
    assert not player.app.is_running
    assert saved_text(home) == "Dobbin"


def test_text_that_cannot_be_kept_holds_the_window_open_once(player, home):
    player.clicks("Race Night", "Host", "seconds")
    player.type("180")
    close_window(player)
    assert "from 20 s to 120 s. Close again" in player.words()
    close_window(player)
    assert not player.app.is_running
    assert host_in(home).read().terms.seconds == 45


@pytest.mark.parametrize("text", ["0", "ten"])
def test_a_stake_that_is_being_typed_does_not_hold_it_open(player, text):
    player.click("Stake")
    player.type(text)
    close_window(player)
    assert not player.app.is_running


def test_leave_names_what_is_unsaved_and_goodbye_does_not_call_it_saved(player, disk):
    player.click("Season")
    disk.is_full = True
    player.clicks("Begin the season", "Menu", "Leave", "Race Night", "Host", "Begin", "Menu", "Leave", "Back")
    player.click("Leave")
    lost = "Your settings, your season and the hosted night"
    assert player.screen == "UnsavedQuestion"
    assert f"{lost} could not be saved: No space left on device." in player.words().replace(" | ", " ")
    player.press(pygame.K_RETURN)
    assert player.screen == "BettingScene"
    player.clicks("Leave", "Leave anyway")
    words = player.words().replace(" | ", " ")
    assert f"{lost} could not be saved" in words
    assert "is saved" not in words
    player.wait(1)
    assert faults(player) == []
    player.click("Close")
    assert not player.app.is_running


def test_the_window_s_cross_asks_until_there_is_room(player, home, disk):
    disk.is_full = True
    player.press(pygame.K_1, pygame.K_RETURN)
    for _ in range(2):
        close_window(player)
        assert [type(scene).__name__ for scene in player.app.scenes.stack] == [
            "HorseScene",
            "UnsavedQuestion",
        ]
    disk.is_full = False
    close_window(player)
    assert not player.app.is_running
    assert save_in(home).read().purse_cents == 9500


def test_ctrl_c_says_what_it_could_not_save(disk, monkeypatch, capsys):
    def run(app):
        disk.is_full = True
        app.play.rename(1, "Dobbin")
        raise KeyboardInterrupt

    monkeypatch.setattr(Loop, "run", run)
    assert main(["play", "--size", "960x540"]) == 130
    assert "Your purse cannot be saved: No space left on device." in capsys.readouterr().err


@pytest.mark.skipif("os.name == 'nt'", reason="Windows does not delete a folder whose lock is held")
def test_a_folder_that_was_deleted_is_whole_again_before_goodbye(launch, home, unpainted):
    launch(save={"purse_cents": 4321}).clicks("Season", "Begin the season", "Menu", "Leave")
    player = launch()
    shutil.rmtree(home)
    player.click("Leave")
    assert player.screen == "GoodbyeScene"
    assert save_in(home).read().purse_cents == 4321
    assert season_in(home).read().season.step == "trainer"
