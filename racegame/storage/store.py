"""One typed record in one versioned JSON file, with a spare copy."""

import codecs
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec

from racegame.errors import GameError
from racegame.storage.atomic import write_whole

Record = TypeVar("Record", bound=msgspec.Struct)

LARGEST_BYTES = 4_000_000


class Unreadable(GameError):
    """The file cannot be used, and must be left as it is."""


class Damaged(GameError):
    """The file's contents are not a record."""


class _Header(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]


@dataclass
class Store(Generic[Record]):
    """`notice` and `trouble` are for the player: what happened on opening, and why saving fails."""

    path: Path
    kind: type[Record]
    version: int
    needs: tuple[str, ...] = ()  # fields whose absence is damage, though they have defaults
    claim: Callable[[], None] = field(default=lambda: None)  # raises OSError unless it may write
    notice: str | None = None
    trouble: str | None = None
    _damaged: list[Path] = field(default_factory=list)
    _unsaved: Record | None = None

    @property
    def spare(self) -> Path:
        return self.path.with_suffix(".backup.json")

    def read(self) -> Record:
        """The record, or its last good copy, or a new one if there is neither. Changes no file.

        Raises Unreadable, or Damaged if there is no good copy.
        """
        self.notice, self._damaged, faults = None, [], []
        for path in (self.path, self.spare):
            try:
                record = self._decode(path)
            except Damaged as fault:
                self._damaged.append(path)
                faults.append(fault)
            except (FileNotFoundError, NotADirectoryError):
                pass
            except OSError as error:
                raise Unreadable(f"{path} cannot be read: {error.strerror}.") from error
            else:
                if path == self.spare:
                    state = "damaged" if faults else "missing"
                    self.notice = f"{self.path.name} was {state}, so its last good copy was loaded."
                return record
        if faults:
            raise faults[0]
        return self.kind()

    def open(self) -> Record:
        """As `read`, but damaged files are set aside, and with no good copy a new record is begun."""
        try:
            record = self.read()
        except Damaged:
            record = self.kind()
            self.notice = f"{self.path.name} was damaged and had no good copy, so a new one was begun."
        if self.notice:
            if self._damaged:
                self.notice += f" The damaged file is kept as {_aside(self._damaged[0]).name}."
            self.write(record)
        return record

    def write(self, record: Record) -> None:
        """A failure does not stop play: it is kept in `trouble` until a write succeeds."""
        self._unsaved = record
        fields = {"version": self.version, **msgspec.structs.asdict(record)}
        data = msgspec.json.format(msgspec.json.encode(fields), indent=1) + b"\n"
        try:
            self.claim()
            while self._damaged:  # never overwritten, even if it could not be moved at first
                if self._damaged[-1].exists():
                    self._damaged[-1].rename(_aside(self._damaged[-1]))
                self._damaged.pop()
            write_whole(self.path, data)
            write_whole(self.spare, data)
        except OSError as error:
            self.trouble = f"{self.path.name} cannot be saved: {error.strerror}."
        else:
            self.trouble = self._unsaved = None

    def retry(self) -> None:
        if self._unsaved is not None:
            self.write(self._unsaved)

    def _decode(self, path: Path) -> Record:
        with path.open("rb") as file:
            data = file.read(LARGEST_BYTES + 1)
        if len(data) > LARGEST_BYTES:
            raise Damaged(f"{path} is damaged: it is over {LARGEST_BYTES:,} bytes long.")
        try:
            is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # Notepad's "Unicode"
            text = data.decode("utf-16" if is_wide else "utf-8-sig")
            if msgspec.json.decode(text, type=_Header).version > self.version:
                raise Unreadable(f"{path} is from a newer Racegame. Update the game to open it.")
            if lacking := set(self.needs) - msgspec.json.decode(text, type=dict[str, msgspec.Raw]).keys():
                raise Damaged(f"{path} is damaged: it has no {min(lacking)}.")
            return msgspec.json.decode(text, type=self.kind)
        except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
            raise Damaged(f"{path} is damaged: {str(error).rstrip('.')}.") from error


def _aside(path: Path) -> Path:
    names = (path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
    return next(name for name in names if not name.exists())
