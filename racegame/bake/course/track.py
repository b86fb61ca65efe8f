"""The turf and its two rails. They pass at a gallop, so nothing on them repeats at a short interval."""

from random import Random

from racegame.artspec.stage import BAND_EDGES, BLEED_Y, HEIGHT, WIDTH
from racegame.bake.course.landscape import wrapped
from racegame.bake.course.light import lit
from racegame.bake.course.settings import Setting
from racegame.bake.ink import (
    Canvas,
    Shape,
    box,
    edge,
    fill,
    grain,
    line,
    linear,
    mix,
    moved,
    oval,
    paint,
    placed,
    poly,
    ribbon,
    union,
)

BANDS = len(BAND_EDGES) - 1


def lens(at: complex, length: float, thickness: float) -> Shape:
    return ribbon([at - length, at, at + length], (0, thickness, 0))


def puddles(c: Canvas, s: Setting, top: float, bottom: float, size: float, rng: Random) -> None:
    for i in range(3):
        y, length = rng.uniform(top + 12, bottom - 14), rng.uniform(70, 130) * size
        for x in wrapped((i + rng.random()) * WIDTH / 3, length * 1.6):
            at = complex(x, y)
            pool = union(
                oval(at, length, 3.4 * size), oval(at + length * 0.5 + 3.6j * size, length * 0.75, 2.4 * size)
            )
            fill(c, moved(pool, -1.6j), s.streaks[1], 0.45)
            fill(c, pool, mix(s.sky[2], s.sky[1], 0.2), 0.62)
            for along, down in ((-0.3, -0.8j), (0.55, 3j)):
                fill(c, lens(at + length * along + down * size, length * 0.3, 0.6 * size), s.orb.colour, 0.8)


def turf(c: Canvas, s: Setting, band: int) -> None:
    rng, (top, bottom) = Random(band), BAND_EDGES[band : band + 2]
    size = 1 + band / 7
    mown = [mix(mix(*s.turf, (band + step) / BANDS), s.streaks[1], band % 2 * 0.13) for step in (0, 0.8)]
    c.drawPaint(paint(linear(top * 1j, bottom * 1j, *mown)))
    for count, length, thickness, alpha in ((0.2, 330, 5, 0.08), (0.9, 100, 1.1, 0.2)):
        for _ in range(round((bottom - top) * count)):
            y, reach, tone = (
                rng.uniform(top, bottom),
                length * size * rng.uniform(0.4, 1.2),
                rng.choice(s.streaks),
            )
            for x in wrapped(rng.uniform(0, WIDTH), reach):
                fill(c, lens(complex(x, y), reach, thickness * size), tone, alpha)
    if s.raining and band:
        puddles(c, s, top, min(bottom, top + 70), size, rng)
    grain(c, 0.05)


def rail(c: Canvas, s: Setting, foot: float, size: float, spacing: int) -> None:
    with lit(c, s.near_light):
        for x in range(spacing // 2, WIDTH, spacing):
            with placed(c, complex(x, foot), size):
                fill(c, poly([-3 + 0j, 3 + 0j, -34 + 13j, -42 + 13j]), s.rough[0], 0.22)
                line(c, [0j, -24j, 3 - 35j, 9 - 40j], "#d9c4ae", 5)
                line(c, [1 + 0j, 1 - 24j, 4 - 35j, 10 - 40j], "#fff6e0", 2.8)
        fill(c, box(0, foot - 45 * size, WIDTH, 8 * size), "#fff8e6")
        fill(c, box(0, foot - 39.5 * size, WIDTH, 2.5 * size), "#d2b9a8")


def far_rail(c: Canvas, s: Setting) -> None:
    rng, bushes = Random(4), []
    for spot in range(0, WIDTH, 48):
        width, height = rng.uniform(36, 58), rng.uniform(7, 12)
        bushes += [oval(x + 519j, width, height) for x in wrapped(spot + rng.uniform(-14, 14), 70)]
    hedge = union(box(-40, 515, WIDTH + 80, 27), *bushes)
    fill(c, box(0, 540, WIDTH, 12), linear(540j, 552j, s.streaks[1] + "70", s.streaks[1] + "00"))
    fill(c, hedge, linear(506j, 542j, *s.hedge))
    edge(c, hedge, 2.5j, s.rim, 0.4)
    rail(c, s, 562, 0.85, 160)


def near_rail(c: Canvas, s: Setting) -> None:
    rng = Random(6)
    rail(c, s, 1030, 2.2, 384)
    for depth, base in enumerate((1036, 1090, 1160, 1240)):
        colour = mix(*s.rough, depth / 3)
        fill(c, box(0, base - 12, WIDTH, HEIGHT + BLEED_Y), colour)
        for spot in range(0, WIDTH, 5):
            height, lean = rng.uniform(30, 70 + depth * 10), rng.uniform(-34, 4)
            for x in wrapped(spot + rng.uniform(-4, 4), 50):
                root = complex(x, base)
                blade = [root, root + complex(lean * 0.3, -height * 0.55), root + complex(lean, -height)]
                fill(c, ribbon(blade, (6 + depth, 4 + depth * 0.6, 0)), colour)
