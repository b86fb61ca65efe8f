"""The winning post, the finish line and the distance markers."""

from random import Random

from racegame.artspec.theme import CREAM, GOLD, LOSS, NIGHT, RED, SHADE
from racegame.bake.course.light import bulbs, lit
from racegame.bake.course.settings import Setting
from racegame.bake.course.trimmings import garland, star, swag
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    inside,
    linear,
    oval,
    poly,
    ribbon,
    solid,
    stroke,
    text,
    turn,
)

DISC = -268j
MARKER_BOARD = -128j


def striped_pole(c: Canvas, width: float, height: float, colour: str) -> None:
    pole = box(-width / 2, -height, width, height)
    fill(c, pole, CREAM)
    with inside(c, pole):
        for y in range(0, -round(height), -round(width * 2.6)):
            rise = width * 0.5j
            left, right = complex(-width, y) + rise, complex(width, y) - rise
            fill(c, poly([left, right, right - width * 1.3j, left - width * 1.3j]), colour)
    edge(c, pole, width * 0.3, SHADE, 0.25)


def horseshoe(c: Canvas) -> list[complex]:
    """Draw it round the disc with its heels up, and return its nail holes."""
    curve = [DISC + 58 * turn(angle) for angle in range(-54, 235, 18)]
    shoe = ribbon(curve, [12 - abs(i - 8) * 0.4 for i in range(len(curve))])
    solid(c, shoe, linear(DISC + 50 - 60j, DISC - 50 + 60j, "#ffd870", "#e09a30"), 3.5 - 3.5j, 0.3, 0.9)
    for nail in curve[1::2]:
        fill(c, oval(nail, 2.6), "#8c5424")
    return curve[1::2]


def post(c: Canvas, s: Setting) -> None:
    rng = Random(2)
    fill(c, oval(-10 + 1j, 66, 7), s.rough[0], 0.35)
    with lit(c, s.near_light):
        striped_pole(c, 22, 240, RED)
        solid(c, oval(DISC, 50), RED, 4 - 4j, 0.22)
        stroke(c, oval(DISC, 38), CREAM, 3)
        solid(c, star(DISC, 31), CREAM, 2 - 2j, 0.16)
        nails = horseshoe(c)
        for side in (-1, 1):
            tail = [
                side * x + y * 1j for x, y in ((60, -192), (98, -192), (87, -177), (98, -162), (60, -162))
            ]
            fill(c, poly(tail), "#9c2c2c")
        solid(c, box(-72, -202, 144, 36, 4), RED, -3j, 0.2)
        stroke(c, box(-68, -198, 136, 28, 2), CREAM, 1.2)
        text(c, "FINISH", 0, -175, 26, CREAM, "number", 0.5, 7)
        solid(c, poly([-46 - 30j, 46 - 30j, 39 + 0j, -39 + 0j]), CREAM, 10 - 3j, 0.18)
        fill(c, box(-42, -14, 84, 5), RED)
        garland(c, swag(-44 - 34j, 44 - 34j, -5, 6) + swag(-26 - 50j, 26 - 50j, -9, 3), 9.5, rng)
    if s.floodlit:
        bulbs(c, nails, 1.5)


def closing_sign(c: Canvas) -> None:
    striped_pole(c, 11, 110, RED)
    solid(c, box(-66, -184, 132, 80, 10), CREAM, 2 - 3j)
    fill(c, box(-61, -179, 122, 70, 6), LOSS)
    for words, y in (("BETTING", -149), ("CLOSED", -119)):
        text(c, words, 0, y, 30, CREAM, "number", 0.5, 1)


def marker(c: Canvas, s: Setting, distance: int) -> None:
    fill(c, oval(-8 + 0j, 24, 4), s.rough[0], 0.3)
    with lit(c, s.near_light):
        striped_pole(c, 11, 104, s.livery.paint)
        solid(c, box(-10, -9, 20, 10, 3), s.livery.paint, 4 - 1j)
        solid(c, oval(MARKER_BOARD - 37j, 6.5), GOLD, 2 - 2j)
        solid(c, box(-47, MARKER_BOARD.imag - 33, 94, 66, 10), s.livery.paint, 2 - 3j)
        fill(c, box(-42, MARKER_BOARD.imag - 28, 84, 56, 6), CREAM)
        text(c, str(distance), 0, MARKER_BOARD.imag + 16, 46, NIGHT, "number", 0.5)
