import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from racegame.betting.prices import Price
from racegame.betting.tickets import Offer, Ticket
from racegame.errors import BadInput, NotAllowed
from racegame.games.registry import GAMES
from racegame.rounds import codes
from racegame.rounds.pacer import Pacer
from racegame.rounds.round import Bet, CashOut, Round, SavedRound, checked
from racegame.sim.horse_race import PLAIN, EventDie, HorseRace
from racegame.structs import replace

# Lane 2 always bursts and lane 5 always stumbles.
UNEQUAL = HorseRace((PLAIN, EventDie(0, 0, 0, 16), EventDie(3, 1, 2, 0), PLAIN, EventDie(0, 0, 16, 0), PLAIN))


def win(lane, wins, per, cents, seat):
    return Ticket(Offer("win", (lane,), Price(wins, per)), cents, seat)


def two_seats():
    """Seat 0 backs the winner twice, once in running. Seat 1 cashes one loser out and holds another."""
    played = Round(UNEQUAL, 11, [win(2, 1, 2, 1000, 0), win(5, 100, 1, 200, 1), win(1, 9, 1, 300, 1)])
    played.run_to(3)
    played.apply(Bet(3, win(2, 1, 3, 500, 0)))
    played.run_to(4)
    played.apply(CashOut(4, 2, 120))
    played.run_to(5)
    return played


def test_two_seats_unequal_dice_and_commands_in_mid_race():
    played = two_seats()
    assert played.finish()[::5] == (2, 5)
    assert [line[1:] for line in played.lines(0)] == [("won", 1500), ("won", 666)]
    assert [line[1:] for line in played.lines(1)] == [("lost", 0), ("cashed out", 120)]


def test_that_round_survives_a_save_at_the_same_tick():
    played = two_seats()
    resumed = Round.resume(msgspec.json.decode(msgspec.json.encode(played.saved()), type=SavedRound))
    assert (resumed.tick, resumed.states) == (5, played.states)
    assert resumed.finish() == played.finish()
    assert [resumed.lines(seat) for seat in (0, 1)] == [played.lines(seat) for seat in (0, 1)]


def test_checking_a_save_rebuilds_the_same_round_however_often_it_is_done():
    played = two_seats()
    for _ in range(2):
        rebuilt = checked(played.saved())
        assert (rebuilt.saved(), rebuilt.states) == (played.saved(), played.states)
        rebuilt.finish()
    with pytest.raises(BadInput, match="That price has gone"):
        checked(replace(played.saved(), commands=played.commands[::-1]))


def test_its_code_replays_it_without_the_bets():
    played = two_seats()
    played.finish()
    replayed = Round(*codes.decode(played.code))
    replayed.finish()
    assert (replayed.turns, replayed.tickets) == (played.turns, ())


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (Bet(4, win(1, 2, 1, 100, 0)), "price has gone"),
        (Bet(6, win(1, 2, 1, 100, 0)), "price has gone"),
        (CashOut(5, 2, 50), "cashed out already"),
        (CashOut(5, 4, 50), "no such ticket"),
    ],
)
def test_a_refused_command_changes_nothing(command, message):
    played = two_seats()
    with pytest.raises(NotAllowed, match=message):
        played.apply(command)
    assert played.saved() == two_seats().saved()


def test_betting_closes_once_a_horse_passes_80():
    played = Round(HorseRace(), 0)
    for _ in range(8):
        played.advance_with([(5, 5)] * 6)
    played.apply(Bet(8, win(1, 2, 1, 100, 0)))
    played.advance_with([("breaks_stride", -1, (1, 1))] * 6)
    with pytest.raises(NotAllowed, match="closed"):
        played.apply(Bet(9, win(1, 2, 1, 100, 0)))


def test_no_code_or_payment_before_the_end_and_no_turn_after_it():
    played = two_seats()
    assert played.report()["code"] is None
    for early in (lambda: played.code, played.lines):
        with pytest.raises(NotAllowed, match="until it is over"):
            early()
    played.finish()
    with pytest.raises(NotAllowed, match="is over"):
        played.advance()


@given(
    st.sampled_from(list(GAMES)), st.integers(0, 1000), st.lists(st.floats(0.01, 3), min_size=1, max_size=5)
)
def test_frame_rate_changes_when_turns_run_but_not_what_they_do(game, seed, frames):
    rules = GAMES[game].rules
    straight = Round(rules, seed)
    pacer = Pacer(Round(rules, seed))
    shown = []
    straight.finish()
    while not pacer.is_done:
        for seconds in frames:
            shown += pacer.run(seconds)
    assert shown == straight.turns


def test_a_turn_is_played_as_its_tick_begins():
    pacer = Pacer(Round(HorseRace(), 1))
    assert [len(pacer.run(seconds)) for seconds in (0.1, 1.3, 0.2, 3.0)] == [1, 0, 1, 2]
    assert (pacer.before, pacer.after) == tuple(pacer.round.states[3:])
