"""Where sprites and sounds are: inside the package once installed, beside it in a checkout."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import pygame

from racegame.errors import GameError

_PACKAGE = Path(__file__).resolve().parents[2]
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent
SPRITES = _ROOT / "sprites"
SOUNDS = _ROOT / "sounds"
ADVICE = "Install Racegame again."


class BrokenFile(GameError):
    """One of the game's own sprites, sounds or fonts cannot be used."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(f"{path} {fault}. {ADVICE}")


@contextmanager
def reading(path: Path) -> Iterator[bytes]:
    """Turn a loader's error into a BrokenFile, which names the file and repeats the loader's reason.

    It gives the path as bytes, since pygame would encode any other as UTF-8, whatever the locale.
    """
    try:
        yield os.fsencode(path)
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError, pygame.error) as error:
        if not path.exists():
            raise BrokenFile(path, "is missing") from error
        reason = str(error).rstrip(".")
        raise BrokenFile(path, f"is damaged ({reason})" if reason else "is damaged") from error
