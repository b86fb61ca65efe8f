"""Measure frames, start-up, idling and memory on this computer. It opens no window."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any

from racegame.cli.arguments import add_json, whole_number
from racegame.errors import GameError

STARTS = 9
BARE_PYGAME = (
    "import pygame; pygame.init(); pygame.display.set_mode((1920, 1080)); pygame.display.flip(); print(0)"
)


def configure(parser: argparse.ArgumentParser) -> None:
    rounds = "how many rounds to watch memory over (default: 60)"
    parser.add_argument("--rounds", type=whole_number(1), default=60, metavar="N", help=rounds)
    add_json(parser)


def main(arguments: argparse.Namespace) -> None:
    starts = [(_run("-c", BARE_PYGAME)[0], _probe("start")[0]) for _ in range(STARTS)]
    bare, first_frame = (round(1000 * statistics.median(times)) for times in zip(*starts, strict=True))
    report = {
        "frames": _probe("frames")[1],
        "start": {"first_frame_ms": first_frame, "bare_pygame_ms": bare},
        "idle_percent": _probe("idle")[1],
        "memory_mb": _probe("memory", str(arguments.rounds))[1],
    }
    print(json.dumps(report) if arguments.json else "\n".join(_lines(report)))


def _probe(*words: str) -> tuple[float, Any]:
    return _run("-m", "racegame.ui.probes", *words)


def _run(*words: str) -> tuple[float, Any]:
    """Each measurement has a new process and an empty save. Returns its answer, and how long that took."""
    with tempfile.TemporaryDirectory() as home:
        quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        environment = os.environ | quiet | {"RACEGAME_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game starts from compiled files
        began = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-u", *words], stdout=subprocess.PIPE, env=environment
        ) as child:
            answer = child.stdout.readline() if child.stdout else b""
            seconds = time.perf_counter() - began
    if child.returncode:
        raise GameError("a measurement failed")
    return seconds, json.loads(answer)


def _lines(report: dict[str, Any]) -> list[str]:
    lines = [f"{'Frames at 1920x1080':<28}{'median':>16}{'99th centile':>16}{'on entering':>14}{'floor':>10}"]
    for row in report["frames"]:
        median, p99 = (
            f"{row[key]:.1f} ms {row[key] / row['floor_ms']:4.1f}x" for key in ("median_ms", "p99_ms")
        )
        lines.append(
            f"{row['scene']:<28}{median:>16}{p99:>16}{row['entry_ms']:>11.1f} ms{row['floor_ms']:>7.2f} ms"
        )
    start, idle, memory = report["start"], report["idle_percent"], report["memory_mb"]
    first, bare = start["first_frame_ms"], start["bare_pygame_ms"]
    lines += [
        f"First frame: {first} ms, {first / bare:.1f}x a bare pygame window ({bare} ms)",
        f"Idle: {idle['betting']}% of a core on the betting scene, {idle['minimised']}% minimised",
    ]
    if memory:
        peaks = ", ".join(f"{peak} MB after {rounds}" for rounds, peak in memory["peak_after_rounds"].items())
        lines.append(f"Peak memory: {peaks} rounds")
    return lines
