"""Opens a file in whatever program the desktop uses for its kind."""

import os
import subprocess
import sys
import threading
from pathlib import Path

from racegame.errors import GameError


def open_file(path: Path) -> None:
    """Start the program without waiting for it. Raises GameError if there is none."""
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            _start(["open" if sys.platform == "darwin" else "xdg-open", str(path)])
    except OSError as error:
        raise GameError("No program on this computer offered to open it.") from error


def _start(command: list[str]) -> None:
    """Start the command in a session of its own, so that it stays open when the game closes."""
    program = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    threading.Thread(target=program.wait, daemon=True).start()
