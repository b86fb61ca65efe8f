"""Calling the lots of an auction."""

import pygame
import pytest

from racegame.modes.host.cells import Cell
from tests.ui.modes.host.volunteer import MOMENT, night_at, open_field, run_to

BIDS = (60, 75, 40, 55, 90, 70, 65, 85)


@pytest.fixture
def player(launch, home):
    return night_at(launch, home, "auction", auctions=[1], sign="£")


def lots(player):
    return [(horse.owner, horse.owner_cents) for horse in player.host.race(1).horses]


def test_eight_lots_are_typed_without_a_pause_and_half_of_540_is_the_prize(player):
    assert "LOT 1 OF 8" in player.words()
    for table, bid in enumerate(BIDS, 1):
        player.fill_in(f"Table {table}", str(bid))
    assert lots(player) == [(f"Table {table}", bid * 100) for table, bid in enumerate(BIDS, 1)]
    words = player.words()
    assert "BIDS SO FAR | £540 | WINNER’S PRIZE | £270" in words and "SOLD | to Table 8 | £85" in words
    player.press(pygame.K_RETURN)
    assert player.host.save.step == "parade"


def test_a_lot_needs_both_its_buyer_and_its_bid_or_neither(player, unpainted):
    player.fill_in("", "")
    assert (player.warning, open_field(player)) == (
        "Type the buyer and the bid, or choose Not sold.",
        "buyer",
    )
    player.type("Ann")
    player.press(pygame.K_PAGEDOWN)
    assert "Lot 1 has a buyer but no bid" in player.warning and open_field(player) == "bid"
    player.fill_in("sixty")
    assert player.warning and player.host.save.lot == 1
    player.type("60")
    player.press(pygame.K_PAGEDOWN)
    player.click("Not sold", times=2)
    assert (player.host.save.lot, lots(player)[:2]) == (3, [("Ann", 6000), ("", None)])


def test_a_lot_is_called_again_to_rename_it_or_to_leave_it_unsold(player, unpainted):
    player.fill_in("Ann", "60", "Bo", "70")
    player.click("lot-1")
    player.press(pygame.K_UP)
    player.fill_in("Ann’s Folly", "", "")
    assert (player.host.race(1).horses[0].name, player.host.save.lot) == ("Ann’s Folly", 2)
    player.clicks("Not sold", "Cancel")
    assert lots(player)[1] == ("Bo", 7000)
    player.clicks("Not sold", "confirm")
    assert (lots(player)[:2], player.host.save.lot) == ([("Ann", 6000), ("", None)], 3)


def test_a_queried_bid_and_an_unfinished_lot_are_mended_at_the_read_back(player, unpainted):
    host = player.host
    player.fill_in("Ann", "60", "Bo", "700", "Cy", "55")
    run_to(host, "closed", 1)
    host.edit(Cell(1, 5, "owner"), "Di")
    player.host_until("closed")
    player.click("change-2")
    player.fill_in("70")
    player.click("change-5")
    player.type("65")
    player.press(pygame.K_TAB, pygame.K_ESCAPE)
    assert not player.find("Change it")
    player.wait(MOMENT)
    player.click("Start the race")
    assert (host.save.step, host.books.fees[0].bids_cents) == ("racing", 250_00)


def test_a_far_bid_is_marked_at_once_and_queried_before_the_parade(player):
    for table, bid in enumerate((60, 75, 400, 55, 90, 70, 65, 85), 1):
        player.fill_in(f"Table {table}", str(bid))
    assert "£400?" in player.words()
    player.press(pygame.K_RETURN)
    assert "Lot 3 fetched £400" in player.words()
    player.press(pygame.K_RETURN)
    assert (player.host.save.step, player.host.save.lot, open_field(player)) == ("auction", 3, "buyer")
    player.clicks("lot-8", "next-lot", "It is right")
    assert (player.host.save.step, player.host.bid_queries) == ("parade", ())


def test_a_bid_is_corrected_on_the_card_after_its_race(player, unpainted):
    player.fill_in("Ann", "60", "Bo", "70")
    run_to(player.host, "result", 1)
    player.host_until("result")
    player.clicks("Menu", "Set-up", "The card", "previous-page", "owner-amount-2")
    player.fill_in("7")
    assert lots(player)[1] == ("Bo", 7000)
    player.click("it-was-not-paid")
    assert (lots(player)[1], player.screen) == (("Bo", 700), "SetUpScene")
