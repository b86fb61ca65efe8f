import numpy as np
import pytest

from racegame.artspec.stage import LANE_SCALE, STRIDE_CM, WIDTH
from racegame.sim.horse_race import LANES
from racegame.ui.games.horse_race.motion import CLEAN_FINISH, FINAL_SECONDS, LINE_X, PACE
from tests.ui.games.horse_race.watching import backed_lane, broadcast_of, frames, noses_of, turns

STEP = 1 / 30


def past_the_line(motion, lane, time):
    motion.time = time
    return motion.nose(lane) - motion.line(LANE_SCALE[lane - 1])


def crossing(motion, lane):
    early, late = 0, 10
    assert past_the_line(motion, lane, early) < 0 < past_the_line(motion, lane, late)
    while late - early > 1e-3:
        middle = (early + late) / 2
        early, late = (middle, late) if past_the_line(motion, lane, middle) < 0 else (early, middle)
    return late


@pytest.mark.parametrize("races", [300, pytest.param(2000, marks=pytest.mark.slow)])
def test_noses_cross_the_line_in_finishing_order(races):
    """Some of the races must be those that a straight interpolation gets wrong."""
    traps = 0
    for seed in range(races):
        race = broadcast_of(seed)
        for _ in turns(race):
            if not race.round.is_over:
                assert race.motion.line(1) == float("inf")  # even a horse on exactly 100 is short of it
        times = {lane: crossing(race.motion, lane) for lane in LANES}
        order, (before, after) = race.round.outcome, race.round.states[-2:]
        assert tuple(sorted(LANES, key=times.get)) == order, seed
        assert min(np.diff(sorted(times.values()))) > 0.01, seed
        assert times[order[0]] == pytest.approx(FINAL_SECONDS, abs=0.002)
        home = [lane for lane in LANES if after.distance(lane) > 100]
        traps += order[0] != min(
            home, key=lambda n: (100 - before.distance(n)) / (after.distance(n) - before.distance(n))
        )
    assert traps > 0.04 * races


class Film:
    """One race, with a row for each frame until the winner reaches the line."""

    def __init__(self, seed):
        broadcast = broadcast_of(seed)
        motion = broadcast.motion
        rows = [
            [*map(motion.nose, LANES), *map(motion.strides, LANES), motion.travelled, seconds]
            for seconds in frames(broadcast, STEP)
        ]
        self.backed = backed_lane(seed)
        self.noses, self.strides, self.travelled, self.seconds = np.split(np.array(rows), [6, 12, 13], axis=1)

    def speeds(self, centimetres):
        """Return each frame's speed as a share of the steady pace, once the horses are out of the gate."""
        return (np.diff(centimetres, axis=0) / self.seconds[1:] / PACE)[12:]

    def ground_speeds(self):
        return self.speeds(self.noses / LANE_SCALE + self.travelled)


@pytest.fixture(scope="module")
def films():
    return [Film(seed) for seed in range(80)]


def test_a_horse_falters_but_never_halts_or_jerks(films):
    for film in films:
        speeds = film.ground_speeds()
        assert speeds.min() > 0.3  # so a nose, once past the line, stays past it
        changes = np.diff(speeds, axis=0)
        steps_run = film.seconds[-len(changes) :] / STEP  # less than 1 in slow motion
        assert np.abs(changes / steps_run).max() < 0.15


def test_hooves_do_not_skate(films):
    for film in films:
        assert film.speeds(film.strides * STRIDE_CM) == pytest.approx(film.ground_speeds())


def test_the_leader_and_the_backed_horse_stay_in_view(films):
    for film in films:
        assert film.noses.max() < WIDTH - 100
        assert film.noses[:, film.backed - 1].min() > 340


def test_each_turn_ends_with_the_horses_in_order_of_distance():
    for seed in range(100):
        race = broadcast_of(seed)
        for _ in turns(race):
            race.motion.time = FINAL_SECONDS if race.round.is_over else 1.5
            drawn = sorted(LANES, key=noses_of(race).get)
            distances = [race.round.state.distance(lane) for lane in drawn]
            assert distances == sorted(distances)


def test_every_event_and_every_lost_turn_is_acted_out():
    for seed in range(40):
        race = broadcast_of(seed)
        acted = {
            (race.round.tick, lane, race.motion.pose(lane).animation)
            for _ in frames(race, 0.1)
            for lane in LANES
        }
        for tick, strides in enumerate(race.round.turns, 1):
            for lane, stride in zip(LANES, strides, strict=True):
                if stride.event != "none" or not stride.gain:
                    assert (tick, lane, stride.event.replace("none", "breaks_stride")) in acted


def test_the_drawn_nose_is_where_the_motion_says(launch):
    """At the line every horse gallops, and every frame of the gallop ends at its anchor."""
    player = launch(seed=5)
    player.click("Start the race")
    player.until(lambda: player.scene.broadcast.photograph)
    motion, art = player.scene.broadcast.motion, player.scene.art(player.scene.context.preview)
    assert max(map(motion.nose, LANES)) == motion.nose(5) == motion.line(1) == LINE_X
    motion.time -= CLEAN_FINISH * 0.9
    assert {motion.pose(lane).animation for lane in LANES} == {"gallop"}
    gallop = next(asset for asset in art if getattr(asset, "animation", None) == "gallop")
    for pictures, _ in player.app.screen.canvas.assets[gallop]:
        tips = [
            max(piece.left + piece.surface.get_width() for piece in pictures[i]) for i in range(len(pictures))
        ]
        assert max(map(abs, tips)) <= 2
