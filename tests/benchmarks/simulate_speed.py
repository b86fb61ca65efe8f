"""Compares `racegame simulate horse-race` with the C++ program beside this file, by processor time.

python tests/benchmarks/simulate_speed.py

Processor time leaves out the waits for a busy core, and the two programs take turns, so that both meet
the same load. Speed never fails the run; uneven wins between the lanes do. It needs g++, and Linux or macOS.
"""

import json
import math
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
SIMULATE = (sys.executable, "-m", "racegame", "simulate", "horse-race", "--json", "--seed", "1", "-n")
PAIRS = 9
RACES = 10_000_000
LANES = 6
WIDEST_GAP = 4  # standard errors between a lane's wins and a sixth of the races

# numpy's idle worker threads would otherwise be charged to the simulation.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class Run(NamedTuple):
    """The processor time that one program took, and each lane's wins."""

    seconds: float
    wins: list[int]


def children_seconds():
    """Return the user and system time of all the child processes that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command, races):
    """Run a program whose last argument is the number of races."""
    before = children_seconds()
    done = subprocess.run(
        [*command, str(races)],
        cwd=HERE.parents[1],
        env=os.environ | ONE_THREAD,
        stdout=subprocess.PIPE,
        check=True,
    )
    seconds = children_seconds() - before
    report = json.loads(done.stdout)
    wins = report["wins"] if "wins" in report else list(report["counts"].values())
    return Run(seconds, wins)


def widest_gap(wins):
    """Return how many standard errors the most uneven lane is from an equal share of the races."""
    chance = 1 / LANES
    standard_error = math.sqrt(RACES * chance * (1 - chance))
    return max(abs(count - RACES * chance) for count in wins) / standard_error


class Speed(NamedTuple):
    """One measurement of one program."""

    races_a_second: float
    start_up_seconds: float
    gap: float


def measure(command):
    """Time a long run, less a run of one race, which stands for the program's start-up."""
    start_up = run(command, 1)
    whole = run(command, RACES)
    gap = widest_gap(whole.wins)
    if sum(whole.wins) != RACES or gap > WIDEST_GAP:
        sys.exit(f"{command[0]} did not play {RACES:,} fair races: the lanes won {whole.wins}.")
    return Speed(RACES / (whole.seconds - start_up.seconds), start_up.seconds, gap)


def show(label, baseline, simulated, ratio):
    """Print one row of the table."""
    print(f"{label:<16}{baseline:>12,.0f}{simulated:>12,.0f}{ratio:>8.2f}", flush=True)


def main():
    """Build the baseline, measure the two programs in turn, and print each pair and the medians."""
    compiler = shutil.which("g++")
    if not compiler:
        sys.exit("This benchmark builds its baseline with g++, and there is no g++ on the path.")
    baselines = []
    simulations = []
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "horse_race"
        subprocess.run([compiler, "-O2", "-o", program, HERE / "horse_race.cpp"], check=True)
        print(f"{'Races a second':<16}{'g++ -O2':>12}{'simulate':>12}{'ratio':>8}")
        for number in range(1, PAIRS + 1):
            baseline = measure([program])
            simulated = measure(SIMULATE)
            ratio = simulated.races_a_second / baseline.races_a_second
            show(f"pair {number}", baseline.races_a_second, simulated.races_a_second, ratio)
            baselines.append(baseline)
            simulations.append(simulated)
            ratios.append(ratio)
    show(
        "median",
        statistics.median(speed.races_a_second for speed in baselines),
        statistics.median(speed.races_a_second for speed in simulations),
        statistics.median(ratios),
    )
    print(f"The ratios run from {min(ratios):.2f} to {max(ratios):.2f}.")
    for name, speeds in (("g++ -O2", baselines), ("simulate", simulations)):
        start_up = statistics.median(speed.start_up_seconds for speed in speeds)
        gap = max(speed.gap for speed in speeds)
        print(f"{name}: start-up takes {start_up:.3f} s; every lane is within {gap:.1f} standard errors.")


if __name__ == "__main__":
    main()
