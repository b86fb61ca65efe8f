"""One typed record in one versioned JSON file."""

import codecs
import itertools
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec

from racegame.errors import GameError
from racegame.storage.atomic import write_whole

Record = TypeVar("Record", bound=msgspec.Struct)

LARGEST_BYTES = 1_000_000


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
    notice: str | None = None
    trouble: str | None = None

    def read(self) -> Record:
        """The record, or a new one if there is no file. Changes nothing. Raises Unreadable or Damaged."""
        try:
            with self.path.open("rb") as file:
                data = file.read(LARGEST_BYTES + 1).removeprefix(codecs.BOM_UTF8)
        except (FileNotFoundError, NotADirectoryError):
            return self.kind()
        except OSError as error:
            raise Unreadable(f"{self.path} cannot be read: {error.strerror}.") from error
        if len(data) > LARGEST_BYTES:
            raise Damaged(f"{self.path} is damaged: it is over {LARGEST_BYTES:,} bytes long.")
        try:
            if msgspec.json.decode(data, type=_Header).version > self.version:
                raise Unreadable(f"{self.path} is from a newer Racegame. Update the game to open it.")
            return msgspec.json.decode(data, type=self.kind)
        except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
            raise Damaged(f"{self.path} is damaged: {error}.") from error

    def open(self) -> Record:
        """As `read`, but a damaged file is set aside under another name, and a new record is given."""
        try:
            return self.read()
        except Damaged as damage:
            names = (self.path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
            aside = next(name for name in names if not name.exists())
            try:
                self.path.rename(aside)
            except OSError as error:
                raise Unreadable(f"{damage} It cannot be set aside: {error.strerror}.") from error
            self.notice = (
                f"{self.path.name} was damaged. It is kept as {aside.name}, and a new one was begun."
            )
            return self.kind()

    def write(self, record: Record) -> None:
        """A failure does not stop play: it is kept in `trouble` until a write succeeds."""
        data = msgspec.json.encode({"version": self.version, **msgspec.structs.asdict(record)})
        try:
            write_whole(self.path, msgspec.json.format(data, indent=1) + b"\n")
            self.trouble = None
        except OSError as error:
            self.trouble = f"{self.path.name} cannot be saved: {error.strerror}."
