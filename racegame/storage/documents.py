"""Files that are made for the player to keep, such as a race card to print."""

import itertools
import os
from pathlib import Path

import platformdirs

from racegame.errors import GameError
from racegame.storage.atomic import make_folder


def keep_document(name: str, data: bytes, data_folder: Path) -> Path:
    """Save a new file in Documents, or failing that beside the saves, and return its path.

    It never overwrites: a name that is taken gets a number. Raises GameError.
    """
    folders = [data_folder / "documents"]
    if not os.environ.get("RACEGAME_HOME"):
        folders.insert(0, platformdirs.user_documents_path() / "Racegame")
    for folder in folders:
        try:
            return _create(folder.absolute() / name, data)
        except OSError as error:
            reason = error.strerror
    raise GameError(f"{name} cannot be saved: {reason}.")


def _create(wanted: Path, data: bytes) -> Path:
    make_folder(wanted.parent)
    numbered = (wanted.with_stem(f"{wanted.stem} ({number})") for number in itertools.count(2))
    path = next(path for path in itertools.chain([wanted], numbered) if not path.exists())
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        path.unlink()  # an empty or cut-off file would pass for the document
        raise
    return path.resolve()
