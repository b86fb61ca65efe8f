"""Desktop entries, as freedesktop.org specifies them."""

import contextlib
import hashlib
import re
import subprocess
from pathlib import Path

from platformdirs.unix import Unix

from racegame.desktop.program import NAME, SUMMARY, Program

FILE = "racegame.desktop"
MARK = "X-Racegame-Shortcut=true"  # the line by which an entry is known as ours
ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})


def places() -> list[Path]:
    folders = Unix()
    menu = folders.user_data_path / "applications"
    desktop = folders.user_desktop_path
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
    """Mark the entry as trusted, or GNOME and Xfce would ask the player before they start it."""
    metadata = {"trusted": "true", "xfce-exe-checksum": hashlib.sha256(entry).hexdigest()}
    for key, value in metadata.items():
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            command = ["gio", "set", str(path), f"metadata::{key}", value]
            subprocess.run(command, capture_output=True, timeout=5)
