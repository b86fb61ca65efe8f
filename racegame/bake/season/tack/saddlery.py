"""The straps, rings, rope and outlines that the pictures of tack are made from."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

import skia

from racegame.artspec.theme import CREAM
from racegame.bake.ink import Canvas, Ink, Shape, box, line, linear, oval, placed, spline, stroke
from racegame.bake.season.materials import STEEL, raised

BRASS = "#f6c250"
SILVER = "#d9dfea"
TAN = "#d98c48"
HIDE = "#6e3420"
CHESTNUT = "#b9683a"
DROP_SHADOW = "#0a0810"

HEAD_OUTLINE = (
    *(-42 + 48j, -42 + 48j, -38 + 12j, -28 - 14j, -15 - 26j, -15 - 26j),
    *(-16 - 35j, -12 - 43j, -12 - 43j, -6 - 36j, -3 - 29j, -3 - 29j),
    *(8 - 22j, 21 - 4j, 35 + 13j, 36 + 23j, 28 + 29j, 19 + 24j, 7 + 17j, -4 + 14j, -4 + 14j),
    *(-5 + 28j, 1 + 48j, 1 + 48j),
)


def horse_head() -> Shape:
    """Return a head and neck that face right, about 80 across."""
    return spline(HEAD_OUTLINE)


def facing_left(c: Canvas, at: complex, scale: float = 1) -> AbstractContextManager[None]:
    """Like `placed`, but what is drawn inside is mirrored."""
    return placed(c, at, -scale, squash=-1)


def polished(reach: float) -> Ink:
    """Return bright steel for something flat, with a gleam across two corners."""
    corner = reach * (1 - 1j)
    return linear(corner, -corner, SILVER, "#ffffff", "#b4bdd0", "#e8edf6", STEEL)


def outlined(path: Shape, width: float) -> Shape:
    """Return the area that a round pen covers along a path."""
    pen = skia.Paint(Style=skia.Paint.kStroke_Style, StrokeWidth=width)
    pen.setStrokeCap(skia.Paint.kRound_Cap)
    pen.setStrokeJoin(skia.Paint.kRound_Join)
    area = Shape()
    pen.getFillPath(path, area, None, 8)
    return area


def tube(c: Canvas, points: Sequence[complex], ink: Ink, width: float) -> None:
    raised(c, outlined(spline(points, closed=False), width), ink, min(2.2, width * 0.35))


def ring(c: Canvas, at: complex, radius: float, ink: Ink = BRASS, width: float = 3.5) -> None:
    raised(c, outlined(oval(at, radius), width), ink, width * 0.35)


def strap(c: Canvas, points: Sequence[complex], colour: str = TAN, width: float = 8) -> None:
    """Draw a length of leather with a line of stitches down it."""
    path = spline(points, closed=False)
    raised(c, outlined(path, width), colour, 1.6)
    stroke(c, path, CREAM, 0.9, 0.8, dash=(2.4, 2))


def rope(c: Canvas, path: Shape, colour: str, twist: str) -> None:
    raised(c, outlined(path, 7), colour, 1.8)
    stroke(c, path, twist, 6, 0.85, dash=(2.2, 3.6))


def buckle(c: Canvas, at: complex, degrees: float = 0, ink: str = BRASS) -> None:
    with placed(c, at, degrees=degrees):
        raised(c, outlined(box(-6, -6, 12, 12, 3), 3), ink, 1.2)
        line(c, [-6 + 0j, 4 + 0j], ink, 2)
