"""The measurements behind `racegame bench`, which runs each in a process of its own.

docs/performance.md gives the method.
"""

import itertools
import json
import statistics
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pygame

from racegame.artspec.stage import HEIGHT, WIDTH
from racegame.games.registry import FULL_CARD, tables
from racegame.rounds.pacer import LONGEST_STEP
from racegame.sim.horse_race import HorseRace
from racegame.storage.location import data_folder_path
from racegame.ui.app import App, Options
from racegame.ui.common.result import ResultScene
from racegame.ui.games.horse_race.art import SETTINGS
from racegame.ui.shell.loop import FRAME_SECONDS

SIZE = (WIDTH, HEIGHT)
ROUNDS_IN_A_RUN = {HorseRace.name: 12, FULL_CARD: 2}  # of one table, while memory is watched
USUAL_RUN = 18
IDLE_SECONDS, STILL_FRAMES, RACE_FRAMES = 8, 120, 720


class Bench:
    def __init__(self) -> None:
        self.app = App(data_folder_path(), Options(seed=1, size=SIZE))
        self.enter()

    def enter(self) -> float:
        """Step until the scene is on screen. Returns the milliseconds that this took."""
        began = time.perf_counter()
        self.app.step(FRAME_SECONDS)
        while self.app.is_loading:
            time.sleep(0.001)
            self.app.step(0)
        return 1000 * (time.perf_counter() - began)

    def ponder(self) -> None:
        """Let art load, as it does while a player thinks."""
        self.app.step(FRAME_SECONDS)
        self.app.screen.canvas.assets.wait()

    def press(self, control_id: str) -> float:
        """Returns the milliseconds from the press to the next picture, with any saving and loading."""
        began = time.perf_counter()
        next(control for control in self.app.scenes.top.controls() if control.id == control_id).action()
        self.enter()
        return 1000 * (time.perf_counter() - began)

    def bet(self, table: str) -> float:
        """Put the least on the first choice. Returns the milliseconds that opening the tab took."""
        game = HorseRace.name if table == FULL_CARD else table
        if self.app.play.is_broke:
            self.press("new-purse")
        self.app.play.choose_full_card(table == FULL_CARD)
        entry = self.press(game)
        slip = self.app.play.slip(game)
        slip.back(slip.board.offers[:1], slip.usable_chip(0))
        return entry

    def time_frames(self, done: Callable[[list[float]], bool]) -> list[float]:
        times: list[float] = []
        while not done(times):
            pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))  # so that a still scene is drawn too
            began = time.perf_counter()
            self.app.step(FRAME_SECONDS)
            times.append(1000 * (time.perf_counter() - began))
        return times

    def floor(self) -> float:
        veil = pygame.Surface(SIZE, pygame.SRCALPHA)
        veil.fill((64, 64, 64, 128))
        times = []
        for _ in range(60):
            began = time.perf_counter()
            self.app.display.surface.blit(veil, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
            self.app.display.present()
            times.append(1000 * (time.perf_counter() - began))
        return statistics.median(times)


def modes(bench: Bench) -> Iterator[tuple[str, float]]:
    """Visits the busiest scenes of the other modes. Gives each one's name, and the time taken to enter it."""

    def go(*control_ids: str) -> float:
        for control_id in control_ids:
            bench.ponder()
            entry = bench.press(control_id)
        bench.ponder()
        return entry

    def skip() -> None:
        while not isinstance(bench.app.scenes.top, ResultScene):
            go("confirm" if bench.app.scenes.top.is_overlay else "skip")

    if bench.app.play.is_broke:
        go("new-purse")
    yield (
        "party betting",
        go("lobby", "party", *["add-a-computer"] * 6, "3-races", "start-the-party", "done"),
    )
    yield "party race", go("win-on-1", "done", "start")
    for _ in range(2):
        skip()
        go("continue", "next-race", "done", "done", "start")
    skip()
    yield "party podium", go("continue")
    yield "host parade", go("leave", "host", "begin")
    yield "host race", go("sell-tickets", "one-more-on-1", "close-the-betting", "start")
    skip()
    yield "host result", go("menu", "resume")
    yield "season stable", go("menu", "leave", "back", "season", "begin-the-season", "trainer-2")
    yield "season forging", go("offer-1", "offer-1")
    yield "season betting", go("enter-village")
    yield "season race", go("start")


def frames(bench: Bench) -> list[dict[str, Any]]:
    app = bench.app
    times: dict[str, list[float]] = {}
    entries: dict[str, list[float]] = {}
    floors: dict[str, list[float]] = {}

    def record(scene: str, entry: float, done: Callable[[list[float]], bool]) -> None:
        entries.setdefault(scene, []).append(entry)
        times.setdefault(scene, []).extend(bench.time_frames(done))
        floors.setdefault(scene, []).append(bench.floor())  # beside each run, as a machine's speed drifts

    for table in tables():
        for _ in SETTINGS:  # three rounds, so that horses run in every weather
            bench.ponder()
            entry = bench.bet(table)
            bench.ponder()
            record(
                "full-card betting" if table == FULL_CARD else "betting",
                entry,
                partial(_has_enough, STILL_FRAMES),
            )
            record(
                table, bench.press(app.scenes.top.focus), lambda _: isinstance(app.scenes.top, ResultScene)
            )
            record(
                f"{table} result",
                times[table].pop() + bench.enter(),
                partial(_has_enough, STILL_FRAMES),
            )
            bench.press("continue")
    for scene, entry in modes(bench):
        record(scene, entry, partial(_has_enough, RACE_FRAMES if "race" in scene else 3 * STILL_FRAMES // 2))
    return [
        {
            "scene": scene,
            "size": SIZE,
            "median_ms": round(statistics.median(each), 2),
            "p99_ms": round(statistics.quantiles(each, n=100)[-1], 2),
            "floor_ms": round(statistics.median(floors[scene]), 3),
            "entry_ms": round(max(entries[scene]), 1),
        }
        for scene, each in times.items()
    ]


def _has_enough(count: int, times: list[float]) -> bool:
    return len(times) >= count


def idle(bench: Bench) -> dict[str, float]:
    def share_of_a_core() -> float:
        scene = bench.app.scenes.top
        threading.Timer(IDLE_SECONDS, pygame.event.post, [pygame.event.Event(pygame.QUIT)]).start()
        began, used = time.perf_counter(), time.process_time()
        bench.app.run()
        bench.app.scenes.show(scene)
        return round(100 * (time.process_time() - used) / (time.perf_counter() - began), 2)

    bench.ponder()
    betting = share_of_a_core()
    pygame.event.post(pygame.event.Event(pygame.WINDOWMINIMIZED))
    return {"betting": betting, "minimised": share_of_a_core()}


def memory(bench: Bench, rounds: int) -> dict[str, Any] | None:
    """Runs of each game in turn, with each round watched for a while and then skipped."""
    if sys.platform == "win32":
        return None
    import resource

    def peak() -> int:
        most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return round(most / (1e6 if sys.platform == "darwin" else 1e6 / 1024))

    peaks = {}
    cycle = [table for table in tables() for _ in range(ROUNDS_IN_A_RUN.get(table, USUAL_RUN))]
    for number, table in zip(range(1, rounds + 1), itertools.cycle(cycle)):
        bench.bet(table)
        for control_id, steps in ((bench.app.scenes.top.focus, 10), ("skip", 5), ("continue", 1)):
            bench.ponder()
            bench.press(control_id)
            for _ in range(steps):
                bench.app.step(LONGEST_STEP)
        if number in (rounds // 10, rounds // 2, rounds):
            peaks[number] = peak()
    for _ in modes(bench):
        for _ in range(10):
            bench.app.step(LONGEST_STEP)
    return {"peak_after_rounds": peaks, "peak_after_every_mode": peak()}


def tour(bench: Bench) -> list[str]:
    """Not a measurement: every table and mode, to try a stand-alone app that has no screen."""
    for table in tables():
        bench.bet(table)
        bench.press(bench.app.scenes.top.focus)
        while not isinstance(bench.app.scenes.top, ResultScene):
            bench.app.step(LONGEST_STEP)
        bench.enter()
        bench.press("continue")
    return [*tables(), *(scene for scene, _ in modes(bench))]


def main(probe: str, *numbers: str) -> None:
    probes: dict[str, Callable[..., object]] = {
        "start": lambda _: 0,
        "frames": frames,
        "idle": idle,
        "memory": memory,
        "tour": tour,
    }
    bench = Bench()
    print(json.dumps(probes[probe](bench, *map(int, numbers))), flush=True)
    bench.app.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
