"""The page in headless Chromium at phones' sizes, against the real game on loopback."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from racegame.betting.money import dollars
from racegame.modes.party.mode import Party
from racegame.modes.party.save import party_in
from racegame.phones import switch
from tests.chromium import chromium
from tests.modes.party.parties import party_of
from tests.phones.handset import LARGE, SIDEWAYS, UPRIGHT, Handset

pytestmark = pytest.mark.browser

MARKUP = "<img src=x>W&amp;W"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def player(launch, unpainted, monkeypatch):
    monkeypatch.setattr(switch, "USUAL_PORT", 0)
    return launch(seed=1, phones=True, phones_address="127.0.0.1")


@pytest.fixture
def handset(browser):
    made = []

    def handset(size=UPRIGHT, player=None, **options):
        meanwhile = (lambda: player.frame(0)) if player else (lambda: None)
        made.append(Handset(browser, size, meanwhile, **options))
        return made[-1]

    yield handset
    complaints = [complaint for phone in made for complaint in phone.complaints()]
    for context in {phone.context["browserContextId"] for phone in made}:
        browser.call("Target.disposeBrowserContext", browserContextId=context)
    assert complaints == []


def all_fit(phones, screen):
    for phone in phones:
        phone.wait_until(lambda phone=phone: phone.screen == screen)
        assert phone.misfits() == []


@pytest.mark.parametrize("game", ["pick", "full-card"])
def test_three_phones_a_mouse_and_a_computer_reach_the_podium(player, handset, game):
    phones = [handset(size, player) for size in (UPRIGHT, SIDEWAYS, LARGE)]
    for phone, name in zip(phones, ("Zoë", MARKUP, "W" * 18), strict=True):
        phone.join(player.app.phones_link, name)
    player.clicks("Add a computer", "3 races", game)
    all_fit(phones, "setup")
    assert MARKUP in phones[0].text
    player.click("Start the party")
    party = player.party
    while not party.is_over:
        all_fit(phones, f"betting {game}")
        assert phones[0].is_in_sight("#horse-6" if game == "pick" else "#show-on-6")
        for lane, phone in enumerate(phones, 1):
            phone.tap(f"#horse-{lane}" if game == "pick" else f"#show-on-{lane}")
            phone.tap("#ready")
            phone.wait_for("Ready!")
        player.clicks("Horse 4", "Start the race")
        assert {ticket.seat: ticket.offer.selection[0] for ticket in party.tickets[:3]} == {1: 1, 2: 2, 3: 3}
        player.until(lambda: player.scene.shown_tick == 1)
        all_fit(phones, f"racing {game}")
        if game == "full-card":
            phones[0].tap("#place-on-5")
            phones[0].wait_for("Bet taken")
            phones[1].tap("#cash-out")
            phones[1].wait_for("Cashed out for")
            assert len(party.round.commands) == 2
        player.clicks("Skip", "Confirm")
        all_fit(phones, "result")
        player.click("Continue")
        if not party.is_over:
            player.click("Next race")
    player.wait(2)
    all_fit(phones, "podium")
    for seat, phone in enumerate(phones, 1):
        assert phone.evaluate("purse.textContent") == dollars(party.standings[seat].cents)
        asked = [event["request"]["url"] for event in phone.events("Network.requestWillBeSent")]
        assert all(url.startswith("http://127.0.0.1:") for url in asked) and len(asked) > 10


def test_a_typed_address_asks_for_the_code_and_a_reload_remembers_it(player, handset):
    phone = handset(player=player)
    address, code = player.app.phones_link.rsplit("/", 1)
    phone.open(address)
    phone.fill_in("#code", code.lower())
    phone.wait_for("Your name")
    phone.reload()
    phone.fill_in("#name", "Player 1")
    phone.wait_for("called Player 1 already")
    assert phone.misfits() == []


def test_an_exotic_bet_is_made_and_taken_back_and_a_double_tap_in_running_bets_once(player, handset):
    phone = handset(player=player)
    phone.join(player.app.phones_link, "Ann")
    player.clicks("Full card", "Start the party")
    for button in ("#quinella", "#horse-5", "#horse-2", "#chip-2500", "#place-the-bet"):
        phone.tap(button)
    phone.wait_for("$25 Quinella")
    assert "$25 is on at" in phone.evaluate("document.getElementById('place-the-bet').textContent")
    assert [ticket.offer.selection for ticket in player.party.tickets] == [(2, 5)]
    assert phone.misfits() == []
    phone.tap("#singles")
    phone.tap("#win-on-6")
    phone.wait_for("$25 Win")
    phone.tap("#take-back", times=2)
    phone.tap("#ready", times=2)
    phone.wait_for("Ready!")
    assert [ticket.offer.kind for ticket in player.party.tickets] == ["quinella"]
    phone.tap("#take-back-quinella-2-5")
    phone.wait_until(lambda: not player.party.tickets)
    player.clicks("Start the race", "Confirm")
    phone.wait_until(lambda: phone.screen == "racing full-card")
    phone.tap("#win-on-1", times=2)
    phone.tap("#win-on-2")
    phone.wait_until(lambda: player.party.tickets and player.party.tickets[-1].offer.selection == (2,))
    assert len(player.party.tickets) == 2


def test_each_of_two_bets_in_mid_move_has_its_own_answer(player, handset):
    phone = handset(player=player)
    phone.join(player.app.phones_link, "Ann")
    player.clicks("Full card", "Start the party", "Start the race", "Confirm")
    race = player.party.round
    player.until(lambda: race.tick == 1)
    phone.wait_for("They’re moving")
    by_distance = sorted(race.state.lanes, key=race.state.distance)
    drifter, shortener = by_distance[0], by_distance[-1]
    phone.tap(f"#win-on-{drifter}")
    phone.tap(f"#win-on-{shortener}")
    phone.wait_until(lambda: race.commands)
    player.until(lambda: player.scene.shown_tick == 1)
    phone.wait_for(f"Horse {shortener} to win. No bet")
    assert f"Horse {drifter} to win. Bet taken." in phone.text
    assert phone.misfits() == []


def test_a_bet_whose_answer_was_lost_with_the_socket_is_made_once(player, handset):
    """The socket dies without a word, as Safari's does under a locked screen."""
    phone = handset(player=player)
    phone.join(player.app.phones_link, "Ann")
    player.clicks("Full card", "Start the party")
    phone.evaluate(
        """window.sent = [];
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
          if (text.includes("stake") && sent.push(text) == 1) this.onmessage = null;
          send.call(this, text);
        }; 0"""
    )
    phone.tap("#win-on-1")
    phone.wait_for("Reconnecting")
    phone.wait_until(lambda: phone.evaluate("sent.length") == 2)
    phone.tap("#show-on-2")
    phone.wait_for("$5 Show")
    assert [ticket.stake_cents for ticket in player.party.tickets] == [500, 500]


