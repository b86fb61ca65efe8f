"""Where sprites and sounds are: inside the package once installed, beside it in a checkout."""

import os
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import pygame

from racegame.errors import GameError

_PACKAGE = Path(__file__).resolve().parents[2]
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent
SPRITES, SOUNDS = _ROOT / "sprites", _ROOT / "sounds"
ADVICE = "Install Racegame again."
_OGG_HEADER, _OGG_LAST_PAGE = 27, 4


class BrokenFile(GameError):
    def __init__(self, path: Path, fault: str | None = None) -> None:
        super().__init__(f"{path} {fault or ('is damaged' if path.exists() else 'is missing')}. {ADVICE}")


@contextmanager
def reading(path: Path) -> Iterator[bytes]:
    """Turn a failure to load into a message that names the file.

    It gives the path as bytes, since pygame would encode any other as UTF-8, whatever the locale.
    """
    try:
        if path.suffix in _IS_WHOLE and not _IS_WHOLE[path.suffix](path.read_bytes()):
            raise BrokenFile(path)
        yield os.fsencode(path)
    except (OSError, ValueError, RecursionError, struct.error, msgspec.MsgspecError, pygame.error) as error:
        raise BrokenFile(path) from error


def _is_whole_jpeg(data: bytes) -> bool:
    return data.endswith(b"\xff\xd9")


def _is_whole_ogg(data: bytes) -> bool:
    """Its pages follow one another to the end of the file, and the last says that it is the last."""
    at = flags = 0
    while data.startswith(b"OggS", at):
        flags, segments = struct.unpack_from("5xB20xB", data, at)
        at += _OGG_HEADER
        at += segments + sum(data[at : at + segments])
    return at == len(data) and bool(flags & _OGG_LAST_PAGE)


def _is_whole_font(data: bytes) -> bool:
    """Every table that it lists lies within the file."""
    (count,) = struct.unpack_from(">4xH", data)
    tables = (struct.unpack_from(">8xII", data, 12 + 16 * number) for number in range(count))
    return count > 0 and all(start + length <= len(data) for start, length in tables)


# SDL opens these even when they are cut short, and then shows grey, falls silent or fails later.
_IS_WHOLE: dict[str, Callable[[bytes], bool]] = {
    ".jpg": _is_whole_jpeg,
    ".ogg": _is_whole_ogg,
    ".ttf": _is_whole_font,
}
