"""A small application bundle, whose program is a script that starts the game."""

import os
import platform
import plistlib
import shlex
import shutil
from pathlib import Path

from racegame.desktop.program import NAME, Program

IDENTIFIER = "racegame.shortcut"


def places() -> list[Path]:
    menu, desktop = (Path.home() / folder / f"{NAME}.app" for folder in ("Applications", "Desktop"))
    return [menu, desktop] if desktop.parent.is_dir() else [menu]


def write(path: Path, program: Program) -> None:
    script, icon = path / "Contents/MacOS" / NAME, path / f"Contents/Resources/{NAME}.icns"
    facts = {
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleName": NAME,
        "CFBundleExecutable": script.name,
        "CFBundleIconFile": icon.name,
        "CFBundlePackageType": "APPL",
        "NSHighResolutionCapable": True,
        "LSArchitecturePriority": [platform.machine()],  # or a script is run as Intel code
    }
    for file in (script, icon):
        file.parent.mkdir(parents=True, exist_ok=True)
    (path / "Contents/Info.plist").write_bytes(plistlib.dumps(facts))  # first, as it marks the bundle as ours
    shutil.copyfile(f"{program.icon}.icns", icon)
    lines = f"#!/bin/sh\ncd {shlex.quote(str(program.folder))}\nexec {shlex.join(program.command)}\n"
    script.write_bytes(os.fsencode(lines))
    script.chmod(0o755)
    path.touch()  # so that Finder reads it again


def is_ours(path: Path) -> bool:
    return f">{IDENTIFIER}<".encode() in (path / "Contents/Info.plist").read_bytes()
