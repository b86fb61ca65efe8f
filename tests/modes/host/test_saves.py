import json

import pytest

from racegame.modes.host.mode import Host
from racegame.modes.host.notes import notes
from racegame.modes.host.save import host_in
from tests.modes.host.nights import AUCTION, EVEN, OWNED, go_to, night, sell
from tests.paths import SAMPLES


def opened(home, sample, **change):
    home.mkdir()
    (home / "host.json").write_text(json.dumps(json.loads((SAMPLES / sample).read_bytes()) | change))
    return Host(host_in(home))


def test_a_night_can_be_reopened_at_every_step(home):
    host = night(OWNED, AUCTION, store=host_in(home), interval_after="1")
    while host.save.step != "accounts":
        host.go_on()
        if host.save.step == "selling":
            sell(host, EVEN)
        if host.save.step == "racing":
            host.round.run_to(4)
            host.note_progress()
            assert len(host.books.accounts) == host.number - 1  # nothing gives the result away
        before = host
        host = Host(host_in(home))
        assert host.save == before.save
        assert not before.round or host.round.states == before.round.states
    assert dict(host.books.income) == {"Ticket sales": 2 * sum(EVEN) * 100}
    assert not (home / "save.json").exists()


@pytest.mark.parametrize(
    "change",
    [
        {"tick": 99},
        {"step": "result"},
        {"step": "accounts"},
        {"held": []},
        {"terms": None},
        {"sold": [0] * 8},
        {"lot": 7},
    ],
    ids=str,
)
def test_an_impossible_save_is_set_aside(home, change):
    assert opened(home, "host-v1.json", **change).save.step == "setup"
    assert (home / "host.damaged-1.json").exists()


def test_a_night_in_version_1_carries_on_with_the_same_totals(home):
    host = opened(home, "host-v1.json")
    assert (host.store.notice, host.save.step, host.round.tick) == (None, "racing", 4)
    assert (host.terms.runners, host.books.raised_cents) == (6, 6350)
    go_to(host, "accounts")
    assert [(a.winner, a.payout_cents, a.raised_cents) for a in host.books.accounts] == [
        (3, 350, 6350),
        (3, 340, 6300),
    ]
    assert Host(host_in(home)).books.raised_cents == 6350 + 6300


def test_a_night_in_version_2_opens_whole(home):
    host = opened(home, "host-v2.json")
    assert (host.store.notice, host.save.step, len(host.books.accounts)) == (None, "accounts", 8)
    assert (host.books.income_cents, host.books.outgoings_cents) == (4867_05, 1708_65)
    assert {note.kind for note in notes(host.books)} >= {"Void", "Declared again", "Corrected"}
