"""The folder of saves, as one running game has it open."""

import contextlib
import errno
import hashlib
import os
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from racegame.storage.atomic import write_whole
from racegame.storage.lock import AlreadyOpen, Lock
from racegame.storage.store import LARGEST_BYTES, Record, Store

RETRY_SECONDS = 3.0


class Unsaved(NamedTuple):
    """What would be lost if the game closed now, and the system's reason why it cannot be saved."""

    titles: tuple[str, ...]
    reason: str

    @property
    def subject(self) -> str:
        """The titles as they begin a sentence, such as "Your purse and your season"."""
        *others, last = self.titles
        listed = f"{', '.join(others)} and {last}" if others else last
        return listed[0].upper() + listed[1:]

    def __str__(self) -> str:
        return f"{self.subject} cannot be saved: {self.reason}."


class DataFolder:
    """The folder of saves, locked for this process. Raises AlreadyOpen if another copy has it.

    Every few seconds it tries again any write that failed, and puts back any save that has been deleted.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._stores: dict[Path, Store[Any]] = {}
        self._waited = 0.0
        self._lock = Lock(folder / "lock")
        self._outer_lock = Lock(_outer_lock_path(folder))
        try:
            for lock in (self._lock, self._outer_lock):
                with contextlib.suppress(OSError):  # play goes on, and each save tries again
                    lock.acquire()
        except AlreadyOpen:
            self.close()
            raise
        self._found = self._saves_on_disk()
        self._spares_found = self._files_named("*.backup.json")

    def keep(self, store: Store[Record]) -> Store[Record]:
        """Take a store into this folder's care. It must not have been opened yet."""
        self._put_back_deleted_saves()
        store.claim = self._claim
        self._stores[store.path] = store
        return store

    @property
    def stores(self) -> list[Store[Any]]:
        return list(self._stores.values())

    @property
    def unsaved(self) -> Unsaved | None:
        """What the latest tries have failed to save, if anything."""
        failed = [store for store in self.stores if store.failure]
        if not failed:
            return None
        return Unsaved(tuple(store.title for store in failed), reason=str(failed[0].failure))

    def update(self, seconds: float) -> None:
        """Let time pass, and call `save_all` when it is due."""
        self._waited += seconds
        if self._waited >= RETRY_SECONDS:
            self.save_all()

    def save_all(self) -> Unsaved | None:
        """Make sure that everything is on disk. Returns what is not."""
        self._waited = 0
        self._put_back_deleted_saves()
        for store in self.stores:
            store.retry()
        return self.unsaved

    def close(self) -> None:
        """Let another copy have the folder. It saves nothing: call `save_all` first."""
        if self._outer_lock.is_held:
            with contextlib.suppress(OSError):  # Windows deletes no file that is open
                self._outer_lock.path.unlink()
        self._outer_lock.release()
        self._lock.release()

    def _put_back_deleted_saves(self) -> None:
        """A mode that was not opened on this visit, or could not be, gets its files back as they were."""
        is_locked = self._lock.is_held
        open_stores = {store.path: store for store in self.stores if store.is_open}
        for path, data in self._known_saves().items():
            is_in_place = os.path.lexists(path) if is_locked else self._saves_on_disk().get(path) == data
            if is_in_place:
                continue
            if path in open_stores:
                open_stores[path].write_again()
            else:
                self._put_back(path, data)
        spares_in_use = {store.spare for store in open_stores.values()}
        for path, data in self._spares_found.items():
            if path not in spares_in_use and not os.path.lexists(path):
                self._put_back(path, data)

    def _put_back(self, path: Path, data: bytes) -> None:
        with contextlib.suppress(OSError):  # it is tried again in a few seconds
            self._claim()
            write_whole(path, data)

    def _claim(self) -> None:
        """Raise OSError unless this process may write.

        A lock that comes late, or is taken again, is no good if another copy has saved meanwhile.
        """
        if self._lock.is_held:
            return
        with contextlib.suppress(AlreadyOpen):
            self._lock.acquire()
            if self._saves_on_disk().items() <= self._known_saves().items():
                return
        self._lock.release()
        raise OSError(errno.EBUSY, "another copy of Racegame has taken over the folder")

    def _known_saves(self) -> dict[Path, bytes]:
        """What each save held when this process last saw it."""
        written = {store.path: store.bytes_written for store in self.stores if store.bytes_written}
        return self._found | written

    def _saves_on_disk(self) -> dict[Path, bytes]:
        """Spare copies and damaged files, which have two suffixes, are left out."""
        return {path: data for path, data in self._files_named("*.json").items() if len(path.suffixes) == 1}

    def _files_named(self, pattern: str) -> dict[Path, bytes]:
        files = {}
        with contextlib.suppress(OSError):
            for path in self.folder.glob(pattern):
                if path.is_file() and path.stat().st_size <= LARGEST_BYTES:
                    files[path] = path.read_bytes()
        return files


def _outer_lock_path(folder: Path) -> Path:
    """The folder's own lock goes if the folder is deleted, so a second is kept among the temporary files."""
    name = hashlib.sha256(os.fsencode(os.path.realpath(folder))).hexdigest()[:16]
    try:
        return Path(tempfile.gettempdir()) / f"racegame-{name}.lock"
    except FileNotFoundError:  # on a full disk no temporary folder counts as usable
        return folder / "lock.outer"
