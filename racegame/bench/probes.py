"""The measurements that need the game's window. `racegame bench` runs each in a process of its own.

docs/performance.md gives the method.
"""

import itertools
import json
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

import pygame

from racegame.bench.rig import Bench, peak_mb
from racegame.bench.walk import modes
from racegame.errors import require
from racegame.games.registry import FULL_CARD, tables
from racegame.sim.horse_race import HorseRace
from racegame.ui.settings import PictureSetting

GREEK_NAME = "Ζέφυρος"
TELEVISION = (3840, 2160)
ON_TELEVISION: dict[str, PictureSetting] = {"sharp-race": "sharp", "fast-race": "fast"}  # by probe
ROUNDS_IN_A_RUN = {HorseRace.name: 12, FULL_CARD: 2}  # of one table, while memory is watched
USUAL_RUN = 18
IDLE_SECONDS = 8


def frames(bench: Bench) -> list[dict[str, Any]]:
    from racegame.bench.frames import every_scene  # its imports would add to the time of the first frame

    return every_scene(bench)


def race(bench: Bench) -> dict[str, Any]:
    from racegame.bench.frames import one_race

    return one_race(bench)


def decisions(bench: Bench) -> list[dict[str, Any]]:
    from racegame.bench.decisions import worst_frames

    return worst_frames(bench)


def taps(bench: Bench) -> dict[str, Any]:
    from racegame.bench.phones import tap_delays

    return tap_delays(bench)


def idle(bench: Bench) -> dict[str, float]:
    """Return the percentage of a core that the betting scene uses, on screen and minimised."""

    def share_of_a_core() -> float:
        scene = bench.app.scenes.top
        threading.Timer(IDLE_SECONDS, bench.stop_running).start()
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

    Returns None where memory cannot be measured.
    """
    if peak_mb() is None:
        return None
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
        "sharp-race": race,
        "fast-race": race,
        "decisions": decisions,
        "taps": taps,
        "idle": idle,
        "memory": memory,
        "tour": tour,
    }
    bench = Bench(TELEVISION, ON_TELEVISION[probe]) if probe in ON_TELEVISION else Bench()
    print(json.dumps(probes[probe](bench, *map(int, numbers))), flush=True)
    bench.app.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
