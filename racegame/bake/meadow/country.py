"""The meadow's layers, far to near, in stage coordinates. All but the sky repeat every WIDTH units."""

import math
from random import Random

from racegame.artspec.stage import BLEED_X, BLEED_Y, HEIGHT, WIDTH
from racegame.artspec.theme import CREAM, GOLD
from racegame.bake.course.farm import cottage, sheep, stook, windmill
from racegame.bake.course.landscape import cloud, ridge, tree, wrapped
from racegame.bake.ink import Canvas, box, edge, fill, grain, linear, oval, placed, poly, radial
from racegame.bake.meadow.plants import GRASS, POPPY, flower, tuft

HORIZON, GROUND_TOP, BOTTOM = 600, 650, HEIGHT + BLEED_Y
PATHS = ((676, 746), (832, 916))
SKY = ("#5a9fb0", "#69abb4", "#bcd6bc", "#fde6ac")
NEAR_FIELD = "#86b05a"  # where the fields meet the ground, so that the join is unseen
BLOOMS = (CREAM, GOLD, CREAM, "#e8704c")


def scattered(
    rng: Random, count: int, top: float, bottom: float, reach: float
) -> list[tuple[complex, Random]]:
    """Spots across a tile, far to near. Twins either side of the seam get twin generators."""
    spots = sorted((rng.uniform(top, bottom), (i + rng.random()) * WIDTH / count) for i in range(count))
    return [(complex(twin, y), Random(x)) for y, x in spots for twin in wrapped(x, reach)]


def sunshine(c: Canvas, at: complex, size: float) -> None:
    with placed(c, at, size):
        fill(c, oval(0j, 600), radial(0j, 600, "#fff6d0c0", "#fff0c030", "#fff0c000"))
        for radius, alpha in ((150, 0.14), (108, 0.22), (68, 1)):
            fill(c, oval(0j, radius), "#fffbe6", alpha)


def sky(c: Canvas) -> None:
    wash = linear(-BLEED_Y * 1j, 500j, *SKY, stops=[0, 0.26, 0.63, 1])
    fill(c, box(-BLEED_X, -BLEED_Y, WIDTH + 2 * BLEED_X, HORIZON + BLEED_Y), wash)
    sunshine(c, 1500 + 270j, 1)
    grain(c, 0.06)


def clouds(c: Canvas) -> None:
    for seed, (x, y, size) in enumerate(
        ((250, 300, 0.75), (690, 190, 1.15), (1180, 290, 0.9), (1700, 176, 0.7))
    ):
        for twin in wrapped(x, 240 * size):
            cloud(c, complex(twin, y), size, seed + 4, "#fff8e2", "#f9dab4", 1)


def hills(c: Canvas) -> None:
    ridge(c, 416, 62, 7, "#9db4b4", "#e6dcb0", HORIZON)
    ridge(c, 484, 44, 12, "#86ac98", "#cfd49c", HORIZON)


def fields(c: Canvas) -> None:
    rng = Random(11)
    for colour, count, low, high in (("#9dbb94", 44, 40, 66), ("#7ba381", 20, 58, 92)):
        for at, own in scattered(rng, count, 556, 562, 90):
            poplar = own.random() < 0.45
            tree(c, at, own.uniform(low, high) * (1.5 if poplar else 1), colour, own, poplar)
    ridge(c, 542, 14, 3, "#d2d07c", "#b4c46c", 660)
    landmarks = [(windmill, 520 + 556j, 1.0), (cottage, 1420 + 560j, 0.95)]
    landmarks += [(stook, at, 0.7) for at in (690 + 562j, 752 + 570j, 816 + 560j, 880 + 568j)]
    landmarks += [(sheep, at, 0.85) for at in (1560 + 566j, 1612 + 572j, 1690 + 564j, 150 + 568j, 204 + 562j)]
    for draw, at, size in landmarks:
        with placed(c, at, size):
            draw(c)
    ridge(c, 596, 18, 21, "#a9c266", NEAR_FIELD, 660)
    for at, own in scattered(rng, 280, 606, 646, 6):
        size = (at.imag - 560) / 30
        fill(c, oval(at, size, size * 0.75), own.choice(BLOOMS), 0.8)


def dirt_path(c: Canvas, top: float, bottom: float, rng: Random) -> None:
    def border(y: float) -> list[complex]:
        waves = [(k, rng.uniform(0, math.tau)) for k in (7, 17, 41)]
        return [
            complex(x, y + sum(math.sin(math.tau * k * x / WIDTH + phase) for k, phase in waves))
            for x in range(-16, WIDTH + 17, 8)
        ]

    dirt = poly(border(top) + border(bottom)[::-1])
    fill(c, dirt, linear(top * 1j, bottom * 1j, "#f3dba0", "#e2bb7c"))
    edge(c, dirt, 6j, "#7c6a3c", 0.3)
    for at, own in scattered(rng, 26, top + 16, bottom - 10, 120):
        fill(c, oval(at, own.uniform(40, 110), 2), own.choice(("#c49a62", "#fdf0c8")), 0.25)
    for at, own in scattered(rng, 90, top + 13, bottom - 7, 12):
        size = own.uniform(1.5, 5)
        fill(c, oval(at, size * 1.8, size * 0.6), own.choice(("#c49a62", "#fdf0c8")), 0.6)
    for y in (top, bottom + 5):
        for at, own in scattered(rng, 60, y - 1, y + 2, 20):
            tuft(c, at, own.uniform(0.14, 0.3), GRASS, own)


def ground(c: Canvas) -> None:
    rng = Random(1)
    turf = linear(GROUND_TOP * 1j, 960j, NEAR_FIELD, "#62994f", "#4f8c50", "#47854d")
    fill(c, box(0, GROUND_TOP, WIDTH, BOTTOM - GROUND_TOP), turf)
    between = PATHS[0][1] + 22, PATHS[1][0] - 8
    for at, own in scattered(rng, 50, *between, 130):
        fill(c, oval(at, own.uniform(40, 120), 3), own.choice(("#b9cf70", "#3f7d4a")), 0.18)
    for at, own in scattered(rng, 80, *between, 20):
        tuft(c, at, own.uniform(0.16, 0.3), own.choice(("#46844c", "#74a858")), own)
    for at, own in scattered(rng, 40, *between, 12):
        flower(c, at, own.uniform(8, 14), 0.24, own.choice((CREAM, CREAM, GOLD)), own.uniform(-3, 3))
    for top, bottom in PATHS:
        dirt_path(c, top, bottom, rng)
    grain(c, 0.05)


def verge(c: Canvas) -> None:
    rng = Random(4)
    rows = (("#3a7649", 970, 0.6), ("#2f6448", 1030, 1.1), ("#245444", 1110, 1.5), ("#1c443c", 1210, 1.9))
    for colour, y, size in rows:
        fill(c, box(0, y - 4, WIDTH, BOTTOM), colour)
        for at, own in scattered(rng, round(130 / size), y - 4, y + 12, 90):
            tuft(c, at, size, colour, own)
    for _, y, size in rows:
        for at, own in scattered(rng, 5, y + 10, y + 24, 160):
            bloom = own.choice((CREAM, POPPY))
            for lean in (-26, 0, 24):
                height, head = own.uniform(36, 74) * size, own.uniform(0.36, 0.5) * (size + 0.5)
                flower(c, at + lean * size, height, head, bloom, lean * size)
