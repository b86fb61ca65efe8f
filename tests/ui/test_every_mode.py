"""Walks the screens of Race Night and Season at each size, with the widest names and the largest sums."""

import pygame
import pytest

from racegame.cardfile.card import LONGEST
from racegame.modes.host.held_race import MOST_TICKETS
from racegame.modes.season.save import season_in
from racegame.sim.horse_race import LANES
from tests.modes.season import playing
from tests.ui.audit import faults
from tests.ui.modes.season.owner import Owner
from tests.ui.modes.season.test_season import seed_that
from tests.ui.test_every_screen import NAMES, every_size

pytestmark = pytest.mark.slow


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
def test_a_party_of_eight(launch, look, size):
    player = launch(size=size, seed=5)
    look(player, "Race Night")
    player.clicks("Party", "3 races", *["Add a player"] * 5, "Add a computer")
    for seat, name in enumerate(NAMES, 1):
        player.enter(f"Name {seat}", name)
    look(player)
    look(player, "Menu", "Rules")
    player.clicks("Done", "Resume", "Start the party")
    party = player.party
    for race in range(3):
        while party.at_the_mouse is not None:
            for lane in LANES if not race else [party.at_the_mouse % 6 + 1]:
                party.slip.back([party.slip.board.offer("win", (lane,))], 100)
            party.slip.all_in()
            if party.save.turns_taken == 6:
                look(player)
            player.click("Done")
        if not race:
            look(player)
            look(player, "Start the race", wait=5)
            look(player, "Pause", "Cash out seat 2")
            look(player, "Skip")
        else:
            player.clicks("Start the race", "Skip")
        look(player, "Continue", wait=2)
        if not party.is_over:
            player.click("Next race")
    assert player.screen == "PodiumScene"


@every_size
def test_a_hosted_night(launch, look, size, tmp_path):
    wide = "W" * (LONGEST - 2)
    rows = (f"{wide}{race},{wide},{wide}{lane},{wide}\n" for race in range(7) for lane in LANES)
    (tmp_path / "card.csv").write_text("Race,Sponsor,Horse,Owner\n" + "".join(rows))
    player = launch(size=size, seed=5)
    player.clicks("Race Night", "Host")
    host = player.host
    for name in ("missing " * 12, "card.csv"):
        player.post(pygame.DROPFILE, file=str(tmp_path / name))
        look(player, wait=0.1)
        player.press(pygame.K_RETURN)
    terms = {
        "title": wide,
        "races": "2",
        "sign": "CHF",
        "ticket_cents": "88.88",
        "owner_prize_cents": "8888.88",
    }
    for term in terms.items():
        host.set_term(*term)
    look(player)
    look(player, "Print the card")
    look(player, "Done", "Menu", "Rules")
    look(player, "Done", "Resume", "Begin")
    player.click("Sell tickets")
    for lane in LANES:
        host.count(lane, MOST_TICKETS if lane > 2 else lane)
    look(player)
    look(player, "Close the betting")
    look(player, "Start the race", wait=7)
    look(player, "Skip", "Skip")
    look(player, "Menu", "Accounts", "Correct race 1", "One fewer on 6")
    player.clicks(
        "Done", "Back to the night", "Continue", "Sell tickets", "Close the betting", "Start the race"
    )
    look(player, "Skip", "Skip")
    look(player, "Continue")
    assert player.screen == "AccountsScene"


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
