"""Keeps a second copy of the game out of the data folder.

The system holds a lock for the process, so no crash can leave a stale one. filelock does the
same, but importing it would add a tenth to the start-up time.
"""

import os
import sys
from pathlib import Path

from racegame.errors import GameError
from racegame.storage.atomic import make_folder


class AlreadyOpen(GameError):
    """Another copy of the game holds the lock."""

    def __init__(self) -> None:
        super().__init__("Racegame is open already. Use that window, or close it first.")


class Lock:
    """The system's lock on one file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._descriptor: int | None = None

    @property
    def is_held(self) -> bool:
        """A lock on a file that has since been deleted keeps nobody out, and does not count."""
        try:
            return self._descriptor is not None and os.path.samestat(
                os.fstat(self._descriptor), self.path.stat()
            )
        except OSError:
            return False

    def acquire(self) -> None:
        """Raises AlreadyOpen, or OSError if the file cannot be made."""
        self.release()
        make_folder(self.path.parent)
        self._descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o666)
        try:
            _hold(self._descriptor)
        except OSError as error:
            # Wine gives no reason. Any other means a network drive with no locks, and saving matters more.
            if isinstance(error, BlockingIOError | PermissionError) or not error.errno:
                self.release()
                raise AlreadyOpen from error

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = None


def _hold(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
