"""How a command that cannot go on says so."""

import contextlib
import math
import sys

from racegame import __version__
from racegame.errors import GameError
from racegame.storage.location import data_folder_path
from racegame.storage.lock import AlreadyOpen

ALREADY_OPEN_SECONDS = 6.0  # that message closes by itself, since the game is there behind it


def report(error: Exception, has_window: bool) -> None:
    """Explain an error on standard error, and in a window too unless a terminal is there to be read."""
    words = " ".join([_explained(error), *getattr(error, "__notes__", ())])
    complain(words)
    if has_window and not (sys.stderr and sys.stderr.isatty()):
        with contextlib.suppress(ImportError):  # pygame may be what is broken
            from racegame.ui.shell.message import tell

            tell(words, ALREADY_OPEN_SECONDS if isinstance(error, AlreadyOpen) else math.inf)


def complain(words: str) -> None:
    """Print a line on standard error, if there is one that can be written to."""
    if sys.stderr:  # a windowed program has none
        with contextlib.suppress(OSError):
            print(f"racegame: {words}", file=sys.stderr, flush=True)


def _explained(error: Exception) -> str:
    if isinstance(error, GameError):
        return str(error)
    from racegame.storage.crash_log import log_crash

    log = log_crash(error, data_folder_path(), __version__)
    details = f"The details are in {log}" if log else f"No log could be written of this {error!r}"
    return f"Something unexpected went wrong, and the game had to stop. {details}."
