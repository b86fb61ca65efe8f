"""The morning's screen: buying tack, what is lit, and what it does not give away."""

import pygame
import pytest

from racegame.modes.season import terms
from racegame.modes.season.save import season_in
from racegame.modes.season.tack_room import LABELS, slots_touched
from racegame.structs import replace
from racegame.ui.modes.season.stable.attention import Attention
from racegame.ui.modes.season.stable.explanations import explanation
from racegame.ui.modes.season.stable.forecast import Forecast
from racegame.ui.modes.season.stable.outlook import outlook_for
from racegame.ui.widgets.wording import fine_chance_words
from tests.modes.season import playing
from tests.ui.audit import faults


def morning(store=None, rules=2, **changes):
    season = playing.begun(3, store, trainer=None, rules=rules)
    season.commit(replace(season.save, season=replace(season.save.season, **changes)))
    season.choose_trainer("kick")
    return season


@pytest.fixture
def stable(launch, home):
    def open_it(prepare=lambda season: None, **changes):
        prepare(morning(season_in(home), **changes))
        player = launch()
        player.click("Season")
        player.wait(0.3)  # for the fade
        return player, player.season

    return open_it


def fill_the_hooks(season):
    """Leave it on the second morning with three pieces, and the money for a fourth."""
    season.buy_tack(0)
    season.buy_tack(1)
    season.enter("village")
    season.start_race(())
    while season.run_to_call():
        season.give_order("sit")
    season.settle()
    season.go_on()


def test_a_piece_is_bought_on_its_hook_and_never_by_a_double_press(stable, heard, unpainted):
    player, season = stable()
    piece = season.view.tack_offers[0].piece
    player.click("tack-offer-1", times=2)
    player.click("hook-1")  # which is taken
    player.click("put-back")
    player.click("hook-2")
    player.scene.focus = "tack-offer-1"
    player.press(pygame.K_RETURN)
    player.press(pygame.K_RETURN, is_hurried=True)
    assert season.view.purse_cents == terms.PURSE
    player.press(pygame.K_RETURN)
    player.wait(1)
    assert season.view.horse.tack[1:] == (piece,) and "bell" in heard


def test_a_fourth_piece_asks_which_to_give_up_and_can_be_put_back(stable, monkeypatch):
    monkeypatch.setattr(terms, "TACK_PRICE", 0)
    player, season = stable(fill_the_hooks)
    first, second, third = season.view.horse.tack
    piece = season.view.tack_offers[0].piece
    player.click("tack-offer-1")
    assert "NO REFUND" in player.words() and faults(player) == []
    player.press(pygame.K_RETURN)
    player.click("hook-2")
    assert season.view.horse.tack == (first, second, third)
    player.clicks("tack-offer-1", "hook-2")
    assert season.view.horse.tack == (first, piece, third)


def test_above_the_first_level_no_slot_is_suggested(stable, unpainted):
    player, season = stable(level=2)
    view = season.view
    player.clicks("offer-1", "offer-1", "offer-1")
    assert player.scene.focus == "offer-1" and not season.view.today.bought
    held = Attention(view.offers[0], is_held=True)
    assert outlook_for(view, held).preview is None and not outlook_for(view, held).lit
    assert outlook_for(view, held._replace(slot=5)).new_slot == 5
    novice = morning().view
    assert outlook_for(novice, held).new_slot == novice.suggested_slot(0)


def test_pointing_at_a_piece_lights_the_faces_that_it_bears_on():
    view = morning().view
    offer = view.tack_offers[0]
    on_offer = outlook_for(view, Attention(offer))
    worn = outlook_for(view, Attention(hook=0))
    assert on_offer.lit == slots_touched(offer.piece, view.horse.mount) and offer.piece in on_offer.mount.tack
    assert worn.lit == slots_touched(view.horse.tack[0], view.horse.mount)
    assert on_offer.lit and worn.lit


def test_a_preview_is_solved_one_race_to_a_frame():
    preview = morning().view.preview(0)
    races = (*preview.races, preview.cup)
    forecast = Forecast()
    for solved in range(len(races)):
        assert forecast.is_behind(preview) and forecast.chance(races[solved]) is None
        forecast.follow(preview)
        assert forecast.chance(races[solved]) == races[solved].chances().win
    assert not forecast.is_behind(preview)


@pytest.mark.parametrize(("twist", "warning"), [("rail", "TOP ROW"), ("weights", "FORM WILL NOT COUNT")])
def test_the_twist_is_marked_on_the_die_and_the_field_is_a_click_away(stable, twist, warning):
    player, season = stable(twist=twist)
    words = player.words()
    assert warning in words and season.view.nemesis in words and "PLAYING SAFE" in words
    assert LABELS[season.view.tack_offers[0].piece].name in words
    player.click("cup-field")
    assert player.screen == "CupField"


def test_a_season_under_the_first_rules_has_no_tack(stable):
    player, _ = stable(rules=1)
    assert not player.find("hook-1") and not player.find("tack-offer-1")
    assert "SIT" not in player.words() and "SAFE" not in player.words() and faults(player) == []


def test_a_tiny_chance_is_written_the_same_way_before_and_during_a_preview(stable):
    player, season = stable()
    assert season.view.cup.chances().win < 0.01
    assert "<1%" not in player.words() and fine_chance_words(season.view.cup.chances().win) in player.words()


def test_a_face_that_is_too_dear_can_be_tried_but_not_bought(stable, monkeypatch):
    monkeypatch.setitem(terms.FACE_PRICES, "kick", 2 * terms.PURSE)
    player, season = stable(level=2)
    player.clicks("offer-1", "face-6")
    assert "costs" in player.warning and not season.view.today.bought
    player.point_at("face-6")
    for _ in range(6):  # one for the die, one for the trainer, and one for each race
        player.frame()
    assert fine_chance_words(season.view.preview(0, 5).races[0].chances().win) in player.words()


@pytest.mark.parametrize("is_held", [False, True])
def test_tack_for_orders_says_why_the_chances_do_not_move(is_held):
    view = morning().view
    attention = Attention(view.tack_offers[0]._replace(piece="horn"), is_held=is_held)
    assert "do not change" in explanation(view, attention, outlook_for(view, attention))
