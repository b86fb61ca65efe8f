"""The hills and woods behind the grandstand."""

from random import Random

from racegame.artspec.stage import WIDTH
from racegame.bake.course.landscape import ridge, tree, wrapped
from racegame.bake.course.light import bulbs, wash
from racegame.bake.course.settings import Setting
from racegame.bake.ink import Canvas, box, fill, layer, linear, oval

RIDGES = ((338, 58, 4), (388, 42, 9), (432, 28, 2))  # mean height of the crest, swell, seed
TREE_LINES = ((46, 45, 80), (20, 70, 118))  # count, shortest, tallest


def mist(c: Canvas, s: Setting, y: float, rng: Random) -> None:
    for i in range(5):
        length, drop = rng.uniform(150, 260), rng.uniform(0, 18)
        for x in wrapped((i + rng.random()) * WIDTH / 5, length + 30):
            fill(c, oval(complex(x, y + drop), length, 9), s.rim, 0.5, 6)


def villages(c: Canvas, rng: Random) -> None:
    for x in (260, 760, 1240, 1660):
        bulbs(c, [complex(x + rng.gauss(0, 36), rng.uniform(404, 424)) for _ in range(9)], 0.5)


def hills(c: Canvas, s: Setting) -> None:
    rng = Random(1)
    for (y, swell, seed), (top, foot) in zip(RIDGES, s.ridges, strict=True):
        ridge(c, y, swell, seed, top, foot, rim=s.rim)
        if s.raining:
            mist(c, s, y + 36, rng)
    if s.floodlit:
        villages(c, rng)


def woods(c: Canvas, s: Setting) -> None:
    rng = Random(5)
    with layer(c):
        fill(c, box(0, 488, WIDTH, 52), s.woods[0])
        for colour, (count, shortest, tallest) in zip(s.woods, TREE_LINES, strict=True):
            for i in range(count):
                height, poplar, seed = rng.uniform(shortest, tallest), rng.random() < 0.45, rng.random()
                for x in wrapped((i + rng.random()) * WIDTH / count, 90):
                    tree(
                        c,
                        complex(x, 500),
                        height * (1.35 if poplar else 1),
                        colour,
                        Random(seed),
                        poplar,
                        s.rim,
                    )
        wash(c, linear(420j, 505j, s.haze + "00", s.haze + "70"))
