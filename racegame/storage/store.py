"""One typed record in one versioned JSON file, with a spare copy."""

import codecs
import itertools
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Generic, Protocol, TypeAlias, TypeVar

import msgspec

from racegame.errors import GameError
from racegame.storage.atomic import write_whole

Record = TypeVar("Record", bound=msgspec.Struct)
Fields: TypeAlias = dict[str, Any]
Migration: TypeAlias = Callable[[Fields], Fields]  # from one version's JSON to the next one's

LARGEST_BYTES = 4_000_000
_FAULTS = (msgspec.MsgspecError, ValueError, RecursionError)  # of bytes that are not a record


class Unreadable(GameError):
    """The file cannot be used, and must be left as it is."""


class Damaged(GameError):
    """The file's contents are not a record."""


class WouldNotLoad(GameError):
    """A record was not written, because it could not have been read back."""


class _Header(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]


class Keeper(Protocol[Record]):
    """Whatever holds a mode's record: a `Store`, or `InMemory` where nothing is to be saved."""

    record: Record

    def open(self) -> Record:
        """Fetch the record from wherever it is kept, hold it as `record`, and return it."""

    def write(self, record: Record) -> None:
        """Make this the present record, and keep it."""


class InMemory(Generic[Record]):
    """Holds a record without a file, for simulations and for working a change out before it is made."""

    def __init__(self, record: Record) -> None:
        self.record = record

    def open(self) -> Record:
        return self.record

    def write(self, record: Record) -> None:
        self.record = record


