"""The index of the baked voice, which the bake writes and the game reads."""

from typing import TypeAlias

from msgspec import Struct

from racegame.commentary.clips import Energy

FOLDER = "voice"  # in sounds/
INDEX = "index.json"


class BakedReel(Struct, frozen=True, array_like=True):
    """A reel's file, and the milliseconds at which each of its clips starts and ends."""

    file: str
    clips: dict[Energy, list[tuple[int, int]]]


Index: TypeAlias = dict[str, BakedReel]  # by the text that each speaks
