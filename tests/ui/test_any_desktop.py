"""Computers that are unlike ours. Damaged sprites, sounds and fonts are in test_damaged_files.py."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import racegame
from racegame.artspec.stage import SMALLEST_WINDOW
from racegame.cli import COMMANDS, main
from racegame.errors import GameError
from racegame.rounds.round import Round
from racegame.ui.gfx.files import SOUNDS, SPRITES
from racegame.ui.shell.display import open_display
from racegame.ui.shell.screen import Screen

DRAW = Screen.draw
AWKWARD = "Игры 馬 [x]"
ASCII_ONLY = {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
QUIET_COMMANDS = (
    ["run", "horse-race"],
    ["run", "dice-duel", "--json"],
    ["status"],
    ["odds", "tortoise-hare"],
    ["simulate", "dice-duel", "-n", "100"],
)

# Runs each command, and then opens the window, throws the dice and closes it.
VISIT = """
import json, sys
import pygame, racegame
from racegame.cli import main
from racegame.ui.app import App

def run(app):
    app.play.slip("dice-duel").set_stake(500)
    app.play.start("dice-duel")
    app.play.settle()
    while app.is_loading:
        app.step(0.01)
    app.env.audio.play("chip")
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    loop(app)

loop, App.run = App.run, run
assert racegame.__file__.startswith(sys.argv[1])
sys.exit(any(main(words) for words in [*json.loads(sys.argv[2]), ["--size", "960x540"], ["status"]]))
"""


def visit(install, home, commands=(), environment=(), **options):
    done = subprocess.run(
        [sys.executable, "-c", VISIT, str(install), json.dumps(commands)],
        cwd=install,
        env={**os.environ, "RACEGAME_HOME": str(home), "PYTHONPATH": str(install), **dict(environment)},
        timeout=120,
        **options,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads((home / "save.json").read_bytes())["rounds_played"] == 1


def stop_painting(monkeypatch):
    monkeypatch.setattr(Screen, "draw", lambda self, paint, seconds: None)


def test_with_no_sound_device_a_race_is_run_in_silence(launch, monkeypatch):
    stop_painting(monkeypatch)
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    player = launch(seed=5)
    for label in ("Horse 5", "Start the race", "4x"):
        player.click(label)
    player.press(pygame.K_m, pygame.K_m)
    player.watch()
    assert (pygame.mixer.get_init(), player.purse) == (None, 13_000)


def test_a_video_driver_that_will_not_start_gets_a_message(monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "none such")
    with pytest.raises(GameError, match=r"No window can be opened.*racegame run"):
        open_display(None)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a screen")
def test_no_screen_gets_a_message(tmp_path):
    kept = {
        name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "VIDEODRIVER"))
    }
    command, environment = [sys.executable, "-m", "racegame"], kept | {"XDG_RUNTIME_DIR": str(tmp_path)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "`racegame run GAME` plays without one" in done.stderr and "Traceback" not in done.stderr


def test_awkward_folder_names_in_an_ascii_locale(tmp_path):
    install = tmp_path / AWKWARD
    for folder in (Path(racegame.__file__).parent, SPRITES, SOUNDS):
        shutil.copytree(folder, install / folder.name, ignore=shutil.ignore_patterns("__pycache__"))
    visit(install, tmp_path / f"{AWKWARD} data", QUIET_COMMANDS, ASCII_ONLY, capture_output=True)


@pytest.mark.skipif(os.name != "posix", reason="descriptors cannot be closed before Python starts")
def test_closed_descriptors(home):
    visit(Path(racegame.__file__).parents[1], home, QUIET_COMMANDS, preexec_fn=lambda: os.closerange(0, 3))


def test_every_command_with_no_standard_streams(monkeypatch, home):
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    assert [main(words) for words in QUIET_COMMANDS] == [0] * len(QUIET_COMMANDS)
    for words, code in (*(([name, "--help"], 0) for name in COMMANDS), (["--version"], 0), (["run", "?"], 2)):
        with pytest.raises(SystemExit) as stopped:
            main(words)
        assert stopped.value.code == code
    home.mkdir(exist_ok=True)
    (home / "save.json").write_text('{"version": 999}')
    assert main(["status"]) == 1


@pytest.fixture
def racing(launch, monkeypatch):
    """Three turns into a race that the player's horse will win."""
    stop_painting(monkeypatch)
    player = launch(seed=5, size=(1024, 768))
    for label in ("Horse 5", "Start the race"):
        player.click(label)
    player.until(lambda: player.app.play.round.tick == 3)
    return player


def test_a_freeze_in_mid_race_skips_no_turn(racing):
    race = racing.app.play.round
    racing.frame(5)
    assert race.tick <= 4
    racing.click("Skip")
    assert (race.outcome, racing.purse) == (Round(race.rules, race.saved().seed).finish(), 13_000)


def test_resizing_in_mid_race_down_to_the_minimum_and_back(racing, monkeypatch):
    def draw(screen, paint, seconds):
        """Scaling the race's art takes seconds, so only the smallest is painted, as it is or stretched."""
        DRAW(screen, paint if screen.canvas.view.size == SMALLEST_WINDOW else lambda _: None, seconds)

    monkeypatch.setattr(Screen, "draw", draw)
    screen, race = racing.app.screen, racing.app.play.round
    for size in (SMALLEST_WINDOW, (1, 1), (1024, 768)):  # the original pygame has no minimum
        racing.app.display.resize(size)
        racing.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        racing.frame()
        racing.wait(0.4)
        assert screen.view.size == racing.app.display.surface.get_size()
        if size != (1, 1):
            assert screen.canvas.view.size == size
            for is_held in (True, False):
                racing.click("Pause")
                assert racing.scene.is_held == is_held
    stop_painting(monkeypatch)
    racing.until(lambda: race.tick > 3)
    racing.click("Skip")
    assert racing.purse == 13_000
