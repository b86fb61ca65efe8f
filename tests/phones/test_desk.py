"""What phones may do and may learn, with no network: their messages are put straight into their lines."""

import itertools
import json
import threading

import msgspec
import pytest

from racegame.modes.party import line_up
from racegame.modes.party.bets import MOST_BETS_IN_RUNNING
from racegame.modes.party.commands import race_id
from racegame.modes.party.mode import Party
from racegame.modes.party.save import party_in
from racegame.phones.desk import Desk
from racegame.phones.messages import FromPhone
from racegame.phones.seen import OnScreen
from racegame.phones.server import Line
from racegame.rounds.round import Round
from racegame.storage import store
from racegame.structs import replace


class Room:
    """A party with its desk, and the exchange that the desk talks through."""

    def __init__(self, home, game="full-card"):
        self.home = home
        self.now = 0.0
        self.screen = OnScreen()
        self.open()
        if self.party.save.step == "setup":
            self.party.choose_game(game)

    def open(self):
        """Start the game, or start it again as after a crash."""
        self.party = Party(party_in(self.home), seed=1)
        self.party.open_room("127.0.0.1", 1)
        self.pages = {}
        self.desk = Desk(self.party, self.party.store, self, clock=lambda: self.now)

    def lines(self):
        return list(self.pages)

    def send(self, messages):
        for line, data in messages:
            self.pages[line].heard.append(json.loads(data))

    def settle(self):
        while self.desk.attend(self.screen, "fractional") or self.party.store.is_writing:
            self.party.store.retry()
        self.desk.attend(self.screen, "fractional")

    def phone(self, name):
        page = Page(self, secret=name.encode().hex().ljust(32, "0")[:64])
        page.hello()
        page.say(type="join", name=name)
        return page

    def begin(self):
        self.party.begin()
        self.settle()

    def start(self):
        self.party.start()
        self.settle()


class Page:
    def __init__(self, room, secret, address="phone"):
        self.room, self.secret, self.heard = room, secret, []
        self.line = Line(address)
        self.numbers = itertools.count(1)
        room.pages[self.line] = self

    def post(self, **message):
        self.line.inbox.append(msgspec.convert(message, FromPhone))

    def say(self, **message):
        self.post(**message)
        self.room.settle()
        return self.heard[-1].get("refusal")

    def hello(self, code=None):
        self.say(
            type="hello", secret=self.secret, code=self.room.party.save.room.code if code is None else code
        )
        return self.heard[-1]

    def command(self, kind_of_command, **fields):
        fields = {"number": next(self.numbers), "race": race_id(self.room.party.save), **fields}
        return self.say(type=kind_of_command, **fields)

    def stake(self, lane, cents=500, **fields):
        return self.command("stake", **{"kind": "win", "lanes": [lane], "cents": cents, **fields})

    def bet(self, lane, cents=500, seen_tick=0):
        return self.command("bet", seen_tick=seen_tick, kind="win", lane=lane, cents=cents)

    @property
    def view(self):
        return next(message for message in reversed(self.heard) if message["type"] == "view")


@pytest.fixture
def room(home):
    return Room(home)


def test_a_guest_takes_the_spare_seat_and_the_next_gets_a_new_one(room):
    ann, bo = room.phone("Ann"), room.phone("Bo")
    assert [guest.name for guest in room.party.guests] == ["Player 1", "Ann", "Bo"]
    assert (ann.view["own"]["seat"], bo.view["own"]["seat"]) == (1, 2)
    assert room.desk.connected_seats == {1, 2}
    assert ann.secret not in (room.home / "party.json").read_text()


@pytest.mark.parametrize(
    ("name", "why"), [("ANN", "called ANN already"), (" \u200b", "needs a name"), ("x" * 19, "18 characters")]
)
def test_a_bad_name_is_refused_with_its_cause(room, name, why):
    room.phone("Ann")
    page = Page(room, "f" * 32)
    page.hello()
    assert why in page.say(type="join", name=name)
    assert len(room.party.guests) == 2


def test_a_full_or_locked_room_takes_nobody_new_but_lets_a_seat_come_back(room):
    ann = room.phone("Ann")
    room.party.lock_room(True)
    assert "locked" in room.phone("Bo").heard[-1]["refusal"]
    assert Page(room, ann.secret).hello(code="")["type"] == "view"
    room.party.lock_room(False)
    refusals = [room.phone(f"Guest {letter}").heard[-1]["refusal"] for letter in "ABCDEFG"]
    assert refusals == [None] * 6 + ["There are 8 seats at most."]


def test_nothing_is_done_or_shown_without_the_code(room):
    page = Page(room, "f" * 32)
    assert page.hello(code="")["type"] == "code-needed"
    assert "not in the party" in page.say(type="join", name="Eve")
    assert "not in the party" in page.stake(1)
    assert {message["type"] for message in page.heard} == {"code-needed", "answer"}


