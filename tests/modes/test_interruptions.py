"""Ctrl-C arrives at each line of each move of each mode. The move is made whole or not at all."""

import os
import sys
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

import racegame
from racegame.modes.free_play.mode import FreePlay
from racegame.modes.free_play.save import save_in
from racegame.modes.host.mode import Host
from racegame.modes.host.save import host_in
from racegame.modes.party import line_up
from racegame.modes.party.commands import Stake, race_id
from racegame.modes.party.mode import Party
from racegame.modes.party.save import party_in
from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.modes.season.save import season_in
from tests.modes.season.playing import marked

PACKAGE = Path(racegame.__file__).parent
HORSES = "horse-race"


def start_with_bets(play):
    slip = play.slip(HORSES)
    for lane in (1, 2, 3):
        slip.back([slip.board.offer("show", (lane,))], 1000)
    play.start(HORSES)


def bet_two_turns_in(play):
    play.round.run_to(2)
    play.bet_in_running(2, "place", 3, 500)


def bet_with_the_mouse(party):
    slip = party.new_slip()
    slip.hand_to(0)
    slip.back(slip.board.offers[:2], 500)


def bet_from_a_phone(party):
    party.obey("f", Stake(number=1, race=race_id(party.save), kind="win", lanes=(3,), cents=500))


# Each mode, its store, the files in which its state changes, and moves that are made one after another.
VISITS = {
    "free play": (
        FreePlay,
        save_in,
        ["modes/free_play/mode.py", "modes/base.py", "storage/store.py"],
        [
            lambda play: play.choose_full_card(True),
            start_with_bets,
            bet_two_turns_in,
            lambda play: play.cash_out(2, [0, 1]),
            FreePlay.settle,
        ],
    ),
    "party": (
        Party,
        party_in,
        ["modes/party/mode.py", "modes/base.py"],
        [
            lambda party: party.invite(line_up.added(party.guests, is_computer=True)),
            lambda party: party.choose_game("full-card"),
            lambda party: party.join("Ann", "f"),
            Party.begin,
            bet_with_the_mouse,
            bet_from_a_phone,
            Party.start,
            lambda party: party.cash_out(0, 0),
            Party.settle,
            Party.next_race,
            Party.break_up,
        ],
    ),
    "host": (
        Host,
        host_in,
        ["modes/host/mode.py", "modes/base.py"],
        [
            *[Host.go_on] * 4,
            lambda host: host.count(2, 99),
            Host.go_on,
            Host.confirm_queries,
            Host.go_on,
            Host.void,
            lambda host: host.count(2, 9),
            *[Host.go_on] * 3,
            lambda host: host.declare_again(1, (1,) * 8),
            lambda host: host.correct(1, (2,) * 8),
            lambda host: host.end_early(keeps_fees=True),
            Host.new_night,
        ],
    ),
    "season": (
        Season,
        season_in,
        ["modes/season/mode.py", "modes/base.py"],
        [
            lambda season: season.begin("Biscuit", Colours(), date=date(2026, 5, 1)),
            lambda season: season.choose_trainer("burst"),
            lambda season: season.buy(0),
            lambda season: season.enter(marked(season).grade),
            Season.start_race,
            Season.give_up,
        ],
    ),
}


def run_traced(move, mode, files, doomed=None):
    """Returns each line that ran, with its first two visits and its last. Interrupts the doomed one."""
    watched = {str(PACKAGE / name) for name in files}
    visits = Counter()
    lines = []

    def trace(frame, event, argument):
        if frame.f_code.co_filename not in watched:
            return None
        if event == "line":
            line = frame.f_code.co_filename, frame.f_lineno
            visits[line] += 1
            if (line, visits[line]) == doomed:
                raise KeyboardInterrupt
            if visits[line] <= 2:
                lines.append((line, visits[line]))
        return trace

    sys.settrace(trace)
    try:
        move(mode)
    except KeyboardInterrupt:
        pass
    finally:
        sys.settrace(None)
    return dict.fromkeys([*lines, *visits.items()])


def whatever_was_shown(mode):
    return mode.resuming_at(0) if mode.round else mode.save


@pytest.mark.parametrize("visit", VISITS.values(), ids=VISITS)
def test_a_move_is_made_whole_or_not_at_all(home, monkeypatch, visit):
    kind, store_in, files, moves = visit
    monkeypatch.setattr(os, "fsync", lambda _: None)

    def opened_at(record):
        store_in(home).write(record)
        mode = kind(store_in(home), 3)
        mode.resume()
        return mode

    record = store_in(home).read()
    for move in moves:
        undisturbed = opened_at(record)
        before = whatever_was_shown(undisturbed)
        lines = run_traced(move, undisturbed, files)
        after = whatever_was_shown(undisturbed)
        outcomes = []
        for doomed in lines:
            mode = opened_at(record)
            run_traced(move, mode, files, doomed)
            if mode.round:
                assert mode.round.commands == mode.saved_round().commands, doomed
            mode.leave()  # as the window does on its way out
            mode.store.retry()
            outcomes.append(whatever_was_shown(kind(store_in(home))))
            assert outcomes[-1] in (before, after), doomed
        assert before != after and before in outcomes and after in outcomes
        undisturbed.leave()
        record = undisturbed.save
