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


def test_rules_1_are_the_default_and_their_report_has_nothing_of_rules_2(capsys):
    reports = [
        json.loads(output(capsys, f"-n 2 --bot greedy --seed 5 --json {rules}").out)
        for rules in ("", "--rules 1")
    ]
    assert list(reports[0]) == ["rounds", "seconds", "counts", "means"]
    assert reports[0]["means"] == reports[1]["means"]


@pytest.mark.parametrize(("flag", "barred"), [("--no-orders", "may_order"), ("--no-tack", "may_buy_tack")])
def test_a_flag_of_rules_2_bars_just_what_it_names(capsys, monkeypatch, flag, barred):
    asked = {}

    def seasons(*arguments, **options):
        asked.update(options)
        return iter(())

    monkeypatch.setattr(trial, "seasons", seasons)
    report = json.loads(output(capsys, f"-n 1 --bot careful --rules 2 {flag} --json").out)
    assert [option for option, value in asked.items() if value is False] == [barred]
    assert (asked["rules"], report["late_group_chance"], report["tack"]["horn"]["winning_share"]) == (
        2,
        None,
        None,
    )


def test_rules_2_report_the_tack_the_twists_and_the_trainers(capsys):
    words = "-n 2 --bot greedy --seed 7 --rules 2"
    report = json.loads(output(capsys, f"{words} --json").out)
    for table in (report["twists"], report["trainers"]):
        assert sum(row["seasons"] for row in table.values()) == 2
        assert sum(row["won"] for row in table.values()) == report["counts"]["won"]
    pieces = report["tack"].values()
    assert (len(pieces), sum(piece["offered"] for piece in pieces)) == (24, 2 * 2 * report["means"]["days"])
    assert sum(piece["bought"] for piece in pieces) == 4
    text = output(capsys, words).out
    assert text.startswith("Season, greedy bot, level 1, rules 2: 2 seasons in ")
    assert f"steady order: {report['late_group_chance']:.1%}" in text
    assert text.isascii() and all(piece in text for piece in report["tack"])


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
        ("horse-race -n 5 --rules 2", "--rules"),
        ("dice-duel -n 5 --no-orders", "--no-orders"),
        ("season -n 5 --bot random --rules 3", "--rules"),
        ("season -n 5 --bot macro", "add --rules 2"),
        ("season -n 5 --bot careful --no-orders", "add --rules 2"),
        ("season -n 5 --bot careful --rules 1 --no-tack", "add --rules 2"),
    ],
)
def test_a_wrong_argument_gets_one_line(capsys, words, named):
    with pytest.raises(SystemExit) as stop:
        main(["simulate", *words.split()])
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
    assert named in printed.err