def test_wrong_codes_are_slowed_for_their_own_address_alone(room):
    eve = Page(room, "e" * 32, address="eve")
    looked_at = 0
    for second in range(600):
        room.now = second
        looked_at += "not this party" in eve.hello(code="ÄÄÄÄÄ")["words"]
    assert looked_at == 15
    assert "must wait" in eve.hello()["words"], "even the right code is not looked at"
    assert Page(room, "a" * 32).hello(code=f" {room.party.save.room.code.lower()}")["type"] == "door"
    room.now += 60
    assert eve.hello()["type"] == "door"


def test_a_command_that_is_sent_again_is_done_once_even_after_a_crash(room):
    ann = room.phone("Ann")
    room.begin()
    for _ in range(2):
        assert ann.stake(3, number=7) is None
    room.open()
    again = Page(room, ann.secret)
    again.hello(code="")
    assert again.heard[0] == {"type": "welcome", "commands_done": 7}
    assert again.stake(3, number=7) is None
    assert [ticket.stake_cents for ticket in room.party.tickets] == [500]


def test_a_phone_is_told_nothing_until_its_command_is_on_the_disk(room, monkeypatch):
    ann = room.phone("Ann")
    room.begin()
    disk_is_free, write_whole = threading.Event(), store.write_whole
    monkeypatch.setattr(
        store, "write_whole", lambda *arguments: (disk_is_free.wait(), write_whole(*arguments))
    )
    ann.heard.clear()
    ann.post(type="stake", number=1, race=race_id(room.party.save), kind="win", lanes=[1], cents=500)
    for _ in range(3):
        room.desk.attend(room.screen, "fractional")
    is_on_the_board, heard = bool(room.party.tickets), list(ann.heard)
    disk_is_free.set()
    assert is_on_the_board and not heard
    room.settle()
    assert ann.view["own"]["purse"] == "$95" and party_in(room.home).read().placed


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"cents": 10_001}, "more than your purse"),
        ({"cents": 99}, "smallest stake"),
        ({"lanes": [7]}, "no such bet"),
        ({"kind": "duel"}, "no such bet"),
        ({"kind": "exacta", "lanes": [2, 2]}, "no such bet"),
        ({"race": "an old one"}, "race is over"),
    ],
)
def test_a_stake_is_checked_against_the_purse_and_the_board(room, fields, why):
    ann = room.phone("Ann")
    room.begin()
    before = room.party.save
    assert why in ann.stake(1, **fields)
    assert room.party.save == before


def test_bets_can_be_added_to_and_taken_back_and_a_change_takes_back_ready(room):
    ann = room.phone("Ann")
    room.begin()
    ann.stake(1), ann.stake(1), ann.stake(2)
    ann.command("ready", is_ready=True)
    assert room.party.save.ready == (1,)
    ann.command("take-back", kind="win", lanes=[2])
    own = ann.view["own"]
    assert ([ticket["stake"] for ticket in own["tickets"]], own["is_ready"]) == (["$10"], False)
    room.start()
    assert "race has started" in ann.stake(1)


def test_one_guest_cannot_cash_out_another_s_ticket(room):
    ann, bo = room.phone("Ann"), room.phone("Bo")
    room.begin()
    ann.stake(1), bo.stake(2)
    room.start()
    assert "not one of your tickets" in bo.command("cash-out", seen_tick=0, tickets=[0, 1])
    assert bo.command("cash-out", seen_tick=0, tickets=[1, 1]) is None
    assert list(room.party.round.cashed_out) == [1]


def test_in_running_a_purse_is_never_overdrawn_and_what_is_cashed_out_can_be_bet_again(room):
    ann = room.phone("Ann")
    room.begin()
    ann.stake(1, cents=10_000)
    room.start()
    assert "whole purse" in ann.bet(2)
    ann.command("cash-out", seen_tick=0, tickets=[0])
    refusals = [ann.bet(2, cents=100) for _ in range(MOST_BETS_IN_RUNNING + 1)]
    assert refusals[:-1] == [None] * MOST_BETS_IN_RUNNING and "at most" in refusals[-1]
    room.party.settle()
    assert Party(party_in(room.home)).store.notice is None


def test_pick_a_horse_takes_nothing_but_picks(home):
    room = Room(home, game="pick")
    ann = room.phone("Ann")
    room.begin()
    assert "one horse" in ann.stake(1, cents=2000)
    assert ann.command("pick", lane=4) is None
    room.start()
    assert "one horse" in ann.bet(1)
    assert "one horse" in ann.command("cash-out", seen_tick=0, tickets=[0])


