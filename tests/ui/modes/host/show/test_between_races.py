"""The welcome, how to bet, the parade, the interval and the finale."""

import re

import pygame
import pytest

from racegame.cardfile.card import MOST_RACES, CardRace
from racegame.modes.host.cells import Cell
from racegame.ui.modes.host.show import interval
from racegame.ui.modes.host.show.winners import PAGE_SECONDS
from tests.ui.modes.host.show.staging import CLUB, CREST_BLUE, SOLD, club_race, run_until, stage


def text_of(player):
    """Return a frame's words with its lines joined, so that it does not matter where they wrap."""
    return player.words().replace(" | ", " ")


def shows_the_crest(player):
    blue = pygame.Color(CREST_BLUE)
    return pygame.mask.from_threshold(player.app.display.surface, blue, (2, 2, 2)).count() > 1000


def last_winner(host):
    account = host.books.accounts[-1]
    payout = host.terms.money(account.payout_cents)
    return f"RACE {account.number} WINNER {account.winner} {payout} EACH TICKET PAYS"


@pytest.mark.parametrize("has_crest", [True, False])
def test_the_welcome_says_whose_night_it_is_and_leads_to_how_to_bet(player, has_crest):
    stage(player, club_race(), CLUB, has_crest, cause_percent="40")
    run_until(player, "welcome")
    player.wait(1)
    greeting = "Oakfield Rugby Club welcomes you to Race Night in aid of the new clubhouse roof"
    assert f"{greeting} Saturday 14 March" in text_of(player)
    assert shows_the_crest(player) == has_crest
    player.press(pygame.K_PAGEDOWN)
    words = text_of(player)
    assert "Each is £2." in words and "share 60%" in words and "$" not in words
    assert "40% of ticket sales goes to the new clubhouse roof" in words
    player.press(pygame.K_PAGEUP)
    assert player.screen == "WelcomeScene"


def test_the_parade_introduces_owner_and_jockey_under_the_last_winner(player):
    host = stage(player, club_race(6), CLUB, runners="6")
    run_until(player, "parade", 2)
    player.press(pygame.K_6)
    words = text_of(player)
    assert "Prosecco Princess Owned by Ladies 1st XV, ridden by Rider F" in words
    assert "Sponsored by Murphy’s Family Butchers" in words and last_winner(host) in words


def test_the_parade_s_narrow_cards_do_not_split_a_word(player):
    host = stage(player, club_race(), CLUB)
    host.edit(Cell(1, 2, "name"), "Daydreamer")
    run_until(player, "parade", 1)
    assert "Daydreamer" in player.words().split(" | ")


def test_the_interval_counts_down_even_while_the_host_is_in_the_books(player, monkeypatch):
    def set_the_time(seconds):
        monkeypatch.setattr(interval, "monotonic", lambda: seconds)

    set_the_time(0)
    host = stage(player, club_race(), CLUB)
    run_until(player, "interval")
    words = text_of(player)
    assert f"15:00 RAISED SO FAR {host.terms.money(host.books.raised_cents)}" in words
    assert "NEXT: RACE 5 OF 8 The Prime Cut Stakes" in words and last_winner(host) in words
    for account in host.books.accounts:
        assert f"RACE {account.number} {account.winner} {account.winning_horse.name}" in words
    assert not player.scene.is_moving()

    player.clicks("Menu", "Books")
    set_the_time(61)
    player.click("Back to the night")
    assert "13:59" in text_of(player)
    set_the_time(15 * 60)
    assert player.scene.is_moving()
    assert "Please take your seats" in text_of(player) and host.save.step == "interval"


@pytest.mark.parametrize("races", [9, pytest.param(MOST_RACES, marks=pytest.mark.slow)])
def test_the_finale_shows_every_winner_page_by_page(player, races):
    host = stage(player, CardRace(), {"races": str(races)})
    run_until(player, "finale")
    pages = []
    while (page := text_of(player)) not in pages:
        pages.append(page)
        player.scene.update(PAGE_SECONDS)
    assert len(host.books.accounts) == races
    for account in host.books.accounts:
        row = f"RACE {account.number} {account.winner} {account.winning_horse.name}"
        assert sum(row in page for page in pages) == 1
    assert all(f"Together we raised {host.terms.money(host.books.raised_cents)}" in page for page in pages)


def test_the_finale_has_none_of_the_corrections(player):
    host = stage(player, club_race(), CLUB, has_crest=True, races="2")
    run_until(player, "result")
    host.void()
    run_until(player, "result", 2)
    host.declare_again(2, SOLD[::-1])
    host.correct(1, SOLD[::-1])
    run_until(player, "finale")
    player.wait(1)
    words = text_of(player)
    assert last_winner(host) in words and shows_the_crest(player)
    assert not re.search(r"void|correct|again|re-run|\bnow\b", words, re.IGNORECASE)


def test_a_night_that_made_a_loss_announces_no_total(player):
    stage(player, club_race(), {"races": "1", "owner_prize_cents": "500"})
    run_until(player, "finale")
    words = text_of(player)
    assert "Good night" in words and "raised" not in words
