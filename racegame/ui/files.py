"""Where sprites and sounds are: inside the package once installed, beside it in a checkout."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from racegame.errors import GameError

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent
SPRITES, SOUNDS = _ROOT / "sprites", _ROOT / "sounds"


class BrokenFile(GameError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is {'damaged' if path.exists() else 'missing'}. Install Racegame again.")


@contextmanager
def reading(path: Path) -> Iterator[Path]:
    """Turn a failure to load into a message that names the file."""
    try:
        yield path
    except (OSError, ValueError, pygame.error) as error:
        raise BrokenFile(path) from error
