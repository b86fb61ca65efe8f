"""Files that are made for the player to keep, such as a race card to print."""

import itertools
import os
from pathlib import Path

import platformdirs

from racegame.errors import GameError
from racegame.storage.atomic import make_folder


def keep_document(name: str, data: bytes, data_folder: Path) -> Path:
    """In Documents, or failing that beside the saves. It never overwrites. Raises GameError."""
    documents = [] if os.environ.get("RACEGAME_HOME") else [platformdirs.user_documents_path() / "Racegame"]
    for folder in (*documents, data_folder / "documents"):
        try:
            return _create(folder.absolute() / name, data)
        except OSError as error:
            reason = error.strerror
    raise GameError(f"{name} cannot be saved: {reason}.")


def _create(wanted: Path, data: bytes) -> Path:
    make_folder(wanted.parent)
    paths = itertools.chain([wanted], (wanted.with_stem(f"{wanted.stem} ({n})") for n in itertools.count(2)))
    path = next(path for path in paths if not path.exists())
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        path.unlink()  # an empty or cut-off file would pass for the document
        raise
    return path.resolve()
