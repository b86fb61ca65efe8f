"""Adds and removes the shortcuts, and never touches a file that it did not make."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from racegame.desktop import linux, macos, windows
from racegame.desktop.program import Program
from racegame.errors import GameError


class System(Protocol):
    """How one operating system keeps shortcuts. The modules `linux`, `macos` and `windows` each are one."""

    def places(self) -> list[Path]:
        """Return the path of the menu's shortcut, and then the desktop's if there is a desktop folder."""

    def write(self, path: Path, program: Program) -> None:
        """Make the shortcut, in place of any that is there. Raises OSError."""

    def is_ours(self, path: Path) -> bool:
        """Whether `write` made the shortcut at this path. May raise OSError."""


def this_system() -> System:
    systems: dict[str, System] = {"win32": windows, "darwin": macos}
    return systems.get(sys.platform, linux)


def add(system: System, program: Program) -> Iterator[str]:
    """Make the shortcuts, and yield a line about each place. Raises GameError."""
    places = system.places()
    if not places:
        raise GameError("There is no menu or desktop.")
    free = [path for path in places if not os.path.lexists(path) or _is_ours(system, path)]
    if not free:
        raise GameError(f"{places[0]} is in the way. Move it.")
    for path in places:
        if path in free:
            with _explained(path, "written"):
                path.parent.mkdir(parents=True, exist_ok=True)
                system.write(path, program)
            yield f"Added {path}"
        else:
            yield f"Left {path} alone: this command did not make it."


def remove(system: System) -> Iterator[str]:
    """Remove the shortcuts that `add` made, and yield a line about each. Raises GameError."""
    ours = [path for path in system.places() if _is_ours(system, path)]
    for path in ours:
        with _explained(path, "removed"):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
        yield f"Removed {path}"
    if not ours:
        yield "There is no shortcut to remove."


def _is_ours(system: System, path: Path) -> bool:
    try:
        return not path.is_symlink() and system.is_ours(path)
    except OSError:
        return False


@contextmanager
def _explained(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or str(error)
        raise GameError(f"{path} cannot be {verb}: {reason.rstrip('.')}.") from error
    except UnicodeError as error:
        raise GameError(f"{path} cannot be {verb}: the name of the game's folder is not Unicode.") from error
