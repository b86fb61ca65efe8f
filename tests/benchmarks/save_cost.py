"""Whether saving and starting cost more as rounds are played: `python -m tests.benchmarks.save_cost`.

It plays 100,000 real rounds, keeps the save at several points, and times those by turns in one run.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from racegame.modes.free_play.mode import FreePlay
from racegame.modes.free_play.save import Save, save_in
from racegame.storage.store import InMemory

MARKS = (1_000, 10_000, 100_000)
CYCLE = ["horse-race", "tortoise-hare", *["dice-duel"] * 18]
REPEATS, STARTS = 200, 9


def saves(folder):
    save_in(folder).write(Save(purse_cents=10**8))
    play = FreePlay(save_in(folder), 1)
    play.store = InMemory(play.save)
    for number in range(1, MARKS[-1] + 1):
        game = CYCLE[number % len(CYCLE)]
        play.slip(game).back(play.slip(game).board.offers[:1], 500)
        play.start(game)
        play.settle()
        if number in MARKS:
            yield number, play.save


def first_frame(folder):
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-m", "racegame.bench.probes", "start"]
    subprocess.run(
        command, env=os.environ | quiet | {"RACEGAME_HOME": str(folder)}, capture_output=True, check=True
    )


def medians(work, repeats):
    times = {mark: [] for mark in MARKS}
    for _ in range(repeats):
        for mark in MARKS:
            began = time.perf_counter()
            work(mark)
            times[mark].append(1000 * (time.perf_counter() - began))
    return [statistics.median(times[mark]) for mark in MARKS]


with tempfile.TemporaryDirectory() as home:
    folders, kept = {mark: Path(home, str(mark)) for mark in MARKS}, dict(saves(Path(home)))
    rows = {
        "save, ms": medians(lambda mark: save_in(folders[mark]).write(kept[mark]), REPEATS),
        "open, ms": medians(lambda mark: FreePlay(save_in(folders[mark])), REPEATS),
        "start and close the game, ms": medians(lambda mark: first_frame(folders[mark]), STARTS),
        "file, kB": [(folders[mark] / "save.json").stat().st_size / 1000 for mark in MARKS],
    }
print(f"{'rounds played':<30}" + "".join(f"{mark:>20,}" for mark in MARKS))
for name, row in rows.items():
    print(f"{name:<30}" + "".join(f"{figure:>12.1f} ({figure / row[0]:.2f}x)" for figure in row))
