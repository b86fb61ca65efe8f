"""How much room text will take in the reader's browser, for the papers that must not run over.

The game's typefaces travel with each paper, so their widths are known. Any other character is set in a font
of the reader's, and is given a generous width.
"""

import math
import unicodedata
from functools import cache

from racegame.artspec.theme import FACES, Face

# What both A4 and Letter have room for, within their margins.
PAGE_WIDTH_MM = 186
PAGE_HEIGHT_MM = 252
MM_PER_POINT = 25.4 / 72
SMALLEST_POINTS = 6

_SLACK = 1.03  # since a browser may round each letter's width
_WIDE_LETTER_EMS = 1.0  # Chinese, Japanese and Korean
_OTHER_LETTER_EMS = 0.8
_PICTURE_EMS = 1.3


def width_mm(text: str, points: float, face: Face = "body") -> float:
    """Return the width of text that is set on one line."""
    known = _widths_in_ems(face)
    ems = sum(known[point] if point in known else _guessed_ems(point) for point in text)
    return ems * points * MM_PER_POINT * _SLACK


def points_to_fit(text: str, room_mm: float, usual_points: float, face: Face = "body") -> float:
    """Return the size at which text fits on one line, which is at most the usual and at least legible."""
    needed_mm = width_mm(text, usual_points, face)
    if needed_mm <= room_mm:
        return usual_points
    tenths = math.floor(10 * usual_points * room_mm / needed_mm)
    return max(SMALLEST_POINTS, tenths / 10)


def lines_needed(text: str, room_mm: float, points: float) -> int:
    """Return how many lines a paragraph takes, if it is broken at spaces and in words that fill a line."""
    lines = 1
    used_mm = 0.0
    for word in text.split():
        word_mm = width_mm(f"{word} ", points)
        if used_mm and used_mm + word_mm > room_mm:
            lines += 1
            used_mm = 0
        filled, used_mm = divmod(used_mm + word_mm, room_mm)
        lines += int(filled)
    return lines


@cache
def _widths_in_ems(face: Face) -> dict[str, float]:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]  # slow to import, and seldom needed

    with TTFont(FACES[face], lazy=True) as font:
        em = font["head"].unitsPerEm
        advances = font["hmtx"]
        return {chr(code): advances[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def _guessed_ems(point: str) -> float:
    category = unicodedata.category(point)
    if category in ("Mn", "Cf"):
        return 0
    if category == "So":
        return _PICTURE_EMS
    return _WIDE_LETTER_EMS if unicodedata.east_asian_width(point) in ("W", "F") else _OTHER_LETTER_EMS
