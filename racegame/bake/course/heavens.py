"""The sky, and the clouds that drift across it."""

from random import Random

from racegame.bake.course.effects import glint
from racegame.bake.course.landscape import cloud, wrapped
from racegame.bake.course.light import glow
from racegame.bake.course.settings import Orb, Setting
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    grain,
    inside,
    linear,
    mix,
    oval,
    paint,
    poly,
    radial,
    stroke,
    turn,
    union,
)
from racegame.ui.stage import BLEED_X, BLEED_Y, WIDTH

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


def overcast(c: Canvas, s: Setting) -> None:
    """Banks of rain cloud, with the sun breaking through under them and a rainbow opposite."""
    sun, rng = s.orb.at, Random(4)
    for angle in (28, 52, 78, 108, 134, 156):
        ray = poly([sun, sun + 700 * turn(angle - 5), sun + 700 * turn(angle + 5)])
        fill(c, ray, radial(sun, 560, s.orb.glow + "80", s.orb.glow + "00"), blur=2)
    with inside(c, box(LEFT, 0, RIGHT - LEFT, 540)):
        for i, colour in enumerate(RAINBOW):
            stroke(c, oval(560 + 700j, 560 - i * 10), linear(130j, 420j, colour + "50", colour + "a0"), 10.5)
    for depth, base in enumerate((150, 92, 20, -70)):
        billows = [
            oval(
                complex(x + rng.uniform(-30, 30), base + rng.uniform(-26, 6)),
                rng.uniform(90, 150),
                rng.uniform(36, 64),
            )
            for x in range(LEFT, RIGHT + 140, 140)
        ]
        bank = union(box(LEFT - 20, -BLEED_Y - 40, RIGHT - LEFT + 40, BLEED_Y + 40 + base), *billows)
        tone = mix(s.sky[1], s.sky[0], depth / 3)
        fill(c, bank, linear((base - 50) * 1j, (base + 60) * 1j, mix(tone, s.sky[2], 0.22), tone))
        edge(
            c,
            bank,
            -5j,
            radial(sun, 900, s.orb.glow, s.orb.glow + "50", s.orb.glow + "10"),
            0.9 - depth * 0.2,
        )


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
