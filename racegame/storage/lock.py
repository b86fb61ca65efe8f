"""Keeps a second copy of the game out of the data folder.

The system holds the lock for the process, so no crash can leave a stale one.
"""

import contextlib
import os
from pathlib import Path

from racegame.errors import GameError
from racegame.storage.atomic import make_folder


class AlreadyOpen(GameError):
    """Another copy of the game holds the lock."""

    def __init__(self) -> None:
        super().__init__("Racegame is open already. Use that window, or close it first.")


class Lock:
    """The system's lock on one file.

    It opens the file itself, where `filelock.FileLock` would hide it, so as to tell when it is deleted.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._descriptor: int | None = None

    @property
    def is_held(self) -> bool:
        """A lock on a file that has since been deleted keeps nobody out, and does not count."""
        if self._descriptor is None:
            return False
        try:
            return os.path.samestat(os.fstat(self._descriptor), self.path.stat())
        except OSError:
            return False

    def acquire(self) -> None:
        """Raises AlreadyOpen, or OSError if the file cannot be made."""
        import filelock  # slow to import, and most commands take no lock

        self.release()
        make_folder(self.path.parent)
        self._descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o666)
        with contextlib.suppress(OSError):  # a network drive may have no locks, and saving matters more
            if not filelock.lock_descriptor(self._descriptor, blocking=False):
                self.release()
                raise AlreadyOpen

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._descriptor = None
