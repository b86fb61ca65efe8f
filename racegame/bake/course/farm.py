"""Distant buildings and crops, in colours already faded by the haze. Each is drawn from its foot."""

from racegame.artspec.theme import SHADE
from racegame.bake.ink import Canvas, box, edge, fill, line, oval, placed, poly, solid, spline, stroke

WALL, TILE, TIMBER, STRAW = "#f8ebc8", "#c98566", "#8a7468", "#e6c670"


def windmill(c: Canvas) -> None:
    solid(c, poly([-34 + 6j, -20 - 104j, 20 - 104j, 34 + 6j]), WALL, 16 + 0j, 0.14)
    solid(
        c,
        spline([-25 - 102j, -25 - 102j, -16 - 124j, -132j, 16 - 124j, 25 - 102j, 25 - 102j]),
        TILE,
        9 - 2j,
        0.16,
    )
    fill(c, box(-4, -24, 15, 32, 7), TIMBER)
    fill(c, box(-1, -62, 9, 14, 4), TIMBER)
    for degrees in range(28, 360, 90):
        with placed(c, 4 - 108j, 1, degrees):
            fill(c, box(20, 0, 68, 19), "#fff8e0")
            stroke(c, box(20, 0, 68, 19), TIMBER, 1.2)
            for x in range(31, 88, 11):
                line(c, [x + 0j, x + 19j], TIMBER, 1, 0.6)
            line(c, [0j, 92 + 0j], TIMBER, 3)
    fill(c, oval(4 - 108j, 5), TIMBER)


def cottage(c: Canvas) -> None:
    for puff, radius in ((-24 - 96j, 5), (-32 - 108j, 7), (-46 - 119j, 9)):
        fill(c, oval(puff, radius * 1.3, radius), "#fff8e0")
    solid(c, box(-30, -88, 13, 30), TILE, 5 + 0j, 0.16)
    solid(c, box(-54, -40, 108, 46), WALL, 24 + 0j, 0.14)
    fill(c, box(-54, -36, 108, 7), SHADE, 0.12)
    thatch = spline([-64 - 35j, -56 - 56j, -40 - 73j, -72j, 40 - 73j, 56 - 56j, 64 - 35j, 12 - 35j])
    solid(c, thatch, "#d6ac68", 10 - 6j, 0.16)
    fill(c, box(4, -25, 15, 31, 6), TILE)
    for x in (-21, 31):
        fill(c, box(x, -24, 13, 13, 2), TIMBER)


def stook(c: Canvas) -> None:
    fill(c, oval(-10 + 0j, 30, 3), "#24504a", 0.16)
    solid(c, spline([-22 + 0j, -22 + 0j, -17 - 24j, -42j, 17 - 24j, 22 + 0j, 22 + 0j]), STRAW, 9 - 2j, 0.15)
    for x in (-10, 0, 10):
        line(c, [x * 0.5 - 28j, x - 14j, x * 1.2 - 3j], "#b8944c", 1.2, 0.6)
    line(c, [-41j, -49j], TIMBER, 2)


def sheep(c: Canvas) -> None:
    for x in (-8, 7):
        line(c, [x - 8j, x + 0j], "#6f6a60", 2.6)
    fleece = box(-15, -23, 30, 18, 9)
    fill(c, fleece, "#fff8e0")
    edge(c, fleece, 3 - 4j, SHADE, 0.12)
    with placed(c, 17 - 11j, 1, 55):
        fill(c, oval(0j, 7, 4.4), "#6f6a60")
