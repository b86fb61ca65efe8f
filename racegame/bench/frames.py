"""Times the frames of every scene, and of a horse race on a large screen."""

import itertools
import statistics
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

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
FLOOR_EVERY = 240  # frames; at the end of a round, art that is loading would slow the floor
STRETCH = 60  # frames of a sampled round that are timed, before as many are passed over
WARMING_FRAMES = 3  # at the end of those that are passed over, which are drawn to refill the caches
REPLAY_TITLE = "replay title"
EIGHT_RUNNERS = "eight-runner race"


@dataclass
class _Timings:
    """The milliseconds that were measured on all visits to one scene."""

    entries: list[float] = field(default_factory=list)
    frames: list[float] = field(default_factory=list)
    floors: list[float] = field(default_factory=list)
    frames_by_shot: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def summary(self) -> dict[str, Any]:
        figures: dict[str, Any] = {
            **_spread(self.frames),
            "floor_ms": round(statistics.median(self.floors), 3),
            "entry_ms": round(max(self.entries), 1),
        }
        if self.frames_by_shot:
            figures["shots"] = {shot: _spread(times) for shot, times in self.frames_by_shot.items()}
        return figures


class _Timekeeper:
    """Times frames, and files them under the names of their scenes."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._by_scene: dict[str, _Timings] = defaultdict(_Timings)

    def entered(self, scene: str, entry_ms: float) -> None:
        self._by_scene[scene].entries.append(entry_ms)

    def time_frames(self, scene: str, count: int) -> None:
        for number in range(count):
            self._note_frame(scene, self._bench.time_frame())
            if number % FLOOR_EVERY == FLOOR_EVERY // 2:
                self._note_floor(scene)
        self._note_floor(scene)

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
            frame_ms = bench.time_frame(frame_seconds) if is_drawn else bench.time_undrawn(frame_seconds)
            if bench.is_at_result:
                break
            if is_timed:
                self._note_frame(scene, frame_ms)
            if number % FLOOR_EVERY == FLOOR_EVERY - STRETCH:
                self._note_floor(scene)
        entry_ms = frame_ms + bench.enter()
        if not self._by_scene[scene].floors:  # the round was a very short one
            self._note_floor(scene)
        return entry_ms

    def rows(self) -> list[dict[str, Any]]:
        display = self._bench.app.display
        return [
            {"scene": scene, "size": display.size, "picture": display.picture, **timings.summary()}
            for scene, timings in self._by_scene.items()
        ]

    def _note_frame(self, scene: str, frame_ms: float) -> None:
        timings = self._by_scene[scene]
        timings.frames.append(frame_ms)
        if shot := _shot_of(self._bench.app.scenes.top):
            timings.frames_by_shot[shot].append(frame_ms)

    def _note_floor(self, scene: str) -> None:
        """It is timed beside each run of frames, as a machine's speed drifts."""
        self._by_scene[scene].floors.append(self._bench.floor())


def every_scene(bench: Bench) -> list[dict[str, Any]]:
    """Time the frames of every table and mode, and of a race of eight. Returns a row for each scene."""
    keeper = _Timekeeper(bench)
    for table in tables():
        for number in range(1, ROUNDS + 1):
            _time_round(bench, keeper, table, is_watched=table == HorseRace.name or number == ROUNDS)
    _time_eight_runners(bench, keeper)
    for visit in modes(bench):
        keeper.entered(visit.scene, visit.entry_ms)
        keeper.time_frames(visit.scene, visit.frames_to_time)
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


def _spread(frames_ms: list[float]) -> dict[str, float]:
    """Return the median and the 99th percentile. Of fewer than 100 frames, the latter is the slowest."""
    ranked = sorted(frames_ms)
    return {
        "median_ms": round(statistics.median(ranked), 2),
        "p99_ms": round(ranked[len(ranked) * 99 // 100], 2),
    }
