"""play.py, with pip, venv and the dialogs replaced by stand-ins. CI runs the real install."""

import ast
import io
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest

import play


class Machine:
    """`ran` lists the modules that were run, and `endings` gives some an exit status or an exception.

    Each of them prints `output`, and `commands` has the last command that ran each.
    """

    def __init__(self):
        self.ran, self.endings, self.windows, self.viewer = [], {}, [], "zenity"
        self.output = "its last words"
        self.commands = {}

    def run(self, command, **_):
        if command[1] == "-c":
            return subprocess.CompletedProcess(command, 0)
        self.ran.append(command[2])
        self.commands[command[2]] = command
        if command[2] == "venv":
            shutil.rmtree(play.VENV, ignore_errors=True)
            (play.VENV / "lib").mkdir(parents=True)
            play.PYTHON.touch()
        elif command[2] == "pip":
            (play.VENV / "lib/_racegame.pth").write_bytes(str(play.CHECKOUT).encode())
        ending = self.endings.pop(command[2], 0)
        if not isinstance(ending, int):
            raise ending
        return subprocess.CompletedProcess(command, ending, self.output)

    def open(self, command, **_):
        if command[0] not in (self.viewer, sys.executable):
            raise FileNotFoundError
        window = Window(command[-1], is_broken=command[0] != self.viewer)
        self.windows += [] if window.is_broken else [window]
        return window


class Window:
    def __init__(self, words, is_broken):
        self.words, self.is_broken, self.closer = words, is_broken, None

    def terminate(self):
        self.closer = "launcher"

    def wait(self, timeout=None):
        if timeout and not self.is_broken:
            raise subprocess.TimeoutExpired("", timeout)
        self.closer = self.closer or "player"
        return int(self.is_broken)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine, checkout = Machine(), tmp_path / "скачки"
    checkout.mkdir()
    (checkout / "pyproject.toml").write_text("first")
    monkeypatch.setattr(play, "CHECKOUT", checkout)
    monkeypatch.setattr(play, "VENV", checkout / ".venv")
    monkeypatch.setattr(play, "PYTHON", checkout / ".venv/python")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(subprocess, "run", machine.run)
    monkeypatch.setattr(subprocess, "call", lambda command: machine.run(command).returncode)
    monkeypatch.setattr(subprocess, "Popen", machine.open)
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n"))
    monkeypatch.setenv("DISPLAY", "a screen")
    for name in ("CI", "SSH_CONNECTION", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return machine


def click(*arguments):
    return play.launch("racegame", list(arguments), may_be_clicked=True)


def test_it_installs_once_and_says_so(machine, capsys):
    assert click() == click() == 0
    assert machine.ran == ["venv", "pip", "racegame", "racegame"]
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("Installing")) == ("", 1)
    assert [(window.words, window.closer) for window in machine.windows] == [(play.INSTALLING, "launcher")]
    assert Path((play.VENV / "lib/_racegame.pth").read_text()) == Path("../..")


@pytest.mark.parametrize(("step", "advice"), [("venv", ".venv folder"), ("pip", "internet connection")])
def test_a_failure_stays_up_and_is_mended_next_time(machine, capsys, step, advice):
    machine.endings[step] = 1
    assert click() == 1
    window = machine.windows[-1]
    assert advice in window.words and "its last words" in window.words and window.closer == "player"
    assert window.words in capsys.readouterr().err
    assert (click(), machine.ran[-3:]) == (0, ["venv", "pip", "racegame"])


def test_pip_is_not_left_to_compile_anything(machine):
    click()
    assert "--only-binary=pygame-ce,numpy,msgspec,lz4,python-calamine,regex" in machine.commands["pip"]


NOT_FOUND = """ERROR: Could not find a version that satisfies the requirement {0} (from versions: none)
ERROR: No matching distribution found for {0}
"""
RETRYING = "WARNING: Retrying (Retry(total=0, connect=None, read=None)) after connection broken by ...\n"


