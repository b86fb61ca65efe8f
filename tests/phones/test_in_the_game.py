"""Phones and the real window: when it listens, and what the big screen shows."""

import socket
import sys
import time
from urllib.parse import urlsplit

import pytest

from racegame.bench.crowd import StandIn
from racegame.cli import main
from racegame.errors import GameError
from racegame.phones import addresses, switch
from racegame.phones.addresses import Address
from racegame.ui import app


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    """Tests run side by side, and must not find each other on the usual port."""
    monkeypatch.setattr(switch, "USUAL_PORT", 0)


def phones_of(player):
    return player.app.env.director.phone_host.phones


def is_listening(link):
    parts = urlsplit(link)
    with socket.socket() as probe:
        return probe.connect_ex((parts.hostname, parts.port)) == 0


def until(player, phone, condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, phone.heard
        player.frame(0)
        time.sleep(0.002)
        phone.listen()


def seated(player, name="Ann", secret=None):
    phone = StandIn(phones_of(player).link, secret)
    phone.join(name)
    until(player, phone, lambda: phone.view)
    return phone


def test_nothing_listens_until_phones_are_turned_on_or_after_the_party_is_left(launch, unpainted):
    player = launch(seed=1)
    player.clicks("Race Night", "Party")
    assert phones_of(player) is None
    links = []
    for way_out in (["Turn off"], ["Back", "Party"], ["Start the party", "Menu", "Leave", "Party"]):
        player.click("Turn phones on")
        links.append(phones_of(player).link)
        assert is_listening(links[-1])
        player.clicks(*way_out)
        assert not is_listening(links[-1]) and phones_of(player) is None
    assert len(set(links)) == 3, "each has a new code"


def test_a_phone_has_its_seat_at_the_same_link_when_the_game_is_opened_again(launch, unpainted):
    player = launch(seed=1, phones=True)
    link = player.app.phones_link
    phone = seated(player)
    phone.close()

    def check_that_it_is_closed():
        assert not is_listening(link)

    player = launch(meanwhile=check_that_it_is_closed)
    assert (player.screen, phones_of(player).link) == ("GuestsScene", link)
    again = seated(player, secret=phone.secret)
    assert again.view["own"]["seat"] == 1 and len(player.party.guests) == 2
    again.close()


def test_phones_stay_off_if_the_game_is_opened_again_on_another_network(launch, monkeypatch):
    player = launch(seed=1, phones=True)
    player.click("Start the party")
    player.party.open_room("203.0.113.9", 1)
    player = launch()
    assert "203.0.113.9 is not an address" in player.words().replace(" | ", " ")
    assert phones_of(player) is None and not player.party.save.room.is_open


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second loopback address")
def test_the_host_is_told_what_to_check_and_can_choose_another_address(launch, monkeypatch):
    monkeypatch.setattr(
        addresses, "own_addresses", lambda: [Address("127.0.0.1"), Address("127.0.0.2", "Wi-Fi")]
    )
    player = launch(seed=1, phones=True)
    first = phones_of(player).link
    player.click("Can’t connect?")
    assert all(words in player.words() for words in ("same Wi-Fi", "guest network", "firewall"))
    player.clicks("127.0.0.2", "Done")
    assert is_listening(phones_of(player).link) and not is_listening(first)
    assert phones_of(player).link.removeprefix("http://") in player.words()


def test_a_phone_s_bets_show_on_the_big_screen_before_the_start_and_in_running(launch):
    player = launch(seed=1, phones=True)
    phone = seated(player, "<b>Zoë</b>")
    player.clicks("Full card", "Start the party", "Seat 2")
    until(player, phone, lambda: phone.view["shared"]["stage"] == "betting")
    phone.back(3)
    until(player, phone, lambda: phone.view["own"]["tickets"])
    assert "BET $1" in player.words() and player.scene.is_moving()
    player.clicks("Win on 3", "Start the race", "Confirm")
    until(player, phone, lambda: phone.view["shared"]["stage"] == "racing")
    phone.back(5)
    until(player, phone, lambda: len(phone.view["own"]["tickets"]) == 2)
    assert phone.view["own"]["purse"] == "$93"
    assert all(words in player.words() for words in ("$1 WIN ON 5", "$7 RIDING", "<b>Zoë</b>"))
    player.click("Cash out seat 2")
    assert "on their phone" in player.warning
    phone.close()


def test_a_phone_is_never_ahead_of_the_picture_through_a_whole_race(launch, unpainted):
    player = launch(seed=1, phones=True)
    phone = seated(player)
    player.clicks("Full card", "Start the party", "Start the race", "Confirm", "4x")
    broadcast, ticks = player.scene.broadcast, set()
    while not broadcast.has_result:
        phone.listen()
        shared = phone.view["shared"]
        assert shared["stage"] != "result" and shared["tick"] <= broadcast.shown_tick
        ticks.add(shared["tick"])
        player.frame(0.05)
        time.sleep(0.001)
    until(player, phone, lambda: phone.view["shared"]["stage"] == "result")
    assert len(ticks) > 5
    phone.close()


def test_the_flag_prints_the_link_as_one_line(capsys, monkeypatch):
    links = []
    monkeypatch.setattr(app.App, "run", lambda self: links.append(is_listening(self.phones_link)))
    monkeypatch.setattr(app.pygame, "quit", lambda: None)
    assert main(["play", "--size", "960x540", "--phones", "127.0.0.1"]) == 0
    (line,) = capsys.readouterr().out.splitlines()
    assert line.startswith("http://127.0.0.1:") and links == [True] and not is_listening(line)


@pytest.mark.parametrize(("address", "why"), [("kitchen", "not an address"), ("0.0.0.0", "no phone could")])
def test_the_flag_refuses_what_is_no_address(capsys, address, why):
    with pytest.raises(SystemExit):
        main(["play", "--phones", address])
    assert why in capsys.readouterr().err


def test_the_flag_names_an_address_that_is_not_this_computer_s(launch):
    with pytest.raises(GameError, match="not an address of this computer"):
        launch(phones=True, phones_address="203.0.113.9")


def test_the_board_and_the_question_keep_up_with_a_phone_that_bets_while_it_is_asked(launch):
    player = launch(seed=1, phones=True)
    phone = seated(player)
    player.clicks("Full card", "Start the party", "Win on 1", "All bets")
    player.wait(1)
    player.click("Start the race")
    assert "Ann has no bet on this race." in player.words()
    until(player, phone, lambda: phone.view["shared"]["stage"] == "betting")
    phone.back(4)
    until(player, phone, lambda: len(player.party.tickets) == 2)
    words = player.words()
    assert "Everybody has bet now." in words and words.count("WIN AT") == 2
    assert not player.app.scenes.base.is_moving()
    phone.close()
