"""The endings, the collection, the trophy room's replays and the entry form of a returning player."""

import shutil

import pygame
import pytest

from racegame.modes.season import terms
from racegame.modes.season.save import SeasonSave, season_in
from racegame.modes.season.stud_book import PAGES
from racegame.modes.season.tack_room import LABELS
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.world import NAMES
from racegame.sim.tack import PIECES
from racegame.structs import replace
from racegame.ui.modes.season.colours import look_of
from tests.modes.season.careers import after_one_race, finished, season_after
from tests.modes.season.test_unlocks import SAMPLE
from tests.ui.audit import faults


@pytest.fixture
def open_with(launch, home):
    def open_with(save):
        season_in(home).write(save)
        player = launch()
        player.click("Season")
        return player

    return open_with


def audit(player):
    player.wait(0.4)  # for the scene to fade in
    assert faults(player) == []


def prose(player):
    return player.words().replace(" | ", " ")


@pytest.mark.parametrize("result", ["won", "lost", "broke"])
def test_an_ending_reveals_its_tack_and_shows_the_build(open_with, result):
    save = finished(result)
    player = open_with(save)
    new = [LABELS[piece] for piece in PIECES[12:14]]
    assert new[0].sentence not in prose(player)
    player.click((20, 600))  # a click on nothing hurries it
    words = prose(player)
    assert all(f"{label.name} {label.sentence}" in words for label in new)
    assert f"TWIST Fast field TACK {LABELS[save.room.past[-1].tack[0]].name}" in words
    assert (f"{save.room.nemesis} won the Cup, and will be waiting" in words) == (result == "lost")
    audit(player)


def test_a_later_ending_reveals_a_page_by_itself(open_with):
    player = open_with(after_one_race(season_after(TrophyRoom(openings=6))).save)
    player.wait(1.2)
    assert PAGES[NAMES[0]] in prose(player)
    player.clicks("Collection", "stud-book")
    assert "23 TO FIND" in prose(player) and PAGES[NAMES[0]] in prose(player)


def test_an_ending_that_opened_nothing_says_so(player):
    player.clicks("Season", "Begin the season", "Menu", "Give up", "Give up")
    assert "NOTHING NEW" in prose(player) and "before its first race" in prose(player)


def test_the_collection_tells_what_is_open_and_when_the_rest_will_be(open_with):
    room = finished("won").room
    player = open_with(SeasonSave(room=room))
    player.click("Collection")
    assert "TACK · 10 TO FIND" in prose(player) and "CUPS · 6 TO WIN" in prose(player)
    worn = room.winning_tack[0]
    player.point_at(f"tack-{worn.replace('_', '-')}")
    assert f"{LABELS[worn].sentence} It has won a Gold Cup." in prose(player)
    player.point_at("tack-gold-bit")
    assert "5 more seasons" in prose(player) and "Gold bit" not in prose(player)
    player.clicks("cups", "level-3")
    assert "Win the Gold Cup at Open level first." in prose(player)
    audit(player)
    player.press(pygame.K_ESCAPE)
    assert player.screen == "NamingScene"


def test_the_longest_page_fits_its_card(open_with):
    player = open_with(
        SeasonSave(room=TrophyRoom(openings=30, nemesis=max(PAGES, key=lambda n: len(PAGES[n]))))
    )
    player.clicks("Collection", f"page-{NAMES.index(player.season.room.nemesis) + 1}")
    assert "Your nemesis." in prose(player)
    audit(player)


def test_a_race_is_replayed_from_the_trophy_room_and_leads_back_there(open_with):
    save = finished("won")
    trophy = save.room.past[-1]
    player = open_with(replace(save, room=save.room.after(finished("lost").season), season=None))
    director = player.app.env.director
    player.clicks("Trophy room", "season-1")
    room = player.scene
    player.click("watch-day-10")
    player.until(lambda: player.screen == "HorseScene")
    context = player.scene.context
    preview = context.preview
    assert context.round.rules == trophy.rules_of(10) and "push" in context.round.rules.orders
    assert preview.names[preview.own_lane - 1] == trophy.name and preview.weather.startswith("cup")
    assert preview.looks[preview.own_lane - 1] == look_of(trophy.colours)
    player.clicks("Skip", "Trophy room")
    assert player.scene is room and player.app.env.director is director
    player.click("Back")
    assert player.screen == "NamingScene"


def test_a_code_that_was_edited_is_refused_in_words(open_with, unpainted):
    room = finished("won").room
    (trophy,) = room.past
    edited = replace(trophy, races=(replace(trophy.races[0], code="oops"), *trophy.races[1:]))
    player = open_with(SeasonSave(room=replace(room, past=(edited,))))
    player.clicks("Trophy room", "watch-day-1")
    assert player.screen == "TrophyScene" and "day 1 is damaged" in player.warning


def test_an_old_trophy_shows_its_places_and_has_no_races_to_watch(open_with, tmp_path):
    shutil.copy(SAMPLE, tmp_path / "season.json")
    player = open_with(SeasonSave(room=season_in(tmp_path).read().room))
    player.click("Trophy room")
    assert "before races were recorded" in prose(player) and not player.find("watch-day-1")
    audit(player)


def test_the_entry_form_says_what_a_level_does_and_one_click_begins(open_with):
    player = open_with(SeasonSave(room=finished("won").room))
    player.click("Open")
    assert terms.RIDDEN_LEVELS[2].sentence in prose(player)
    player.click("Begin the season")
    assert (player.season.view.name, player.season.view.level) == ("Biscuit", 2)
