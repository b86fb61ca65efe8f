"""The fittings of the yard: brick and stone, doors, lanterns and straw."""

from random import Random

from racegame.artspec.theme import CREAM, SHADE
from racegame.bake.course.light import LAMP, glow
from racegame.bake.hall.shapes import shoe
from racegame.bake.ink import (
    Canvas,
    Shape,
    box,
    edge,
    fill,
    inside,
    line,
    mix,
    oval,
    placed,
    poly,
    radial,
    ribbon,
    solid,
    spline,
    stroke,
    turn,
    union,
)
from racegame.bake.season.materials import IRON, STEEL, raised, rivet, timber

OAK, PAINT = "#6e4230", "#2f7460"
STRAWS = ("#f4d47c", "#e0b058", "#fbe8a8", "#c08c44")
BRICKS = ("#b8664a", "#c47652", "#a85a46", "#c9825c")
STONES = ("#e8cca4", "#dcbc98", "#f0d8b0")


def masonry(c: Canvas, shape: Shape, rng: Random) -> None:
    area = shape.getBounds()
    fill(c, shape, "#96604c")
    with inside(c, shape):
        for row, y in enumerate(range(round(area.top()), round(area.bottom()), 24)):
            for x in range(round(area.left()) - row % 2 * 30, round(area.right()), 60):
                fill(c, box(x + 1, y + 1, 57.5, 21.5, 3), rng.choice(BRICKS))


def archway(c: Canvas, hub: complex, radius: float, floor: float, rng: Random) -> Shape:
    """Draw the stones round an opening, and return the opening."""
    for degrees in range(-174, 0, 12):
        with placed(c, hub, 1, degrees):
            half, outer = radius * 0.102, radius + 36
            stone = [complex(radius - 2, -half), complex(outer, -half - 3.4)]
            raised(c, poly([*stone, *(p.conjugate() for p in stone[::-1])]), rng.choice(STONES), 2)
    for row, y in enumerate(range(round(hub.imag), round(floor) - 10, 40)):
        width = 36 + row % 2 * 14
        for x in (hub.real - radius - width, hub.real + radius):
            raised(c, box(x, y + 1, width, min(38, floor - y), 3), rng.choice(STONES), 2)
    return union(oval(hub, radius), box(hub.real - radius, hub.imag, 2 * radius, floor - hub.imag))


def straw(c: Canvas, at: complex, spread: complex, count: int, rng: Random, lean: float = 22) -> None:
    for _ in range(count):
        spot = at + complex(rng.gauss(0, spread.real), rng.gauss(0, spread.imag))
        way = rng.uniform(8, 20) * turn(rng.uniform(-lean, lean))
        line(c, [spot - way, spot - 1.5j, spot + way], rng.choice(STRAWS), 1.8)


def bale(c: Canvas, rng: Random) -> None:
    shape = box(-80, -78, 160, 78, 12)
    fill(c, oval(-14 + 0j, 100, 9), SHADE, 0.3)
    solid(c, shape, "#dcac54", 10 - 12j, 0.2)
    with inside(c, shape):
        straw(c, -44j, 50 + 22j, 110, rng, 10)
        for x in (-40, 40):
            line(c, [x - 80j, x + 3 - 40j, x + 0j], "#96502c", 3)
    straw(c, -77j, 36 + 1j, 12, rng, 35)


def door(c: Canvas, rng: Random) -> None:
    """A stable door 170 wide with its top half open, standing on the origin."""
    timber(c, box(-101, -386, 202, 386), OAK, rng)
    gloom = box(-85, -368, 170, 368)
    fill(c, gloom, radial(30 - 230j, 190, "#a86438", "#5c3430", "#33222e"))
    with inside(c, gloom):
        straw(c, -204j, 50 + 7j, 90, rng, 60)
    edge(c, gloom, -10 + 14j, SHADE, 0.4)
    for x in range(-85, 85, 34):
        timber(c, box(x, -204, 34, 202), PAINT, rng)
    for side in (-1, 1):
        line(c, [side * 72 - 186j, -side * 72 - 22j], mix(PAINT, CREAM, 0.14), 15)
    for y in (-210, -26):
        raised(c, box(-87, y, 174, 24, 2), mix(PAINT, CREAM, 0.2))
        raised(c, ribbon([-86 + (y + 12) * 1j, -50 + (y + 12) * 1j, -14 + (y + 12) * 1j], (6, 5, 0)), IRON, 1)
        rivet(c, -74 + (y + 12) * 1j, 2.5)
    with placed(c, -416j, 1.25):
        raised(c, shoe(), "#d8a04c", 1.6)


def lantern(c: Canvas) -> None:
    glow(c, 0j, 150, LAMP, 0.85)
    raised(c, box(-7, -84, 14, 30, 5), IRON, 2)
    stroke(c, oval(-48j, 8), IRON, 3)
    glass = poly([-21 - 24j, 21 - 24j, 15 + 26j, -15 + 26j])
    fill(c, glass, radial(4j, 34, "#ffffff", "#ffe9a0", "#ffb850"))
    stroke(c, glass, IRON, 3.4)
    for side in (-1, 1):
        line(c, [side * 9 - 24j, side * 6.5 + 26j], IRON, 1.4, 0.7)
    solid(c, poly([-28 - 22j, -7 - 42j, 7 - 42j, 28 - 22j]), IRON, 3 - 2j)
    fill(c, box(-18, 25, 36, 7, 3), IRON)


def cat(c: Canvas) -> None:
    fur = "#e8923c"
    line(c, [-14 - 5j, -27 + 10j, -22 + 34j, -30 + 48j], fur, 7)
    body = spline([-22 + 0j, -22 + 0j, -21 - 24j, -6 - 46j, 13 - 42j, 17 + 0j, 17 + 0j])
    ears = (poly([x - 7 - 58j, x + lean - 76j, x + 7 - 58j]) for x, lean in ((-3, -4), (15, 4)))
    solid(c, union(body, oval(6 - 53j, 17, 14), *ears), fur, 4 - 2j, 0.2, 0.8)
    fill(c, oval(7 - 27j, 7, 13), CREAM)
    for x in (0, 13):
        line(c, [x - 3 - 55j, x - 53j, x + 3 - 55j], SHADE, 1.4)
        fill(c, oval(x - 2 - 2j, 5, 3), CREAM)
    fill(c, poly([4.5 - 50j, 8.5 - 50j, 6.5 - 47j]), "#a83c48")
    for y in (-30, -21, -12):
        line(c, [-18 + y * 1j, -10 + (y + 2) * 1j], "#b8602c", 2.6)


def pail(c: Canvas) -> None:
    fill(c, oval(-10 + 0j, 42, 6), SHADE, 0.3)
    solid(
        c,
        spline([-32 - 56j, -32 - 56j, 32 - 56j, 32 - 56j, 25 - 2j, 25 - 2j, 2j, -25 - 2j, -25 - 2j]),
        STEEL,
        12 + 0j,
    )
    solid(c, oval(-56j, 33, 7), "#c4c8d4", -2j)
    fill(c, oval(-56j, 28, 4.4), "#5c94a8")
    line(c, [-31 - 50j, -16 - 26j, 16 - 26j, 31 - 50j], IRON, 2.4)
