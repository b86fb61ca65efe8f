"""The order and timing of what a broadcast reports, and that none of it comes before the picture."""

from itertools import count, pairwise
from random import Random

import pytest

from racegame.artspec.stage import WIDTH
from racegame.names import CLASSIC_NAMES
from racegame.rounds.pacer import RacePacer
from racegame.rounds.round import Round
from racegame.rounds.swing import chances_now
from racegame.sim.horse_race import LANES, HorseRace
from racegame.sim.mount import BLANK
from racegame.ui.games.horse_race.broadcast import GATE_SECONDS, SLOWEST, Broadcast, Viewing
from racegame.ui.games.horse_race.camera import HORSE_CM
from racegame.ui.games.horse_race.close_finish import VERDICT_SECONDS
from racegame.ui.games.horse_race.cues import Signal, TurnShown
from tests.ui.games.horse_race.watching import Backer, broadcast_of, frames, whole_race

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
    for cues in whole_race(broadcast, STEP):
        for cue in cues:
            yield cue, broadcast.clock


@pytest.mark.parametrize("seed", range(8))
def test_a_race_is_reported_once_and_in_order(seed):
    broadcast = broadcast_of(seed)
    cues = [cue for cue, _ in timed_cues(broadcast)]
    signals = [cue for cue in cues if isinstance(cue, Signal) and cue is not Signal.STUMBLE]
    race = broadcast.round.state
    photograph = [Signal.PHOTOGRAPH] if race.photo_finish else []
    replay = [Signal.REPLAY] if race.lead - race.distance(race.order[1]) <= 3 else []
    assert signals == [Signal.CALL_TO_POST, Signal.OFF, *photograph, Signal.WINNER, *replay, Signal.OVER]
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
    assert [horse.lane for horse in at_the_line if horse.place == 1] == race.leaders
    assert {horse.chance for horse in at_the_line} == {None}
    at_the_end = [(horse.place, horse.distance) for horse in broadcast.standings()]
    assert at_the_end == [(race.place(lane), race.distance(lane)) for lane in LANES]


def test_a_race_that_has_begun_does_not_go_back_to_the_gate():
    race = Round(HorseRace(), 1)
    race.advance()
    broadcast = Broadcast(RacePacer(race), CLASSIC_NAMES, Backer(), Random(1))
    assert [horse.distance for horse in broadcast.standings()] == [race.state.distance(n) for n in LANES]
    assert not {Signal.CALL_TO_POST, Signal.OFF} & {cue for cue, _ in timed_cues(broadcast)}


@pytest.mark.parametrize("seed", range(12))
def test_the_figures_follow_the_horses(seed):
    broadcast = broadcast_of(seed, runners=8 if seed % 4 == 0 else 6, rest=seed % 2)
    race = broadcast.round
    for _ in frames(broadcast, 0.1):
        horses = broadcast.standings()
        runners = broadcast.field.runners
        has_arrived = all(
            runner.distance == pytest.approx(race.state.distance(lane)) for lane, runner in runners.items()
        )
        arrived_at = broadcast.shown_tick
        assert arrived_at == race.tick - 1 or has_arrived
        assert [horse.chance for horse in horses] == list(chances_now(race, arrived_at).values())
        assert [horse.stride for horse in horses] == list(race.turns[arrived_at - 1]) or arrived_at == 0
        assert max(horse.distance for horse in horses) <= 100
        in_order = [horses[lane - 1].distance for lane in broadcast.field.order]
        assert all(ahead > behind - 1 for ahead, behind in pairwise(in_order))


def test_in_the_last_turn_a_figure_reaches_100_only_at_the_post():
    short_of_post = []
    for broadcast in map(broadcast_of, range(12)):
        for _ in frames(broadcast, 0.05):
            line = broadcast.motion.line
            if line is not None and broadcast.pacer.before.lead < 100:
                lanes = [horse.lane for horse in broadcast.standings() if round(horse.distance) == 100]
                short_of_post += [line - broadcast.field.runners[lane].nose for lane in lanes]
    assert 0 < max(short_of_post) < HORSE_CM / 4


def test_the_last_throw_never_names_one_event_while_the_horse_acts_out_another():
    picked_up_early = 0
    for broadcast in map(broadcast_of, range(6)):
        for _ in frames(broadcast, 0.1):
            for horse in broadcast.standings():
                acting = broadcast.field.runners[horse.lane].pose.event
                if broadcast.landing_of(horse.lane):
                    picked_up_early += not broadcast.landing
                elif acting and horse.stride:
                    assert horse.stride.event in (acting, BLANK)
    assert picked_up_early