class Store(Generic[Record]):
    """Holds the present record, and keeps a file and its spare copy up to date with it.

    `title` names the record for the player, as in "your purse". `needs` are fields whose absence is
    damage, though they have defaults. `check` raises BadInput for a record that has the right types but
    could not have been written by the game.

    The first of the `migrations` turns version 1 into version 2, and so on. The version that is written
    follows from how many there are, so it cannot be raised without one.
    """

    def __init__(
        self,
        path: Path,
        kind: type[Record],
        title: str,
        *,
        needs: Sequence[str] = (),
        check: Callable[[Record], None] = lambda record: None,
        migrations: Sequence[Migration] = (),
    ) -> None:
        self.path = path
        self.spare = path.with_suffix(".backup.json")
        self.title = title
        self.version = 1 + len(migrations)
        self.record = kind()
        self.claim: Callable[[], None] = lambda: None  # raises OSError unless this process may write
        self.notice: str | None = None  # for the player: what had to be mended on opening
        self.failure: str | None = None  # the system's reason why the last write failed
        self.bytes_written: bytes | None = None
        self.is_open = False  # until then `record` is a blank, which must not take the file's place
        self._kind = kind
        self._needs = needs
        self._check = check
        self._migrations = migrations
        self._on_disk: Record | None = self.record
        self._damaged: list[Path] = []
        self._is_gathering = False
        self._writer = futures.ThreadPoolExecutor(max_workers=1)  # whose thread starts with its first job
        self._writing: futures.Future[None] | None = None

    @property
    def is_writing(self) -> bool:
        """Whether another thread is still waiting for the disk, after `in_background`."""
        return self._writing is not None and not self._writing.done()

    @property
    def is_saved(self) -> bool:
        return self._on_disk is self.record

    def read(self) -> Record:
        """Return the file's record, or its last good copy, or a new one if there is neither.

        It changes no file. Raises Unreadable, or Damaged if there is no good copy.
        """
        self.notice = None
        self._damaged = []
        faults = []
        for path in (self.path, self.spare):
            try:
                record = self._read_file(path)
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
        return self._kind()

    def open(self) -> Record:
        """Read the record and hold it. Damaged files are set aside, and with no good copy it begins anew."""
        try:
            record = self.read()
        except Damaged:
            record = self._kind()
            self.notice = f"{self.path.name} was damaged and had no good copy, so a new one was begun."
        self.record = self._on_disk = record
        self.is_open = True
        if self.notice:
            if self._damaged:
                self.notice += f" The damaged file is kept as {_aside(self._damaged[0]).name}."
            self.write_again()
        return record

    def write(self, record: Record) -> None:
        """Make this the present record, and save it.

        Raises WouldNotLoad, changing nothing, if it could not be read back. A failure of the disk does
        not stop play: its reason is kept in `failure` until a `retry` succeeds.
        """
        if self._is_gathering:
            self.record = record
            return
        data = self._readable_bytes(record)
        self.is_open = True
        self.record = record  # the one step at which a change happens
        self._save(record, data)

    @contextmanager
    def in_background(self) -> Iterator[None]:
        """Take all the writes in a block as one, and leave the wait for the disk to another thread.

        If the block raises, or its last record would not load, none of them is made. Tell nobody that they
        are safe until `is_writing` is False.
        """
        before = self.record
        self._is_gathering = True
        try:
            yield
        finally:
            self._is_gathering = False
            latest = self.record
            self.record = before
        if latest is not before:
            data = self._readable_bytes(latest)
            self.record = latest
            if self._make_way():
                self._writing = self._writer.submit(self._write_files, latest, data)

    def write_again(self) -> None:
        """Save the present record, because its file has gone or cannot be trusted."""
        self._wait_for_writer()
        self._on_disk = None
        self.retry()

    def retry(self) -> None:
        """Save the present record, if a failure or an interruption has left it unsaved."""
        self._wait_for_writer()
        if not self.is_saved:
            self._save(self.record, self._encode(self.record))

    def _readable_bytes(self, record: Record) -> bytes:
        data = self._encode(record)
        try:
            self._decode(data)
        except _FAULTS as error:
            cause = str(error).rstrip(".")
            raise WouldNotLoad(f"That was not done, as it would damage {self.title}: {cause}.") from error
        return data

    def _wait_for_writer(self) -> None:
        if self._writing:
            self._writing.result()

    def _save(self, record: Record, data: bytes) -> None:
        if self._make_way():
            self._write_files(record, data)

    def _make_way(self) -> bool:
        """Get ready to write, and return whether that may be done."""
        self._wait_for_writer()
        try:
            self.claim()
            self._set_damaged_files_aside()
        except OSError as error:
            self._note_failure(error)
            return False
        return True

    def _write_files(self, record: Record, data: bytes) -> None:
        try:
            write_whole(self.path, data)
            self.bytes_written = data
            write_whole(self.spare, data)
        except OSError as error:
            self._note_failure(error)
        else:
            self._on_disk = record
            self.failure = None

    def _note_failure(self, error: OSError) -> None:
        self._on_disk = None
        self.failure = error.strerror or str(error)

    def _set_damaged_files_aside(self) -> None:
        """They are never overwritten, even if they could not be moved at first."""
        while self._damaged:
            if self._damaged[-1].exists():
                self._damaged[-1].rename(_aside(self._damaged[-1]))
            self._damaged.pop()

    def _encode(self, record: Record) -> bytes:
        fields = {"version": self.version, **msgspec.structs.asdict(record)}
        return msgspec.json.format(msgspec.json.encode(fields), indent=1) + b"\n"

    def _read_file(self, path: Path) -> Record:
        with path.open("rb") as file:
            data = file.read(LARGEST_BYTES + 1)
        try:
            return self._decode(data)
        except Unreadable:
            raise Unreadable(f"{path} is from a newer Racegame. Update the game to open it.") from None
        except _FAULTS as error:
            raise Damaged(f"{path} is damaged: {str(error).rstrip('.')}.") from error

    def _decode(self, data: bytes) -> Record:
        """Raise one of _FAULTS if the bytes are no record, or Unreadable if they are of a later version."""
        if len(data) > LARGEST_BYTES:
            raise ValueError(f"it is over {LARGEST_BYTES:,} bytes long")
        is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # Notepad's "Unicode"
        text = data.decode("utf-16" if is_wide else "utf-8-sig")
        version = msgspec.json.decode(text, type=_Header).version
        if version > self.version:
            raise Unreadable
        if version < self.version:
            text = self._migrated(text, version)
        present = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
        if lacking := set(self._needs) - present.keys():
            raise ValueError(f"it has no {min(lacking)}")
        record = msgspec.json.decode(text, type=self._kind)
        self._check(record)
        return record

    def _migrated(self, text: str, version: int) -> str:
        """Bring a file's JSON up to date, one version at a time."""
        fields = msgspec.json.decode(text, type=Fields)
        for migration in self._migrations[version - 1 :]:
            try:
                fields = migration(fields)
            except (LookupError, TypeError, AttributeError) as error:
                raise ValueError(f"it is not laid out as version {version} was") from error
        return msgspec.json.encode(fields).decode()


def _aside(path: Path) -> Path:
    """Return a name that is not yet taken, under which to keep a damaged file."""
    names = (path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
    return next(name for name in names if not name.exists())
