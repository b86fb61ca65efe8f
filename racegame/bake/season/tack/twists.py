"""A hanging banner for each of the Gold Cup's twists."""

from collections.abc import Callable
from typing import NamedTuple

from racegame.artspec.theme import CREAM, PAPER, RED, SHADE
from racegame.bake.course.trimmings import star
from racegame.bake.hall.shapes import lightning, mirrored
from racegame.bake.ink import (
    Canvas,
    box,
    fill,
    inside,
    line,
    linear,
    mix,
    moved,
    oval,
    placed,
    poly,
    spline,
    stroke,
)
from racegame.bake.season.materials import IRON, gilt, leaf, raised, rivet
from racegame.bake.season.tack.saddlery import (
    BRASS,
    DROP_SHADOW,
    SILVER,
    facing_left,
    horse_head,
    polished,
    ring,
    tube,
)


class Twist(NamedTuple):
    """An emblem about 64 across, and the colour of the cloth behind it."""

    emblem: Callable[[Canvas], None]
    colour: str


def banner(c: Canvas, twist: Twist) -> None:
    cloth = poly([-43 - 48j, 43 - 48j, 43 + 55j, 39j, -43 + 55j])
    dye = linear(-48j, 55j, mix(twist.colour, CREAM, 0.14), twist.colour, mix(twist.colour, SHADE, 0.3))
    fill(c, moved(cloth, 2j), DROP_SHADOW, 0.45, 1.4)
    fill(c, cloth, dye)
    with inside(c, cloth):
        with placed(c, -4j):
            twist.emblem(c)
        stroke(c, cloth, leaf(50), 7)
    tube(c, [-50 - 49j, 50 - 49j], "#d89c38", 6)
    for side in (-1, 1):
        rivet(c, side * 51 - 49j, 5, BRASS)


def plain(c: Canvas) -> None:
    for side in (-1, 1):
        tube(c, [side * 17 - 21j, side * 29 - 21j, side * 26 - 7j, side * 12 + 1j], BRASS, 4)
    bowl = [20 - 28j, 20 - 28j, 17 - 6j, 5 + 7j, 4 + 16j, 13 + 23j, 13 + 23j]
    raised(c, spline(mirrored(bowl)), gilt(20), 2)
    raised(c, box(-17, 22, 34, 8, 2), CREAM, 1.5)


def closers(c: Canvas) -> None:
    """The Kick's lightning, arriving at speed."""
    for start in (-29 - 17j, -33 - 4j, -31 + 16j):
        line(c, [start, start + 17], CREAM, 3.6, 0.8)
    with placed(c, 9 + 1j, 1.95):
        raised(c, lightning(), "#ffe070", 1.2)


def match(c: Canvas) -> None:
    for placement, coat in ((placed(c, -19 + 4j, 0.5), CREAM), (facing_left(c, 19 + 4j, 0.5), "#1c1622")):
        with placement:
            raised(c, horse_head(), coat, 3)
            fill(c, oval(6 - 10j, 3.8), RED)
    fill(c, star(-23j, 12, points=8, waist=0.45), "#ffe070")


def rail(c: Canvas) -> None:
    fill(c, poly([-44 + 24j, 44 + 4j, 44 + 62j, -44 + 62j]), "#3c9a58")
    for top, height, width in ((-25 - 15j, 46, 8), (3 - 19j, 42, 7), (27 - 22j, 38, 6)):
        tube(c, [top, top + height * 1j], PAPER, width)
    tube(c, [-46 - 10j, 46 - 22j], "#ffffff", 8)
    tube(c, [-46 + 10j, 46 - 6j], "#ffffff", 5)


def weights(c: Canvas) -> None:
    ring(c, -20j, 9, SILVER, 5)
    raised(c, poly(mirrored([17 - 12j, 28 + 27j])), polished(30), 3)
    fill(c, poly(mirrored([4 - 4j, 4 + 8j, 11 + 8j, 21j])), IRON)


TWISTS = {
    "plain": Twist(plain, "#1c6a4c"),
    "closers": Twist(closers, "#6a3cac"),
    "match": Twist(match, "#c23c2c"),
    "rail": Twist(rail, "#2668b4"),
    "weights": Twist(weights, "#5a4c48"),
}
