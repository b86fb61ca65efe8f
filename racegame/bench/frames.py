"""Times the frames of every scene, and of a horse race on a large screen."""

import itertools
import statistics
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from racegame.bench.rig import Bench, peak_mb
from racegame.bench.walk import modes
from racegame.games.registry import FULL_CARD, tables
from racegame.rounds.round import Round
from racegame.sim.horse_race import HorseRace
from racegame.ui.common.director import Director
from racegame.ui.control import Choice
from racegame.ui.games.horse_race.scene import HorseScene
from racegame.ui.games.replay import ReplayDirector
from racegame.ui.scene import Scene
from racegame.ui.shell.loop import FRAME_SECONDS

ROUNDS = 3  # of each table, so that horses run in every weather; the last is the wet one
STILL_FRAMES = 120  # that are timed of a betting or result scene in free play
TITLE_FRAMES = 40  # of a replay's title, which is brief
LARGE_FRAME_SECONDS = 4 * FRAME_SECONDS  # of the race, from one frame on a large screen to the next
FLOOR_EVERY = 30  # timed frames; a machine's speed can drift by half within seconds
STRETCH = 60  # frames of a sampled round that are timed, before as many are passed over
WARMING_FRAMES = 3  # at the end of those that are passed over, which are drawn to refill the caches
REPLAY_TITLE = "replay title"
EIGHT_RUNNERS = "eight-runner race"


class _Frame(NamedTuple):
    """One timed frame, with the floor that was last timed before it."""

    ms: float
    floor_ms: float
    shot: str | None  # if the scene is a horse race


@dataclass
class _Timings:
    """What was measured on all visits to one scene."""

    entries: list[float] = field(default_factory=list)  # in milliseconds
    frames: list[_Frame] = field(default_factory=list)

    def summary(self) -> dict[str, Any]:
        figures: dict[str, Any] = {**_spread(self.frames), "entry_ms": round(max(self.entries), 1)}
        by_shot = defaultdict(list)
        for frame in self.frames:
            if frame.shot:
                by_shot[frame.shot].append(frame)
        if by_shot:
            figures["shots"] = {shot: _spread(frames) for shot, frames in by_shot.items()}
        return figures


