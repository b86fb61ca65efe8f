"""Audits the text of each page of the set-up, when it is empty and when it is as full as it can be."""

import pytest

from racegame.cardfile.card import LONGEST
from racegame.modes.host.cells import Cell
from racegame.modes.host.save import MOST_OTHER_LINES
from tests.ui.audit import faults
from tests.ui.modes.host.test_set_up import TABS, drop, picture_at, setting_up
from tests.ui.modes.host.volunteer import night_at
from tests.ui.test_every_screen import every_size

pytestmark = pytest.mark.slow

WIDE = "W" * (LONGEST - 1)
LARGE = "9999.95"


def fill_to_the_brim(host):
    for name in ("title", "club", "cause", "date"):
        host.set_term(name, WIDE)
    host.set_term("sign", "CHF")
    for name in ("ticket", "sponsor_fee", "owner_fee", "jockey_fee", "owner_prize"):
        host.set_term(f"{name}_cents", LARGE)
    for number in (1, 2):
        for detail in ("name", "sponsor"):
            host.edit(Cell(number, None, detail), WIDE)
        for lane in host.terms.lanes:
            for detail in ("name", "owner", "jockey"):
                host.edit(Cell(number, lane, detail), f"{WIDE}{lane}")
            host.edit(Cell(number, lane, "owner_cents"), LARGE)
    for place in range(MOST_OTHER_LINES):
        host.add_line(WIDE, is_cost=True)
        host.set_line_amount(place, LARGE)


def faults_after(player, *clicks):
    player.clicks(*clicks)
    player.until(lambda: not player.app.screen.is_changing)
    return faults(player)


@every_size
def test_a_new_night(launch, home, size):
    player = setting_up(lambda **options: launch(size=size, **options), home, auctions=[2])
    for tab in TABS:
        assert faults_after(player, tab) == []
    assert faults_after(player, "The card", "next-page", "horse-1") == []
    assert faults_after(player, "Clear the card") == []
    assert faults_after(player, "Cancel", "Template") == []


@every_size
def test_a_full_night_that_is_under_way(launch, home, size, tmp_path):
    player = night_at(
        lambda **options: launch(size=size, **options), home, "selling", 2, races=50, plan=fill_to_the_brim
    )
    player.clicks("Menu", "Set-up")
    drop(player, picture_at(tmp_path / "badge.png"))
    player.wait(1)
    for tab in TABS:
        assert faults_after(player, tab) == []
    assert faults_after(player, "The card", "previous-page") == []
    assert faults_after(player, "Income and costs", "line-12-remove") == []
