"""All that one running game has open in its data folder."""

import contextlib
import errno
import os
from pathlib import Path
from typing import Any

from racegame.storage.lock import AlreadyOpen, lock
from racegame.storage.store import Record, Store

RETRY_SECONDS = 3.0


class Shelf:
    """It holds the folder's lock, and keeps trying any save that failed. Raises AlreadyOpen."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._stores: dict[Path, Store[Any]] = {}
        self._lock: int | None = None
        self._waited = 0.0
        self._found = self._listing()
        with contextlib.suppress(OSError):  # play goes on, and each save tries again
            self._lock = lock(folder)

    def keep(self, store: Store[Record]) -> Store[Record]:
        store.claim = self._claim
        self._stores[store.path] = store
        return store

    @property
    def stores(self) -> list[Store[Any]]:
        return list(self._stores.values())

    @property
    def trouble(self) -> str | None:
        return next((store.trouble for store in self._stores.values() if store.trouble), None)

    def update(self, seconds: float) -> None:
        self._waited = self._waited + seconds if self.trouble else 0
        if self._waited >= RETRY_SECONDS:
            self.retry()

    def retry(self) -> None:
        self._waited = 0
        for store in self._stores.values():
            store.retry()

    def close(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
        self._lock = None

    def _claim(self) -> None:
        """A lock that comes late is no good if another copy has had the purse meanwhile."""
        if self._lock is None:
            with contextlib.suppress(AlreadyOpen):
                self._lock = lock(self.folder)
            if self._lock is None or self._listing() != self._found:
                self.close()
                raise OSError(errno.EBUSY, "another copy of Racegame has taken it over")

    def _listing(self) -> dict[str, int]:
        try:
            return {path.name: path.stat().st_mtime_ns for path in self.folder.glob("*.json")}
        except OSError:
            return {}
