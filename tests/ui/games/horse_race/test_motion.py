import numpy as np
import pytest

from racegame.artspec import lenses
from racegame.artspec.stage import STRIDE_CM
from racegame.rounds.pacer import RacePacer
from racegame.rounds.round import Round
from racegame.sim.horse_race import LANES, HorseRace
from racegame.ui.games.horse_race.camera import FINISH_X
from racegame.ui.games.horse_race.motion import CLEAN_FINISH, PACE, Motion
from racegame.ui.games.horse_race.runner_art import RunnerArt

STEP = 1 / 30


def turns(seed, runners=6, rest=0):
    """Yield the round and its motion as each turn begins."""
    race = Round(HorseRace.classic(runners), seed)
    pacer = RacePacer(race)
    motion = Motion(race.state)
    while not race.is_over:
        strides = race.advance()
        motion.begin_turn(race.state, strides, pacer.time_move(), rest)
        yield race, motion


def fields(seed, runners=6, rest=0, step=STEP):
    """Yield the turn's number and the horses, at even steps until the winner reaches the line."""
    time = 0
    for race, motion in turns(seed, runners, rest):
        length = motion.seconds if race.is_over else motion.seconds + rest
        while time < length:
            yield race, motion.at(time)
            time += step
        time -= length


def crossing(motion, lane):
    def is_past(time):
        return motion.at(time).runners[lane].nose > motion.line

    early, late = 0, 5
    assert is_past(late) and not is_past(early)
    while late - early > 1e-3:
        middle = (early + late) / 2
        early, late = (early, middle) if is_past(middle) else (middle, late)
    return late


@pytest.mark.parametrize("races", [300, pytest.param(2000, marks=pytest.mark.slow)])
def test_noses_cross_the_line_in_finishing_order(races):
    """Some of the races must be those that a straight interpolation gets wrong."""
    traps = 0
    for seed in range(races):
        for race, motion in turns(seed, runners=8 if seed % 4 == 0 else 6):
            assert (motion.line is not None) == race.is_over  # even a horse on exactly 100 is short of it
        lanes = race.state.lanes
        times = {lane: crossing(motion, lane) for lane in lanes}
        order, (before, after) = race.outcome, race.states[-2:]
        assert tuple(sorted(lanes, key=times.get)) == order, seed
        assert min(np.diff(sorted(times.values()))) > 0.01, seed
        assert times[order[0]] == pytest.approx(motion.seconds, abs=0.002)
        home = [lane for lane in lanes if after.distance(lane) > 100]
        traps += order[0] != min(
            home, key=lambda n: (100 - before.distance(n)) / (after.distance(n) - before.distance(n))
        )
    assert traps > 0.04 * races


class Film:
    """One race, with a row for each frame until the winner reaches the line. One in four has rests."""

    def __init__(self, seed):
        runners = [field.runners.values() for _, field in fields(seed, rest=2 if seed % 4 == 0 else 0)]
        self.noses = np.array([[runner.nose for runner in frame] for frame in runners])
        self.strides = np.array([[runner.strides for runner in frame] for frame in runners])


def speeds(centimetres):
    """Return each frame's speed as a share of the steady pace, once the horses are out of the gate."""
    return (np.diff(centimetres, axis=0) / STEP / PACE)[12:]


@pytest.fixture(scope="module")
def films():
    return [Film(seed) for seed in range(80)]


def test_a_horse_falters_but_never_halts_or_jerks(films):
    for film in films:
        assert speeds(film.noses).min() > 0.3  # so a nose, once past the line, stays past it
        assert np.abs(np.diff(speeds(film.noses), axis=0)).max() < 0.15


def test_hooves_do_not_skate(films):
    for film in films:
        assert np.allclose(speeds(film.strides * STRIDE_CM), speeds(film.noses), rtol=1e-6, atol=0)


def test_each_turn_ends_with_the_horses_in_order_of_distance():
    for seed in range(100):
        for race, motion in turns(seed):
            distances = [race.state.distance(lane) for lane in motion.at(motion.seconds).order]
            assert distances == sorted(distances, reverse=True)


def test_the_horses_hold_their_places_through_a_rest():
    for race, motion in turns(3, rest=2):
        at_first, at_last = (motion.at(motion.seconds + rested) for rested in (0, 2))
        for lane in LANES:
            assert at_last.runners[lane].distance == race.state.distance(lane)
            assert at_last.runners[lane].nose - at_first.runners[lane].nose == pytest.approx(2 * PACE)


def test_every_event_and_every_lost_turn_is_acted_out():
    for seed in range(40):
        acted = set()
        for race, field in fields(seed, step=0.1):
            acted |= {(race.tick, lane, runner.pose.animation) for lane, runner in field.runners.items()}
        for tick, strides in enumerate(race.turns, 1):
            for lane, stride in zip(LANES, strides, strict=True):
                if stride.event != "none" or not stride.gain:
                    assert (tick, lane, stride.event.replace("none", "breaks_stride")) in acted


def test_the_drawn_nose_is_where_the_motion_says(launch):
    """At the line every horse gallops, and every frame of the gallop ends at its anchor."""
    player = launch(seed=5)
    player.click("Start the race")
    player.until(lambda: player.scene.broadcast.photograph)
    broadcast = player.scene.broadcast
    motion = broadcast.motion
    assert broadcast.field.order[0] == 5
    assert broadcast.field.runners[5].nose == pytest.approx(motion.line)
    assert broadcast.framing.x(motion.line) == pytest.approx(FINISH_X)
    just_before = motion.at(motion.seconds - CLEAN_FINISH * 0.9)
    assert {runner.pose.animation for runner in just_before.runners.values()} == {"gallop"}
    art = RunnerArt(player.scene.context.preview)
    assets = player.app.screen.canvas.assets
    for lens in (lenses.wide(len(LANES)), lenses.CLOSE):
        for frame in range(24):
            phase = (frame + 0.5) / 24
            horse, _ = art.frame(assets, lens, 1 + frame % 6, "gallop", phase, phase)
            assert abs(max(piece.left + piece.surface.get_width() for piece in horse)) <= 2
