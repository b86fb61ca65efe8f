"""Desktop entries, as freedesktop.org specifies them."""

import contextlib
import hashlib
import re
import subprocess
from pathlib import Path

from platformdirs.unix import Unix

from racegame.desktop.program import NAME, SUMMARY, Program

FILE, MARK = "racegame.desktop", "X-Racegame-Shortcut=true"
ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})


def places() -> list[Path]:
    folders = Unix()
    menu, desktop = folders.user_data_path / "applications", folders.user_desktop_path
    has_desktop = desktop.is_dir() and desktop != Path.home()  # naming the home folder turns the desktop off
    return [menu / FILE, desktop / FILE] if has_desktop else [menu / FILE]


def write(path: Path, program: Program) -> None:
    entry = _entry(program).encode()
    path.write_bytes(entry)
    path.chmod(0o755)
    _trust(path, entry)


def is_ours(path: Path) -> bool:
    return MARK.encode() in path.read_bytes().splitlines()


def _entry(program: Program) -> str:
    command = program.command
    if {"%", "="} & set(command[0]):  # desktops cannot find a program with these in its path
        command = ("/bin/sh", "-c", 'exec "$0" "$@"', *command)
    fields = {
        "Type": "Application",
        "Name": NAME,
        "Comment": SUMMARY,
        "Exec": " ".join(map(_quoted, command)),
        "Path": str(program.folder),
        "Icon": f"{program.icon}.png",
        "Terminal": "false",
        "Categories": "Game;Simulation;",
        "StartupWMClass": NAME,
    }
    lines = (f"{key}={value.translate(ESCAPES)}" for key, value in fields.items())
    return "\n".join(["[Desktop Entry]", *lines, MARK, ""])


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w/.-]+", word):
        return word
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _trust(path: Path, entry: bytes) -> None:
    """Or GNOME and Xfce ask the player before they start it."""
    for key, value in (("trusted", "true"), ("xfce-exe-checksum", hashlib.sha256(entry).hexdigest())):
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            command = ["gio", "set", str(path), f"metadata::{key}", value]
            subprocess.run(command, capture_output=True, timeout=5)
