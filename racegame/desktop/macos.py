"""A small AppleScript application that starts the game.

It is not a shell script in a bundle, because macOS refuses such an app the Desktop, Documents and Downloads
folders without asking the player. For an AppleScript application it asks, and the game inherits the answer.
"""

import plistlib
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from racegame.desktop.program import NAME, Program

IDENTIFIER = "racegame.shortcut"


def places() -> list[Path]:
    menu = Path.home() / "Applications" / f"{NAME}.app"
    desktop = Path.home() / "Desktop" / f"{NAME}.app"
    return [menu, desktop] if desktop.parent.is_dir() else [menu]


def write(path: Path, program: Program) -> None:
    """Builds the app elsewhere first, so that a failure leaves any older shortcut as it was."""
    with tempfile.TemporaryDirectory() as scratch:
        app = Path(scratch, path.name)
        _run("/usr/bin/osacompile", "-o", str(app), "-e", _script(program))
        _brand(app, program)
        _run("/usr/bin/xattr", "-cr", str(app))  # codesign refuses files that carry Finder's attributes
        _run("/usr/bin/codesign", "--force", "--sign", "-", str(app))  # branding broke the first signature
        if path.exists():
            shutil.rmtree(path)
        shutil.move(app, path)


def is_ours(path: Path) -> bool:
    return f">{IDENTIFIER}<".encode() in (path / "Contents/Info.plist").read_bytes()


def _script(program: Program) -> str:
    """Returns AppleScript that runs the program and waits for it to end."""
    line = f"cd {shlex.quote(str(program.folder))} && exec {shlex.join(program.command)}"
    escaped = line.replace("\\", "\\\\").replace('"', '\\"')
    return f'do shell script "{escaped}"'


def _brand(app: Path, program: Program) -> None:
    """Gives a newly compiled app the game's name and icon, and the identifier that marks it as ours."""
    icon = app / f"Contents/Resources/{NAME}.icns"
    shutil.copyfile(f"{program.icon}.icns", icon)
    plist = app / "Contents/Info.plist"
    facts = plistlib.loads(plist.read_bytes())
    facts.pop("CFBundleIconName", None)  # it names the stock icon, and would overrule ours
    facts["CFBundleIconFile"] = icon.name
    facts["CFBundleIdentifier"] = IDENTIFIER
    facts["CFBundleName"] = NAME
    facts["LSUIElement"] = True  # no icon in the Dock, where the game's window has its own
    plist.write_bytes(plistlib.dumps(facts))


def _run(*command: str) -> None:
    """Runs one of the tools that come with macOS. Raises OSError if it is missing or fails."""
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise OSError(f"{Path(command[0]).name} failed: {done.stderr.strip()}")
