"""What the close lens sees behind the track, large and out of focus. Above y = 0 it is the same all along."""

from collections.abc import Callable
from random import Random

from racegame.artspec.stage import BLEED_Y, WIDTH
from racegame.artspec.theme import CREAM, SHADE
from racegame.bake.course.crowd import PAINT, PAINT_SHADE
from racegame.bake.course.landscape import cloud, ridge, tree, wrapped
from racegame.bake.course.light import LAMP, glow, lit, out_of_focus
from racegame.bake.course.panorama import pasture
from racegame.bake.course.people import person, portrait, speck, umbrella
from racegame.bake.course.settings import Fade, Setting
from racegame.bake.course.trimmings import swag
from racegame.bake.ink import Canvas, Shape, box, cut, fill, inside, linear, mix, oval, paint, placed

BAY = 384  # five to a tile
EAVES = 40
PARAPET = 412
TILES = ("#dd7650", "#bd5544")
CLOUDS = ((330 + 150j, 1.7), (1080 + 215j, 1.1), (1560 + 120j, 1.4))
TREE_ROWS = ((22, 496, 110, 190), (9, 560, 230, 390))  # count, the y of their feet, shortest, tallest


def band(top: float, height: float) -> Shape:
    return box(-WIDTH, top, 3 * WIDTH, height)


def bokeh(c: Canvas, at: complex, radius: float, colour: str, alpha: float) -> None:
    """Draw the disc that a point of light makes when it is out of focus."""
    for x in wrapped(at.real, radius * 3):
        glow(c, complex(x, at.imag), radius * 2.6, colour, alpha * 0.5)
        fill(c, oval(complex(x, at.imag), radius), mix(colour, "#ffffff", 0.4), alpha, blur=1.5)


def trees(c: Canvas, s: Setting) -> None:
    rng = Random(7)
    colours = (mix(*s.woods, 0.25), mix(s.woods[1], s.hedge[1], 0.2))
    for colour, (count, foot, shortest, tallest) in zip(colours, TREE_ROWS, strict=True):
        for number in range(count):
            height = rng.uniform(shortest, tallest)
            is_poplar = rng.random() < 0.4
            seed = rng.random()
            for x in wrapped((number + rng.random()) * WIDTH / count, height):
                tree(c, complex(x, foot), height, colour, Random(seed), poplar=is_poplar, rim=s.rim)
        fill(c, band(foot - 22, 120), pasture(s))


def country(c: Canvas, s: Setting) -> None:
    rng = Random(2)
    c.drawPaint(paint(linear(-BLEED_Y * 1j, 400j, *s.sky, stops=[0, 0.42, 0.73, 1])))
    with out_of_focus(c, 7):
        for seed, (at, size) in enumerate(CLOUDS):
            for x in wrapped(at.real, 300 * size):
                cloud(c, complex(x, at.imag), size, seed, *s.cloud)
        for lap in (-WIDTH, 0, WIDTH):
            with placed(c, lap + 0j):
                ridge(c, 330, 70, 4, *s.ridges[0], bottom=620, rim=s.rim)
        for lap in (-WIDTH, 0, WIDTH):
            with placed(c, lap + 0j):
                ridge(c, 405, 50, 9, *s.ridges[1], bottom=620, rim=s.rim)
        trees(c, s)
    fill(c, band(240, 400), linear(240j, 560j, s.haze + "00", s.haze + "58"))
    for _ in range(34):
        at = complex(rng.uniform(0, WIDTH), rng.uniform(330, 500))
        if s.floodlit:
            bokeh(c, at, rng.uniform(7, 15), LAMP, rng.uniform(0.25, 0.7))
        else:
            bokeh(c, at, rng.uniform(7, 15), s.rim, rng.uniform(0.08, 0.22))


def tiers(c: Canvas, s: Setting) -> None:
    rng = Random(3)
    fill(c, band(EAVES, PARAPET), linear(EAVES * 1j, PARAPET * 1j, *s.gallery))
    for row, y in enumerate(range(190, PARAPET + 20, 46)):
        fill(c, band(y + 6, 120), mix(mix(*s.gallery, row / 6), SHADE, 0.2))
        for spot in range(0, WIDTH, 48):
            who = person(rng)
            jitter = complex(rng.uniform(-10, 10), y + rng.uniform(-8, 8))
            arms = rng.choice((0, 1, 2, 2))
            for x in wrapped(spot, 90):
                with placed(c, x + jitter, 3.1):
                    speck(c, who, arms, spot // 48 % 2)
    depths = mix(*s.gallery, 0.2)
    fill(c, band(EAVES, PARAPET), linear(120j, PARAPET * 1j, depths + "b0", depths + "30"))


def arcade(c: Canvas) -> None:
    for x in range(-BAY, WIDTH + BAY, BAY):
        fill(c, cut(box(x, EAVES, BAY + 1, 112), oval(complex(x + BAY / 2, EAVES + 112), 178, 84)), "#e8cfb2")
        fill(c, box(x - 13, EAVES, 26, PARAPET - EAVES), PAINT)
        fill(c, box(x - 13, EAVES, 9, PARAPET - EAVES), PAINT_SHADE)
        fill(c, box(x - 23, EAVES + 104, 46, 13), PAINT)
    fill(c, band(PARAPET, 220), linear(PARAPET * 1j, 560j, PAINT, "#e6c7a4"))
    for x in range(-BAY, WIDTH + BAY, BAY):
        with inside(c, box(x, PARAPET + 6, BAY, 120)):
            for radius, colour in ((84, "#d4553f"), (59, CREAM), (34, "#4c7f96")):
                fill(c, oval(complex(x + BAY / 2, PARAPET + 6), radius * 1.2, radius * 0.85), colour)


def railside(c: Canvas, s: Setting) -> None:
    rng = Random(5)
    for y in (506, 530):
        for spot in range(0, WIDTH, 64):
            who = person(rng)
            jitter = complex(rng.uniform(-18, 18), y + rng.uniform(-7, 7))
            left_hand = rng.choice((-44 - 52j, -30 + 58j))
            right_hand = rng.choice((40 - 56j, 48 - 30j, 30 + 58j))
            is_sheltered = s.raining and rng.random() < 0.35
            for x in wrapped(spot, 120):
                with placed(c, x + jitter, 0.86):
                    if is_sheltered:
                        umbrella(c, 20 + 6j, 4.2, who.umbrella, who.side * 8)
                    portrait(c, who, (left_hand, right_hand))


def crowd(c: Canvas, s: Setting, roof: Fade = TILES, front: Callable[[Canvas], None] = arcade) -> None:
    """Draw a grandstand and its crowd. `front` draws its pillars and its parapet."""
    with lit(c, s.far_light):
        c.drawPaint(paint(linear(-BLEED_Y * 1j, EAVES * 1j, *roof)))
    with out_of_focus(c, 5.5):
        tiers(c, s)
        with lit(c, mix(s.far_light, LAMP, 0.2) if s.floodlit else s.far_light):
            front(c)
            fill(c, band(EAVES - 16, 22), PAINT)
    fill(c, band(120, 520), linear(120j, 520j, s.haze + "00", s.haze + "58"))
    with out_of_focus(c, 4), lit(c, s.near_light):
        railside(c, s)
    fill(c, band(380, 260), linear(380j, 480j, s.haze + "00", s.haze + "48"))
    if s.floodlit or s.raining:
        for x in range(0, WIDTH, BAY):
            for at in swag(complex(x, EAVES + 78), complex(x + BAY, EAVES + 78), 26, 6)[1:-1]:
                bokeh(c, at, 11, LAMP, 0.8)
