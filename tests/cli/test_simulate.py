import json
import signal
import subprocess
import sys
from collections import Counter

import pytest

from racegame.cli import main
from racegame.odds import simulate
from racegame.rounds import bulk
from tests.paths import CHECKOUT

KEYS = {
    "horse-race": ["1", "2", "3", "4", "5", "6"],
    "dice-duel": ["win", "lose", "push"],
    "tortoise-hare": ["tortoise", "hare", "tie"],
}


def output(capsys, words, status=0):
    assert main(["simulate", *words.split()]) == status
    printed = capsys.readouterr()
    assert not printed.err
    return printed.out


def interrupt_after(monkeypatch, count):
    real = bulk.batches

    def batches(*arguments):
        pending = real(*arguments)
        yield from (next(pending) for _ in range(count))
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(bulk, "batches", batches)


@pytest.fixture(autouse=True)
def ctrl_c_works():
    """Tests that a shell starts in the background inherit an ignored SIGINT."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("game", KEYS)
def test_json_has_every_key_even_at_zero(capsys, home, game):
    report = json.loads(output(capsys, f"{game} -n 1 --json"))
    assert (list(report), list(report["counts"])) == (["rounds", "seconds", "counts"], KEYS[game])
    assert report["rounds"] == sum(report["counts"].values()) == 1
    assert not home.exists()


def test_a_seed_gives_the_librarys_tally(capsys):
    report = json.loads(output(capsys, "horse-race -n 1000 --seed -8 --json"))
    assert report["counts"] == sum(bulk.batches("horse-race", 1000, -8), Counter())


def test_text_sets_the_tally_beside_the_exact_chances(capsys, monkeypatch):
    monkeypatch.setattr(bulk, "batches", lambda *_: [Counter(win=587, lose=609, push=100)])
    title, *table, _ = output(capsys, "dice-duel -n 1296").splitlines()
    assert title.startswith("Dice Duel: 1,296 rounds in ")
    assert table == [
        "Result              Count      Share      Exact     Gap",
        "win                   587   45.2932%   45.2932%   +0.00",
        "lose                  609   46.9907%   45.2932%   +1.23",
        "push                  100    7.7160%    9.4136%   -2.09",
    ]


@pytest.mark.parametrize(("game", "exact"), [("horse-race", "16.6667%"), ("tortoise-hare", "40.8985%")])
def test_the_races_as_text(capsys, game, exact):
    text = output(capsys, f"{game} -n 10 --seed 1")
    assert text.isascii()
    assert text.splitlines()[2].split()[3] == exact


@pytest.mark.parametrize("count", [0, 2])
def test_ctrl_c_prints_the_tally_so_far(capsys, monkeypatch, count):
    interrupt_after(monkeypatch, count)
    report = json.loads(output(capsys, f"dice-duel -n {10**12} --json", status=130))
    assert report["rounds"] == sum(report["counts"].values()) == count * simulate.BATCH
    text = output(capsys, f"dice-duel -n {10**12}", status=130)
    assert f"stopped after {count * simulate.BATCH:,} of 1,000,000,000,000 rounds" in text


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["simulate", "dice-duel", "-n", "10", "--json"]) == 0
    printed = capsys.readouterr()
    assert "rounds/s" in printed.err
    assert json.loads(printed.out)["rounds"] == 10


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("-n 5", "GAME"),
        ("poker -n 5", "poker"),
        ("horse-race", "-n"),
        ("horse-race -n 0", "-n"),
        ("horse-race -n -3", "-n"),
        ("horse-race -n 1e6", "-n"),
        (f"horse-race -n {10**12 + 1}", "1,000,000,000,000"),
        ("horse-race -n 5 --seed x", "--seed"),
    ],
)
def test_a_wrong_argument_gets_one_line(capsys, words, named):
    with pytest.raises(SystemExit) as stop:
        main(["simulate", *words.split()])
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
    assert named in printed.err


def test_numpy_and_tqdm_wait_for_the_command_and_pygame_never_comes():
    loaded = "print(sorted({'numpy', 'pygame', 'tqdm'} & set(sys.modules)))"
    run = "main(['simulate', 'horse-race', '-n', '1'])"
    script = f"import sys; from racegame.cli import main; {loaded}; {run}; {loaded}"
    lines = subprocess.check_output([sys.executable, "-c", script], cwd=CHECKOUT, text=True).splitlines()
    assert (lines[0], lines[-1]) == ("[]", "['numpy', 'tqdm']")
