"""What a season leaves on the data_folder. Each stands on the origin."""

from itertools import product
from random import Random

from racegame.artspec.theme import RED, SHADE
from racegame.bake.course.trimmings import glint, star
from racegame.bake.hall.shapes import mirrored, shoe
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    inside,
    line,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    turn,
)
from racegame.bake.season.materials import BRONZE, GLEAM, gilt, leaf, raised, rivet, timber

# Each level's outline, from the lip down to the plinth, and the line of its handle.
BOWLS = (
    (46 - 196j, 46 - 196j, 43 - 152j, 28 - 114j, 8 - 96j, 6 - 66j, 13 - 46j, 31 - 36j, 31 - 36j),
    (49 - 174j, 49 - 174j, 49 - 140j, 34 - 106j, 10 - 90j, 7 - 70j, 15 - 54j, 35 - 44j, 35 - 44j),
    (56 - 176j, 56 - 176j, 50 - 162j, 57 - 134j, 40 - 102j, 12 - 88j, 9 - 72j, 19 - 58j, 41 - 50j, 41 - 50j),
)
HANDLES = (
    (44 - 178j, 62 - 184j, 70 - 166j, 58 - 140j, 33 - 124j),
    (48 - 156j, 64 - 176j, 83 - 164j, 74 - 130j, 44 - 112j, 46 - 98j, 56 - 100j),
    (52 - 150j, 70 - 150j, 76 - 130j, 60 - 110j, 44 - 100j, 48 - 86j, 60 - 88j),
)
PLINTHS, GEMS = ("#6e3c28", "#1c4a40", "#2c2450"), (RED, "#2668c4", "#23a068")


def plinth(c: Canvas, level: int) -> None:
    height, reach = -BOWLS[level][-1].imag, 42 + 7 * level
    fill(c, oval(-4 + 0j, reach + 20, 4), "#0a0810", 0.45, 2)
    solid(c, box(-reach, -height, 2 * reach, height, 3), PLINTHS[level], 9 - 1j, 0.35, 0.35)
    for y, extra in ((-7, 7), (-height, 3)):
        trim = gilt(reach + extra) if level else "#84492c"
        solid(c, box(-reach - extra, y, 2 * (reach + extra), 7, 2.5), trim, -2j)
    for i in range(level + 1):
        raised(c, star(complex((i - level / 2) * 26, 0.5 - height / 2), 9 + level), "#ffd868", 1)


def handle(c: Canvas, level: int, side: int) -> None:
    def sided(*points: complex) -> list[complex]:
        return [complex(side * p.real, p.imag) for p in points]

    if level == 1:
        fill(c, ribbon(sided(76 - 138j, 88 - 106j, 80 - 82j, 88 - 56j), (3, 6, 6, 0)), RED)
        fill(c, ribbon(sided(76 - 138j, 70 - 104j, 68 - 72j), (3, 5, 0)), "#a82f1d")
    if level == 2:
        for i in range(6):
            root, way = 54 - 152j + i * 5j, (74 - i * 7) * turn(-58 + i * 13)
            feather = ribbon(sided(root, root + way * 0.62 * turn(13), root + way), (4, 7.5, 0))
            solid(c, feather, "#ffd868" if i % 2 else "#f4bc4c", -2.5j, 0.3, 1)
    line(c, sided(*HANDLES[level]), BRONZE, 8.5)
    line(c, [p + 1 - 1j for p in sided(*HANDLES[level])], "#ffd060", 5)


def lid(c: Canvas, level: int) -> None:
    if level == 1:
        solid(c, spline(mirrored([-204j, -204j, 18 - 191j, 44 - 177j, 44 - 177j])), gilt(44), 2 - 2j)
        raised(c, star(-209j, 14, waist=0.5), leaf(230), 1.2)
    if level == 2:
        fill(c, oval(-180j, 36, 30), "#a82438")
        points = [-218j, 12 - 194j, 25 - 212j, 32 - 192j, 48 - 205j, 42 - 176j]
        solid(c, poly(mirrored(points)), gilt(46), 2 - 1.5j)
        for at in mirrored(points[::2]):
            solid(c, oval(at - 2j, 4.4), "#fff8e8", 1.4 - 1.4j)
        for x, colour in zip((-25, 0, 25), GEMS[::-1], strict=True):
            solid(c, oval(x - 188j, 3.6, 4.6), colour, 1 - 1j, rim=1)