class _Timekeeper:
    """Times frames, and files them under the names of their scenes."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._by_scene: dict[str, _Timings] = defaultdict(_Timings)
        self._floor_ms = 0.0

    def entered(self, scene: str, entry_ms: float) -> None:
        self._by_scene[scene].entries.append(entry_ms)

    def time_frames(self, scene: str, count: int, between_frames: Callable[[], None] = lambda: None) -> None:
        for number in range(count):
            self._time_floor_if_due(number)
            between_frames()
            self._note_frame(scene, self._bench.time_frame())

    def time_to_result(
        self, scene: str, frame_seconds: float = FRAME_SECONDS, is_sampled: bool = False
    ) -> float:
        """Time every frame of a round, or those of every other second if it is sampled.

        Returns the milliseconds that entering its result took.
        """
        bench = self._bench
        for number in itertools.count():
            is_timed = not is_sampled or number % (2 * STRETCH) < STRETCH
            is_drawn = is_timed or number % STRETCH >= STRETCH - WARMING_FRAMES
            if is_timed:
                self._time_floor_if_due(number)
            frame_ms = bench.time_frame(frame_seconds) if is_drawn else bench.time_undrawn(frame_seconds)
            if bench.is_at_result:
                break
            if is_timed:
                self._note_frame(scene, frame_ms)
        return frame_ms + bench.enter()

    def rows(self) -> list[dict[str, Any]]:
        display = self._bench.app.display
        return [
            {"scene": scene, "size": display.size, "picture": display.picture, **timings.summary()}
            for scene, timings in self._by_scene.items()
        ]

    def _note_frame(self, scene: str, frame_ms: float) -> None:
        shot = _shot_of(self._bench.app.scenes.top)
        self._by_scene[scene].frames.append(_Frame(frame_ms, self._floor_ms, shot))

    def _time_floor_if_due(self, frame_number: int) -> None:
        if frame_number % FLOOR_EVERY == 0:
            self._floor_ms = self._bench.floor()


def every_scene(bench: Bench) -> list[dict[str, Any]]:
    """Time the frames of every table and mode, and of a race of eight. Returns a row for each scene."""
    keeper = _Timekeeper(bench)
    for table in tables():
        for number in range(1, ROUNDS + 1):
            _time_round(bench, keeper, table, is_watched=table == HorseRace.name or number == ROUNDS)
    _time_eight_runners(bench, keeper)
    for visit in modes(bench):
        keeper.entered(visit.scene, visit.entry_ms)
        keeper.time_frames(visit.scene, visit.frames_to_time, visit.between_frames)
    return keeper.rows()


def one_race(bench: Bench) -> dict[str, Any]:
    """Time frames from the whole length of one Classic race. Returns its row, with the peak memory."""
    keeper = _Timekeeper(bench)
    bench.bet(HorseRace.name)
    bench.ponder()
    keeper.entered(HorseRace.name, bench.start_round())
    keeper.time_to_result(HorseRace.name, LARGE_FRAME_SECONDS)
    (row,) = keeper.rows()
    return {**row, "peak_mb": peak_mb()}


def _time_round(bench: Bench, keeper: _Timekeeper, table: str, is_watched: bool) -> None:
    """Time the betting and the result, and the round between them unless it is skipped."""
    betting = "full-card betting" if table == FULL_CARD else "betting"
    result = f"{table} result"
    bench.ponder()
    keeper.entered(betting, bench.bet(table))
    bench.ponder()
    keeper.time_frames(betting, STILL_FRAMES)

    keeper.entered(table, bench.start_round())
    if is_watched:
        keeper.entered(result, keeper.time_to_result(table, is_sampled=True))
    else:
        bench.ponder()
        keeper.entered(result, bench.press("skip"))
    keeper.time_frames(result, STILL_FRAMES)
    bench.press("continue")


def _time_eight_runners(bench: Bench, keeper: _Timekeeper) -> None:
    """Replay a race of eight, and come back to free play."""
    env = bench.app.env
    free_play = env.director
    assert isinstance(free_play, Director)
    way_back = Choice("back", "Back", free_play.carry_on)
    replay = ReplayDirector(env, _photo_finish_of(runners=8), way_back)
    bench.ponder()
    keeper.entered(REPLAY_TITLE, bench.act(replay.carry_on))
    bench.ponder()
    keeper.time_frames(REPLAY_TITLE, TITLE_FRAMES)
    while not isinstance(bench.app.scenes.top, HorseScene):
        frame_ms = bench.time_frame()
    keeper.entered(EIGHT_RUNNERS, frame_ms + bench.enter())
    keeper.time_to_result(EIGHT_RUNNERS)
    bench.press(way_back.id)


def _photo_finish_of(runners: int) -> str:
    """Return the code of a Classic race that needs the photograph, and so has the most shots."""
    seeds = itertools.count()
    while True:
        played = Round(HorseRace.classic(runners), next(seeds))
        played.finish()
        if played.state.photo_finish:
            return played.code


def _shot_of(scene: Scene) -> str | None:
    """Return the name of the shot that is on screen, if the scene is a horse race."""
    if not isinstance(scene, HorseScene):
        return None
    return scene.broadcast.shot.name


def _spread(frames: list[_Frame]) -> dict[str, float]:
    """Return the median and the 99th percentile, and the floor that was timed among those frames.

    Of fewer than 100 frames, the 99th percentile is the slowest.
    """
    ranked = sorted(frame.ms for frame in frames)
    return {
        "median_ms": round(statistics.median(ranked), 2),
        "p99_ms": round(ranked[len(ranked) * 99 // 100], 2),
        "floor_ms": round(statistics.median(frame.floor_ms for frame in frames), 3),
    }
