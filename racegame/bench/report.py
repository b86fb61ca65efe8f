"""How `racegame bench` prints its measurements, beside their goals."""

from typing import Any

from racegame.artspec.stage import HEIGHT, WIDTH
from racegame.sim.horse_race import HorseRace

MEDIAN_FLOORS = 8
P99_FLOORS = 16
ENTRY_MS = 100
TAP_MS = 100
FRAME_MS = 16.7
MEMORY_MB = 300
FAST_TO_SHARP = 0.8
FAST_MEMORY_MB = 350

COLUMNS = "{:<28}{:>16}{:>16}{:>14}{:>10}"
DECISION_COLUMNS = "{:<28}{:>16}{:>16}{:>14}"


def lines(report: dict[str, Any]) -> list[str]:
    """Return a report from `measure` as lines of text."""
    usual = [row for row in report["frames"] if tuple(row["size"]) == (WIDTH, HEIGHT)]
    large = [row for row in report["frames"] if row not in usual]
    race_frame_ms = next(row["median_ms"] for row in usual if row["scene"] == HorseRace.name)
    return [
        *_usual_frames(usual),
        "",
        *_large_frames(large, report["fast_to_sharp"]),
        "",
        *_decisions(report["decisions"]),
        "",
        *_the_rest(report, race_frame_ms),
    ]


def _usual_frames(rows: list[dict[str, Any]]) -> list[str]:
    text = [_heading(rows)]
    for row in rows:
        text.append(_scene_line(row["scene"], row))
        for shot, spread in row.get("shots", {}).items():
            text.append(COLUMNS.format(f"  {shot.lower()}", *_in_floors(spread), "", _floor(spread)))
    goals = COLUMNS.format("Goal", f"{MEDIAN_FLOORS:.1f}x", f"{P99_FLOORS:.1f}x", f"{ENTRY_MS:.1f} ms", "")
    return [*text, goals.rstrip()]


def _large_frames(rows: list[dict[str, Any]], fast_to_sharp: float) -> list[str]:
    text = [_heading(rows)]
    text += [_scene_line(f"{row['scene']}, {row['picture']}", row) for row in rows]
    text.append(f"A Fast frame costs {fast_to_sharp:.2f} of a Sharp one (goal: at most {FAST_TO_SHARP})")
    peaks = {row["picture"]: row["peak_mb"] for row in rows}
    if peaks["fast"] is not None:
        fast = f"{peaks['fast']} MB in Fast (goal: under {FAST_MEMORY_MB})"
        text.append(f"Peak memory: {fast}, {peaks['sharp']} MB in Sharp")
    return text


def _decisions(rows: list[dict[str, Any]]) -> list[str]:
    text = [DECISION_COLUMNS.format("Decisions in Season", "worst frame", "frames timed", "goal")]
    for row in rows:
        worst = f"{row['worst_ms']:.1f} ms"
        goal_ms = ENTRY_MS if row["enters_a_scene"] else FRAME_MS
        text.append(DECISION_COLUMNS.format(row["moment"], worst, row["frames"], f"{goal_ms:.1f} ms"))
    return text


def _heading(rows: list[dict[str, Any]]) -> str:
    width, height = rows[0]["size"]
    return COLUMNS.format(f"Frames at {width}x{height}", "median", "99th centile", "on entering", "floor")


def _scene_line(name: str, row: dict[str, Any]) -> str:
    median, p99 = _in_floors(row)
    return COLUMNS.format(name, median, p99, f"{row['entry_ms']:.1f} ms", _floor(row))


def _floor(spread: dict[str, Any]) -> str:
    return f"{spread['floor_ms']:.2f} ms"


def _in_floors(spread: dict[str, Any]) -> list[str]:
    """Return the median and the 99th percentile, each in milliseconds and in floors."""
    floor_ms = spread["floor_ms"]
    return [f"{spread[key]:.1f} ms {spread[key] / floor_ms:4.1f}x" for key in ("median_ms", "p99_ms")]


def _the_rest(report: dict[str, Any], race_frame_ms: float) -> list[str]:
    first = report["start"]["first_frame_ms"]
    bare = report["start"]["bare_pygame_ms"]
    idle = report["idle_percent"]
    odds = report["odds_ms"]
    rates = ", ".join(f"{game} {rate:,}" for game, rate in report["simulate_per_second"].items())
    taps = report["phone_taps"]
    text = [
        f"From a phone's tap to the big screen: {taps['median_ms']} ms at the median of {taps['taps']}, "
        f"and {taps['worst_ms']} ms at worst (goal: under {TAP_MS})",
        f"Pricing a Full card: {odds['full_board']} ms, {odds['full_board'] / race_frame_ms:.2f} race frames",
        f"Chances to win alone: {odds['win_only']} ms",
        f"Simulated rounds a second: {rates}",
        f"First frame: {first} ms, {first / bare:.1f}x a bare pygame window ({bare} ms)",
        f"Idle: {idle['betting']}% of a core on the betting scene, {idle['minimised']}% minimised",
    ]
    if memory := report["memory_mb"]:
        peaks = ", ".join(f"{peak} MB after {rounds}" for rounds, peak in memory["peak_after_rounds"].items())
        last = f"{memory['peak_after_every_mode']} MB after every mode (goal: under {MEMORY_MB})"
        text.append(f"Peak memory: {peaks} rounds; {last}")
    return text
