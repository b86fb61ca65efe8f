"""A jockey's three orders. Each has an enamel plate of its own shape and colour."""

from collections.abc import Sequence

from racegame.artspec.theme import CREAM, NIGHT, SHADE
from racegame.bake.hall.shapes import mirrored
from racegame.bake.ink import (
    Canvas,
    Shape,
    cut,
    fill,
    inside,
    line,
    linear,
    mix,
    moved,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    stroke,
    union,
)
from racegame.bake.season.tack.saddlery import (
    DROP_SHADOW,
    facing_left,
    horse_head,
    outlined,
    polished,
)

SIT_BLUE = "#2660b4"
PUSH_RED = "#c83a26"
GAP_GREEN = "#12805a"
SILKS = "#ffd24a"


def plate(c: Canvas, shape: Shape, colour: str) -> None:
    fill(c, moved(outlined(shape, 6), 2j), DROP_SHADOW, 0.45, 1.4)
    stroke(c, shape, mix(colour, NIGHT, 0.6), 8)
    fill(c, shape, linear(30 - 50j, -20 + 56j, mix(colour, CREAM, 0.16), colour, mix(colour, SHADE, 0.35)))
    stroke(c, shape, polished(50), 4.5)


def horse_body(c: Canvas, neck: Sequence[complex], muzzle: complex) -> None:
    """Draw a horse without its legs or tail. The neck runs from the shoulder to the poll."""
    poll = neck[-1]
    fill(c, ribbon([-17 + 3j, -3 + 5j, 10 + 4j], (9.5, 9, 10)), CREAM)
    fill(c, ribbon(neck, (9, 6.2, 4.4)), CREAM)
    fill(c, ribbon([poll, poll + (muzzle - poll) * 0.35, muzzle], (4, 5, 2.7)), CREAM)
    fill(c, poly([poll - 4 - 1j, poll - 3 - 10j, poll + 2 - 3j]), CREAM)


def leg(c: Canvas, *joints: complex) -> None:
    fill(c, ribbon(joints, (5.5, 2.4, 2)), CREAM)


def cap(c: Canvas, at: complex) -> None:
    fill(c, oval(at, 5), SILKS)
    line(c, [at, at + 8], SILKS, 2)


def sit(c: Canvas) -> None:
    outline = [-52j, -52j, 22 - 47j, 47 - 47j, 47 - 47j, 47 + 2j, 32 + 33j, 52j, 52j]
    plate(c, spline(mirrored(outline)), SIT_BLUE)
    with placed(c, -1 - 1j):
        leg(c, -19 + 6j, -22 + 18j, -21 + 30j)
        leg(c, -15 + 6j, -15 + 18j, -13 + 30j)
        leg(c, 9 + 6j, 8 + 19j, 7 + 30j)
        leg(c, 13 + 6j, 15 + 19j, 15 + 30j)
        fill(c, ribbon([-24 - 2j, -32 + 4j, -33 + 20j], (2, 3.4, 0)), CREAM)
        horse_body(c, [11 + 2j, 19 - 10j, 25 - 18j], muzzle=36 - 8j)
        line(c, [-4 - 6j, 3 + 0j, 0 + 10j], NIGHT, 5)
        line(c, [-4 - 8j, -4 - 22j], SILKS, 9)
        line(c, [-3 - 21j, 2 - 14j, 9 - 13j], SILKS, 3.6)
        cap(c, -3 - 33j)


def push(c: Canvas) -> None:
    plate(c, poly([-52 - 44j, 18 - 44j, 53 + 0j, 18 + 44j, -52 + 44j, -43 + 0j]), PUSH_RED)
    with placed(c, -1 + 6j, 0.95):
        leg(c, -19 + 5j, -29 + 15j, -41 + 22j)
        leg(c, -15 + 6j, -20 + 18j, -31 + 27j)
        leg(c, 11 + 6j, 24 + 10j, 35 + 12j)
        leg(c, 9 + 7j, 19 + 18j, 14 + 26j)
        fill(c, ribbon([-23 - 2j, -32 - 7j, -42 - 6j], (2, 3.4, 0)), CREAM)
        horse_body(c, [10 + 2j, 21 - 6j, 30 - 11j], muzzle=42 - 4j)
        line(c, [-9 - 17j, 1 - 9j, -3 + 0j], NIGHT, 5)
        line(c, [-8 - 19j, 6 - 22j], SILKS, 9)
        line(c, [6 - 21j, 11 - 14j, 19 - 13j], SILKS, 3.6)
        cap(c, 15 - 27j)
    for start in (-42 - 32j, -37 - 22j):
        line(c, [start, start + 18], CREAM, 2.6, 0.75)


def gap(c: Canvas) -> None:
    diamond = poly(mirrored([-53j, 53 - 10j, 53 + 10j, 53j]))
    plate(c, diamond, GAP_GREEN)
    with inside(c, cut(diamond, outlined(diamond, 4.5))):
        for placement in (placed(c, 29 + 1j, 0.46), facing_left(c, -29 + 1j, 0.46)):
            with placement:
                fill(c, union(horse_head(), poly([-42 + 44j, 44j, 20 + 110j, -42 + 110j])), CREAM)
                fill(c, oval(6 - 10j, 3.6), GAP_GREEN)
    arrow = poly(mirrored([-44j, 17 - 21j, 6.5 - 23j, 2 + 44j]))
    stroke(c, arrow, mix(GAP_GREEN, NIGHT, 0.5), 4)
    solid(c, arrow, SILKS, 1 - 1j)


ORDERS = {"sit": sit, "push": push, "gap": gap}
