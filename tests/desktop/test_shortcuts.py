import configparser
import plistlib
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from racegame.cli import main
from racegame.desktop import linux, macos, program, shortcuts, windows
from racegame.desktop.program import Program, this_program
from racegame.errors import GameError
from racegame.ui.shell.display import TITLE

ODD = "Скачки 100%f it's $HOME `x` a=b" + ("" if sys.platform == "win32" else ' "q" \\n')
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX system")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
not_on_a_mac = pytest.mark.skipif(sys.platform == "darwin", reason="needs the stand-in for macOS's tools")
MAC_SCRIPT = "Contents/Resources/Scripts/main.scpt"
EVERY_SYSTEM = [pytest.param(linux, marks=posix_only), macos, pytest.param(windows, marks=windows_only)]


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    """A home folder with a desktop in it."""
    user = tmp_path / "Ünï 名"
    (user / "Desktop").mkdir(parents=True)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(user))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(linux, "_trust", lambda *_: None)
    monkeypatch.setattr(windows, "places", lambda: [user / at / "Racegame.lnk" for at in ("Menu", "Desktop")])
    return user


class MacTools:
    """A stand-in for osacompile, xattr and codesign. `signed` is what the last app held when signed."""

    def __init__(self):
        self.signed = None
        self.failing = None

    def run(self, command, **_):
        tool = Path(command[0]).name
        if tool == self.failing:
            return subprocess.CompletedProcess(command, 1, "", "its last words\n")
        if tool == "osacompile":
            self._compile(Path(command[command.index("-o") + 1]), command[command.index("-e") + 1])
        elif tool == "codesign":
            self.signed = contents_of(Path(command[-1]))
        return subprocess.CompletedProcess(command, 0, "", "")

    def _compile(self, app, source):
        (app / MAC_SCRIPT).parent.mkdir(parents=True)
        (app / MAC_SCRIPT).write_text(source, "utf-8")
        facts = {"CFBundleExecutable": "applet", "CFBundleIconFile": "applet", "CFBundleIconName": "applet"}
        (app / "Contents/Info.plist").write_bytes(plistlib.dumps(facts))


@pytest.fixture(autouse=True)
def mac_tools(monkeypatch):
    """The stand-in for macOS's tools. On a Mac the real ones are used."""
    tools = MacTools()
    if sys.platform != "darwin":
        monkeypatch.setattr(macos, "subprocess", SimpleNamespace(run=tools.run, DEVNULL=subprocess.DEVNULL))
    return tools


@pytest.fixture
def odd(tmp_path):
    """A program in an oddly named folder, which prints its argument and where it was started."""
    (folder := tmp_path / ODD).mkdir()
    (folder / "game").write_text('#!/bin/sh\nprintf "%s\\n" "$1" "$PWD"\n')
    (folder / "game").chmod(0o755)
    return Program((str(folder / "game"), ODD), folder, this_program().icon)


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def contents_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in files_in(folder)}


def output_of_applescript(script):
    """Runs a script of one `do shell script` line: with osascript on a Mac, and otherwise as it would."""
    if sys.platform == "darwin":
        return subprocess.check_output(["osascript", script], text=True)
    quoted = re.fullmatch(r'do shell script "((?:[^"\\]|\\["\\])*)"', script.read_text("utf-8"))[1]
    return subprocess.check_output(re.sub(r"\\(.)", r"\1", quoted), shell=True, text=True)


