"""play.py, with pip and venv replaced by stand-ins. CI runs the real thing."""

import subprocess

import pytest

import play


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """The modules that were run. One that is listed in `failing` fails."""

    class Commands(list):
        failing = ()

    ran = Commands()

    def run(command, **_):
        if command[1] == "-c":
            return subprocess.CompletedProcess(command, 0 if play.PYTHON.exists() else 1)
        ran.append(command[2])
        if command[2] == "venv" and "venv" not in ran.failing:
            play.PYTHON.touch()
        return subprocess.CompletedProcess(command, int(command[2] in ran.failing), "its last words")

    monkeypatch.setattr(play, "VENV", tmp_path)
    monkeypatch.setattr(play, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(subprocess, "call", lambda command: run(command).returncode)
    return ran


def test_it_installs_once_and_says_so(commands, capsys):
    assert play.launch("racegame", []) == play.launch("racegame", []) == 0
    assert commands == ["venv", "pip", "racegame", "racegame"]
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("Installing")) == ("", 1)


@pytest.mark.parametrize(("step", "advice"), [("venv", "python3-venv"), ("pip", "internet connection")])
def test_a_failure_is_explained_and_mended_next_time(commands, capsys, step, advice):
    commands.failing = [step]
    assert play.launch("racegame", []) == 1
    message = capsys.readouterr().err
    assert advice in message and "its last words" in message
    commands.failing = []
    assert play.launch("racegame", []) == 0
    assert commands[-2:] == ["pip", "racegame"]


def test_an_old_python_is_told_so(commands, capsys, monkeypatch):
    monkeypatch.setattr(play, "OLDEST", (3, 99))
    assert (play.launch("racegame", []), commands) == (1, [])
    assert "Python 3.99 or later" in capsys.readouterr().err
