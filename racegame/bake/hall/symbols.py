"""A white symbol for each seat, sized like the icons. Their outlines differ even at 16 pixels."""

from collections.abc import Callable

from racegame.bake.course import trimmings
from racegame.bake.hall.shapes import droplet, lightning, mirrored
from racegame.bake.ink import (
    Canvas,
    Shape,
    box,
    cut,
    fill,
    line,
    oval,
    placed,
    poly,
    spline,
    stroke,
    turn,
    union,
)

WHITE = "#ffffff"


def softened(c: Canvas, shape: Shape) -> None:
    fill(c, shape, WHITE)
    stroke(c, shape, WHITE, 1.6)


def star(c: Canvas) -> None:
    softened(c, trimmings.star(1.2j, 16.5, waist=0.44))


def heart(c: Canvas) -> None:
    fill(c, spline(mirrored([-6.5j, -6.5j, 7.5 - 13j, 15.5 - 5j, 10.5 + 5j, 15j, 15j])), WHITE)


def moon(c: Canvas) -> None:
    fill(c, cut(oval(1 + 0j, 15), oval(9 - 5j, 12.5)), WHITE)


def bolt(c: Canvas) -> None:
    softened(c, lightning())


def clover(c: Canvas) -> None:
    leaves = (oval(-1j + 9 * turn(degrees), 7) for degrees in (-90, 25, 155))
    fill(c, union(*leaves, oval(-1j, 4)), WHITE)
    line(c, [0j, 0.3 + 10j, 2.5 + 15.5j], WHITE, 3.4)


def diamond(c: Canvas) -> None:
    softened(c, poly([-16j, 12 + 0j, 16j, -12 + 0j]))


def drop(c: Canvas) -> None:
    fill(c, cut(droplet(), cut(oval(5j, 7.6), oval(2 + 3j, 8.2))), WHITE)


def bell(c: Canvas) -> None:
    body = spline(mirrored([3 - 12.6j, 8.6 - 6j, 10 + 2j, 15 + 9.5j, 15 + 9.5j]))
    fill(c, union(body, oval(-13.5j, 2.8), cut(oval(12j, 4.6), box(-6, 5, 12, 6.2))), WHITE)


def seat_disc(c: Canvas) -> None:
    """A chip in greys, 40 units across. The middle is pure white, so that it takes a tint exactly."""
    fill(c, oval(0j, 20), "#9a9a9a")
    for degrees in range(0, 360, 45):
        with placed(c, 0j, 1, degrees):
            fill(c, box(14, -3.6, 5.4, 7.2, 0.6), WHITE)
    stroke(c, oval(0j, 19.4), "#707070", 1.2)
    fill(c, oval(0j, 15.8), "#c4c4c4")
    fill(c, oval(0j, 15), WHITE)


SYMBOLS: tuple[Callable[[Canvas], None], ...] = (star, heart, moon, bolt, clover, diamond, drop, bell)
