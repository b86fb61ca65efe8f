import contextlib
import json
import shutil
import tempfile
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racegame.betting import chips
from racegame.errors import BadInput, GameError, NotAllowed
from racegame.games.registry import GAMES
from racegame.modes.free_play.mode import FreePlay
from racegame.modes.free_play.save import Save, save_in
from racegame.storage.store import Damaged
from tests.paths import SAMPLES


def opened(folder, seed=1):
    return FreePlay(save_in(folder), seed)


def begin(play, game, stake, choice=0):
    slip = play.slip(game)
    slip.type_stake(stake)
    if slip.held_cents:
        slip.back([slip.board.offers[choice]], 100)
    return play.start(game)


def test_the_dice_sample_from_a_new_purse(home):
    play = opened(home)
    purses = []
    for stake, throw in (
        ("10", ((5, 5), (3, 4))),
        ("5", ((6, 4), (1, 1))),
        ("10", ((1, 2), (3, 4))),
        ("7", ((1, 6), (3, 4))),
    ):
        begin(play, "dice-duel", stake).advance_with(throw)
        purses.append(play.settle().after_cents)
    assert purses == [11_000, 10_500, 9_500, 9_500]


@pytest.mark.parametrize(("lane", "after"), [(3, 16_000), (4, 9_000)])
def test_ten_dollars_on_a_horse(home, lane, after):
    play = opened(home)
    race = begin(play, "horse-race", "10", lane - 1)
    assert play.purse_cents == save_in(home).read().purse_cents == 9_000
    while not race.is_over:
        race.advance_with([(1, 2), (1, 2), (6, 6), (1, 2), (1, 2), (1, 2)])
    receipt = play.settle()
    assert (receipt.before_cents, receipt.staked_cents, receipt.after_cents) == (10_000, 1000, after)


def test_a_tie_pays_the_tie_and_loses_both_animals(home):
    play = opened(home)
    slip = play.slip("tortoise-hare")
    for offer in slip.board.offers:
        slip.back([offer], 100)
    race = play.start("tortoise-hare")
    for turn in range(23):
        race.advance_with(("fast_plod", "big_hop" if turn >= 15 else "sleep"))
    assert [line.return_cents for line in play.settle().lines] == [0, 0, 15_100]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_closing_neither_dodges_a_loss_nor_forfeits_a_win(tmp_path, game, seed):
    watched = opened(tmp_path / "a", seed)
    interrupted = opened(tmp_path / "b", seed)
    for play in (watched, interrupted):
        begin(play, game, "25", seed % 2).advance()
    reopened = opened(tmp_path / "b", seed=999)
    assert reopened.purse_cents == 7_500
    assert reopened.settle() == watched.settle()
    assert opened(tmp_path / "b").save == watched.save


def test_an_open_round_resumes_where_it_was_closed(home):
    play = opened(home)
    begin(play, "horse-race", "5").run_to(6)
    play.leave()
    assert opened(home).round.tick == 6


def test_one_round_at_a_time_paid_once(home):
    play = opened(home)
    begin(play, "horse-race", "5")
    with pytest.raises(NotAllowed, match="open already"):
        play.start("horse-race")
    play.settle()
    with pytest.raises(NotAllowed, match="No round"):
        play.settle()


def test_the_game_is_over_under_a_dollar_with_no_bet_open(home):
    play = opened(home)
    with pytest.raises(NotAllowed):
        play.new_purse()
    begin(play, "dice-duel", "99.01").advance_with(((1, 2), (6, 6)))
    assert not play.is_broke
    play.settle()
    assert (play.purse_cents, play.is_broke) == (99, True)
    play.new_purse()
    assert (opened(home).purse_cents, play.save.tally.rounds, play.save.rounds_played) == (10_000, 0, 1)


ACTIONS = [
    "back",
    "back",
    "take_back",
    "all_in",
    "undo",
    "repeat",
    "type",
    "start",
    "start",
    "settle",
    "reopen",
]


