"""Writing a file so that a crash leaves either the old contents or the new."""

import contextlib
import errno
import os
import sys
import time
from pathlib import Path

RETRY_SECONDS = (0.02, 0.05, 0.1)


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file's contents in one step. Raises OSError, leaving what was there."""
    make_folder(path.parent)
    draft = path.with_name(path.name + ".new")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        _sync(file.fileno())
    _replace(draft, path)
    if os.name == "posix":
        _sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    """Make it if it is missing. Raises OSError, with a reason that a player can act on."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError) as error:
        raise OSError(errno.ENOTDIR, "a file is in the place of its folder") from error


def _sync(descriptor: int) -> None:
    """Wait until the data is on the disk. On macOS, fsync leaves it in the drive's own cache."""
    if sys.platform == "darwin":
        import fcntl

        with contextlib.suppress(OSError):  # not every kind of drive can do it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        _sync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # as some shared drives answer
            raise
    finally:
        os.close(descriptor)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has the file open."""
    for wait in RETRY_SECONDS:
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(wait)
        else:
            return
    draft.replace(path)
