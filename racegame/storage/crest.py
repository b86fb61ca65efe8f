"""The picture that a host has chosen for their club. It is kept beside the saves, as a small PNG."""

from pathlib import Path

from racegame.errors import GameError
from racegame.storage.atomic import write_whole

_FILE_NAME = "host-crest.png"


def read_crest(folder: Path) -> bytes | None:
    """Return the crest in a folder of saves, or None if there is none that can be read."""
    try:
        return (folder / _FILE_NAME).read_bytes()
    except OSError:
        return None


def keep_crest(folder: Path, png: bytes | None) -> None:
    """Replace the crest, or with None remove it."""
    try:
        if png is None:
            (folder / _FILE_NAME).unlink(missing_ok=True)
        else:
            write_whole(folder / _FILE_NAME, png)
    except OSError as error:
        raise GameError(f"The crest cannot be saved in {folder}: {error.strerror}.") from error
