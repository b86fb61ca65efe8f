import pytest
from msgspec.structs import replace

from racegame.betting.markets import Market
from racegame.betting.prices import Price
from racegame.modes.free_play.mode import FreePlay
from racegame.modes.free_play.save import Save, save_in
from racegame.modes.host.books import Books as HostBooks
from racegame.modes.party.mode import Party
from racegame.storage.store import Store
from tests.books import Books
from tests.monkey import Monkey, MonkeyFailed


@pytest.mark.parametrize("mode", ["", "season", "party", "host"])
def test_a_short_run(home, mode):
    monkey = Monkey(home, seed=1, modes=[mode]).run(350)
    assert monkey.mode_books.audits + sum(books.rounds_settled for books in monkey.all_books) >= 1
    assert len(monkey.painted) >= 3


@pytest.mark.parametrize(
    ("mode", "owner", "name", "complaint"),
    [("party", Party, "purse_cents", "party's purse"), ("host", HostBooks, "raised_cents", "cash box")],
)
def test_a_wrong_sum_in_another_mode_is_found(home, monkeypatch, unpainted, mode, owner, name, complaint):
    monkeypatch.setattr(owner, name, (lambda party, seat: 10_001) if owner is Party else 1)
    with pytest.raises(MonkeyFailed, match=complaint):
        Monkey(home, seed=1, modes=[mode]).run(50)


def test_a_seed_always_gives_the_same_run(tmp_path, unpainted):
    first, second = (Monkey(tmp_path / name, seed=2).run(300) for name in "ab")
    assert first.report() == second.report()
    assert [books.cents for books in first.all_books] == [books.cents for books in second.all_books]


def test_a_cent_slipped_into_the_purse_is_found(home, monkeypatch, unpainted):
    settle = FreePlay.settle

    def settle_generously(play):
        play.store.record = replace(play.save, purse_cents=play.purse_cents + 1)
        return settle(play)

    monkeypatch.setattr(FreePlay, "settle", settle_generously)
    with pytest.raises(MonkeyFailed, match=r"seed 1, event \d+: .*the purse in memory"):
        Monkey(home, seed=1, modes=[""]).run(5000)


def test_a_cent_slipped_into_the_save_is_found(home, monkeypatch, unpainted):
    encode = Store._encode

    def encode_generously(store, record):
        is_racing = isinstance(record, Save) and record.open_round
        return encode(store, replace(record, purse_cents=record.purse_cents + 1) if is_racing else record)

    monkeypatch.setattr(Store, "_encode", encode_generously)
    with pytest.raises(MonkeyFailed, match="the purse on disk"):
        Monkey(home, seed=1, modes=[""]).run(5000)


@pytest.mark.parametrize(
    ("owner", "method", "complaint"), [(Price, "pays", "books say"), (Market, "cash_out_cents", "is worth")]
)
def test_the_books_do_their_own_sums(home, monkeypatch, owner, method, complaint):
    play, books, honest = FreePlay(save_in(home), seed=1), Books(10_000), getattr(owner, method)
    monkeypatch.setattr(owner, method, lambda *arguments: honest(*arguments) + 1)
    play.choose_full_card(True)
    books.follow(play.start("horse-race"))
    for lane in range(1, 7):
        play.bet_in_running(0, "win", lane, 100)
    if owner is Market:
        play.cash_out(0, [0])
    play.settle()
    with pytest.raises(AssertionError, match=complaint):
        books.follow(play.round)
        books.check(play.purse_cents, "in memory")
