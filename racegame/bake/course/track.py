"""What borders the turf: a hedge and a rail beyond it, and a rail and long grass on this side."""

from random import Random

from racegame.artspec.stage import BLEED_Y, HEIGHT, WIDTH
from racegame.bake.course.landscape import wrapped
from racegame.bake.course.light import lit, out_of_focus
from racegame.bake.course.settings import Setting
from racegame.bake.ink import Canvas, Shape, box, edge, fill, line, linear, mix, oval, placed, ribbon, union

OVERHANG = 40  # past each end of a layer, so that it still tiles when it is blurred
GRASS_ROWS = (1022, 1084, 1160, 1240)  # the y of each row's roots


def lens(at: complex, length: float, thickness: float) -> Shape:
    return ribbon([at - length, at, at + length], (0, thickness, 0))


def across(top: float, height: float) -> Shape:
    return box(-OVERHANG, top, WIDTH + 2 * OVERHANG, height)


def rail(c: Canvas, s: Setting, foot: float, size: float, spacing: int) -> None:
    with lit(c, s.near_light):
        for x in range(spacing // 2, WIDTH, spacing):
            with placed(c, complex(x, foot), size):
                fill(c, oval(-5 + 1j, 11, 2), s.rough[0], 0.25)
                line(c, [0j, -24j, 3 - 35j, 9 - 40j], "#d9c4ae", 5)
                line(c, [1 + 0j, 1 - 24j, 4 - 35j, 10 - 40j], "#fff6e0", 2.8)
        fill(c, across(foot - 45 * size, 8 * size), "#fff8e6")
        fill(c, across(foot - 39.5 * size, 2.5 * size), "#d2b9a8")


def hedge(c: Canvas, s: Setting, foot: float, size: float) -> None:
    """Draw a low hedge, and the strip of verge before it, which fades into the turf."""
    rng = Random(4)
    bushes = []
    for spot in range(0, WIDTH, round(48 * size)):
        width = rng.uniform(36, 58) * size
        height = rng.uniform(7, 12) * size
        middles = wrapped(spot + rng.uniform(-14, 14), width + OVERHANG)
        bushes += [oval(complex(x, foot - 23 * size), width, height) for x in middles]
    outline = union(across(foot - 27 * size, 27 * size), *bushes)
    verge = mix(s.turf[0], s.streaks[1], 0.12)
    shades = (mix(verge, s.streaks[1], 0.5), verge, verge, verge + "00")
    fill(c, across(foot - 2, 30 * size), linear(foot * 1j, (foot + 28 * size) * 1j, *shades))
    fill(c, outline, linear((foot - 36 * size) * 1j, foot * 1j, *s.hedge))
    edge(c, outline, 2.5j * size, s.rim, 0.4)


def far_rail(c: Canvas, s: Setting) -> None:
    hedge(c, s, foot=462, size=1)
    rail(c, s, foot=480, size=0.78, spacing=160)


def close_far_rail(c: Canvas, s: Setting) -> None:
    with out_of_focus(c, 3):
        hedge(c, s, foot=598, size=5 / 3)
    with out_of_focus(c, 1):
        rail(c, s, foot=626, size=1.7, spacing=384)


def near_rail(c: Canvas, s: Setting) -> None:
    rail(c, s, foot=1030, size=2, spacing=384)


def close_near_rail(c: Canvas, s: Setting) -> None:
    with out_of_focus(c, 1.5):
        rail(c, s, foot=1104, size=3.7, spacing=640)


def long_grass(c: Canvas, s: Setting) -> None:
    rng = Random(6)
    for depth, base in enumerate(GRASS_ROWS):
        colour = mix(*s.rough, depth / 3)
        fill(c, box(0, base - 12, WIDTH, HEIGHT + BLEED_Y), colour)
        for spot in range(0, WIDTH, 5):
            height, lean = rng.uniform(26, 54 + depth * 15), rng.uniform(-34, 4)
            for x in wrapped(spot + rng.uniform(-4, 4), 50):
                root = complex(x, base)
                blade = [root, root + complex(lean * 0.3, -height * 0.55), root + complex(lean, -height)]
                fill(c, ribbon(blade, (6 + depth, 4 + depth * 0.6, 0)), colour)
