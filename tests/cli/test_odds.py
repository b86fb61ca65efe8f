import json
import subprocess
import sys

import pytest

from racegame.cli import main
from tests.paths import CHECKOUT


def text(capsys, words):
    assert main(["odds", *words.split()]) == 0
    printed = capsys.readouterr()
    assert not printed.err
    return printed.out


def report(capsys, words):
    return json.loads(text(capsys, f"{words} --json"))


def test_the_horse_race_from_a_position(capsys):
    chances, prices = report(capsys, "horse-race --at 50,48,60,55,41,52").values()
    sizes = {"win": 6, "place": 6, "show": 6, "exacta": 30, "quinella": 15, "trifecta": 120}
    for table in (chances, prices):
        assert {kind: len(values) for kind, values in table.items()} == sizes
    assert chances["win"][2] == pytest.approx(0.513192443, abs=1e-9)
    assert chances["trifecta"]["3-4-6"] == pytest.approx(0.082769623, abs=1e-9)
    assert chances["quinella"]["3-4"] == pytest.approx(chances["exacta"]["3-4"] + chances["exacta"]["4-3"])
    assert (prices["win"][2], prices["trifecta"]["3-4-6"]) == ("10/11", "10/1")


def test_a_bet_that_is_not_offered_has_no_price(capsys):
    assert report(capsys, "horse-race --at 100,0,0,0,0,0")["prices"]["win"] == [None] * 6


@pytest.mark.parametrize("words", ["--offsets -2,0,0,0,0,0", "--offsets=-2,0,0,0,0,0"])
def test_offsets_may_start_with_a_dash(capsys, words):
    first, *others = report(capsys, f"horse-race {words}")["chances"]["win"]
    assert first < 1 / 6 < min(others)


def test_the_other_games(capsys):
    assert report(capsys, "dice-duel") == {
        "chances": {"win": 587 / 1296, "lose": 587 / 1296, "push": 122 / 1296},
        "prices": {"win": "1/1", "lose": None, "push": None},
    }
    assert report(capsys, "tortoise-hare")["prices"] == {"tortoise": "11/8", "hare": "4/6", "tie": "150/1"}
    assert report(capsys, "tortoise-hare --at 40,55")["chances"] == pytest.approx(
        {"tortoise": 0.240033502, "hare": 0.752632346, "tie": 0.007334152}, abs=1e-9
    )


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("horse-race", "16.67% 9/2 33.33% 15/8 50.00% 10/11"),
        ("horse-race", "1-2 3.33% 28/1 1-2 6.67% 13/1 1-2-3 0.83% 110/1"),
        ("horse-race", "Classic pays 6/1"),
        ("horse-race --at 100,99,98,70,60,0 --offsets -4,0,0,0,0,0", "no more bets"),
        ("dice-duel", "Win 45.29% 1/1"),
        ("tortoise-hare", "Tie 0.62% 150/1"),
    ],
)
def test_the_text_fits_any_terminal(capsys, words, shown):
    printed = text(capsys, words)
    assert shown in " ".join(printed.split())
    assert printed.isascii()
    assert max(map(len, printed.splitlines())) <= 80


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("horse-race --at 1,2,3", "expected 6 distances"),
        ("horse-race --at -1,0,0,0,0,0", "horse 1 cannot be at -1"),
        ("horse-race --at 0,0,101,0,0,0", "over"),
        ("horse-race --at 1,2,3,4,5,x", "'x' is not a whole number"),
        ("horse-race --at 1,2,3,4,5,", "'' is not a whole number"),
        ("horse-race --offsets -1", "expected 6 offsets"),
        ("horse-race --offsets 0,1,0,0,0,0", "horse 2 cannot carry 1"),
        ("horse-race --offsets -5,0,0,0,0,0", "from -4 to 0"),
        ("tortoise-hare --at 5", "expected 2 squares"),
        ("tortoise-hare --at 0,5", "the first square is 1"),
        ("tortoise-hare --at 5,70", "over"),
        ("tortoise-hare --offsets 0,0", "only horses"),
        ("dice-duel --offsets 0", "only horses"),
        ("dice-duel --at 0", "no positions"),
    ],
)
def test_an_impossible_position_gets_one_line(capsys, words, cause):
    with pytest.raises(SystemExit) as stop:
        main(["odds", *words.split()])
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
    assert words.split()[1] in printed.err
    assert cause in printed.err


def test_it_never_imports_pygame():
    script = "import sys; from racegame.cli import main; main(['odds', 'horse-race']); "
    script += "sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT, check=True)
