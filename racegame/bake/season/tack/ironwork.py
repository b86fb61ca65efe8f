"""The tack that a smith makes: shoes, studs, nails and bits."""

from racegame.artspec.theme import CREAM, MINT, RED, SUN
from racegame.bake.course.trimmings import glint
from racegame.bake.hall.shapes import mirrored, shoe
from racegame.bake.ink import (
    Canvas,
    Ink,
    box,
    fill,
    line,
    linear,
    moved,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    stroke,
    turn,
    union,
)
from racegame.bake.season.materials import BRONZE, GLEAM, IRON, gilt, leaf, raised, rivet
from racegame.bake.season.tack.medallion import GREEN, NAVY, OXBLOOD, PLUM, TEAL, Piece
from racegame.bake.season.tack.saddlery import BRASS, HIDE, SILVER, polished, ring, tube


def horseshoe(c: Canvas, at: complex, scale: float, ink: Ink, degrees: float = 0) -> None:
    with placed(c, at, scale, degrees):
        raised(c, shoe(), ink, 1.1)


def studs(c: Canvas) -> None:
    for at, scale in ((-23 + 5j, 0.85), (23 + 5j, 0.85), (-1j, 1.2)):
        with placed(c, at, scale):
            raised(c, box(-6, 8, 12, 20, 2), "#aab2c6", 1.5)
            for y in range(14, 27, 4):
                line(c, [complex(-6, y + 1), complex(6, y - 1)], IRON, 1.4, 0.8)
            raised(c, poly(mirrored([-30j, 2 - 28j, 9 - 2j])), polished(18), 2)
            raised(c, box(-13, -3, 26, 13, 2), gilt(13), 1.6)
            for x in (-5, 5):
                line(c, [x - 2j, x + 9j], BRONZE, 1)


def matched_shoes(c: Canvas) -> None:
    horseshoe(c, -20 - 5j, 1.15, polished(16), degrees=170)
    horseshoe(c, 20 + 7j, 1.15, polished(16), degrees=190)


def spring_shoes(c: Canvas) -> None:
    for y in range(0, 31, 10):
        line(c, [complex(-15, y), complex(15, y - 5)], BRONZE, 4)
    for y in range(0, 31, 10):
        tube(c, [complex(-15, y), complex(0, y + 4), complex(15, y + 5)], BRASS, 4.6)
    with placed(c, -20j, 1.75, degrees=-8, squash=0.72):
        fill(c, moved(shoe(), 3j), "#6c748c")
        solid(c, shoe(), polished(16), 0.5 - 0.7j)
    for side in (-1, 1):
        line(c, [side * 27 + 4j, side * 30 + 12j, side * 27 + 20j], CREAM, 2.4, 0.8)


def seventh_nail(c: Canvas) -> None:
    """Six steel nails are fanned behind a golden one."""
    nail = poly(mirrored([7 - 38j, 9 - 30j, 3.6 - 20j, 3 + 18j, 40j]))
    for degrees in (-60, 60, -40, 40, -21, 21):
        with placed(c, 27j + 28 * turn(degrees - 90), 0.58, degrees):
            raised(c, nail, SILVER, 2)
    with placed(c, 0j, 1.04):
        raised(c, nail, gilt(9), 2)
    fill(c, glint(9 - 34j, 8), "#ffffff")


def lucky_shoe(c: Canvas) -> None:
    horseshoe(c, 1j, 2.2, leaf(17))
    line(c, [-7j, 1 + 5j, 5 + 13j], MINT, 2.4)
    clover_leaf = spline(mirrored([-12j, -12j, 4 - 15.5j, 7.5 - 11j, 0j, 0j]))
    for degrees in range(45, 360, 90):
        with placed(c, -8j, 1.05, degrees):
            raised(c, clover_leaf, "#6fdc8c", 1)


def snaffle(c: Canvas) -> None:
    with placed(c, 0j, degrees=-24):
        for side in (-1, 1):
            ring(c, side * 28 + 0j, 13, polished(40), 5.8)
            mouthpiece = ribbon([side * 17 + 0j, side * 10 - 2j, side * 3 - 5j], (6.6, 5.2, 3.2))
            raised(c, mouthpiece, SILVER, 1.8)
        ring(c, -5j, 3.6, "#ffffff", 2.8)


def gold_bit(c: Canvas) -> None:
    """A bit with long, jewelled cheeks, which tell it from the snaffle."""
    with placed(c, 0j, degrees=18):
        tube(c, [-21 + 0j, 21 + 0j], linear(-5j, 5j, GLEAM, BRASS, BRONZE), 9)
        for x in (-6, 0, 6):
            raised(c, box(x - 2.8, -7, 5.6, 14, 2.8), "#ffd868", 1)
        for side in (-1, 1):
            ring(c, side * 29 + 0j, 11, leaf(40), 4.5)
            tube(c, [side * 20 - 26j, side * 20 + 26j], leaf(34), 6.5)
            for y in (-28, 28):
                rivet(c, complex(side * 20, y), 5, BRASS)
            rivet(c, side * 20 + 0j, 4.4, RED)
    fill(c, glint(4 - 22j, 9), "#ffffff")


def farriers_token(c: Canvas) -> None:
    copper = linear(30 - 30j, -30 + 30j, "#ffcfa0", "#ec9458", "#c06434")
    raised(c, union(*(oval(31 * turn(degrees), 7) for degrees in range(0, 360, 20)), oval(0j, 33)), copper)
    stroke(c, oval(0j, 29), HIDE, 1.4, 0.6)
    face = [-25 - 11j, -9 - 11j, -9 - 14j, 22 - 14j, 22 - 7j, 10 - 2j, 8 + 6j]
    foot = [17 + 12j, 17 + 17j, -13 + 17j, -13 + 12j, -4 + 6j, -6 - 1j, -16 - 3j]
    anvil = poly(face + foot)
    fill(c, moved(anvil, 1.4j), SUN)
    fill(c, anvil, "#4a2420")


PIECES = {
    "studs": Piece(studs, OXBLOOD),
    "matched_shoes": Piece(matched_shoes, NAVY),
    "spring_shoes": Piece(spring_shoes, TEAL),
    "seventh_nail": Piece(seventh_nail, PLUM),
    "lucky_shoe": Piece(lucky_shoe, GREEN),
    "snaffle": Piece(snaffle, GREEN),
    "gold_bit": Piece(gold_bit, PLUM),
    "farriers_token": Piece(farriers_token, TEAL),
}