@given(
    st.lists(
        st.tuples(st.sampled_from(ACTIONS), st.sampled_from(list(GAMES)), st.integers(0, 20_000)),
        min_size=30,
        max_size=60,
    )
)
def test_money_balances_whatever_the_player_does(steps):
    """Against a ledger that is kept here, from each round's outcome and the written prices."""
    with tempfile.TemporaryDirectory() as folder, mock.patch("os.fsync"):
        play = opened(Path(folder))
        ledger = 10_000
        for action, game, number in steps:
            slip = play.slip(game)
            offer = slip.board.offers[number % len(slip.board.offers)]
            with contextlib.suppress(GameError):
                if action == "back":
                    slip.back([offer], chips.BASIC[number % 4])
                elif action == "take_back":
                    slip.take_back([offer])
                elif action == "type":
                    slip.type_stake(f"{number / 100:.2f}")
                elif action == "start":
                    ledger -= sum(ticket.stake_cents for ticket in play.start(game).tickets)
                elif action == "settle":
                    ledger += owed(play.round) if play.round else 0
                    play.settle()
                elif action == "reopen":
                    play = opened(Path(folder), number)
                else:
                    getattr(slip, action)()
            assert play.purse_cents == save_in(Path(folder)).read().purse_cents == ledger >= 0
            assert 0 <= play.slip(game).total_cents <= play.purse_cents
            assert all(ticket.stake_cents >= 100 for ticket in slip.tickets)
            assert len(play.slip("horse-race").tickets) <= 1


def owed(played):
    first = played.finish()[0]
    total = 0
    for ticket in played.tickets:
        wins, per = map(int, str(ticket.offer.price).split("/"))
        if ticket.offer.selection == (first,):
            total += ticket.stake_cents + ticket.stake_cents * wins // per
        total += ticket.stake_cents * (first == "push")
    return total


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Red   Rum ", "Red Rum"),
        ("E\u0301clair", "Éclair"),
        ("A\0\u200bB\tC", "AB C"),
        ("{0} %s", "{0} %s"),
        ("copper kettle", "copper kettle"),
    ],
)
def test_a_name_is_tidied_and_saved(home, typed, name):
    opened(home).rename(1, typed)
    assert opened(home).save.names[:2] == (name, "Midnight Mail")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (" ", "needs a name"),
        ("\u200b\u0301", "needs a name"),
        ("W" * 19, "18 characters"),
        ("old THUNDER", "already"),
    ],
)
def test_a_bad_name_changes_nothing(home, typed, message):
    play = opened(home)
    with pytest.raises(BadInput, match=message):
        play.rename(1, typed)
    assert play.save == Save()


def test_a_version_1_save_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "save-v1.json", home / "save.json")
    play = opened(home)
    assert (play.purse_cents, play.save.names[1], play.save.rounds_played, play.round.tick) == (
        14_083,
        "Éclair",
        3,
        4,
    )
    assert [past.outcome for past in play.recent("dice-duel")] == [("lose",)]
    play.leave()
    kept = json.loads((home / "save.json").read_text("utf-8"))
    assert kept.items() >= json.loads((SAMPLES / "save-v1.json").read_text("utf-8")).items()
    assert play.settle().after_cents == 14_083


@pytest.mark.parametrize(
    "change",
    [
        {"purse_cents": -1},
        {"purse_cents": 1.5},
        {"purse_cents": 10**1001},
        {"tally": {"rounds": 1, "wins": 2}},
        {"records": {"results": {"bingo": {}}}},
        {"records": {"rolled": {"faces": {"seen": [1], "expected": [1]}}}},
        {"records": {"rolled": {"duels": {"seen": [9, 9, 9], "expected": [1, 1, 1]}}}},
        {"records": {"purse": [[1, 500, 0, 100, 50]]}},
        {"names": ["Solo"]},
        {"names": ["\0"] * 6},
        {"open_field": ["Hiccup"] * 6},
        {"form": {"Hiccup": [7]}},
        {"recent_codes": {"dice-duel": ["nonsense"]}},
        {"open_round": {"setup": {"type": "dice-duel"}, "seed": 1, "tick": 10**9}},
        {"open_round": {"setup": {"type": "horse-race", "dice": []}, "seed": 1}},
        {
            "open_round": {
                "setup": {"type": "dice-duel"},
                "seed": 1,
                "tickets": [
                    {"stake_cents": 100, "offer": {"kind": "win", "selection": [9], "price": [6, 1]}}
                ],
            }
        },
    ],
)
def test_an_impossible_save_is_damaged(home, change):
    home.mkdir()
    whole = {"version": 1, "purse_cents": 500, "open_round": None}
    (home / "save.json").write_text(json.dumps(whole))
    assert save_in(home).read().purse_cents == 500
    (home / "save.json").write_text(json.dumps(whole | change))
    with pytest.raises(Damaged):
        save_in(home).read()


def test_a_name_from_a_newer_unicode_does_not_spoil_the_save(home):
    opened(home).rename(1, "\U0001fae8\U000e0ff0")
    assert save_in(home).read().names[0] == "\U0001fae8\U000e0ff0"
