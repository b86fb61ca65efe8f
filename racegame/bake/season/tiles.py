"""The enamel faces of a horse's die, and the board that holds sixteen of them."""

from itertools import product
from random import Random

import skia

from racegame.artspec.theme import CREAM, GOLD, NIGHT
from racegame.bake.course.trimmings import glint
from racegame.bake.hall.pieces import FACES
from racegame.bake.hall.shapes import droplet, lightning, shoe
from racegame.bake.ink import (
    Canvas,
    Shape,
    box,
    cut,
    edge,
    fill,
    inside,
    linear,
    mix,
    moved,
    oval,
    placed,
    poly,
    radial,
    stroke,
    turn,
    union,
)
from racegame.bake.season.materials import GLEAM, IRON, leaf, raised, rivet, timber

HALF, BAND, EMBLEM = 62, 28, -15j
BOARD = (620, 610)
SOCKETS = [complex(106 + 136 * column, 126 + 134 * row) for row, column in product(range(4), repeat=2)]
BANDS = {
    "none": "#5c5240",
    "breaks_stride": "#86382c",
    "stumbles": "#541618",
    "finds_stride": "#1f5c48",
    "burst": "#0a3528",
    "kick": "#35205e",
    "mud": "#3c2418",
}


def square(inset: float = 0) -> Shape:
    return box(inset - HALF, inset - HALF, 2 * (HALF - inset), 2 * (HALF - inset), 17 - inset)


def chevron(y: float, lean: int, depth: float) -> Shape:
    corners = ((-29, 10), (0, -12), (29, 10), (29, 10 + depth), (0, depth - 12), (-29, 10 + depth))
    return poly([complex(x, y + lean * (rise + 1 - depth / 2)) for x, rise in corners])


def emblem(face: str) -> Shape:
    """The small face's sign, about 64 across."""
    _, _, lean, count = FACES[face]
    if count:
        return chevron(0, lean, 21) if count == 1 else union(chevron(-11, lean, 14), chevron(11, lean, 14))
    shape = {"kick": lightning, "mud": droplet, "none": shoe}[face]()
    scale = 1.7 if face == "none" else 2.05
    shape.transform(skia.Matrix.Scale(scale, scale))
    return shape


def engraving(c: Canvas, face: str) -> None:
    """The pattern under the enamel, round the emblem."""
    if face in ("burst", "kick"):
        for degrees in range(0, 360, 20):
            fill(c, poly([0j, 90 * turn(degrees - 5), 90 * turn(degrees + 5)]), CREAM, 0.13)
        for at, radius in ((-41 - 22j, 8), (41 + 24j, 7), (40 - 25j, 5)):
            fill(c, glint(at, radius), GLEAM)
    elif face == "mud":
        for radius in (22, 38, 54, 72):
            stroke(c, oval(28j, radius, radius * 0.3), "#e0b078", 2, 0.35)
        for side, (degrees, size) in product((-1, 1), ((128, 0.5), (100, 0.34))):
            with placed(c, 24j - side * 42 * turn(side * (degrees - 90)), size, side * (180 - degrees) + 180):
                fill(c, droplet(), "#e0b078")
    elif face == "stumbles":
        for crack in ((-58 - 30j, -44 - 20j, -46 - 8j, -35 + 2j), (58 + 30j, 45 + 22j, 47 + 10j, 36 + 4j)):
            fill(c, poly([*crack, *(p + 4 for p in crack[2::-1])]), BANDS[face], 0.8)
    elif face == "none":
        for radius in range(38, 80, 7):
            stroke(c, oval(0j, radius), BANDS[face], 1, 0.12)
    if face in ("finds_stride", "breaks_stride", "stumbles"):
        for y in range(-60, 70, 16):
            with placed(c, y * 1j, 2):
                fill(c, chevron(0, FACES[face][2], 4), CREAM, 0.08 if face == "stumbles" else 0.2)


def tile(c: Canvas, face: str) -> None:
    ground, ink, *_ = FACES[face]
    band, enamel = BANDS[face], square(4)
    fill(c, moved(square(), 3j), "#0a0810", 0.5, 2)
    fill(c, square(), linear(-62j, 62j, mix(ground, CREAM, 0.55), ground, mix(band, ground, 0.4)))
    fill(c, enamel, radial(EMBLEM, 80, mix(ground, "#ffffff", 0.2), ground, mix(ground, band, 0.5)))
    with inside(c, enamel):
        with placed(c, EMBLEM):
            engraving(c, face)
            if face == "none":
                fill(c, moved(emblem(face), 1.6j), CREAM)
                fill(c, emblem(face), "#a8946c")
                edge(c, emblem(face), 2j, band, 0.5)
            else:
                pale = ink == CREAM
                shades = ("#fffdf0", "#f4cf7c") if pale else (mix(band, ground, 0.15), mix(band, NIGHT, 0.5))
                stroke(c, emblem(face), band if pale else CREAM, 4.5, 0.9)
                raised(c, emblem(face), linear(-24j, 32j, *shades), 2.5)
        fill(c, oval(-34 - 84j, 110, 62), linear(-62j, -20j, "#ffffff48", "#ffffff0c"))
        fill(c, box(-HALF, BAND - 1.5, 2 * HALF, 40), mix(ground, CREAM, 0.45))
        fill(c, box(-HALF, BAND, 2 * HALF, 40), band)
    stroke(c, enamel, band, 1.2, 0.7)
    edge(c, square(), -1 + 1.5j, "#ffffff", 0.6)


def hot(c: Canvas) -> None:
    fill(c, square(-10), "#ff5a1e", 0.8, 13)
    fill(c, square(-3), "#ffb040", 1, 4)
    fill(c, square(), radial(0j, 88, "#ffffff", "#fffef0", "#ffeea0", "#ffb648"))
    stroke(c, square(4), "#ffffff", 2, 0.7)


def rim(c: Canvas) -> None:
    corners = [57 * complex(x, y) for x, y in product((-1, 1), repeat=2)]
    raised(c, cut(square(-2), square(5)), leaf(62), 1.6)
    for at in corners:
        raised(c, poly([at + 8 * turn(degrees) for degrees in range(0, 360, 90)]), "#ffdc78", 1.6)
    fill(c, glint(34 - 61j, 11), "#fffdf0")


def board(c: Canvas) -> None:
    rng, (width, height) = Random(3), BOARD
    whole = box(0, 0, width, height, 14)
    fill(c, moved(whole, 7j), "#0a0810", 0.55, 8)
    with inside(c, whole):
        for y in range(56, height, 139):
            timber(c, box(0, y, width, 139), linear(0j, height * 1j, "#9a6238", "#6e4028"), rng)
        for x in (8, width - 28):
            raised(c, box(x, 50, 20, height, 2), linear(0j, height * 1j, "#4a4858", IRON))
            for y in range(84, height, 71):
                rivet(c, complex(x + 10, y), 4.5)
        raised(c, box(0, 0, width, 56), linear(0j, 56j, "#23303a", NIGHT), 2)
        fill(c, box(0, 55, width, 2), GOLD, 0.8)
    for at in SOCKETS:
        socket = moved(square(-2.5), at)
        fill(c, moved(socket, 1.5j), "#e0a868", 0.6)
        fill(c, socket, "#2a1a1c")
        edge(c, socket, -3 + 6j, "#000000", 0.4)
        with placed(c, at + 2j, 1.6):
            fill(c, shoe(), "#3a2624")
    stroke(c, box(1.5, 1.5, width - 3, height - 3, 13), "#55536a", 3)
