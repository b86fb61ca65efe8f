"""Which characters a font file has. pygame would draw a box for a missing one, and not say so."""

import logging
from pathlib import Path
from typing import NamedTuple

BITMAP_TABLES = ("CBDT", "sbix")
PLACEHOLDER_FORMAT = 13  # of the map in a "last resort" font, which has one sign for a whole script

# What fontTools has to say about a flawed font is of no use to a player.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


class Coverage(NamedTuple):
    """The characters that one font can draw."""

    code_points: frozenset[int] = frozenset()
    is_bitmap: bool = False  # the font comes in fixed sizes, as colour emoji do

    def has(self, text: str) -> bool:
        return self.code_points.issuperset(map(ord, text))


def read_coverage(path: Path) -> Coverage:
    """Read a font, or the first in a collection. A file that cannot be read has no characters."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]  # slow to import, and seldom needed

    try:
        with path.open("rb") as file:
            font = TTFont(file, fontNumber=0, lazy=True)
            font.setGlyphOrder([])  # or it would spend most of its time reading the glyphs' names
            maps = font["cmap"]
            maps.tables = [table for table in maps.tables if table.format != PLACEHOLDER_FORMAT]
            is_bitmap = any(table in font for table in BITMAP_TABLES)
            return Coverage(frozenset(font.getBestCmap() or ()), is_bitmap)
    except Exception:  # fontTools raises errors of many kinds for a damaged file
        return Coverage()
