"""Which camera is on air, and what it has in view."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

import pytest

from racegame.artspec.stage import WIDTH
from racegame.ui.games.horse_race.broadcast import USUAL_VIEWING, Viewing
from racegame.ui.games.horse_race.camera import HORSE_CM
from racegame.ui.games.horse_race.shots import SHORTEST_CLOSE, Shot
from tests.ui.games.horse_race.watching import backed_lane, broadcast_of, whole_race

STEP = 0.1


class Frame(NamedTuple):
    take: object
    noses: dict  # the x of each on the stage
    post: float | None
    is_home: bool
    progress: float
    framing: object


def film(seed, runners=6, viewing=USUAL_VIEWING):
    broadcast = broadcast_of(seed, runners)
    frames = []
    for _ in whole_race(broadcast, STEP, viewing):
        x = broadcast.framing.x
        line = broadcast.motion.line
        noses = {lane: x(runner.nose) for lane, runner in broadcast.field.runners.items()}
        post = None if line is None else x(line)
        progress = broadcast.atmosphere.progress
        frames.append(Frame(broadcast.take, noses, post, broadcast.is_home, progress, broadcast.framing))
    return broadcast.round.state, frames


def takes(frames):
    """Return each take's shot and its seconds."""
    return [(take.shot, STEP * len(list(run))) for take, run in groupby(frame.take for frame in frames)]


@pytest.fixture(scope="module", params=[16, pytest.param(80, marks=pytest.mark.slow)])
def films(request):
    return [film(seed, runners=8 if seed % 4 == 0 else 6) for seed in range(request.param)]


def test_a_race_goes_from_the_start_through_wide_and_close_shots_to_the_line(films):
    with_close_shot = 0
    for _, frames in films:
        shots = [shot for shot, _ in takes(frames)]
        assert shots[:2] == [Shot.START, Shot.WIDE]
        assert next(frame for frame in frames if frame.is_home).take.shot in (Shot.LINE, Shot.PHOTOGRAPH)
        with_close_shot += Shot.CLOSE in shots
    assert with_close_shot >= 0.9 * len(films)


def test_only_a_backed_horse_has_more_than_one_close_shot_to_itself():
    counts = {True: [], False: []}
    for seed in range(12):
        broadcast = broadcast_of(seed, rest=2.8)
        cuts = [take for take, _ in groupby(broadcast.take for _ in whole_race(broadcast, 2 * STEP))]
        alone = Counter(take.subjects[0] for take in cuts if len(take.subjects) == 1)
        for lane, count in alone.items():
            counts[lane == backed_lane(seed)].append(count)
    assert max(counts[False]) == 1 < max(counts[True])


def test_no_shot_before_the_line_is_too_brief_to_take_in(films):
    for _, frames in films:
        live = takes([frame for frame in frames if frame.post is None])
        assert min(seconds for _, seconds in live[:-1]) >= SHORTEST_CLOSE - STEP


def test_each_shot_has_its_subjects_in_view(films):
    for _, frames in films:
        for frame in frames:
            if frame.is_home and frame.take.shot is Shot.LINE:
                continue  # they gallop out of it
            front = max(frame.noses.values())
            if frame.take.shot is Shot.WIDE:
                half_a_horse = HORSE_CM / 2 * frame.framing.lens.scale
                assert min(frame.noses.values()) > half_a_horse and front < WIDTH - 100
            elif frame.take.shot is Shot.LINE:
                assert WIDTH / 2 < front < WIDTH - 100
            elif frame.take.subjects:
                assert all(0 < frame.noses[lane] < WIDTH - 100 for lane in frame.take.subjects)


def test_a_close_finish_and_no_other_is_replayed_up_to_the_line(films):
    replays = 0
    for race, frames in films:
        first, second, *_ = race.order
        replay = [frame for frame in frames if frame.take.shot is Shot.REPLAY]
        assert bool(replay) == (race.distance(first) - race.distance(second) <= 3)
        if replay:
            replays += 1
            assert replay[0].noses[first] < replay[0].post
            assert replay[-1].noses[first] > replay[-1].post
            stopped = [frame for frame in replay if frame.noses[first] == pytest.approx(frame.post)]
            assert len(stopped) >= 5
    assert len(films) / 10 < replays < len(films) / 2


def test_the_scenery_passes_once_and_reaches_the_home_straight(films):
    for _, frames in films:
        progress = [frame.progress for frame in frames]
        assert progress == sorted(progress)
        assert progress[0] == 0
        assert 0.85 < progress[-1] <= 1


def test_the_start_is_filmed_by_a_camera_that_stands_still(films):
    _, frames = films[0]
    at_start = [frame.framing for frame in frames if frame.take.shot is Shot.START]
    assert {(framing.left, framing.speed) for framing in at_start} == {(at_start[0].left, 0)}


@pytest.mark.parametrize("seed", range(6))
def test_reduced_motion_keeps_one_steady_shot(seed):
    _, frames = film(seed, viewing=Viewing(is_steady=True))
    live = [frame for frame in frames if frame.take.shot is not Shot.PHOTOGRAPH]
    assert {frame.take.shot for frame in live} == {Shot.WIDE}
    lefts = [round(frame.framing.left, 3) for frame in live]
    assert lefts == sorted(lefts)
    assert min(min(frame.noses.values()) for frame in live) > 100


def test_without_its_art_no_shot_uses_the_close_lens():
    _, frames = film(5, viewing=Viewing(has_close_lens=False))
    assert not any(frame.framing.lens.is_close for frame in frames)


def test_a_race_at_four_times_the_speed_is_not_cut_four_times_as_fast():
    for seed in range(6):
        _, frames = film(seed, viewing=Viewing(speed=4))
        close = [seconds for shot, seconds in takes(frames)[:-1] if shot is Shot.CLOSE]
        assert all(seconds / 4 >= 1 for seconds in close)
