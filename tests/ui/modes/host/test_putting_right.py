"""Correcting a count, voiding a race, ending early, and reading it all in the books."""

from functools import partial

import pygame
import pytest

from racegame.modes.host.cells import Cell
from tests.ui.modes.host.volunteer import COUNTS, MOMENT, night_at

EVEN = (25,) * 8


@pytest.fixture
def at(launch, home):
    return partial(night_at, launch, home)


def with_a_slip_retyped(at):
    """255 was typed for 25 on a loser, so each of 25 winning tickets was to get $8.60 in place of $4."""
    player = at("result", counts=(255, *EVEN[1:]))
    assert player.host.books.accounts[0].winner != 1
    player.clicks("Put right", "Correct a count")
    player.fill_in("25")
    return player


def test_both_outcomes_are_shown_and_nothing_changes_until_the_question_is_answered(at):
    player = with_a_slip_retyped(at)
    before = player.host.save
    words = player.words()
    assert "PAYS | $4 | PAID IN ALL | $100 | THIS RACE RAISES | $100" in words
    assert "PAYS | $8.60 | PAID IN ALL | $215 | THIS RACE RAISES | −$15" in words
    player.click("Correct it")
    player.press(pygame.K_RETURN)
    player.click("Cancel")
    assert player.host.save == before and player.find("Put right")


@pytest.mark.parametrize(
    ("answer", "payout", "note"), [("No", "$4", "Declared again"), ("Yes", "$8.60", "Corrected")]
)
def test_the_payout_is_declared_again_only_if_nobody_has_been_paid(at, answer, payout, note):
    player = with_a_slip_retyped(at)
    player.clicks("Correct it", answer)
    assert payout in player.words().split(" | ")
    assert player.host.books.accounts[0].sold == EVEN
    player.clicks("Menu", "Books", "notes")
    assert note in player.words()


def test_a_slip_in_a_correction_is_queried_too(at):
    player = with_a_slip_retyped(at)
    assert "Please check" not in player.words()
    player.fill_in("244")
    assert "Please check. Number 2 has 244 tickets, and the others about 25." in player.words()


def test_an_earlier_race_is_corrected_from_the_books_which_lead_back_to_the_night(at, unpainted):
    player = at("selling", number=3)
    player.type("7")
    player.clicks("Menu", "Books", "Race by race", "correct-race-1", "Correct it")
    assert player.warning == "No count has been changed."
    player.fill_in("+2")
    player.clicks("Correct it", "Yes")
    assert player.find("correct-race-2")
    player.click("Back to the night")
    assert (player.screen, player.host.save.sold[0]) == ("SellingScene", 7)
    assert player.host.books.accounts[0].sold == (25, *COUNTS[1:])


def test_a_running_race_is_voided_and_run_afresh_on_the_same_tickets(at, unpainted):
    player = at("racing")
    host = player.host
    seed = host.save.held[0].seed
    player.wait(8)
    player.press(pygame.K_ESCAPE)
    assert not player.find("Set-up") and not player.find("Books")
    player.clicks("Put right", "Void race 1")
    player.press(pygame.K_RETURN)
    assert host.save.step == "racing"
    player.clicks("Void race 1", "Void it")
    assert player.scene.bill.title.startswith("Re-run")
    player.click("Close the betting")
    player.wait(MOMENT)
    player.click("Start the race")
    assert (host.save.held[0].sold, host.round.tick, len(host.save.void)) == (COUNTS, 0, 1)
    assert host.save.held[0].seed != seed


@pytest.mark.parametrize(
    ("sponsor", "answers", "raised_cents"),
    [("", [], 100_00), ("The Bakery", ["Keep it"], 130_00), ("The Bakery", ["Hand it back"], 100_00)],
)
def test_ending_early_asks_about_money_for_unrun_races_if_there_is_any(
    at, unpainted, sponsor, answers, raised_cents
):
    player = at("result", counts=EVEN, sponsor_fee_cents=30)
    player.host.edit(Cell(5, None, "sponsor"), sponsor)
    player.clicks("Put right", "End the night", "End it", *answers)
    assert (player.host.save.step, player.host.books.raised_cents) == ("finale", raised_cents)


def test_the_rules_are_in_the_night_s_currency_in_the_lobby_too(at):
    player = at("parade", sign="£")
    player.press(pygame.K_F1)
    assert "£1" in player.words() and "$" not in player.words()
    player.clicks("Done", "Menu", "Leave")
    player.press(pygame.K_F1)
    player.click("host")
    assert "tickets at £1" in player.words()


def test_a_new_night_is_asked_about_first(at, unpainted):
    player = at("accounts", races=1)
    player.click("New night")
    player.press(pygame.K_RETURN)
    assert player.host.save.held
    player.clicks("New night", "confirm")
    assert (player.host.save.step, player.host.save.held) == ("setup", ())
