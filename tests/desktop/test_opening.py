import os
import sys

import pytest

from racegame.desktop.opening import open_file
from racegame.errors import GameError


@pytest.mark.skipif(os.name != "posix", reason="it needs a shell script")
@pytest.mark.parametrize(("system", "program"), [("linux", "xdg-open"), ("darwin", "open")])
def test_the_desktop_s_opener_is_given_the_path_and_is_not_waited_for(tmp_path, monkeypatch, system, program):
    """The stand-in cannot end until the test, having got control back, opens the pipe."""
    pipe, document = tmp_path / "pipe", tmp_path / "Игры results.csv"
    os.mkfifo(pipe)
    (tmp_path / program).write_text(f'#!/bin/sh\nprintf %s "$1" > "{pipe}"\n')
    (tmp_path / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        open_file(document)
    assert pipe.read_bytes() == os.fsencode(document)


def test_windows_is_given_a_path_and_not_an_address(tmp_path, monkeypatch):
    started = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os, "startfile", started.append, raising=False)
        open_file(tmp_path / "Игры.csv")
    assert started == [tmp_path / "Игры.csv"]


@pytest.mark.skipif(os.name != "posix", reason="Windows always has an opener")
def test_with_no_opener_the_player_is_told(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(GameError, match="No program"):
        open_file(tmp_path / "results.csv")