def test_a_photograph_gives_the_distance_on_which_the_horses_were_level():
    broadcast = photo_finish()
    figures = set()
    for _ in whole_race(broadcast, STEP):
        if broadcast.is_home:
            race = broadcast.round.state
            figures.update(broadcast.standings()[lane - 1].distance for lane in race.leaders)
    assert figures == {race.lead}


def test_the_figures_at_the_line_show_the_gap_that_the_picture_does():
    """The leader goes from 99 to 111, and the second from 88 to 99, which is never a close finish."""
    race = Round(HorseRace(), 1)
    for turn in range(9):
        race.advance_with([(5, 6), (5, 5) if turn else (4, 4), *[(3, 3)] * 4])
    race.advance = lambda: race.advance_with([(6, 6), (5, 6), *[(1, 1)] * 4])
    broadcast = Broadcast(RacePacer(race), CLASSIC_NAMES, Backer(), Random(1))
    for _ in frames(broadcast, STEP):
        leader, second, *_ = broadcast.standings()
        assert leader.distance - second.distance >= 10
    assert broadcast.standings()[0].distance >= 101


def test_the_figures_stay_with_the_picture_if_the_round_is_finished_behind_it():
    race = Round(HorseRace(), 1)
    race.advance()
    broadcast = Broadcast(RacePacer(race), CLASSIC_NAMES, Backer(), Random(1))
    shown = broadcast.standings()
    race.finish()
    assert (broadcast.standings(), broadcast.landing) == (shown, 0)


def last_turn(dice, is_steady):
    """Yield a broadcast at each step of a turn in which horse 1, on 96, throws these dice."""
    race = Round(HorseRace(), 1)
    for _ in range(8):
        race.advance_with([(6, 6), *[(5, 6)] * 5])
    race.advance = lambda: race.advance_with([dice, *[(1, 1)] * 5])
    broadcast = Broadcast(RacePacer(race), CLASSIC_NAMES, Backer(1), Random(1))
    while True:
        yield broadcast, broadcast.step(STEP, Viewing(is_steady=is_steady))


@pytest.mark.parametrize("is_steady", [False, True])
def test_nothing_tells_the_last_turn_from_another_until_the_post_is_seen(is_steady):
    """A 4 leaves the horse on exactly 100 and a 5 wins, and the two turns look almost the same."""

    def told(broadcast, cues):
        standings = [(horse.place, horse.stride, horse.chance) for horse in broadcast.standings()]
        return (
            standings,
            cues,
            broadcast.take,
            broadcast.landing,
            broadcast.pacer.seconds,
            broadcast.caller.line,
        )

    steps = 0
    for going_on, ending in zip(last_turn((2, 2), is_steady), last_turn((2, 3), is_steady), strict=False):
        broadcast, _ = ending
        if broadcast.framing.x(broadcast.motion.line) < WIDTH + 100:
            break
        assert told(*going_on) == told(*ending)
        assert broadcast.atmosphere.excitement == pytest.approx(going_on[0].atmosphere.excitement, abs=0.05)
        steps += 1
    assert steps * STEP > 1


def test_a_rest_gives_time_in_which_the_turn_has_been_shown():
    broadcast = broadcast_of(2, rest=2)
    shown = [broadcast.shown_tick == broadcast.round.tick for _ in frames(broadcast, STEP)]
    first_turn = shown[: round((RacePacer.MOVE_SECONDS + 2) / STEP) - 1]
    assert first_turn == sorted(first_turn)
    assert sum(first_turn) * STEP == pytest.approx(2, abs=2 * STEP)


def test_a_click_skips_the_replay(launch):
    player = launch(seed=5)
    player.click("Start the race")
    player.until(lambda: player.scene.broadcast.is_replaying)
    assert "REPLAY" in player.words()
    player.click((900, 600))
    player.frame()
    assert player.screen == "WinnersCircle"


@pytest.mark.parametrize("runners", [6, 8])
def test_the_horses_wait_on_a_slant_and_are_out_of_it_before_any_has_a_place(runners):
    broadcast = broadcast_of(1, runners)
    assert broadcast.field.order == list(range(1, runners + 1))
    assert len({runner.nose for runner in broadcast.field.runners.values()}) == runners
    next(_ for _ in frames(broadcast, 0.05) if broadcast.standings()[0].place)
    assert broadcast.field == broadcast.motion.at(broadcast.field.running)