def test_what_a_phone_hears_does_not_depend_on_the_seeds_or_on_a_turn_that_is_not_shown(tmp_path):
    """Two races differ only in their seeds, so all that is heard must be alike until a turn is shown."""
    rooms = [Room(tmp_path / name) for name in "ab"]
    pages = [room.phone("Ann") for room in rooms]
    for seed, (room, ann) in enumerate(zip(rooms, pages, strict=True)):
        room.begin()
        room.party.commit(replace(room.party.save, seed=seed))
        ann.stake(1)
        room.start()
        room.party.round.advance()
        room.screen = OnScreen(tick=0, is_moving=True)
        for lane in range(1, 7):
            ann.bet(lane)
        ann.command("cash-out", seen_tick=0, tickets=[0])
        ann.hello()
        ann.heard[:] = [message for message in ann.heard if message["type"] != "welcome"]
    assert rooms[0].party.round.state != rooms[1].party.round.state
    assert pages[0].heard == pages[1].heard
    for room in rooms:
        room.screen = OnScreen(tick=1)
        room.settle()
    assert pages[0].view != pages[1].view
    assert [message["type"] for message in pages[0].heard[-7:]] == ["answer"] * 7


def test_the_last_turn_is_kept_back_until_the_winner_is_named_and_the_places_until_the_podium(room):
    ann = room.phone("Ann")
    room.party.choose_races(3)
    room.begin()
    for _ in range(2):
        room.party.start(), room.party.settle(), room.party.next_race()
    room.start()
    race = room.party.round
    race.finish()
    room.screen = OnScreen(tick=race.tick)
    room.settle()
    assert (ann.view["shared"]["stage"], ann.view["shared"]["tick"]) == ("racing", race.tick - 1)
    room.screen = OnScreen(tick=race.tick, has_result=True)
    room.settle()
    places = [runner["place"] for runner in ann.view["shared"]["runners"]]
    assert (places.index(1) + 1, ann.view["shared"]["table"]) == (race.outcome[0], [])
    room.party.settle()
    room.screen = OnScreen(has_podium=True)
    room.settle()
    assert ann.view["own"]["verdict"] == "You share 1st place"
    seeds = [room.party.save.seed, *(saved.seed for saved in room.party.save.past)]
    codes = [Round.resume(saved).code for saved in room.party.save.past]
    assert not any(str(secret) in json.dumps(ann.heard) for secret in seeds + codes)


def test_a_seat_passes_from_a_phone_to_the_mouse_and_on_to_another_phone_with_its_bets(room):
    ann = room.phone("Ann")
    room.begin()
    ann.stake(4)
    room.party.invite(line_up.given_to_the_mouse(room.party.guests, 1))
    room.settle()
    assert ann.heard[-1]["type"] == "unseated" and "not in the party" in ann.stake(1)
    borrowed = Page(room, "b" * 32)
    assert borrowed.hello()["on_offer"] == []
    assert "called Ann already" in borrowed.say(type="join", name="Ann")
    room.party.invite(line_up.offered_to_a_phone(room.party.guests, 1))
    assert borrowed.hello()["on_offer"] == ["Ann"]
    borrowed.say(type="join", name="Ann")
    assert (borrowed.view["own"]["seat"], borrowed.view["own"]["purse"]) == (1, "$95")


def test_a_second_tab_takes_the_seat_from_the_first(room):
    ann = room.phone("Ann")
    room.begin()
    Page(room, ann.secret).hello()
    assert ann.heard[-1]["type"] == "replaced" and "not in the party" in ann.stake(1)


def test_a_removed_guest_is_told_and_those_behind_keep_their_own_seats(room):
    ann, bo = room.phone("Ann"), room.phone("Bo")
    room.begin()
    room.party.remove(1)
    bo.stake(2)
    assert ann.heard[-1]["type"] == "unseated"
    assert [room.party.guests[ticket.seat].name for ticket in room.party.tickets] == ["Bo"]


def test_one_phone_s_rush_of_messages_does_not_keep_another_waiting(room):
    pages = [room.phone(f"Guest {letter}") for letter in "ABCDE"]
    room.begin()
    ready = {"type": "ready", "race": race_id(room.party.save), "is_ready": True}
    for page, number in itertools.product(pages[:-1], range(1, 20)):
        page.post(number=number, **ready)
    pages[-1].post(number=1, **ready)
    for _ in range(2):
        room.desk.attend(room.screen, "fractional")
        room.party.store.retry()
    assert len(room.party.save.ready) == 5


def test_a_locked_room_gives_a_phone_the_seat_that_is_offered_by_name_and_no_other(room):
    room.phone("Ann")
    room.party.lock_room(True)
    room.party.invite(line_up.offered_to_a_phone(room.party.guests, 1))
    page = Page(room, "b" * 32)
    assert page.hello() == {"type": "door", "refusal": None, "on_offer": ["Ann"]}
    assert "locked" in page.say(type="join", name="Bob")
    assert page.say(type="join", name="Ann") is None


def test_no_cash_out_is_offered_where_ready_was_until_the_horses_have_moved(room):
    ann = room.phone("Ann")
    room.begin()
    ann.stake(1)
    room.start()
    assert ann.view["own"]["worth"] == ""
    room.party.round.advance()
    room.screen = OnScreen(tick=1)
    room.settle()
    assert ann.view["own"]["worth"].startswith("$")
