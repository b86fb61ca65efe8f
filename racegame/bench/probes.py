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
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pygame

from racegame.artspec.stage import HEIGHT, WIDTH
from racegame.errors import require
from racegame.games.registry import FULL_CARD, tables
from racegame.modes.party.guests import FIRST_GUESTS, SEATS
from racegame.rounds.pacer import LONGEST_STEP
from racegame.sim.horse_race import HorseRace
from racegame.storage.location import data_folder_path
from racegame.ui.app import App, Options
from racegame.ui.common.result import ResultScene
from racegame.ui.games.horse_race.art import SETTINGS
from racegame.ui.shell.loop import FRAME_SECONDS

GREEK_NAME = "Ζέφυρος"
SIZE = (WIDTH, HEIGHT)
ROUNDS_IN_A_RUN = {HorseRace.name: 12, FULL_CARD: 2}  # of one table, while memory is watched
USUAL_RUN = 18
IDLE_SECONDS = 8
STILL_FRAMES = 120  # that are timed of a betting or result scene in free play
RACE_FRAMES = 720  # of a race in another mode
MODE_FRAMES = 180  # of that mode's other scenes
FLOOR_FRAMES = 60
PARTY_RACES = 3


class Bench:
    """The real app, driven by pressing its controls, with a clock on what it does."""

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
        """Press a control. Returns the milliseconds until the next picture, with any saving and loading."""
        began = time.perf_counter()
        next(control for control in self.app.scenes.top.controls() if control.id == control_id).action()
        self.enter()
        return 1000 * (time.perf_counter() - began)

    def press_in_turn(self, *control_ids: str) -> float:
        """Press controls at a player's pace. Returns the milliseconds that the last press took."""
        for control_id in control_ids:
            self.ponder()
            entry_ms = self.press(control_id)
        self.ponder()
        return entry_ms

    def start_round(self) -> float:
        """Press the control that has the focus on a betting scene, which is the one that starts."""
        return self.press(self.app.scenes.top.focus)

    @property
    def is_at_result(self) -> bool:
        return isinstance(self.app.scenes.top, ResultScene)

    def skip_to_result(self) -> None:
        while not self.is_at_result:
            self.press_in_turn("confirm" if self.app.scenes.top.is_overlay else "skip")

    def watch(self, steps: int) -> None:
        """Let time pass, in the longest steps that the game takes."""
        for _ in range(steps):
            self.app.step(LONGEST_STEP)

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

    def time_frame(self) -> float:
        """Draw one frame, and return the milliseconds that it took."""
        pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))  # so that a still scene is drawn too
        began = time.perf_counter()
        self.app.step(FRAME_SECONDS)
        return 1000 * (time.perf_counter() - began)

    def time_frames(self, count: int) -> list[float]:
        return [self.time_frame() for _ in range(count)]

    def time_frames_to_result(self) -> list[float]:
        times = []
        while not self.is_at_result:
            times.append(self.time_frame())
        return times

    def floor(self) -> float:
        """Return the milliseconds that this machine takes to blend and show one window-sized picture."""
        veil = pygame.Surface(SIZE, pygame.SRCALPHA)
        veil.fill((64, 64, 64, 128))
        times = []
        for _ in range(FLOOR_FRAMES):
            began = time.perf_counter()
            self.app.display.surface.blit(veil, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
            self.app.display.present()
            times.append(1000 * (time.perf_counter() - began))
        return statistics.median(times)


class Visit(NamedTuple):
    """A scene that the walk through the modes has just reached."""

    scene: str
    entry_ms: float
    frames_to_time: int = MODE_FRAMES


def modes(bench: Bench) -> Iterator[Visit]:
    """Walk from free play through the other modes, pausing at each of their busiest scenes."""
    if bench.app.play.is_broke:
        bench.press_in_turn("new-purse")
    bench.press_in_turn("lobby")
    yield from _party(bench)
    yield from _hosted_night(bench)
    yield from _season(bench)


def _party(bench: Bench) -> Iterator[Visit]:
    """Play a short party with every seat taken, from the lobby and back to it."""
    bench.press_in_turn("party")
    for _ in range(SEATS[-1] - len(FIRST_GUESTS)):
        bench.press_in_turn("add-a-computer")
    bench.press_in_turn(f"{PARTY_RACES}-races", "start-the-party")
    yield Visit("party betting", bench.press_in_turn("done"))  # the second person, after the first passes
    bench.press_in_turn("win-on-1", "done")
    yield Visit("party race", bench.press_in_turn("start"), RACE_FRAMES)
    bench.skip_to_result()
    for _ in range(PARTY_RACES - 1):
        _next_party_race_without_bets(bench)
    yield Visit("party podium", bench.press_in_turn("continue"))
    bench.press_in_turn("leave")


def _next_party_race_without_bets(bench: Bench) -> None:
    bench.press_in_turn("continue", "next-race")
    for _ in FIRST_GUESTS:
        bench.press_in_turn("done")
    bench.press_in_turn("start")
    bench.skip_to_result()


def _hosted_night(bench: Bench) -> Iterator[Visit]:
    """Sell a ticket on the first race and run it, from the lobby and back to it."""
    bench.press_in_turn("host")
    yield Visit("host parade", bench.press_in_turn("begin"))
    bench.press_in_turn("sell-tickets", "one-more-on-1", "close-the-betting")
    yield Visit("host race", bench.press_in_turn("start"), RACE_FRAMES)
    bench.skip_to_result()
    yield Visit("host result", bench.press_in_turn("menu", "resume"))
    bench.press_in_turn("menu", "leave", "back")


def _season(bench: Bench) -> Iterator[Visit]:
    """Begin a season from the lobby, forge a face, and start the first race."""
    bench.press_in_turn("season", "begin-the-season")
    yield Visit("season stable", bench.press_in_turn("trainer-2"))
    bench.press_in_turn("offer-1")  # the first press chooses the face, and the second buys it
    yield Visit("season forging", bench.press_in_turn("offer-1"))
    yield Visit("season betting", bench.press_in_turn("enter-village"))
    yield Visit("season race", bench.press_in_turn("start"), RACE_FRAMES)


@dataclass
class _Timings:
    """The milliseconds that were measured on all visits to one scene."""

    entries: list[float] = field(default_factory=list)
    frames: list[float] = field(default_factory=list)
    floors: list[float] = field(default_factory=list)

    def summary(self) -> dict[str, float]:
        return {
            "median_ms": round(statistics.median(self.frames), 2),
            "p99_ms": round(statistics.quantiles(self.frames, n=100)[-1], 2),
            "floor_ms": round(statistics.median(self.floors), 3),
            "entry_ms": round(max(self.entries), 1),
        }


def frames(bench: Bench) -> list[dict[str, Any]]:
    """Time the frames of every table and mode. Returns a row for each scene."""
    by_scene: dict[str, _Timings] = {}

    def record(scene: str, entry_ms: float, frames_ms: list[float]) -> None:
        timings = by_scene.setdefault(scene, _Timings())
        timings.entries.append(entry_ms)
        timings.frames += frames_ms
        timings.floors.append(bench.floor())  # beside each run, as a machine's speed drifts

    def time_round(table: str) -> None:
        bench.ponder()
        entry_ms = bench.bet(table)
        bench.ponder()
        betting = "full-card betting" if table == FULL_CARD else "betting"
        record(betting, entry_ms, bench.time_frames(STILL_FRAMES))

        entry_ms = bench.start_round()
        *round_ms, first_result_frame_ms = bench.time_frames_to_result()
        record(table, entry_ms, round_ms)

        entry_ms = first_result_frame_ms + bench.enter()
        record(f"{table} result", entry_ms, bench.time_frames(STILL_FRAMES))
        bench.press("continue")

    for table in tables():
        for _ in SETTINGS:  # three rounds, so that horses run in every weather
            time_round(table)
    for visit in modes(bench):
        record(visit.scene, visit.entry_ms, bench.time_frames(visit.frames_to_time))
    return [{"scene": scene, "size": SIZE, **timings.summary()} for scene, timings in by_scene.items()]


def idle(bench: Bench) -> dict[str, float]:
    """Return the percentage of a core that the betting scene uses, on screen and minimised."""

    def share_of_a_core() -> float:
        scene = bench.app.scenes.top
        threading.Timer(IDLE_SECONDS, pygame.event.post, [pygame.event.Event(pygame.QUIT)]).start()
        began = time.perf_counter()
        used = time.process_time()
        bench.app.run()
        bench.app.scenes.show(scene)
        return round(100 * (time.process_time() - used) / (time.perf_counter() - began), 2)

    bench.ponder()
    betting = share_of_a_core()
    pygame.event.post(pygame.event.Event(pygame.WINDOWMINIMIZED))
    return {"betting": betting, "minimised": share_of_a_core()}


def memory(bench: Bench, rounds: int) -> dict[str, Any] | None:
    """Return the peak megabytes after runs of each game in turn, and then after every mode.

    Returns None on Windows, which has no `resource` module.
    """
    if sys.platform == "win32":
        return None
    import resource

    def peak_mb() -> int:
        bytes_a_unit = 1 if sys.platform == "darwin" else 1024
        return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_a_unit / 1e6)

    peaks = {}
    cycle = [table for table in tables() for _ in range(ROUNDS_IN_A_RUN.get(table, USUAL_RUN))]
    for number, table in zip(range(1, rounds + 1), itertools.cycle(cycle)):
        _glance_at_a_round(bench, table)
        if number in (rounds // 10, rounds // 2, rounds):
            peaks[number] = peak_mb()
    for _ in modes(bench):
        bench.watch(steps=10)
    return {"peak_after_rounds": peaks, "peak_after_every_mode": peak_mb()}


def _glance_at_a_round(bench: Bench, table: str) -> None:
    """Bet, watch the round for a while, skip to its result, and go on."""
    bench.bet(table)
    bench.ponder()
    bench.start_round()
    bench.watch(steps=10)
    bench.ponder()
    bench.press("skip")
    bench.watch(steps=5)
    bench.ponder()
    bench.press("continue")
    bench.watch(steps=1)


def tour(bench: Bench) -> list[str]:
    """Visit every table and mode, to try a stand-alone app that has no screen. Returns their names."""
    from racegame.ui.gfx.text.fonts import missing

    # A Greek name needs libraries that are imported late, and which the app could have been built without.
    bench.app.play.rename(1, GREEK_NAME)
    require(not missing(GREEK_NAME, "title"), "the fonts for Greek cannot be read")
    for table in tables():
        bench.bet(table)
        bench.start_round()
        while not bench.is_at_result:
            bench.watch(steps=1)
        bench.enter()
        bench.press("continue")
    return [*tables(), *(visit.scene for visit in modes(bench))]


def main(probe: str, *numbers: str) -> None:
    """Run the probe with that name, and print its answer as one line of JSON."""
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
