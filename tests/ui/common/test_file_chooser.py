import os
import threading

import platformdirs
import pygame
import pytest

from racegame.errors import BadInput
from racegame.storage import browsing
from racegame.ui.common.file_chooser import choose_file
from tests.ui.audit import faults
from tests.ui.test_every_screen import every_size


@pytest.fixture
def folders(tmp_path, monkeypatch):
    """A home whose Downloads has twenty cards, of which the last is the newest, and a folder."""
    home = tmp_path / "someone"
    monkeypatch.setattr("pathlib.Path.home", lambda: home)
    for name in ("desktop", "documents", "downloads"):
        (home / name).mkdir(parents=True)
        monkeypatch.setattr(platformdirs, f"user_{name}_path", lambda name=name: home / name)
    for number in range(20):
        card = home / "downloads" / f"card {number}.CSV"
        card.touch()
        os.utime(card, (1e9 + number, 1e9 + number))
    for name in ("photo.png", ".hidden.csv", "~$open.csv"):
        (home / "downloads" / name).touch()
    (home / "downloads" / ("W" * 100)).mkdir()
    return home


def settle(player):
    player.frame()
    player.until(lambda: not player.scene.is_moving() and not player.app.is_loading)
    player.wait(1)


def ask(player, chosen):
    choose_file(player.app.env, "Open a card", [".csv"], chosen)
    settle(player)
    return player


def test_it_opens_at_the_newest_file_which_enter_chooses(launch, folders):
    chosen = []
    player = ask(launch(), chosen.append)
    player.press(pygame.K_RETURN)
    assert chosen == [folders / "downloads" / "card 19.CSV"]
    assert player.screen != "FileChooser"


def test_only_files_of_the_kind_are_listed_and_then_folders(folders):
    names = [entry.path.name for entry in browsing.entries(folders / "downloads", [".csv"])]
    assert names == [*(f"card {number}.CSV" for number in reversed(range(20))), "W" * 100]


def test_the_wheel_and_the_keys_move_through_the_list(launch, folders):
    chosen = []
    player = ask(launch(), chosen.append)
    player.press(pygame.K_PAGEDOWN)
    player.post(pygame.MOUSEWHEEL, x=0, y=3)
    player.press(pygame.K_DOWN, pygame.K_RETURN)
    assert chosen == [folders / "downloads" / "card 11.CSV"]


def test_a_typed_path_is_followed_or_explained(launch, folders):
    chosen = []
    player = ask(launch(), chosen.append)
    player.enter("path", "nowhere")
    assert "no file or folder" in player.warning
    player.press(pygame.K_ESCAPE)
    player.enter("path", f'"{folders}"')
    settle(player)
    player.enter("path", "downloads/photo.png")
    assert chosen == [folders / "downloads" / "photo.png"]


def test_a_file_that_is_refused_leaves_it_open(launch, folders):
    def refuse(path):
        raise BadInput("That is no picture.")

    player = ask(launch(), refuse)
    player.click("entry-0")
    assert (player.screen, player.warning) == ("FileChooser", "That is no picture.")


def test_a_drive_that_does_not_answer_stops_no_frame(launch, folders, monkeypatch):
    player = ask(launch(), print)
    answer = threading.Event()
    monkeypatch.setattr(browsing, "places", lambda: answer.wait() and [])
    player.click("Desktop")
    assert "Looking" in player.words()
    player.click("Cancel")
    assert player.screen != "FileChooser"
    answer.set()


@every_size
def test_its_text_is_easy_to_read(launch, folders, size):
    player = ask(launch(size=size), print)
    assert faults(player) == []
    player.press(pygame.K_PAGEDOWN)
    assert faults(player) == []
    player.click("entry-10")
    settle(player)
    assert "Nothing here ends in .csv" in player.words()
    assert faults(player) == []
