"""Clouds, hills and trees for any outdoor scene. The default colours are the golden hour's."""

import math
from random import Random

from racegame.artspec.stage import WIDTH
from racegame.artspec.theme import SHADE, SUN
from racegame.bake.ink import (
    Canvas,
    box,
    cut,
    edge,
    fill,
    linear,
    mix,
    oval,
    placed,
    poly,
    ribbon,
    spline,
    turn,
    union,
)


def wrapped(x: float, reach: float) -> list[float]:
    """Where to draw a thing that extends `reach` either side of x, so that its layer tiles."""
    return [x + lap for lap in (-WIDTH, 0, WIDTH) if -reach < x + lap < WIDTH + reach]


def cloud(
    c: Canvas,
    at: complex,
    size: float,
    seed: int,
    top: str = "#fff3d6",
    foot: str = "#f9c9a0",
    alpha: float = 0.85,
) -> None:
    """A flat-bottomed cloud, 420 wide at size 1."""
    rng = Random(seed)
    radii = {x: 46 - abs(x) * 0.27 + rng.uniform(-9, 9) for x in range(-100, 101, 40)}
    puffs = union(*(oval(complex(x, 6), r * 1.35, r) for x, r in radii.items()))
    shape = union(cut(puffs, box(-300, 4, 600, 99)), box(-190, -4, 370, 11, 6), box(-60, 4, 290, 10, 5))
    with placed(c, at, size):
        fill(c, shape, linear(-45j, 16j, top, foot), alpha)


def ridge(
    c: Canvas, y: float, height: float, seed: int, top: str, foot: str, bottom: float = 540, rim: str = SUN
) -> None:
    """A line of hills across one tile, whose ends meet."""
    rng = Random(seed)
    waves = [(k, rng.uniform(0, math.tau)) for k in (2, 3, 5, 9)]
    crest = [
        complex(x, y + height * sum(math.sin(math.tau * k * x / WIDTH + p) / k for k, p in waves))
        for x in range(-8, WIDTH + 9, 8)
    ]
    shape = poly([*crest, complex(WIDTH + 8, bottom), complex(-8, bottom)])
    fill(c, shape, linear((y - height) * 1j, (y + height * 1.6) * 1j, top, foot))
    edge(c, shape, -3 + 2.5j, rim, 0.4)


def tree(
    c: Canvas, at: complex, height: float, colour: str, rng: Random, poplar: bool = False, rim: str = SUN
) -> None:
    if poplar:
        crown = spline([-100j, -100j, 9 - 72j, 13 - 34j, 6 - 8j, -7 - 8j, -13 - 36j, -8 - 74j])
    else:
        boughs = [
            oval(-56j + turn(a + rng.uniform(-12, 12)).real * 32 + turn(a).imag * 25j, rng.uniform(13, 20))
            for a in range(0, 360, 40)
        ]
        crown = union(oval(-56j, 30), *boughs)
    with placed(c, at, height / 100):
        fill(c, ribbon([0j, -14j, -40j], (3, 2.2, 1.6)), mix(colour, SHADE, 0.45))
        fill(c, crown, linear(-100j, 0j, mix(colour, rim, 0.14), colour))
        edge(c, crown, (6 if poplar else 11) - 8j, SHADE, 0.17)
        edge(c, crown, -2.4 + 2j, rim, 0.5)
