"""The choice of a trainer, the Cup's field and the betting, under both sets of rules."""

import pygame
import pytest

from racegame.modes.season import rulebook, terms
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.save import season_in
from racegame.modes.season.tack_room import LABELS
from racegame.modes.season.view import SeasonView
from racegame.structs import replace
from tests.modes.season import playing
from tests.ui import audit


@pytest.fixture
def choosing(launch, home):
    def open_the_choice(rules=2, **changes):
        season = playing.begun(3, season_in(home), trainer=None, rules=rules)
        season._write(replace(season._diary, **changes))
        player = launch()
        player.click("Season")
        return player

    return open_the_choice


def faults(player):
    """Return what is hard to read, once the scene has faded in and the pointer is out of the way."""
    player.point_at((1, 1))
    player.wait(0.3)
    return audit.faults(player)


def read(player):
    return player.words().replace(" | ", " ")


def test_the_cup_and_each_gift_are_posted_before_a_trainer_is_chosen(choosing):
    player = choosing(twist="weights", nemesis="Marmalade")
    view, words = player.season.view, read(player)
    assert all(LABELS[piece].sentence in words for piece in view.gifts.values())
    assert view.cup.twist.sentence in words and "NO FORM IN THIS CUP" in words
    assert not faults(player)
    player.click("cup-field")
    words = read(player)
    assert all(name in words for name in view.cup.names) and "won the last Cup that you lost" in words
    assert not faults(player)
    player.press(pygame.K_RETURN)
    assert (player.screen, player.season.step) == ("TrainerScene", "trainer")


def test_a_season_under_rules_1_has_a_field_and_rules_of_its_own(choosing):
    player = choosing(rules=1)
    player.click("cup-field")
    assert player.screen == "CupField" and "emesis" not in read(player) and not faults(player)
    player.press(pygame.K_ESCAPE, pygame.K_F1)
    assert player.find("the-cup") and not player.find("riding")


def test_every_page_of_the_rules_can_be_read(choosing):
    player = choosing()
    player.press(pygame.K_F1)
    for title in rulebook.chapters(is_ridden=True):
        player.click(title)
        assert not faults(player), title


def test_backing_a_rival_is_known_to_cost_the_orders_before_it_is_done(choosing):
    player = choosing()
    player.clicks("trainer-1", "enter-village")
    race = player.season.view.race
    rival = race.own.lane % len(race.runners) + 1
    assert "must Sit" in player.control(f"win-on-{rival}").hint and "must Sit" in read(player)
    assert f"{race.steady_order.title()} at every call" in player.control(f"win-on-{race.own.lane}").hint
    player.click(f"win-on-{rival}")
    assert "must Sit" in player.control("start").note and not faults(player)


@pytest.mark.parametrize(("share", "has_a_star"), [(0.9, False), (1.1, True)])
def test_a_star_needs_a_real_gain_and_enter_starts_with_no_bet(choosing, monkeypatch, share, has_a_star):
    monkeypatch.setattr(SeasonRaceCard, "edge", lambda race, offer: share * terms.LEAST_GOOD_EDGE)
    player = choosing()
    player.clicks("trainer-1", "enter-village")
    assert ("+1%" in player.words()) == has_a_star
    player.press(pygame.K_RETURN)
    assert player.season.step == "race" and not player.season.view.today.ticket


@pytest.mark.parametrize("is_in_form", [False, True])
def test_the_fair_says_whether_a_prize_would_be_in_form(launch, home, monkeypatch, is_in_form):
    playing.play(playing.begun(3, season_in(home), rules=2), lambda season: season.step == "fair")
    monkeypatch.setattr(SeasonView, "would_be_in_form", lambda view, kind: is_in_form)
    player = launch()
    if player.find("Season"):
        player.click("Season")
    assert ("The prize, in form" in read(player)) == is_in_form and not faults(player)
