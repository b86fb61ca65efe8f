"""The questions that catch a slip in the stable or at the betting."""

import pygame
import pytest

from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.modes.season.horse import OwnHorse
from racegame.modes.season.last_buy import best_last_buy
from racegame.modes.season.save import season_in
from racegame.modes.season.view import SeasonView
from racegame.structs import replace
from racegame.ui.modes.season import doubts
from tests.modes.season import playing


@pytest.fixture
def opened(launch, home):
    def open_it(prepare=lambda season: None, rules=2):
        prepare(playing.begun(3, season_in(home), trainer="kick", rules=rules))
        player = launch()
        player.click("Season")
        return player, player.season

    return open_it


def read(player):
    return player.words().replace(" | ", " ")


def a_rival(race):
    return race.own.lane % len(race.runners) + 1


def idle_until_the_cup(season):
    while season.view.day < terms.CUP_DAY:
        season.enter("village")
        season.start_race(())
        while season.run_to_call():
            season.give_order("sit")
        season.settle()
        while season.step != "stable":
            season.go_on()


@pytest.mark.parametrize(
    ("rules", "is_on_own", "asks"), [(2, False, True), (2, True, False), (1, False, False)]
)
def test_a_bet_that_costs_the_orders_asks_first(opened, unpainted, rules, is_on_own, asks):
    player, season = opened(lambda season: season.enter("village"), rules)
    race = season.view.race
    player.press(pygame.K_0 + (race.own.lane if is_on_own else a_rival(race)), pygame.K_RETURN)
    assert (player.screen == "Question") == asks
    if asks:
        player.press(pygame.K_RETURN)
        assert (player.screen, season.step) == ("CourseScene", "bet")
        player.clicks("start", "confirm")
    assert season.step == "race" and season.view.today.ticket


def test_a_bet_on_the_whispered_rival_is_taken_to_be_meant(opened):
    player, season = opened(lambda season: season.enter("village"))
    view = season.view
    assert f"Stable bill tonight: {dollars(view.keep_cents)}" in read(player)
    rival = a_rival(view.race)
    player.click(f"win-on-{rival}")
    assert view.race.names[rival - 1] in doubts.about_starting(view)[0].words
    view.race = view.race.with_tip(rival)
    assert not doubts.about_starting(view)


@pytest.mark.parametrize("ware", ["offer-1", "tack-offer-1"])
def test_a_ware_in_hand_is_asked_about_and_escape_puts_it_back(opened, unpainted, ware):
    player, season = opened()
    player.clicks(ware, "enter-village")
    assert player.screen == "Question"
    player.press(pygame.K_ESCAPE)
    assert player.find("put-back")
    player.press(pygame.K_ESCAPE)
    assert player.screen == "StableScene" and not player.find("put-back")
    player.click("enter-village")
    assert season.step == "bet"


def test_the_cup_asks_first_while_money_could_raise_the_chance(opened, unpainted, monkeypatch):
    monkeypatch.setattr(terms, "KEEP", 0)
    monkeypatch.setattr("racegame.modes.season.last_buy.LEAST_GAIN", 1e-9)  # for a horse with no hope
    player, season = opened(idle_until_the_cup)
    assert best_last_buy(season.view).chance > season.view.cup.chances().win
    assert best_last_buy(SeasonView(replace(season.save.season, purse_cents=0))) is None
    player.click(f"enter-{terms.CUP}")
    assert (player.screen, season.step) == ("Question", "stable")
    player.clicks("confirm", "To the betting")
    assert player.screen == "CourseScene"


def test_the_warning_counts_what_the_sponsor_is_sure_to_pay(monkeypatch):
    view = playing.begun(3, trainer="kick", rules=2).view
    sponsored = view.horse.wearing("sponsors_cloth", None)
    assert sponsored.sponsor_cents == terms.SPONSOR_PAYS * sponsored.faces.count("none")
    assert view.warning(view.purse_cents) and not view.warning(view.purse_cents, sponsored)
    monkeypatch.setattr(OwnHorse, "sponsor_cents", view.keep_cents - 100)
    assert "sponsor" in view.warning(view.purse_cents) and not view.warning(view.purse_cents - 100)
