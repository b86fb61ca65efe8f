"""Keeps a second copy of the game out of the data folder.

The system holds the lock for the process, so no crash can leave a stale one. filelock does the
same, but importing it would add a tenth to the start-up time.
"""

import os
import sys
from pathlib import Path

from racegame.errors import GameError


class AlreadyOpen(GameError):
    def __init__(self) -> None:
        super().__init__("Racegame is open already. Use that window, or close it first.")


def lock(folder: Path) -> int:
    """Returns a descriptor to close when done. Raises AlreadyOpen, or OSError if the folder is unusable."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder / "lock", os.O_RDWR | os.O_CREAT, 0o666)
    try:
        _hold(descriptor)
    except OSError as error:
        # Wine gives no reason. Any other means a network drive with no locks, and saving matters more.
        if isinstance(error, BlockingIOError | PermissionError) or not error.errno:
            os.close(descriptor)
            raise AlreadyOpen from error
    return descriptor


def _hold(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
