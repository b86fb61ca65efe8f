"""The modes that have been opened on this visit."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from racegame.modes.base import Mode
from racegame.storage.data_folder import DataFolder
from racegame.storage.store import Record, Store

AnyMode = TypeVar("AnyMode", bound=Mode[Any])


class SavedModes:
    """Opens each mode's save when it is first asked for, and keeps the mode until the game closes."""

    def __init__(self, data_folder: DataFolder, seed: int | None) -> None:
        self.data_folder = data_folder
        self.opened: dict[object, Mode[Any]] = {}  # by class
        self._seed = seed

    def open(
        self,
        kind: Callable[[Store[Record], int | None], AnyMode],
        store_in: Callable[[Path], Store[Record]],
    ) -> AnyMode:
        """Return the mode of that class. Raises GameError if its save is from a newer Racegame."""
        if kind not in self.opened:
            store = self.data_folder.keep(store_in(self.data_folder.folder))
            self.opened[kind] = kind(store, self._seed)
        return cast(AnyMode, self.opened[kind])
