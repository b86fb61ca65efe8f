"""Compares `racegame simulate horse-race` with the plain C++ program beside this file, on one core.

python tests/benchmarks/simulate_speed.py

The two take turns, so that both meet the same load. It fails if the ratio is under the target.
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
TARGET = 5
REPEATS = 5
BASELINE_RACES, SIMULATED_RACES = 500_000, 5_000_000  # so that each runs for about as long


def seconds(*command):
    """As the program timed itself, which leaves out its start-up."""
    done = subprocess.run(command, cwd=HERE.parents[1], stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)["seconds"]


def main():
    compiler = shutil.which("g++")
    if not compiler:
        sys.exit("This benchmark builds its baseline with g++, and there is no g++ on the path.")
    simulate = (sys.executable, "-m", "racegame", "simulate", "horse-race", "--json", "-n")
    pairs = []
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "horse_race"
        subprocess.run([compiler, "-O2", "-o", program, HERE / "horse_race.cpp"], check=True)
        print(f"{'Races a second':<16}{'g++ -O2':>12}{'simulate':>12}{'ratio':>8}")
        for run in range(1, REPEATS + 1):
            baseline = BASELINE_RACES / seconds(program, str(BASELINE_RACES))
            simulated = SIMULATED_RACES / seconds(*simulate, str(SIMULATED_RACES))
            pairs.append((baseline, simulated))
            show(f"run {run}", baseline, simulated)
    baseline, simulated = map(statistics.median, zip(*pairs, strict=True))
    show("median", baseline, simulated)
    if simulated < TARGET * baseline:
        sys.exit(f"That is under the target of {TARGET}x.")


def show(label, baseline, simulated):
    print(f"{label:<16}{baseline:>12,.0f}{simulated:>12,.0f}{simulated / baseline:>7.1f}x", flush=True)


if __name__ == "__main__":
    main()
