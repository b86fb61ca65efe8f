"""The middle distance of a whole race: the paddock and stables, open country, and the home straight."""

import math
from random import Random

from racegame.artspec.course import PANORAMA_TRAVEL
from racegame.artspec.stage import BLEED_X, WIDTH
from racegame.artspec.theme import GOLD, RED
from racegame.bake.course import buildings, farm
from racegame.bake.course.home_straight import home_straight, onlookers
from racegame.bake.course.landscape import tree
from racegame.bake.course.light import LAMP, bulbs, glow, lit, wash
from racegame.bake.course.settings import Setting
from racegame.bake.course.stand import beams, pylon
from racegame.bake.course.track import lens
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    inside,
    layer,
    linear,
    mix,
    moved,
    oval,
    placed,
    poly,
    ribbon,
    spline,
)

LEFT = -BLEED_X - 20
RIGHT = PANORAMA_TRAVEL + WIDTH + BLEED_X + 20
FOOT = 530  # behind the hedge

WINDMILL_X = 2420
CHURCH_X = 4130
KNOLLS = ((WINDMILL_X, 58, 290), (CHURCH_X, 30, 300), (120, 14, 420))  # x, height, half its width
FAR_SHORE = (2680 + 488j, 2790 + 474j, 2860 + 456j, 3200 + 446j, 3560 + 450j, 3690 + 468j, 3840 + 484j)
NEAR_SHORE = (3840 + 484j, 3620 + 501j, 3200 + 505j, 2860 + 500j, 2680 + 488j)
BOATS = ((3030 + 474j, 0.85, RED), (3290 + 460j, 0.6, GOLD), (3490 + 484j, 1.05, "#4c7f96"))
COTTAGES = ((3900, 16, 0.62), (4270, 22, 0.7), (4385, 30, 0.56))  # x, how far below the crest, size
FAR_WOODS = ((LEFT, 2080), (2800, 3960), (4330, RIGHT))
# The left and right of each clump of near trees, and the height of its tallest.
COPSES = (
    (LEFT, -150, 170),
    (470, 1130, 150),
    (1760, 2090, 205),
    (3760, 3830, 130),
    (4470, 5400, 135),
    (7960, RIGHT, 170),
)
PYLONS = (300, 1800, 4560, 5370, 8020)


def crest(x: float) -> float:
    """Return the y of the top of the fields."""
    rise = sum(height * math.exp(-(((x - middle) / reach) ** 2)) for middle, height, reach in KNOLLS)
    return 444 + 4 * math.sin(x / 170) - rise


def pasture(s: Setting) -> str:
    """Return the colour of the fields, which floodlights do not reach."""
    if s.floodlit:
        return mix(s.hedge[0], s.woods[0], 0.6)
    return mix(mix(s.hedge[0], s.turf[0], 0.55), s.woods[0], 0.25)


def far_woods(c: Canvas, s: Setting) -> None:
    rng = Random(5)
    colour = mix(s.woods[0], s.woods[1], 0.3)
    for left, right in FAR_WOODS:
        for spot in range(left, right, 24):
            x = spot + rng.uniform(-10, 10)
            is_poplar = rng.random() < 0.25
            height = rng.uniform(34, 56) + 12 * math.sin(x / 130) + (20 if is_poplar else 0)
            tree(c, complex(x, crest(x) + 12), height, colour, rng, poplar=is_poplar, rim=s.rim)


def fields(c: Canvas, s: Setting) -> None:
    """Draw the land as a patchwork, with a hedgerow between each two fields."""
    rng = Random(3)
    green = pasture(s)
    land = poly(
        [*(complex(x, crest(x)) for x in range(LEFT, RIGHT, 10)), RIGHT + FOOT * 1j, LEFT + FOOT * 1j]
    )
    fill(c, land, linear(390j, 510j, mix(green, s.rim, 0.12), green))
    with inside(c, land):
        for number, x in enumerate(range(1900, 4700, 290)):
            border = [
                complex(x - 330 * share**1.5, 380 + 140 * share) for share in (n / 60 for n in range(61))
            ]
            crop = s.woods[1] if number % 2 else s.rim
            fill(c, poly([*border, *(at + 290 for at in reversed(border))]), crop, 0.2)
            for at in border:
                radius = rng.uniform(2, 3.4) * (at.imag - 300) / 110
                fill(c, oval(at, radius * 1.5, radius), mix(*s.woods, 0.7))
    edge(c, land, -2 + 2.5j, s.rim, 0.45)


