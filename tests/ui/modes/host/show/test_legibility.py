"""The text audit of every screen that a hosted night shows to the room."""

import pygame
import pytest

from racegame.structs import replace
from tests.modes.host.nights import knock_down
from tests.ui.audit import faults
from tests.ui.modes.host.show.staging import AWKWARD, CLUB, LONG, awkward_race, club_race, run_until, stage
from tests.ui.test_every_screen import SIZES

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("size", SIZES, ids=str)]


def audit(player):
    player.until(lambda: not player.app.screen.is_changing)
    return [f"{player.screen}: {fault}" for fault in faults(player)]


@pytest.mark.parametrize("is_awkward", [True, False], ids=["longest", "usual"])
def test_the_screens_between_races(launch, size, is_awkward):
    player = launch(seed=1, size=size)
    if is_awkward:
        stage(player, awkward_race(), AWKWARD, has_crest=True, races="10")
    else:
        stage(player, club_race(6), CLUB, runners="6", races="2", interval_after="1")
    found = []
    for step in ("welcome", "how to bet", "result", "interval", "parade", "finale"):
        run_until(player, step)
        found += audit(player)
    assert found == []


def test_an_auction_race_that_is_run_afresh(launch, size):
    player = launch(seed=1, size=size)
    host = stage(player, replace(awkward_race(), is_auction=True), AWKWARD, races="1", seconds="20")
    for lane in host.terms.lanes:
        knock_down(host, 1, lane, LONG, "9999.95")
    run_until(player, "result")
    host.void()
    run_until(player, "racing")
    found = audit(player)
    player.wait(10)
    player.press(pygame.K_SPACE)
    found += audit(player)
    player.press(pygame.K_SPACE)
    player.until(lambda: player.find("show-the-result"))
    found += audit(player)
    player.click("Show the result")
    assert found + audit(player) == []
