import itertools
import json
import sys
from collections import Counter

import pytest

from racegame.cli import main
from racegame.modes.season import trial


def output(capsys, words, status=0):
    assert main(["simulate", "season", *words.split()]) == status
    return capsys.readouterr()


def test_a_seed_and_the_flags_give_the_librarys_seasons(capsys, home):
    printed = output(capsys, "-n 2 --bot careful --seed 4 --level 3 --trainer mud --no-bets --json")
    report = json.loads(printed.out)
    views = list(itertools.islice(trial.seasons("careful", 4, 3, "mud", False), 2))
    assert (report["rounds"], list(report["counts"])) == (2, ["won", "lost", "broke"])
    assert +Counter(report["counts"]) == Counter(view.result for view in views)
    assert report["means"]["faces"] == sum(len(view.story.faces_bought) for view in views) / 2
    assert (report["means"]["bets_cents"], printed.err, home.exists()) == (0, "", False)


def test_a_terminal_gets_a_table_and_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    printed = output(capsys, "-n 1 --bot random --seed 1")
    assert printed.out.startswith("Season, random bot, level 1: 1 season in ")
    assert (printed.out.count("100.0%"), printed.out.isascii(), "seasons/s" in printed.err) == (1, True, True)


@pytest.mark.parametrize("count", [0, 1])
def test_ctrl_c_prints_the_tally_so_far(capsys, monkeypatch, count):
    def seasons(*arguments, real=trial.seasons, **options):
        yield from itertools.islice(real(*arguments, **options), count)
        raise KeyboardInterrupt

    monkeypatch.setattr(trial, "seasons", seasons)
    assert f"stopped after {count} of 9 seasons" in output(capsys, "-n 9 --bot random --seed 1", 130).out
    assert json.loads(output(capsys, "-n 9 --bot random --seed 1 --json", 130).out)["rounds"] == count


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("season -n 5", "--bot"),
        ("season -n 5 --bot clever", "clever"),
        ("season -n 1000001 --bot random", "1,000,000"),
        ("season -n 5 --bot random --level 4", "--level"),
        ("season -n 5 --bot random --trainer none", "--trainer"),
        ("horse-race -n 5 --no-bets", "--no-bets"),
    ],
)
def test_a_wrong_argument_gets_one_line(capsys, words, named):
    with pytest.raises(SystemExit) as stop:
        main(["simulate", *words.split()])
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
    assert named in printed.err