def wreath(c: Canvas, radius: float) -> None:
    for side, degrees, lean in product((-1, 1), range(-36, 80, 22), (-32, 32)):
        stem, way = radius * turn(degrees), 10 * turn(degrees - 90 + lean)
        blade = [complex(side * p.real, p.imag) for p in (stem, stem + way / 2, stem + way)]
        fill(c, ribbon(blade, (0, 2.2, 0)), "#96561a", 0.85)


def cup(c: Canvas, level: int) -> None:
    """Level 0, 1 or 2."""
    lip, foot = BOWLS[level][0], BOWLS[level][-1]
    body = spline(mirrored(BOWLS[level]))
    for side in (-1, 1):
        handle(c, level, side)
    lid(c, level)
    fill(c, body, gilt(lip.real + 3))
    with inside(c, body):
        fill(c, box(-60, lip.imag, 120, 9), BRONZE, 0.45)
        fill(c, oval(-90j, 30, 9), BRONZE, 0.5, 3)
        for x in range(-3, 4) if level else ():
            fill(
                c,
                ribbon([x * 2.5 - 90j, x * 8 - 101j, x * 11 - 111j - abs(x) * 1j], (0, 1.6, 0)),
                BRONZE,
                0.7,
            )
    edge(c, body, 3 - 4j, BRONZE, 0.6)
    knop = (foot.imag - 108) / 2 - 6
    for ring in (box(-lip.real - 5, lip.imag - 5, 2 * lip.real + 10, 9, 4.5), box(-15, knop, 30, 9, 4.5)):
        solid(c, ring, gilt(ring.getBounds().right()), -2.5j, 0.3, 1)
    with placed(c, (lip.imag + 37) * 1j):
        if level:
            wreath(c, 22)
            raised(c, oval(0j, 15), GLEAM, 1.2)
            solid(c, oval(0j, 13), GEMS[2 - level], 2 - 2j)
        with placed(c, 0j, 0.52 if level else 1.05):
            fill(c, shoe(), GLEAM if level else "#a05c1c")
    plinth(c, level)
    for at, radius in ((lip - 16, 17), (-26 - 118j, 8), (-70 - 186j, 9))[: level + 1]:
        fill(c, glint(at, radius), "#fffdf0")


def worn_shoe(c: Canvas) -> None:
    rng = Random(6)
    fill(c, oval(-4 + 0j, 62, 4), "#0a0810", 0.45, 2)
    shield = mirrored([-130j, -130j, 22 - 122j, 47 - 122j, 47 - 122j, 47 - 66j, 30 - 28j, -10j, -10j])
    timber(c, spline(shield), "#a06a3c", rng)
    with placed(c, -70j * 0.14, 0.86):
        solid(c, spline(shield), "#5c3428", -2 + 2j, 0.4, 0)
    with placed(c, -76j, 1.85, -9):
        raised(c, shoe(), "#a4a6b4", 1.4)
        with inside(c, shoe()):
            for _ in range(16):
                fill(c, oval(14 * turn(rng.uniform(-40, 220)), rng.uniform(0.8, 3)), "#a85c34", 0.5)
            line(c, [9 - 9j, 14 - 7j], SHADE, 0.6, 0.6)
    timber(c, box(-48, -18, 96, 18, 4), "#84492c", rng)
    solid(c, box(-22, -14, 44, 10, 2), "#c89848", -1.5j)
    for x in (-17, 17):
        rivet(c, x - 9j, 1.4, BRONZE)
