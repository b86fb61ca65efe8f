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

from racegame.modes.games import FULL_CARD, GAMES, TABLES
from racegame.modes.pacer import LONGEST_STEP
from racegame.modes.season.terms import TRAINERS
from racegame.sim.horse_race import HorseRace
from racegame.storage.folder import data_folder
from racegame.ui.app import App, Options
from racegame.ui.loop import FRAME_SECONDS
from racegame.ui.scenes.horse.art import SETTINGS
from racegame.ui.scenes.result import ResultScene
from racegame.ui.stage import HEIGHT, WIDTH

SIZE = (WIDTH, HEIGHT)
MEMORY_CYCLE = [table for table, run in zip(TABLES, (12, 18, 18, 2), strict=True) for _ in range(run)]
IDLE_SECONDS, STILL_FRAMES, RACE_FRAMES = 8, 120, 720


class Bench:
    def __init__(self) -> None:
        self.app = App(data_folder(), Options(seed=1, size=SIZE))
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

    def press(self, label: str) -> float:
        """Returns the milliseconds from the press to the next picture, with any saving and loading."""
        began = time.perf_counter()
        next(control for control in self.app.scenes.top.controls() if control.label == label).action()
        self.enter()
        return 1000 * (time.perf_counter() - began)

    def bet(self, table: str) -> float:
        """Put the least on the first choice. Returns the milliseconds that opening the tab took."""
        game = HorseRace.name if table == FULL_CARD else table
        if self.app.play.is_broke:
            self.press("New purse")
        self.app.play.choose_full_card(table == FULL_CARD)
        entry = self.press(GAMES[game].title)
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

    def go(*labels: str) -> float:
        for label in labels:
            bench.ponder()
            entry = bench.press(label)
        bench.ponder()
        return entry

    def skip() -> None:
        while not isinstance(bench.app.scenes.top, ResultScene):
            go("Skip")

    if bench.app.play.is_broke:
        go("New purse")
    yield (
        "party betting",
        go("Race Night", "Party", *["Add a computer"] * 6, "3 races", "Start the party", "Done"),
    )
    yield "party race", go("Win on 1", "Done", "Start the race")
    for _ in range(2):
        skip()
        go("Continue", "Next race", "Done", "Done", "Start the race")
    skip()
    yield "party podium", go("Continue")
    yield "host parade", go("Leave", "Host", "Begin")
    yield "host race", go("Sell tickets", "One more on 1", "Close the betting", "Start the race")
    skip()
    yield "host result", go("Menu", "Resume")
    yield "season stable", go("Menu", "Leave", "Back", "Season", "Begin the season", TRAINERS["burst"].name)
    yield "season forging", go("Offer 1", "Offer 1")
    yield "season betting", go("Enter the Village")
    yield "season race", go("Start the race")


def frames(bench: Bench) -> list[dict[str, Any]]:
    app = bench.app
    times: dict[str, list[float]] = {}
    entries: dict[str, list[float]] = {}
    floors: dict[str, list[float]] = {}

    def record(scene: str, entry: float, done: Callable[[list[float]], bool]) -> None:
        entries.setdefault(scene, []).append(entry)
        times.setdefault(scene, []).extend(bench.time_frames(done))
        floors.setdefault(scene, []).append(bench.floor())  # beside each run, as a machine's speed drifts

    for table in TABLES:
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
            bench.press("Continue")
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
    for number, table in zip(range(1, rounds + 1), itertools.cycle(MEMORY_CYCLE)):
        bench.bet(table)
        for label, steps in ((bench.app.scenes.top.focus, 10), ("Skip", 5), ("Continue", 1)):
            bench.ponder()
            bench.press(label)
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
    for table in TABLES:
        bench.bet(table)
        bench.press(bench.app.scenes.top.focus)
        while not isinstance(bench.app.scenes.top, ResultScene):
            bench.app.step(LONGEST_STEP)
        bench.enter()
        bench.press("Continue")
    return [*TABLES, *(scene for scene, _ in modes(bench))]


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
