"""The sky, and the clouds that drift across it."""

import math
from random import Random

from racegame.artspec.stage import BLEED_X, BLEED_Y, WIDTH
from racegame.bake.course.landscape import cloud, wrapped
from racegame.bake.course.light import glow
from racegame.bake.course.settings import Orb, Setting
from racegame.bake.course.trimmings import glint
from racegame.bake.ink import (
    Canvas,
    Shape,
    edge,
    fill,
    grain,
    linear,
    mix,
    moved,
    oval,
    paint,
    poly,
    radial,
    stroke,
    turn,
    union,
)

LEFT, RIGHT = -BLEED_X, WIDTH + BLEED_X
CLOUDS = (
    (1130 + 196j, 0.8),
    (150 + 172j, 1.15),
    (1580 + 300j, 0.6),
    (680 + 150j, 0.55),
    (1720 + 120j, 0.9),
    (480 - 20j, 1.3),
    (1320 - 70j, 1.0),
)
RAINBOW = ("#ff8f80", "#ffc078", "#fff0a0", "#9fe6a8", "#84c4f4", "#b49cec")
CRATERS = (
    (-0.35 - 0.25j, 0.22),
    (0.25 + 0.35j, 0.17),
    (0.3 - 0.4j, 0.11),
    (-0.3 + 0.42j, 0.09),
    (0.58 + 0j, 0.08),
)


def stars(c: Canvas) -> None:
    rng = Random(2)
    for i in range(520):
        at = complex(rng.uniform(LEFT, RIGHT), rng.uniform(-BLEED_Y, 340))
        brightness = rng.uniform(0.4, 1) * min(1, (380 - at.imag) / 260)
        if i % 22:
            fill(c, oval(at, rng.uniform(0.7, 1.7)), "#e6eeff", brightness)
        else:
            fill(c, glint(at, rng.uniform(6, 10)), "#fff6dc", brightness)


def disc(c: Canvas, orb: Orb) -> None:
    glow(c, orb.at, 620, orb.glow, 0.85)
    for reach, alpha in ((2.2, 0.11), (1.56, 0.18), (1, 1)):
        fill(c, oval(orb.at, orb.radius * reach), orb.colour, alpha)


def craters(c: Canvas, moon: Orb) -> None:
    edge(c, oval(moon.at, moon.radius), 11 - 7j, moon.glow, 0.3)
    for offset, size in CRATERS:
        fill(c, oval(moon.at + offset * moon.radius, size * moon.radius), moon.glow, 0.22)


def cloud_bank(base: float, rng: Random) -> Shape:
    """Everything above a line that sways about `base`, with billows hanging from that line."""
    spine = [complex(x, base + 22 * math.sin(x / 260 + base)) for x in range(LEFT - 90, RIGHT + 180, 90)]
    billows = []
    for at in spine:
        radius = rng.uniform(54, 96)
        billows.append(oval(at + rng.uniform(-10, 10) - radius * 0.15j, radius, radius * 0.62))
    return union(poly([*spine, spine[-1] - 600j, spine[0] - 600j]), *billows)


def overcast(c: Canvas, s: Setting) -> None:
    """Banks of rain cloud, with the sun breaking through under them and a rainbow opposite."""
    sun, rng = s.orb.at, Random(4)
    for angle in (28, 52, 78, 108, 134, 156):
        ray = poly([sun, sun + 700 * turn(angle - 5), sun + 700 * turn(angle + 5)])
        fill(c, ray, radial(sun, 560, s.orb.glow + "80", s.orb.glow + "00"), blur=2)
    for i, colour in enumerate(RAINBOW):
        stroke(c, oval(420 + 660j, 520 - i * 9), linear(130j, 380j, colour + "58", colour + "a0"), 9.5)
    sunlight = radial(sun, 760, s.orb.glow, s.orb.glow + "40", s.orb.glow + "00")
    for depth, base in enumerate((128, 72, 8, -84)):
        bank, tone = cloud_bank(base, rng), mix(s.cloud[1], s.sky[0], 0.28 + depth * 0.24)
        fill(c, moved(bank, 10j), tone, 0.3, 12)
        fill(c, bank, linear((base - 30) * 1j, (base + 70) * 1j, mix(tone, s.sky[2], 0.1), tone))
        fill(c, bank, sunlight, 0.4 / (1 + depth))
        edge(c, bank, -4j, sunlight, 1 / (1 + depth) ** 2)


def sky(c: Canvas, s: Setting) -> None:
    c.drawPaint(paint(linear(-90j, 430j, *s.sky, stops=[0, 0.42, 0.73, 1])))
    if s.floodlit:
        stars(c)
    disc(c, s.orb)
    if s.floodlit:
        craters(c, s.orb)
    if s.raining:
        overcast(c, s)
    grain(c, 0.06)


def clouds(c: Canvas, s: Setting) -> None:
    for seed, (at, size) in enumerate(CLOUDS):
        for x in wrapped(at.real, 240 * size):
            cloud(c, complex(x, at.imag), size, seed, *s.cloud, alpha=1)
