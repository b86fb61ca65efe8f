"""The real server, on loopback."""

import contextlib
import http.client
import re
import socket
import time
from types import SimpleNamespace

import ifaddr
import pytest

from racegame.bench.crowd import StandIn
from racegame.errors import GameError
from racegame.phones import limits, site
from racegame.phones.addresses import own_addresses
from racegame.phones.server import Server

HELLO = {"type": "hello", "secret": "a" * 32, "code": ""}
OPENS_A_SOCKET = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "Sec-WebSocket-Version": "13",
}


@pytest.fixture
def server():
    server = Server("127.0.0.1", 0, portraits={"race-1": b"picture"}.get)
    yield server
    server.stop()


@pytest.fixture
def phone(server):
    phones = []
    yield lambda: phones.append(StandIn(f"http://127.0.0.1:{server.port}/")) or phones[-1]
    for each in phones:
        each.close()


def get(server, path, **headers):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=20)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return SimpleNamespace(status=response.status, body=response.read(), headers=response.headers)


def until(condition, *phones):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)
        for phone in phones:
            phone.listen()


def test_all_that_the_page_refers_to_is_served_and_none_of_it_is_elsewhere(server):
    page = get(server, "/BCDFG?from=camera")
    assert page.body == get(server, "/").body
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    waiting, fetched = ["/"], set()
    while waiting:
        path = waiting.pop()
        fetched.add(path)
        file = get(server, path)
        assert file.status == 200, path
        if not path.endswith(".ttf"):
            text = file.body.decode().replace("http://www.w3.org/2000/svg", "")
            assert not re.search(r"https?://|innerHTML|insertAdjacentHTML", text), path
            waiting += set(re.findall(r"""["(]\.?(/[\w/]+\.\w+)[")]""", text)) - fetched
    assert {f"/{path.name}" for path in site.PAGE.iterdir()} - fetched == {"/index.html"}
    assert get(server, "/portraits/race-1.png").body == b"picture"


@pytest.mark.parametrize("path", ["/../site.py", "/%2e%2e/site.py", "/party.json", "/portraits/race-2.png"])
def test_nothing_else_is_served(server, path):
    assert get(server, path).status == 404


@pytest.mark.parametrize(
    "header", [{"Origin": "http://other.example"}, {"Origin": "null"}, {"Host": "other.example"}]
)
def test_another_site_s_page_is_refused(server, header):
    assert get(server, "/socket", **OPENS_A_SOCKET, **header).status == 403
    assert get(server, "/", **header).status == 403
    assert get(server, "/socket", **OPENS_A_SOCKET, Origin=f"http://127.0.0.1:{server.port}").status == 101


@pytest.mark.parametrize("text", ["", "[]", "{", '{"type": "pick"}', '{"type": "join", "name": "\\ud800"}'])
def test_a_message_that_cannot_be_read_is_answered_and_the_line_stays_open(server, phone, text):
    ann = phone()
    ann.send(text)
    ann.send({"type": "ping"})
    until(lambda: len(ann.heard) == 2, ann)
    assert "could not read" in ann.heard[0]["refusal"] and ann.heard[1] == {"type": "pong"}


@pytest.mark.parametrize(
    ("messages", "close_code"),
    [(["x" * (limits.LARGEST_MESSAGE_BYTES + 1)], 1009), ([{"type": "ping"}] * 200, 1008)],
    ids=["too long", "too many"],
)
def test_a_phone_that_passes_a_limit_is_dropped_and_the_others_are_not(server, phone, messages, close_code):
    ann, eve = phone(), phone()
    with contextlib.suppress(ConnectionError):
        for message in messages:
            eve.send(message)
    until(lambda: eve.close_code, eve)
    eve.close()
    until(lambda: len(server.lines()) == 1)
    ann.send(HELLO)
    until(lambda: server.lines()[0].inbox)
    assert (eve.close_code, ann.close_code) == (close_code, None)


def test_the_allowance_of_messages_fills_again():
    allowance = limits.Allowance(now=0)
    assert all(allowance.take(now=number / limits.MESSAGES_A_SECOND) for number in range(500))
    assert not all(allowance.take(now=1000) for _ in range(limits.MESSAGES_AT_ONCE + 1))


def test_connections_past_the_limit_are_dropped(server, phone, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS_FROM_ONE_ADDRESS", 2)
    ann, _ = phone(), phone()
    with pytest.raises(ConnectionError):
        get(server, "/")
    ann.send({"type": "ping"})
    until(lambda: ann.heard, ann)


def test_stopping_frees_the_port_though_phones_are_asleep_and_a_taken_port_is_no_obstacle(server):
    second = Server("127.0.0.1", server.port, portraits={}.get)
    assert second.port != server.port
    asleep = StandIn(f"http://127.0.0.1:{second.port}/")
    with socket.create_connection(("127.0.0.1", second.port)):
        second.stop()
    asleep.close()
    with pytest.raises(ConnectionRefusedError):
        get(second, "/")
    third = Server("127.0.0.1", second.port, portraits={}.get)
    third.stop()
    assert third.port == second.port


def test_an_address_that_is_not_this_computer_s_is_named():
    with pytest.raises(GameError, match=r"203\.0\.113\.9 is not an address of this computer"):
        Server("203.0.113.9", 0, portraits={}.get)


def test_the_home_network_comes_first_and_loopback_only_when_there_is_no_other(monkeypatch):
    assert [address.ip for address in own_addresses()] == ["127.0.0.1"]
    adapters = {
        "lo": "127.0.0.1",
        "unplugged": "169.254.3.4",
        "VirtualBox Host-Only": "192.168.56.1",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.1.20",
        "six": ("fe80::1", 0, 1),
    }
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert [address.adapter for address in own_addresses()] == [
        "wlan0",
        "eth0",
        "VirtualBox Host-Only",
        "unplugged",
    ]
