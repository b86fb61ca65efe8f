"""Walks the screens of Race Night and Season at each size, with the widest names and the largest sums."""

from functools import partial

import pytest

from racegame.cardfile.card import LONGEST
from racegame.modes.host.cells import Cell
from racegame.modes.host.counts import MOST_TICKETS
from racegame.modes.season.save import season_in
from racegame.sim.horse_race import LANES
from tests.modes.season import playing
from tests.ui.audit import faults
from tests.ui.modes.host.volunteer import MOMENT, night_at
from tests.ui.modes.season.owner import Owner
from tests.ui.modes.season.test_season import seed_that
from tests.ui.test_every_screen import NAMES, every_size

pytestmark = pytest.mark.slow

WIDE = "W" * (LONGEST - 2)


@pytest.fixture
def look(launch):
    """Clicks, waits and audits. The test fails at its end if anything was found."""
    found = set()

    def look(player, *clicks, wait=0):
        player.clicks(*clicks)
        player.wait(wait)
        player.until(lambda: not player.app.screen.is_changing)
        found.update(f"{player.screen}: {fault}" for fault in faults(player))

    yield look
    assert not found, "\n".join(sorted(found))


@every_size
@pytest.mark.parametrize("game", ["Pick a horse", "Full card"])
def test_a_party_of_eight(launch, look, size, game):
    player = launch(size=size, seed=5)
    look(player, "Race Night")
    look(player, "Party", game, "3 races", *["Add a player"] * 5, "Add a computer")
    party = player.party
    for seat, name in enumerate(NAMES, 1):
        player.enter(f"Name {seat}", name)
    look(player, "Phones", "Phone 3")
    party.join(party.guests[2].name, "away")
    look(player, "Help")
    look(player, "Done", "Lock")
    look(player, "Lock", "Menu", "Rules")
    player.clicks("Done", "Resume", "Start the party")
    for race in range(3):
        look(player, wait=0.5)
        for seat in range(7):
            player.click(f"Seat {seat + 1}")
            for lane in LANES if not race else [seat % 6 + 1]:
                player.click(f"Horse {lane}" if game == "Full card" or race else "Horse 1")
            if game == "Full card":
                player.click("All in")
        look(player, wait=0.5)
        if not race:
            look(player, "Players")
            look(player, "Done", "Start the race", wait=5)
            look(player, "Pause", "Cash out seat 2", wait=5)
            look(player, "Skip")
            look(player, "Confirm")
        else:
            player.clicks("Start the race", "Skip", "Confirm")
        look(player, "Continue", wait=2)
        if not party.is_over:
            player.click("Next race")
    assert player.screen == "PodiumScene"


@every_size
def test_the_desk_of_a_hosted_night(launch, look, size, home):
    player = night_at(partial(launch, size=size), home, "auction", auctions=[1, 2], plan=fill_widely, races=3)
    host = player.host
    look(player)
    for lane in range(1, 7):
        player.fill_in(WIDE, "8888.88" if lane > 1 else "1")
    look(player, wait=0.5)
    look(player, "Not sold")
    player.host_until("selling")
    for lane in host.terms.lanes:
        host.count(lane, MOST_TICKETS if lane > 2 else lane)
    look(player, "tickets-on-3")
    look(player, "Start the countdown")
    look(player, "Close the betting", wait=MOMENT)
    look(player, "change-1")
    look(player, "Menu", "Rules")
    player.host_until("result")
    look(player)
    look(player, "Menu", "Put right")
    look(player, "Void race 1")
    look(player, "Void it")
    player.host_until("result")
    player.clicks("Menu", "Put right", "Correct a count")
    player.fill_in(*["8888"] * 7, "88")
    look(player)
    look(player, "Correct it")
    player.clicks("No", "Menu", "Put right", "Correct a count")
    player.fill_in(*["7777"] * 8)
    player.clicks("Correct it", "Yes")
    player.host_until("auction")
    look(player)
    player.fill_in(WIDE, "1", WIDE, "88.88", WIDE, "88.88")
    player.host_until("selling")
    look(player, "Start the countdown", wait=host.terms.countdown_seconds + 1)
    look(player, "Close the betting", wait=MOMENT)
    look(player, "change-1")
    player.click("Done")
    player.wait(MOMENT)
    look(player, "They are right", wait=MOMENT)
    player.host_until("result")
    look(player, "Menu", "Put right", "End the night")
    look(player, "End it")
    player.click("Keep it")
    player.host_until("accounts")
    look(player)
    look(player, "races")
    look(player, "notes")
    look(player, "New night")


def fill_widely(host):
    for term in (("title", WIDE), ("sign", "CHF"), ("ticket_cents", "88.88"), ("countdown_seconds", "15")):
        host.set_term(*term)
    for number in range(1, host.terms.races + 1):
        host.edit(Cell(number, None, "name"), f"{WIDE}{number}")
        host.edit(Cell(number, None, "sponsor"), WIDE)
        host.edit(Cell(number, None, "sponsor_cents"), "8888.88")
        for lane in host.terms.lanes:
            host.edit(Cell(number, lane, "name"), f"{WIDE}{lane}")
    while not host.why_not_add_line():
        line = len(host.save.other_lines)
        host.add_line(WIDE[:20] + str(line), is_cost=line < 2)
        host.set_line_amount(line, "8888.88")


@every_size
def test_a_season(launch, look, size, home):
    player, seen = (
        launch(size=size, seed=seed_that(lambda season: season.view.result == "won", rules=2)),
        set(),
    )
    look(player, "Season", "Trophy room")
    player.click("Back")
    player.enter("Name", NAMES[0])
    look(player)
    player.clicks("Begin the season", "Menu")
    for page in ("Rules", "The forge", "Betting"):
        look(player, page)
    player.clicks("Done", "Resume")
    owner = Owner(player)

    def look_if_new():
        view = owner.season.view
        state = (
            player.screen,
            view.day == 10,
            len(view.offers),
            bool(view.step == "bet" and view.slip.tickets),
        )
        if state not in seen:
            seen.add(state)
            look(player, wait=6 if player.screen == "HorseScene" else 0.3)

    owner.play(look=look_if_new)
    look(player, wait=2)
    look(player, "Trophy room")
    for shelf in ("Collection", "cups", "stud-book"):
        look(player, shelf)
    player.clicks("Back", "Back", "Leave")
    (home / "season.json").unlink()
    (home / "season.backup.json").unlink()
    playing.play(playing.begun(1, season_in(home)), bot="random")
    player = launch(size=size)
    look(player, "Season")
    assert player.screen == "EpilogueScene"
