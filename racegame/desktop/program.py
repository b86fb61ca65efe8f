"""What a shortcut starts: this very installation."""

import sys
from pathlib import Path
from typing import NamedTuple

NAME = "Racegame"  # as the window calls itself, which is how a desktop matches the two
SUMMARY = "Bet play money on a horse race, a dice duel, or the tortoise and the hare"
PACKAGE = Path(__file__).resolve().parents[1]


class Program(NamedTuple):
    """What a shortcut needs to know to start the game."""

    command: tuple[str, ...]
    folder: Path  # to start in
    icon: Path  # without a suffix, since each system has its own


def this_program() -> Program:
    """Return how to start this copy, whether it is a stand-alone app, a checkout or an installed package."""
    root = PACKAGE.parent
    assets = PACKAGE / "_assets" if (PACKAGE / "_assets").is_dir() else root
    icon = assets / "sprites/icon/racegame"
    if getattr(sys, "frozen", False):
        return Program((sys.executable,), Path(sys.executable).parent, icon)
    if Path(sys.prefix).resolve() == root / ".venv" and (root / "play.py").exists():
        # Through play.py, which mends the environment after an update, and so must run outside it.
        outer = getattr(sys, "_base_executable", sys.executable)
        return Program((_windowed(outer), str(root / "play.py")), root, icon)
    return Program((_windowed(sys.executable), "-m", "racegame"), root, icon)


def _windowed(python: str) -> str:
    """Windows has a second Python that opens no console."""
    twin = Path(python).with_name("pythonw.exe")
    return str(twin) if twin.exists() else python
