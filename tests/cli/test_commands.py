import json
import os
import subprocess
import sys

import pytest

import racegame
from racegame.cli import main
from racegame.games.registry import GAMES
from racegame.modes.free_play.mode import FreePlay
from racegame.modes.free_play.save import save_in
from tests.classic import CLASSIC_GAMES
from tests.paths import CHECKOUT


def output(capsys, *words):
    assert main(words) == 0
    printed = capsys.readouterr()
    assert not printed.err
    return printed.out


@pytest.mark.parametrize("game", GAMES)
def test_run_prints_the_rounds_that_the_game_plays_for_that_seed(capsys, home, game):
    lines = [
        json.loads(line)
        for line in output(capsys, "run", game, "-n", "3", "--seed", "-8", "--json").splitlines()
    ]
    assert not home.exists()
    assert lines[0] == racegame.play(game, seed=-8)
    play = FreePlay(save_in(home), -8)
    codes = []
    for _ in lines:
        play.slip(game).back([play.slip(game).board.offers[0]], 100)
        play.start(game)
        codes.append(play.settle().code)
    assert codes == [line["code"] for line in lines]


@pytest.mark.parametrize("game", CLASSIC_GAMES)
def test_run_as_text(capsys, game):
    assert (
        output(capsys, "run", game, "--seed", "16")
        == (CHECKOUT / f"tests/samples/run-{game}.txt").read_text()
    )


def test_status_changes_nothing(capsys, home):
    assert json.loads(output(capsys, "status", "--json")) == {
        "purse_cents": 10000,
        "rounds_played": 0,
        "round_open": False,
        "results": {},
        "recent_codes": [],
    }
    assert not home.exists()
    play = FreePlay(save_in(home))
    play.slip("dice-duel").type_stake("2.50")
    play.start("dice-duel")
    saved = (home / "save.json").read_bytes()
    assert json.loads(output(capsys, "status", "--json")) == {
        "purse_cents": 9750,
        "rounds_played": 0,
        "round_open": True,
        "results": {},
        "recent_codes": [],
    }
    assert "$97.50" in output(capsys, "status")
    assert (home / "save.json").read_bytes() == saved


def test_status_names_a_damaged_save_and_leaves_it(capsys, home):
    home.mkdir()
    (home / "save.json").write_text("{")
    assert main(["status"]) == 1
    assert "save.json is damaged" in capsys.readouterr().err
    assert list(home.iterdir()) == [home / "save.json"]


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("fly", "fly"),
        ("run", "GAME"),
        ("run poker", "poker"),
        ("run dice-duel -n 0", "-n"),
        ("run dice-duel -n 1.5", "-n"),
        ("run dice-duel --seed " + "9" * 5000, "--seed"),
        ("play --size 100x100", "640x360"),
        ("--size big", "--size"),
        ("status --loud", "--loud"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_argument_gets_one_line(capsys, words, named):
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
    assert named in printed.err


def python(*words, **options):
    return subprocess.Popen(
        [sys.executable, *words],
        cwd=CHECKOUT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **options,
    )


def test_commands_with_no_window_never_import_pygame():
    script = "import sys; from racegame.cli import main; main(['run', 'tortoise-hare']); main(['status']); "
    assert python("-c", script + "print('pygame' in sys.modules)").communicate()[0].endswith("False\n")


def test_a_closed_pipe_ends_it_quietly():
    with python("-m", "racegame", "run", "horse-race", "-n", "1000000") as running:
        running.stdout.readline()
        running.stdout.close()
        assert (running.stderr.read(), running.wait()) == ("", 0)


def test_version():
    assert python("-m", "racegame", "--version").communicate()[0] == f"racegame {racegame.__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_it_says_so():
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    with python("-m", "racegame", env={k: v for k, v in os.environ.items() if k not in hidden}) as running:
        try:
            assert "racegame run" in running.communicate(timeout=30)[1]
        finally:
            running.kill()
    assert running.returncode == 1
