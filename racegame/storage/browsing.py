"""Looks through the player's folders, for a file that they want to open."""

import contextlib
import os
import sys
from collections.abc import Collection
from datetime import datetime
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

import platformdirs

from racegame.errors import BadInput

# How the names of hidden files begin, and those of the locks that Office keeps beside an open file.
_HIDDEN = (".", "~$", "$")


class Place(NamedTuple):
    """A folder that a search may start from, and what the player calls it."""

    name: str
    path: Path
    is_own: bool = False  # it is one of the player's folders, and not a drive


class Entry(NamedTuple):
    """A file, with when it was last changed, or a folder, which has no such time."""

    path: Path
    changed: datetime | None = None

    @property
    def is_folder(self) -> bool:
        return self.changed is None


def places() -> list[Place]:
    """Return those of the player's own folders that exist, and then the drives."""
    own = [
        Place("Desktop", platformdirs.user_desktop_path(), is_own=True),
        Place("Documents", platformdirs.user_documents_path(), is_own=True),
        Place("Downloads", platformdirs.user_downloads_path(), is_own=True),
        Place("Home", Path.home(), is_own=True),
    ]
    return [place for place in own + _drives() if os.path.isdir(place.path)]  # noqa: PTH112 (Path may raise)


def entries(folder: Path, suffixes: Collection[str]) -> list[Entry]:
    """Return a folder's files that have these suffixes, newest first, and then its folders by name.

    Raises BadInput if the folder cannot be read.
    """
    try:
        with os.scandir(folder) as scan:
            shown = [found for found in scan if not found.name.startswith(_HIDDEN)]
    except OSError as error:
        raise BadInput(f"This folder cannot be opened ({error.strerror}).") from None
    files = []
    folders = []
    for found in shown:
        path = Path(found.path)
        with contextlib.suppress(OSError, ValueError):  # a broken link, or a file with an impossible date
            if found.is_dir():
                folders.append(Entry(path))
            elif path.suffix.lower() in suffixes and found.is_file():
                files.append(Entry(path, datetime.fromtimestamp(found.stat().st_mtime)))
    files.sort(key=lambda file: (file.changed, file.path), reverse=True)
    folders.sort(key=lambda each: each.path.name.casefold())
    return files + folders


def path_in(text: str) -> Path:
    """Return the path in typed or pasted text, which may be in quotes, begin with "~" or be a file URI."""
    line = text.strip().strip('"')
    if line.startswith("file://"):
        from urllib.request import url2pathname  # which brings in 3 MB of networking

        line = url2pathname(line.removeprefix("file://"))
    return Path(os.path.expanduser(line))  # noqa: PTH111 (Path raises for an unknown user)


def _drives() -> list[Place]:
    if sys.platform == "win32":
        return [Place(f"Drive {letter}:", Path(f"{letter}:\\")) for letter in ascii_uppercase]
    user = Path.home().name
    drives = []
    for mounts in ("/Volumes", f"/media/{user}", f"/run/media/{user}"):
        with contextlib.suppress(BadInput):
            drives += [Place(entry.path.name, entry.path) for entry in entries(Path(mounts), suffixes=())]
    return [*drives, Place("Computer", Path("/"))]
