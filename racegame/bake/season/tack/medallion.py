"""The leather and brass medallion that carries a piece of tack, and the hooks that wait for one."""

from collections.abc import Callable
from typing import NamedTuple

from racegame.artspec.theme import CREAM, NIGHT, SHADE, SLATE, SUN
from racegame.bake.course.trimmings import glint
from racegame.bake.ink import (
    Canvas,
    Ink,
    box,
    cut,
    edge,
    fill,
    inside,
    mix,
    moved,
    oval,
    poly,
    radial,
    solid,
    stroke,
    turn,
    union,
)
from racegame.bake.season.materials import GLEAM, leaf, raised, rivet
from racegame.bake.season.tack.saddlery import DROP_SHADOW, HIDE, outlined, tube

RADIUS = 56
FIELD_RADIUS = 47

# The dyes of the leather behind a piece.
GREEN = "#1c5a46"
NAVY = "#22427c"
OXBLOOD = "#822430"
PLUM = "#52306e"
TEAL = "#176470"
BUCKSKIN = "#ecd3a0"

DULL_METAL = "#7d8d8e"


class Piece(NamedTuple):
    """A picture about 84 across, and the colour of the leather behind it."""

    draw: Callable[[Canvas], None]
    dye: str


def blank(c: Canvas, metal: Ink, border: str, dye: str) -> None:
    """Draw a medallion with nothing on it."""
    whole = oval(0j, RADIUS)
    field = oval(0j, FIELD_RADIUS)
    fill(c, moved(whole, 2j), DROP_SHADOW, 0.45, 1.4)
    solid(c, whole, metal, 1 - 1.4j)
    stroke(c, oval(0j, RADIUS - 0.4), HIDE, 0.8, 0.6)
    fill(c, oval(0j, RADIUS - 3.8), border)
    stroke(c, oval(0j, FIELD_RADIUS + 2.6), SUN, 0.9, 0.65, dash=(3, 2.2))
    fill(c, field, radial(8 - 12j, 62, mix(dye, CREAM, 0.14), dye, mix(dye, SHADE, 0.3)))
    edge(c, field, -1.5 + 2.5j, DROP_SHADOW, 0.28)


def mounted(c: Canvas, piece: Piece) -> None:
    blank(c, leaf(44), HIDE, piece.dye)
    with inside(c, oval(0j, FIELD_RADIUS)):
        piece.draw(c)


def empty_hook(c: Canvas) -> None:
    fill(c, oval(0j, RADIUS - 2), DULL_METAL, 0.16)
    stroke(c, oval(0j, RADIUS - 2), DULL_METAL, 3, dash=(10, 6.96))
    raised(c, box(-16, -32, 18, 34, 9), "#a08c64", 1.6)
    rivet(c, -7 - 24j, 2.4, HIDE)
    tube(c, [-7 - 10j, -7 + 10j, -3 + 24j, 9 + 27j, 18 + 19j, 19 + 7j], "#bfa672", 7)
    rivet(c, 19 + 5j, 5.5, "#bfa672")


def locked_hook(c: Canvas) -> None:
    blank(c, DULL_METAL, "#2a3c44", SLATE)
    raised(c, outlined(box(-13, -28, 26, 42, 13), 6.5), "#8fa0a4", 2)
    raised(c, box(-22, -7, 44, 36, 6), "#b4c0be", 2.5)
    fill(c, union(oval(6j, 5), poly([4j, 4 + 21j, -4 + 21j])), NIGHT)


def glow(c: Canvas) -> None:
    """Draw a ring of light, whose hole a medallion covers."""
    hole = oval(0j, RADIUS - 8)
    fill(c, cut(oval(0j, 69), hole), "#ff9a28", 0.9, 7)
    for degrees in range(0, 360, 15):
        reach = 78 if degrees % 30 else 88
        ray = poly([RADIUS * turn(degrees - 4), reach * turn(degrees), RADIUS * turn(degrees + 4)])
        fill(c, ray, "#ffc848", 0.9, 0.6)
    fill(c, cut(oval(0j, 62), hole), GLEAM, 1, 2)
    for degrees in (-50, 70, 190):
        fill(c, glint(72 * turn(degrees), 11), "#ffffff")
