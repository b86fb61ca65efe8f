"""Typing a race's counts, the countdown, and the read-back before the off."""

from functools import partial

import pygame
import pytest

from racegame.modes.host.cells import Cell
from tests.ui.modes.host.volunteer import COUNTS, MOMENT, night_at, open_field

SLIP = (23, 14, 255, 21, 18, 30, 22, 19)


@pytest.fixture
def at(launch, home):
    return partial(night_at, launch, home)


@pytest.mark.parametrize("runners", [6, 8])
def test_counts_are_typed_straight_in_and_enter_after_the_last_does_nothing(at, unpainted, runners):
    player = at("selling", runners=runners)
    player.fill_in(*map(str, COUNTS[:runners]), "7", "", "")
    player.press(*[pygame.K_RETURN] * 3)
    assert (player.host.save.step, player.host.save.sold) == ("selling", COUNTS[:runners])
    assert player.find("Start the countdown")


def test_sums_and_the_keys_that_move_between_boxes(at, unpainted):
    player = at("selling")
    player.fill_in("12+9")
    player.press(pygame.K_UP, pygame.K_UP)
    player.type("+9")
    player.press(pygame.K_DOWN, pygame.K_TAB)
    player.type("5")
    player.press(pygame.K_TAB, mod=pygame.KMOD_LSHIFT)
    assert (open_field(player), player.host.save.sold[:3]) == ("tickets-on-2", (30, 0, 5))
    player.type("99")
    player.press(pygame.K_ESCAPE)
    assert (player.screen, player.app.input.editor.text) == ("SellingScene", "0")
    player.press(pygame.K_ESCAPE)
    assert player.screen == "Menu"
    player.click("Resume")
    assert open_field(player) == "tickets-on-2"