@pytest.mark.parametrize(
    ("output", "advice"),
    [
        (NOT_FOUND.format("msgspec>=0.21"), "no ready-made msgspec for this Python"),
        (NOT_FOUND.format("pygame-ce>=2.5.2"), "no ready-made pygame-ce for this Python"),
        (RETRYING + NOT_FOUND.format("msgspec>=0.21"), "internet connection"),
        (NOT_FOUND.format("hatchling>=1.24"), "internet connection"),
    ],
    ids=["msgspec", "pygame-ce", "offline", "needs no wheel"],
)
def test_a_missing_wheel_is_told_apart_from_a_missing_connection(machine, output, advice):
    machine.endings["pip"] = 1
    machine.output = output
    assert click() == 1
    assert advice in machine.windows[-1].words


@pytest.mark.parametrize("ending", [KeyboardInterrupt, -9])
def test_an_interrupted_update_begins_again_from_nothing(machine, ending):
    click()
    machine.endings["pip"] = ending
    assert play.launch("pytest", [], "test") != 0
    assert (click(), machine.ran[-3:]) == (0, ["venv", "pip", "racegame"])


def test_test_tools_that_cannot_be_fetched_leave_the_game_installed(machine):
    click()
    machine.endings["pip"] = 1
    assert (play.launch("pytest", [], "test"), click()) == (1, 0)
    assert machine.ran[3:] == ["pip", "racegame"]


def test_new_dependencies_are_added_to_what_is_there(machine):
    for contents in ("first", "second", "first"):
        (play.CHECKOUT / "pyproject.toml").write_text(contents)
        click()
    assert machine.ran == ["venv", *["pip", "racegame"] * 3]


def test_a_second_click_waits_for_the_first_and_installs_nothing(machine, monkeypatch):
    is_announced = threading.Event()
    monkeypatch.setattr(play, "say", lambda *_: is_announced.set())
    second = threading.Thread(target=click)
    with play.turn_to_install() as lock:
        second.start()
        is_announced.wait()
        play.install("", lock)
    second.join()
    assert machine.ran == ["venv", "pip", "racegame"]


def test_with_no_dialog_a_text_file_is_opened(machine):
    machine.viewer = "xdg-open"
    click()
    assert Path(machine.windows[0].words).read_text() == play.INSTALLING


@pytest.mark.parametrize("has_terminal", [False, True])
@pytest.mark.parametrize("case", ["arguments", "tests", "CI", "no screen"])
def test_a_script_is_never_kept_waiting(machine, monkeypatch, case, has_terminal):
    machine.endings["pip"] = 1
    monkeypatch.setattr(play, "has_terminal", lambda: has_terminal)
    if case == "CI":
        monkeypatch.setenv("CI", "true")
    elif case == "no screen":
        monkeypatch.delenv("DISPLAY")
        monkeypatch.setenv("SSH_CONNECTION", "afar")
    assert play.launch("racegame", ["status"] * (case == "arguments"), "", case != "tests") == 1
    assert (machine.windows, sys.stdin.tell()) == ([], 0)


@pytest.mark.parametrize("step", ["pip", "racegame"])
def test_a_console_stays_open_after_a_failure(machine, monkeypatch, step):
    machine.endings[step] = 1
    monkeypatch.setattr(play, "has_terminal", lambda: True)
    assert (click(), machine.windows, sys.stdin.tell()) == (1, [], 1)


def test_an_old_python_is_told_so(machine, monkeypatch):
    assert "Python {}.{} or later".format(*play.OLDEST) in play.TOO_OLD
    ast.parse(Path(play.__file__).read_bytes(), feature_version=(3, 6))
    monkeypatch.setattr(play, "OLDEST", (3, 99))
    assert (click(), machine.ran) == (1, [])
    assert play.TOO_OLD in machine.windows[0].words


def test_a_click_inside_an_archive_is_told_to_unpack_it(machine):
    (play.CHECKOUT / "pyproject.toml").unlink()
    assert click() == 1
    assert "Unpack" in machine.windows[0].words
