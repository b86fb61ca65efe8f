"""The order and timing of what a broadcast reports."""

from itertools import count
from random import Random

import pytest

from racegame.names import CLASSIC_NAMES
from racegame.rounds.pacer import Pacer
from racegame.rounds.round import Round
from racegame.sim.horse_race import LANES, HorseRace
from racegame.ui.games.horse_race.broadcast import (
    GATE_SECONDS,
    SLOWEST,
    VERDICT_SECONDS,
    Broadcast,
    Signal,
    TurnShown,
)
from tests.ui.games.horse_race.watching import Backer, broadcast_of, frames

STEP = 0.05


def is_photo_finish(seed):
    race = Round(HorseRace(), seed)
    race.finish()
    return race.state.photo_finish


def photo_finish():
    """Return the broadcast of the first seed whose race is decided by a photograph."""
    return broadcast_of(next(filter(is_photo_finish, count())))


def timed_cues(broadcast):
    """Yield each cue and its time, up to the end of the race."""
    while True:
        for cue in broadcast.step(STEP):
            yield cue, broadcast.clock
            if cue is Signal.OVER:
                return


@pytest.mark.parametrize("seed", range(8))
def test_a_race_is_reported_once_and_in_order(seed):
    broadcast = broadcast_of(seed)
    cues = [cue for cue, _ in timed_cues(broadcast)]
    signals = [cue for cue in cues if isinstance(cue, Signal) and cue is not Signal.STUMBLE]
    photograph = [Signal.PHOTOGRAPH] if broadcast.round.state.photo_finish else []
    assert signals == [Signal.CALL_TO_POST, Signal.OFF, *photograph, Signal.WINNER, Signal.OVER]
    assert [cue.strides for cue in cues if isinstance(cue, TurnShown)] == list(broadcast.round.turns)


def test_the_gate_and_the_verdict_are_waited_for():
    times = dict(timed_cues(photo_finish()))
    assert times[Signal.OFF] == pytest.approx(GATE_SECONDS, abs=2.1 * STEP)
    assert times[Signal.WINNER] - times[Signal.PHOTOGRAPH] == pytest.approx(VERDICT_SECONDS, abs=1.1 * STEP)


def test_the_line_is_reached_in_slow_motion():
    first, *_, last = frames(broadcast_of(1), STEP)
    assert (first, last) == pytest.approx((STEP, SLOWEST * STEP))


def test_the_standings_keep_a_photo_finish_secret_and_end_as_the_race_did():
    broadcast = photo_finish()
    for cue, _ in timed_cues(broadcast):
        if cue is Signal.PHOTOGRAPH:
            at_the_line = broadcast.standings()
    race = broadcast.round.state
    assert [lane for lane in LANES if at_the_line[lane - 1].place == 1] == race.leaders
    assert {horse.chance for horse in at_the_line} == {None}
    assert [horse.place for horse in broadcast.standings()] == [race.place(lane) for lane in LANES]


def test_a_race_that_has_begun_does_not_go_back_to_the_gate():
    race = Round(HorseRace(), 1)
    race.advance()
    broadcast = Broadcast(Pacer(race), CLASSIC_NAMES, Backer(), Random(1))
    assert not {Signal.CALL_TO_POST, Signal.OFF} & {cue for cue, _ in timed_cues(broadcast)}
