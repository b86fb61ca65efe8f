"""Art that is wanted only for later waits its turn, and only what is bulky is ever loaded twice."""

import pygame
import pytest

from racegame.ui.gfx.assets import Assets, Bulky, Chore
from racegame.ui.gfx.sheets import KitFile
from racegame.ui.gfx.viewport import Viewport


@pytest.fixture
def assets():
    assets = Assets(Viewport((640, 360)))
    yield assets
    assets.close(wait=True)


def test_what_is_for_later_waits_until_it_is_asked_for(assets):
    done = []
    now, later, last = (Chore(done.append, (name,)) for name in ("now", "later", "last"))
    assets.keep([now], later=[later])
    assets.keep([now, last], later=[later])
    assets[last]
    assert done == ["now", "last"]
    assets[later]
    assert done == ["now", "last", "later"]


def test_what_is_for_later_stays_if_it_has_loaded(assets):
    done = []
    kept, dropped = (Chore(done.append, (name,)) for name in ("kept", "dropped"))
    assets.keep([], later=[kept, dropped])
    assets.wait()
    assets.keep([], later=[kept])
    assert assets.has([kept])
    assert not assets.has([dropped])
    assets.wait()
    assert done == ["kept", "dropped"]


class Sheet:
    """A stand-in for a sheet, which notes each time that it is loaded."""

    def __init__(self, loads):
        self._loads = loads

    def load(self, view):
        self._loads.append(self)


class BulkySheet(Sheet, Bulky):
    pass


def test_a_bulky_sheet_gives_up_its_room_while_other_art_loads(assets):
    loads = []
    bulky, first, second = BulkySheet(loads), Sheet(loads), Sheet(loads)
    assets.keep([], later=[bulky, first])
    assets.wait()
    assets.keep([], later=[bulky, first, second])
    assert not assets.has([bulky])
    assets.wait()
    assert loads == [first, bulky, second, bulky]


def test_a_bulky_sheet_stays_if_it_is_needed_or_if_no_other_art_is_to_load(assets):
    loads = []
    bulky, other = BulkySheet(loads), Sheet(loads)
    assets.keep([bulky])
    assets.wait()
    assets.keep([bulky], later=[other])
    assets.wait()
    assets.keep([other], later=[bulky, Chore(int)])
    assets.wait()
    assert loads == [bulky, other]


@pytest.fixture
def window():
    pygame.display.set_mode((8, 8))
    yield
    pygame.display.quit()


def test_a_kit_keeps_only_the_pictures_that_the_last_scene_used_and_those_made_ready(window, assets):
    kit_file = KitFile("season/kit", ready=("board",))
    assets.keep([kit_file])
    board, anvil, spark = (assets[kit_file].picture(name) for name in ("board", "anvil", "spark"))
    assets.keep([kit_file])
    assert assets[kit_file].picture("anvil") is anvil
    assets.keep([kit_file])
    assert assets[kit_file].picture("anvil") is anvil
    assert assets[kit_file].picture("board") is board
    assert assets[kit_file].picture("spark") is not spark