WAYS_OUT = {
    "another box": lambda player: player.click("tickets-on-5"),
    "the close": lambda player: player.click("Close the betting"),
    "the menu": lambda player: player.click("Menu"),
    "PageDown": lambda player: player.press(pygame.K_PAGEDOWN),
    "PageUp": lambda player: player.press(pygame.K_PAGEUP),
    "F1": lambda player: player.press(pygame.K_F1),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_bad_count_stops_the_step_and_a_good_one_is_kept(at, unpainted, way):
    player = at("selling")
    player.type("12+")
    WAYS_OUT[way](player)
    assert player.warning == "A number must follow each plus sign, as in 12+9."
    assert open_field(player) == "tickets-on-1" and player.find("Start the countdown")
    player.type("12+9")
    WAYS_OUT[way](player)
    assert player.host.save.sold[0] == 21


def test_the_keypad_without_num_lock_is_no_clicker(at, unpainted):
    player = at("selling")
    player.press(pygame.K_KP3)
    player.wait(1)
    player.press(pygame.K_KP9)
    assert player.find("Start the countdown")


def test_the_countdown_ticks_and_rings_but_counts_are_still_taken(at, heard):
    player = at("selling", countdown_seconds=12)
    player.type("2")
    player.press(pygame.K_PAGEDOWN)
    assert "0:12" in player.words()
    player.press(pygame.K_DOWN)
    player.type("1")
    player.wait(11.5)
    assert (heard.count("count"), heard.count("bell")) == (10, 0)
    player.wait(1)
    assert "NO MORE | TICKETS" in player.words()
    player.fill_in("4", "9")
    player.press(pygame.K_PAGEDOWN)
    assert (player.screen, player.host.save.sold[:3], heard.count("bell")) == ("ClosedScene", (2, 14, 9), 1)


def test_the_last_winner_stays_in_view_and_the_next_race_has_its_own_countdown(at):
    player = at("closed", plan=lambda host: host.edit(Cell(2, None, "sponsor"), "The Bakery"))
    player.host_until("result")
    player.host_until("selling")
    account = player.host.books.accounts[0]
    payout = player.host.terms.money(account.payout_cents)
    expected = {"RACE 2 OF 8", "Sponsored by The Bakery", account.winning_horse.name, payout}
    assert expected <= set(player.words().split(" | "))
    assert player.find("Start the countdown")


def test_a_count_that_is_far_from_the_rest_is_changed_where_it_was_typed(at):
    player = at("closed", counts=SLIP, sign="£")
    assert (
        "Number 3 has 255 tickets" in player.words() and "402 | SHOULD BE IN THE BOX | £402" in player.words()
    )
    player.wait(MOMENT)
    player.click("Start the race")
    assert "Change it or confirm it" in player.warning
    player.click("Change it")
    player.fill_in("25")
    player.press(pygame.K_PAGEDOWN)
    player.wait(MOMENT)
    player.click("Start the race")
    assert player.host.save.held[0].sold == COUNTS


def test_a_query_is_confirmed_and_the_race_started_only_after_a_moment_each(at, unpainted):
    player = at("closed", counts=SLIP)
    player.click("They are right")
    assert player.host.queries
    player.wait(MOMENT)
    player.clicks("They are right", "Start the race")
    assert (player.host.queries, player.host.save.step) == ((), "closed")
    player.wait(MOMENT)
    player.click("Start the race")
    assert player.host.save.held[0].sold == SLIP


def tap(key, player):
    player.post(pygame.KEYDOWN, key=key, mod=0, unicode="")
    player.post(pygame.KEYUP, key=key, mod=0, unicode="")


def hold(key, player):
    player.post(pygame.KEYDOWN, key=key, mod=0, unicode="")


def click_at(pixel, player):
    player.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
    player.post(pygame.MOUSEBUTTONUP, pos=pixel, button=pygame.BUTTON_LEFT)


@pytest.mark.parametrize(
    "frames_between", [pytest.param(1, marks=pytest.mark.slow), 5, pytest.param(12, marks=pytest.mark.slow)]
)
def test_no_run_of_presses_starts_a_race_or_confirms_a_query(at, unpainted, frames_between):
    player = at("welcome", auctions=[1])
    host = player.host
    starts = [host.save]
    while host.save.step != "closed":
        host.go_on()
        if host.save.step == "selling":
            host.type_count(1, "9")
        if host.save.step != "auction" or host.save.lot == 8:
            starts.append(host.save)
    host.go_back()
    host.count(1, 255)
    starts.append(host.save)
    keys = (pygame.K_RETURN, pygame.K_SPACE, pygame.K_PAGEDOWN)
    furthest = set()

    def begin_at(save):
        host.commit(save)
        player.app.env.director.show_next()
        player.frame()

    for save in starts:
        begin_at(save)
        on = next(control for control in player.scene.controls() if getattr(control, "primary", False))
        presses = [partial(how, key) for key in keys for how in (tap, hold)]
        if save.step != "closed":  # where a click on Start is meant, once the moment has passed
            presses.append(partial(click_at, player.point_at(on.box.centre)))
        for press in presses:
            begin_at(save)
            for _ in range(12):
                press(player)
                for _ in range(frames_between):
                    player.frame(0.1)
            tap(pygame.K_LSHIFT, player)
            assert (host.save.held, host.save.confirmed) == ((), ()), (save.step, press)
            furthest.add(host.save.step)
    assert "closed" in furthest


def test_no_button_of_the_read_back_is_under_one_that_leads_to_it(at, unpainted):
    player = at("selling")
    close = player.control("Close the betting").box
    player.click("Close the betting")
    boxes = [close, player.control("They are right").box, player.control("Start the race").box]
    first, *others = (pygame.Rect(box) for box in boxes)
    assert first.collidelist(others) == -1 and not others[0].colliderect(others[1])


def test_a_click_on_the_box_that_is_open_already_leaves_its_count_to_be_typed_over(at, unpainted):
    player = at("closed")
    player.click("Change a count")
    player.wait(1)
    player.click("tickets-on-1")
    player.fill_in("19")
    assert player.host.save.sold == (19, *COUNTS[1:])


def test_the_room_is_told_that_its_tickets_stand_in_a_race_that_is_run_afresh(at):
    player = at("result")
    player.clicks("Put right", "void-the-race", "confirm")
    assert "YOUR TICKETS STAND" in player.words()
