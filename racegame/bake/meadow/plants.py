"""Grass, flowers, bushes and the great oak, each drawn from its foot."""

from random import Random

from racegame.artspec.theme import CREAM, GOLD, RED, SHADE, SUN
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    inside,
    line,
    linear,
    mix,
    oval,
    paint,
    placed,
    ribbon,
    solid,
    spline,
    stroke,
    turn,
    union,
)

GRASS, BARK, POPPY = "#4f8c50", "#7d5038", "#e8583c"


def shade_patch(c: Canvas, reach: float) -> None:
    fill(c, oval(complex(-reach * 0.2, 1), reach, 3 + reach / 22), "#24504a", 0.26)


def tuft(c: Canvas, at: complex, size: float, colour: str, rng: Random) -> None:
    for lean in (-34, -14, 4, 24):
        reach = size * rng.uniform(40, 70)
        blade = [at, at + reach * 0.5 * turn(lean * 0.6 - 90), at + reach * turn(lean - 90)]
        fill(c, ribbon(blade, (3 * size, 4 * size, 0)), colour)


def flower(c: Canvas, foot: complex, height: float, size: float, colour: str, lean: float) -> None:
    top = foot + complex(lean, -height)
    line(c, [foot, (foot + top) / 2 - lean * 0.2, top], "#5c9a58", 2.6 * size)
    petals = 5 if colour == POPPY else 9
    for i in range(petals):
        with placed(c, top, size, i * 360 / petals + lean):
            fill(c, oval(11 + 0j, 9, 38 / petals), colour)
    fill(c, oval(top, 5.5 * size), GOLD if colour == CREAM else "#4a2430")


def foliage(c: Canvas, at: complex, size: float, colour: str, rng: Random) -> None:
    rim = [complex(turn(a).real, turn(a).imag * 0.56) for a in range(0, 360, 20)]
    shape = union(
        oval(at, size, size * 0.58), *(oval(at + size * p, size * rng.uniform(0.18, 0.3)) for p in rim)
    )
    fill(c, shape, linear(at + size * (0.4 - 0.7j), at + size * 0.6j, mix(colour, "#e6dc7c", 0.3), colour))
    edge(c, shape, size * (0.07 - 0.13j), "#14303c", 0.2)
    edge(c, shape, size * (-0.02 + 0.03j), SUN, 0.35)
    for _ in range(round(size / 8)):
        spot = at + size * complex(rng.uniform(-0.8, 0.9), rng.uniform(-0.5, 0.35))
        with placed(c, spot, rng.uniform(0.6, 1), rng.uniform(-70, -10)):
            fill(c, ribbon([-10 + 0j, 0j, 10 + 0j], (0, 4.4, 0)), "#dfe08a", 0.3)


def oak_trunk(c: Canvas, rng: Random) -> None:
    left = [-150 + 0j, -150 + 0j, -80 - 42j, -58 - 150j, -62 - 280j, -48 - 460j]
    right = [48 - 460j, 56 - 280j, 60 - 140j, 86 - 38j, 150 + 0j, 150 + 0j]
    trunk = union(
        spline([*left, *right, 5j]),
        ribbon([10 - 220j, 110 - 320j, 220 - 370j, 300 - 440j], (40, 26, 17, 10)),
        ribbon([-16 - 230j, -116 - 330j, -240 - 396j], (38, 23, 12)),
    )
    solid(c, trunk, BARK, 28 - 12j, 0.3, 0)
    edge(c, trunk, -6 + 1j, SUN, 0.45)
    with inside(c, trunk):
        c.drawPaint(paint(linear(-420j, -220j, "#2a2434e0", "#2a243400")))
        for _ in range(24):
            at = complex(rng.uniform(-60, 60), rng.uniform(-340, -70))
            fill(c, ribbon([at, at + rng.uniform(-6, 6) + 40j, at + 90j], (0, 2.6, 0)), SHADE, 0.22)
    solid(c, oval(8 - 196j, 22, 30), "#946040", 4 - 4j)
    fill(c, oval(8 - 195j, 14, 22), "#33222b")


def oak(c: Canvas) -> None:
    rng = Random(9)
    fill(c, oval(-70 + 3j, 330, 13), "#24504a", 0.26)
    for at, size in ((-280 - 376j, 130), (290 - 386j, 126), (-440j, 190)):
        foliage(c, at, size, "#2a5c4a", rng)
    oak_trunk(c, rng)
    for at, size in ((-270 - 470j, 128), (276 - 476j, 128), (-10 - 548j, 146)):
        foliage(c, at, size, "#3f7d4a", rng)
    for at, size in ((-140 - 540j, 116), (160 - 556j, 120), (20 - 462j, 128)):
        foliage(c, at, size, "#58964e", rng)
    for x in (-138, -84, -10, 70, 132):
        tuft(c, complex(x, 7), rng.uniform(0.4, 0.65), GRASS, rng)


def toadstool(c: Canvas, at: complex, size: float, lean: float) -> None:
    with placed(c, at, size, lean):
        solid(c, ribbon([-7j, -22j, -40j], (9, 7, 6)), CREAM, 4 + 0j, 0.2)
        top = spline([-32 - 34j, -20 - 56j, -64j, 20 - 56j, 32 - 34j, -31j])
        solid(c, top, RED, 4 - 6j)
        for spot, radius in ((-15 - 46j, 4.5), (3 - 54j, 5), (18 - 43j, 4), (-40j, 3)):
            fill(c, oval(spot, radius, radius * 0.8), CREAM)


def berry_bush(c: Canvas, rng: Random) -> None:
    with inside(c, box(-150, -150, 300, 152)):
        for at, size, colour in (
            (-6 - 52j, 52, "#3f7d4a"),
            (-44 - 22j, 42, GRASS),
            (42 - 24j, 46, "#58964e"),
        ):
            foliage(c, at, size, colour, rng)
    for _ in range(13):
        solid(c, oval(complex(rng.uniform(-66, 70), rng.uniform(-56, -12)), 4), POPPY, 1 - 2j)


def toadstools(c: Canvas, rng: Random) -> None:
    tuft(c, -10 + 0j, 1.1, "#3f7d4a", rng)
    for at, size, lean in ((4 + 0j, 1.05, 5), (-42 + 2j, 0.7, -12), (48 + 3j, 0.5, 14)):
        toadstool(c, at, size, lean)


def log(c: Canvas, rng: Random) -> None:
    flower(c, -50 + 0j, 76, 0.6, CREAM, -10)
    flower(c, -30 + 0j, 66, 0.5, CREAM, 8)
    solid(c, union(box(-84, -46, 156, 47, 16), ribbon([-30j, 12 - 52j, 22 - 62j], (11, 8, 7))), BARK, 2 - 10j)
    for start in (-66 - 32j, -14 - 22j, -54 - 13j):
        fill(c, ribbon([start, start + 30 - 1j, start + 64], (0, 1.8, 0)), SHADE, 0.3)
    solid(c, oval(66 - 22.5j, 17, 23.5), "#e6c482", 2 - 3j, 0.2)
    for radius in (4, 10):
        stroke(c, oval(66 - 22.5j, radius, radius * 1.4), "#b48c54", 1.8)
    tuft(c, -84 + 2j, 0.7, "#3f7d4a", rng)


BUSHES = (berry_bush, toadstools, log)


def bush(c: Canvas, frame: int) -> None:
    rng = Random(frame)
    shade_patch(c, 96)
    BUSHES[frame](c, rng)
    for x in (-62, -18, 26, 72):
        tuft(c, complex(x, 5), rng.uniform(0.25, 0.4), GRASS, rng)
