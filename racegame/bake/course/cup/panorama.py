"""The middle distance of the Gold Cup: the palace, an avenue, a lake, the castle, and the grandstand."""

import math
from random import Random

from racegame.artspec.course import STAND_LEFT, STAND_RIGHT, WING_LEFTS, WING_WIDTH
from racegame.bake.course.cup.gardens import WATER, bridge, fountain, yew
from racegame.bake.course.cup.palace import castle, palace
from racegame.bake.course.cup.palette import (
    MARBLE,
    YEW,
)
from racegame.bake.course.cup.regalia import banner
from racegame.bake.course.cup.stand import grandstand
from racegame.bake.course.home_straight import onlookers
from racegame.bake.course.landscape import tree
from racegame.bake.course.light import hazed
from racegame.bake.course.panorama import FOOT, LEFT, RIGHT
from racegame.bake.course.settings import Setting
from racegame.bake.course.track import lens
from racegame.bake.ink import (
    Canvas,
    edge,
    fill,
    inside,
    linear,
    mix,
    placed,
    poly,
    ribbon,
    spline,
    stroke,
)

PALACE = 1330 + 488j
FOUNTAINS = ((215 + 494j, 0.8), (2230 + 494j, 0.8), (2560 + 496j, 1.15), (2890 + 494j, 0.8))
AVENUES = ((LEFT, 800), (1880, 3200), (7990, RIGHT))
LAKE = (3200 + 486j, 3330 + 452j, 3750 + 444j, 4180 + 452j, 4330 + 486j, 4100 + 506j, 3400 + 506j)
BRIDGE = 3320 + 478j
BRIDGE_ARCHES = 8
CASTLE_X = 4860  # where reduced motion, which shows one stretch only, can see it
HILL_HEIGHT = 48
HILL_REACH = 400
BANNERED = ((LEFT + 60, 800), (1900, 3240), (4320, 4620), (5130, 5400))
BANNER_SPACING = 165
FOUNTAIN_CLEARANCE = 70  # no banner stands nearer than this to the middle of a fountain
# The left and right of each stretch of crowd at the rail, and how full it is.
CROWDS = (
    (LEFT, 3240, 0.7),
    (3240, 4300, 0.25),
    (4300, STAND_LEFT, 0.9),
    (STAND_LEFT + WING_WIDTH, WING_LEFTS[1], 0.9),
    (STAND_RIGHT, RIGHT, 0.9),
)


def crest(x: float) -> float:
    """Return the y of the top of the lawns, which rise only for the castle."""
    return 450 - HILL_HEIGHT * math.exp(-(((x - CASTLE_X) / HILL_REACH) ** 4))


def far_woods(c: Canvas, s: Setting) -> None:
    rng = Random(5)
    for spot in range(LEFT, RIGHT, 26):
        x = spot + rng.uniform(-8, 8)
        tree(c, complex(x, crest(x) + 14), rng.uniform(36, 54), s.woods[0], rng, rim=s.rim)


def lawns(c: Canvas, s: Setting) -> None:
    brow = [complex(x, crest(x)) for x in range(LEFT, RIGHT, 10)]
    land = poly([*brow, complex(RIGHT, FOOT), complex(LEFT, FOOT)])
    fill(c, land, linear(400j, 510j, s.turf[0], mix(*s.turf, 0.4)))
    with inside(c, land):
        for x in range(LEFT, RIGHT, 120):
            fill(c, poly([x + 390j, x + 60 + 390j, x - 120 + 520j, x - 180 + 520j]), s.streaks[1], 0.1)
        drive = [CASTLE_X + point for point in (418j, -50 + 442j, 60 + 466j, -60 + 510j)]
        fill(c, ribbon(drive, (9, 6, 8, 16)), "#f4e4c0")
    edge(c, land, 2.5j, s.rim, 0.45)


def lake(c: Canvas) -> None:
    rng = Random(9)
    water = spline(LAKE)
    stroke(c, water, MARBLE, 5)
    fill(c, water, linear(444j, 504j, *WATER))
    with inside(c, water):
        for _ in range(80):
            ripple = complex(rng.uniform(3200, 4330), rng.uniform(450, 502))
            fill(c, lens(ripple, rng.uniform(10, 30), 0.9), MARBLE, 0.7)
    with placed(c, BRIDGE):
        bridge(c, BRIDGE_ARCHES)
    for x in (3250, 3296, 4226, 4272):
        yew(c, x + 490j, 124)


def avenues(c: Canvas, s: Setting) -> None:
    for left, right in AVENUES:
        for x in range(left, right, 55):
            yew(c, x + 466j, 74, mix(YEW, s.woods[0], 0.45))
        for x in range(left + 27, right, 110):
            yew(c, x + 484j, 122)
    for at, size in FOUNTAINS:
        with placed(c, at, size):
            fountain(c)


def banners(c: Canvas) -> None:
    for left, right in BANNERED:
        for number, x in enumerate(range(left, right, BANNER_SPACING)):
            if all(abs(x - at.real) > FOUNTAIN_CLEARANCE for at, _ in FOUNTAINS):
                banner(c, x + 516j, 1.2, is_gold=number % 3 != 1)


def panorama(c: Canvas, s: Setting) -> None:
    with hazed(c, s.haze):
        far_woods(c, s)
        lawns(c, s)
        with placed(c, complex(CASTLE_X, crest(CASTLE_X) + 6), 0.98):
            castle(c)
        for side in (-1, 1):
            for step in range(7):
                yew(c, complex(CASTLE_X + side * (90 + step * 42), 456 + step * 5), 34 + step * 6)
        lake(c)
        avenues(c, s)
        with placed(c, PALACE):
            palace(c)
        grandstand(c, s)
    banners(c)
    for left, right, share in CROWDS:
        onlookers(c, s, left=left, right=right, share=share)
