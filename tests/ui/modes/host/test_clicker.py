"""A presenter's clicker steps through the whole night."""

from functools import partial

import pygame
import pytest

from tests.ui.modes.host.volunteer import COUNTS, MOMENT, night_at

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def at(launch, home):
    return partial(night_at, launch, home)


def steps_reached(player, key, until):
    steps = []
    while player.host.save.step != until:
        assert len(steps) < 40, steps
        if player.host.save.step == "closed":
            player.wait(MOMENT)
        if player.host.save.step == "racing":
            player.until(lambda: player.find("show-the-result"))
        player.press(key)
        steps.append(player.host.save.step)
        if steps[-1] == "selling" and not any(player.host.save.sold):
            player.fill_in(*map(str, COUNTS))
    return steps


def test_a_whole_night_forwards(at):
    player = at("welcome", races=2, interval_after=1, seconds=20, auctions=[2])
    race = ["parade", "selling", "selling", "closed", "racing", "result"]
    expected = ["how to bet", *race, "interval", *["auction"] * 8, *race, "finale", "accounts"]
    assert steps_reached(player, pygame.K_PAGEDOWN, until="accounts") == expected
    player.press(pygame.K_PAGEDOWN)
    assert player.screen == "BooksScene"
    assert steps_reached(player, pygame.K_PAGEUP, until="result") == ["finale", "result"]


def test_back_as_far_as_the_last_result_with_the_counts_kept(at):
    player = at("closed", number=2, interval_after=1, auctions=[2])
    expected = ["selling", "selling", "parade", *["auction"] * 8, "interval", "result"]
    assert steps_reached(player, pygame.K_PAGEUP, until="result") == expected
    player.press(pygame.K_PAGEUP)
    assert (player.host.save.step, player.host.save.sold) == ("result", COUNTS)


def test_a_running_race_is_neither_skipped_nor_voided_but_a_paused_one_goes_on(at):
    player = at("racing")
    race = player.scene
    player.press(pygame.K_PAGEDOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_SPACE)
    assert player.scene is race and race.is_held
    player.press(pygame.K_PAGEDOWN)
    assert player.scene is race and not race.is_held


def test_a_bounce_is_one_press(at):
    player = at("welcome")
    player.press(*[pygame.K_PAGEDOWN] * 3, is_hurried=True)
    assert player.host.save.step == "how to bet"


@pytest.mark.parametrize("detour", [[], ["Rules"], ["Books"], ["Set-up"], ["Put right"]], ids=str)
def test_it_leads_out_of_a_detour_to_the_step_that_the_night_is_at(at, detour):
    player = at("interval", number=2, interval_after=1)
    screen = player.screen
    player.clicks("Menu", *detour)
    for _ in range(2):
        if player.screen != screen:
            player.press(pygame.K_PAGEDOWN)
    assert (player.screen, player.host.save.step) == (screen, "interval")