def lake(c: Canvas, s: Setting) -> None:
    rng = Random(9)
    water = spline(FAR_SHORE + NEAR_SHORE)
    fill(c, moved(water, -3j), s.woods[1], 0.7)
    fill(
        c,
        water,
        linear(445j, 504j, mix(s.sky[2], s.rim, 0.35), mix(s.sky[1], s.rim, 0.15), mix(s.sky[0], s.rim, 0.2)),
    )
    with inside(c, water):
        for x in range(2860, 3700, 26):
            fill(c, oval(x + 444j, 20, rng.uniform(7, 16)), s.woods[1], 0.2, blur=1.5)
        for _ in range(70):
            ripple = complex(rng.gauss(3280, 210), rng.uniform(454, 502))
            fill(c, lens(ripple, rng.uniform(10, 38), 0.9), s.orb.colour, 0.7)
    for at, size, colour in BOATS:
        with placed(c, at, size):
            buildings.sailing_boat(c, s, colour)
    for clump in (2790, 2850, 3660, 3730):
        for _ in range(16):
            root = complex(clump + rng.gauss(0, 15), 506)
            tip = root + complex(rng.uniform(-7, 5), -rng.uniform(16, 34))
            fill(c, ribbon([root, (root + tip) / 2 + 1, tip], (1.6, 1.3, 0)), s.woods[1])


def farmland(c: Canvas, s: Setting) -> None:
    mill = complex(WINDMILL_X, crest(WINDMILL_X) + 10)
    with lit(c, s.far_light):
        with placed(c, mill, 0.86):
            farm.windmill(c)
        for at in (2190 + 452j, 2250 + 470j, 2330 + 446j, 2560 + 440j, 2610 + 466j, 2520 + 478j, 2400 + 476j):
            with placed(c, at, 0.62):
                farm.sheep(c)
        for at in (3960 + 492j, 4030 + 484j, 4110 + 494j, 4190 + 486j):
            with placed(c, at, 0.6):
                farm.stook(c)
    if s.floodlit:
        bulbs(c, [mill + 3 - 47j], 1.6)


def village(c: Canvas, s: Setting) -> None:
    with placed(c, complex(CHURCH_X, crest(CHURCH_X) + 12), 0.86):
        buildings.church(c, s)
    for x, drop, size in COTTAGES:
        with placed(c, complex(x, crest(x) + drop), size):
            with lit(c, s.far_light):
                farm.cottage(c)
            if s.floodlit:
                for window in (-21, 31):
                    glow(c, window + 6 - 18j, 26)
                    fill(c, box(window, -24, 13, 13, 2), LAMP)


def copses(c: Canvas, s: Setting) -> None:
    rng = Random(11)
    for foot, share, colour in ((486, 1, mix(*s.woods, 0.65)), (504, 0.72, mix(s.woods[1], s.hedge[1], 0.3))):
        for left, right, tallest in COPSES:
            for spot in range(left, right, 62):
                at = complex(spot + rng.uniform(-20, 20), foot)
                height = tallest * share * rng.uniform(0.65, 1)
                tree(c, at, height, colour, rng, poplar=rng.random() < 0.35, rim=s.rim)


def paddock(c: Canvas, s: Setting) -> None:
    horses = (
        (-70 + 486j, RED, False),
        (90 + 478j, "#4c7f96", True),
        (215 + 490j, GOLD, False),
        (370 + 482j, RED, True),
    )
    with lit(c, mix(s.far_light, s.near_light, 0.35)):
        buildings.fence(c, -140, 460, foot=462, height=16)
        for coat, (at, rug, is_grazing) in zip(buildings.COATS, horses, strict=True):
            with placed(c, at, 0.85):
                buildings.paddock_horse(c, coat, rug, is_grazing)
        buildings.fence(c, -180, 500, foot=508, height=24)


def panorama(c: Canvas, s: Setting) -> None:
    with layer(c):
        far_woods(c, s)
        fields(c, s)
        wash(c, linear(380j, 470j, s.haze + "28", s.haze + "10"))
    lake(c, s)
    with layer(c):
        farmland(c, s)
        village(c, s)
        copses(c, s)
        paddock(c, s)
        with placed(c, 1450 + 496j):
            buildings.stables(c, s)
        wash(c, linear(380j, 505j, s.haze + "10", s.haze + "48"))
    if s.floodlit:
        for x in PYLONS:
            with placed(c, x + 520j, 0.8):
                beams(c)
                pylon(c)
    onlookers(c, s, left=820, right=1150, share=0.6)
    onlookers(c, s, left=1150, right=1900, share=0.16)
    home_straight(c, s)
