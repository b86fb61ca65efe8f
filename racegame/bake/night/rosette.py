"""A prize rosette in greys, which the game tints. Its plain middle is pure white."""

from racegame.bake.ink import (
    Canvas,
    edge,
    fill,
    inside,
    linear,
    mix,
    oval,
    placed,
    poly,
    spline,
    stroke,
    turn,
)

MIDDLE = 60


def grey(level: float) -> str:
    return mix("#000000", "#ffffff", level)


def tail(c: Canvas, side: int) -> None:
    corners = [(2, 30), (44, 20), (76, 136), (48, 126), (30, 150)]
    shape = poly([complex(side * x, y) for x, y in corners])
    fill(c, shape, linear(80j, 135j, grey(0.6), grey(0.96)))
    with inside(c, shape):
        for top, foot in ((9, 37), (38, 73)):
            stroke(c, poly([side * top + 30j, side * foot + 150j], False), grey(1), 2.5, 0.7)
    edge(c, shape, 3 - 2j, grey(0), 0.2)


def pleats(c: Canvas, radius: float, count: int, level: float) -> None:
    fill(c, oval(2j, radius - 2), grey(0), 0.4, 2.5)
    tip = radius * turn(180 / count)
    pleat = spline([0j, 0j, tip.conjugate() * 0.95, radius + 0j, tip * 0.95])
    for i in range(count):
        with placed(c, 0j, 1, i * 360 / count):
            fill(c, pleat, linear(-tip.imag * 1j, tip.imag * 1j, grey(level), grey(level * 0.76)))


def rosette(c: Canvas) -> None:
    for side in (-1, 1):
        tail(c, side)
    pleats(c, 95, 26, 1)
    pleats(c, 80, 22, 0.9)
    fill(c, oval(2j, MIDDLE + 6), grey(0), 0.4, 2)
    fill(c, oval(0j, MIDDLE + 6), grey(0.55))
    for degrees in range(0, 360, 8):
        fill(c, oval((MIDDLE + 3.2) * turn(degrees), 2.5), grey(1))
    fill(c, oval(0j, MIDDLE), grey(1))