def test_a_browser_that_stores_nothing_keeps_its_seat_through_a_reload(player, handset):
    phone = handset(player=player)
    phone.call("Page.enable")
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    phone.call("Page.addScriptToEvaluateOnNewDocument", source=blocked)
    phone.join(player.app.phones_link, "Ann")
    phone.reload()
    assert phone.screen == "setup" and len(player.party.guests) == 2


def test_a_second_tab_and_a_removed_guest_are_each_told(player, handset):
    first = handset(player=player)
    first.join(player.app.phones_link, "Ann")
    second = handset(player=player, context=first.context)
    second.open(player.app.phones_link)
    first.wait_for("another tab")
    player.clicks("Add a player", "Remove 2", "Confirm", "Lock")
    second.wait_for("taken this phone’s seat back")
    second.tap("main button")
    second.wait_for("locked the room")


@contextmanager
def game_in_its_own_process():
    command = [sys.executable, "-m", "racegame", "play", "--size", "960x540", "--phones", "127.0.0.1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        try:
            yield game.stdout.readline().strip()
        finally:
            game.kill()


def test_a_phone_gets_its_seat_and_its_bets_back_after_the_game_is_killed(home, handset):
    party_of(home)
    phone = handset()
    with game_in_its_own_process() as link:
        phone.join(link, "Ann")
        phone.tap("#win-on-2")
        phone.wait_for("$5 Win")
    phone.wait_for("Reconnecting")
    party = Party(party_in(home))
    party.start()
    with game_in_its_own_process() as link_again:
        phone.wait_for("Betting has closed")
        assert link_again == link and "$5 Win" in phone.text and "Reconnecting" not in phone.text
        phone.reload()
        assert phone.evaluate("purse.textContent") == "$95"
