"""The log of errors that nobody expected."""

import contextlib
import platform
import sys
import tempfile
import time
import traceback
from pathlib import Path

from racegame.storage.atomic import write_whole

KEPT_BYTES = 200_000


def log_crash(error: BaseException, folder: Path, version: str) -> Path | None:
    """Add to the log in the folder, or failing that make one among the temporary files.

    Returns the log's path, or None if none could be written.
    """
    heading = f"{time.asctime()}: Racegame {version}, {platform.platform()}, Python {sys.version}"
    entry = f"{heading}\n{''.join(traceback.format_exception(error))}\n".encode(errors="backslashreplace")
    path = folder / "crash.log"
    with contextlib.suppress(OSError):
        earlier = path.read_bytes()[-KEPT_BYTES:] if path.exists() else b""
        write_whole(path, earlier + entry)
        return path.resolve()
    with (
        contextlib.suppress(OSError),
        tempfile.NamedTemporaryFile(prefix="racegame-", suffix=".log", delete=False) as file,
    ):
        file.write(entry)
        return Path(file.name)
    return None
