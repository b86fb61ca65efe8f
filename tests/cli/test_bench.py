"""What `racegame bench` makes of its probes' answers, which are given here and not timed."""

import json

import pytest

from racegame.bench import measurements
from racegame.cli import main


def row(size, picture, median_ms, **more):
    figures = {"median_ms": median_ms, "p99_ms": 2 * median_ms, "floor_ms": 2.0, "entry_ms": 30.0}
    return {"scene": "horse-race", "size": size, "picture": picture, **figures, **more}


CLOSE_SHOT = {"median_ms": 12.0, "p99_ms": 15.0, "floor_ms": 1.5}
ANSWERS = {
    "frames": [row([1920, 1080], "sharp", 10.0, shots={"CLOSE": CLOSE_SHOT})],
    "sharp-race": row([3840, 2160], "sharp", 20.0, peak_mb=600),
    "fast-race": row([3840, 2160], "fast", 13.0, peak_mb=310),
    "decisions": [
        {"moment": "an order given", "worst_ms": 12.3, "frames": 240, "enters_a_scene": False},
        {"moment": "buying", "worst_ms": 31.0, "frames": 40, "enters_a_scene": True},
    ],
    "taps": {"taps": 48, "median_ms": 20.0, "worst_ms": 44.0},
    "idle": {"betting": 1.5, "minimised": 0.5},
    "memory": None,
}


@pytest.fixture(autouse=True)
def given_answers(monkeypatch):
    monkeypatch.setattr(measurements, "_probe", lambda name, *_: measurements._Probed(ANSWERS.get(name), 0.1))
    monkeypatch.setattr(measurements, "_odds_ms", lambda: {"full_board": 5.0, "win_only": 0.5})
    monkeypatch.setattr(measurements, "rounds_a_second", lambda game: 1)


def test_the_json_has_both_pictures_on_a_television(capsys):
    assert main(["bench", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [each["picture"] for each in report["frames"] if each["size"] == [3840, 2160]] == ["sharp", "fast"]
    assert report["fast_to_sharp"] == 0.65
    assert {"odds_ms", "simulate_per_second", "start", "idle_percent", "memory_mb"} < set(report)


def test_the_large_races_are_the_pair_whose_ratio_is_in_the_middle(monkeypatch):
    medians = {"sharp-race": iter([10, 20, 10, 10, 10]), "fast-race": iter([5, 14, 12, 9, 6])}
    monkeypatch.setattr(
        measurements, "_probe", lambda name: measurements._Probed({"median_ms": next(medians[name])}, 0.1)
    )
    assert measurements._large_races() == ({"median_ms": 20.0}, {"median_ms": 14.0})


def test_the_text_gives_each_shot_in_its_own_floors_and_prices_in_frames_of_the_usual_size(capsys):
    assert main(["bench"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert "close 12.0 ms 8.0x 15.0 ms 10.0x 1.50 ms" in text
    assert "0.50 race frames" in text
    assert "310 MB in Fast" in text
    assert "44.0 ms at worst (goal: under 100)" in text


def test_each_of_a_seasons_decisions_has_its_worst_frame_beside_its_goal(capsys):
    assert main(["bench"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert "an order given 12.3 ms 240 16.7 ms buying 31.0 ms 40 100.0 ms" in text
    assert main(["bench", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["decisions"] == ANSWERS["decisions"]