@pytest.mark.parametrize("system", EVERY_SYSTEM)
def test_the_command_adds_two_shortcuts_and_removes_them(system, user, monkeypatch, capsys):
    monkeypatch.setattr(shortcuts, "this_system", lambda: system)
    assert main(["shortcut"]) == main(["shortcut"]) == 0
    assert [system.is_ours(path) for path in system.places()] == [True, True]
    assert main(["shortcut", "--remove"]) == main(["shortcut", "--remove"]) == 0
    said = [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    assert (said, files_in(user)) == (["Added"] * 4 + ["Removed"] * 2 + ["There"], [])


@pytest.mark.parametrize("system", EVERY_SYSTEM)
def test_what_another_made_is_left_alone(system, user, odd):
    menu, desktop = system.places()
    theirs = desktop / "Contents/Info.plist" if system is macos else desktop
    theirs.parent.mkdir(parents=True, exist_ok=True)
    theirs.write_text("Racegame")
    assert [line.split()[0] for line in shortcuts.add(system, odd)] == ["Added", "Left"]
    assert list(shortcuts.remove(system)) == [f"Removed {menu}"]
    assert (files_in(user), theirs.read_text()) == ([theirs], "Racegame")
    menu.touch()
    with pytest.raises(GameError, match="in the way"):
        list(shortcuts.add(system, odd))


@pytest.mark.parametrize("system", EVERY_SYSTEM)
def test_a_place_that_cannot_be_written_is_named(system, odd):
    menu = system.places()[0]
    menu.parent.parent.mkdir(parents=True, exist_ok=True)
    menu.parent.touch()
    with pytest.raises(GameError, match="cannot be written") as refusal:
        list(shortcuts.add(system, odd))
    assert str(menu) in str(refusal.value)


@posix_only
@pytest.mark.parametrize(("named", "count"), [("Рабочий стол", 2), ("absent", 1), ("", 1)])
def test_linux_uses_the_desktop_folder_that_is_set(user, named, count):
    for folder in ("Рабочий стол", ".config"):
        (user / folder).mkdir()
    (user / ".config/user-dirs.dirs").write_bytes(f'XDG_DESKTOP_DIR="$HOME/{named}"\n'.encode())
    assert [path.parent for path in linux.places()] == [user / ".local/share/applications", user / named][
        :count
    ]


@posix_only
def test_the_linux_entry_is_valid_and_matches_the_window(tmp_path, odd):
    linux.write(path := tmp_path / linux.FILE, odd)
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(path, "utf-8")
    entry = parser["Desktop Entry"]
    assert (entry["StartupWMClass"], entry["Terminal"], Path(entry["Icon"]).exists()) == (
        TITLE,
        "false",
        True,
    )
    line = entry["Exec"].replace("\\\\", "\\").replace("%%", "%")
    assert subprocess.check_output(line, shell=True, text=True).splitlines()[0] == ODD
    if shutil.which("desktop-file-validate"):
        assert subprocess.check_output(["desktop-file-validate", path]) == b""


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gio"), reason="needs GLib's gio")
def test_glib_starts_the_linux_entry(tmp_path, odd):
    linux.write(path := tmp_path / linux.FILE, odd)
    assert subprocess.check_output(["gio", "launch", path], text=True).splitlines() == [ODD, str(odd.folder)]


@posix_only
def test_the_mac_app_is_an_applet_that_starts_the_program(tmp_path, odd):
    app = tmp_path / "Racegame.app"
    macos.write(app, odd)
    facts = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    assert facts["CFBundleExecutable"] == "applet"
    assert "CFBundleIconName" not in facts
    assert (app / "Contents/Resources" / facts["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    assert output_of_applescript(app / MAC_SCRIPT).splitlines() == [ODD, str(odd.folder)]


@not_on_a_mac
def test_the_mac_app_is_not_changed_after_it_is_signed(tmp_path, odd, mac_tools):
    app = tmp_path / "Racegame.app"
    macos.write(app, odd)
    assert mac_tools.signed == contents_of(app)


@not_on_a_mac
@pytest.mark.parametrize("tool", ["osacompile", "xattr", "codesign"])
def test_a_mac_tool_that_fails_is_named_and_the_old_shortcut_stays(user, odd, mac_tools, tool):
    list(shortcuts.add(macos, odd))
    before = contents_of(user)
    mac_tools.failing = tool
    with pytest.raises(GameError, match=f"cannot be written: {tool} failed: its last words"):
        list(shortcuts.add(macos, this_program()))
    assert contents_of(user) == before


@windows_only
def test_the_windows_link_holds_the_command_and_the_icon(tmp_path, odd):
    windows.write(path := tmp_path / "Racegame.lnk", odd._replace(command=(sys.executable, ODD)))
    for words in (f'"{ODD}"', str(odd.folder), "racegame.ico"):
        assert words.encode("utf-16-le") in path.read_bytes()


def test_each_kind_of_installation_is_started_its_own_way(tmp_path, monkeypatch):
    monkeypatch.setattr(program, "PACKAGE", tmp_path / "racegame")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "inner"))
    monkeypatch.setattr(sys, "_base_executable", str(tmp_path / "outer"))
    assert this_program().command == (sys.executable, "-m", "racegame")
    (tmp_path / "play.py").touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path / ".venv"))
    assert this_program().command == (str(tmp_path / "outer"), str(tmp_path / "play.py"))
    (tmp_path / "pythonw.exe").touch()
    assert this_program().command[0] == str(tmp_path / "pythonw.exe")
    (tmp_path / "racegame/_assets").mkdir(parents=True)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert this_program() == (
        (sys.executable,),
        tmp_path,
        tmp_path / "racegame/_assets/sprites/icon/racegame",
    )
