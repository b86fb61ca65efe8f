"""The anvil, the hammer, and what flies off a face as it is forged."""

import math
from random import Random

from racegame.artspec.theme import SHADE, SUN
from racegame.bake.course.light import glow
from racegame.bake.course.trimmings import glint, star
from racegame.bake.hall.shapes import mirrored, shoe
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
    placed,
    poly,
    ribbon,
    solid,
    spline,
    turn,
    union,
)
from racegame.bake.season.materials import IRON, STEEL, raised, rivet, timber

EMBER = "#ff8a3c"
SWING = (62, 66, 61, 52, 40, 27, 13, 0)  # degrees above the anvil, a frame each
GRIP = 270 - 62j  # what the hammer turns about


def stump(c: Canvas) -> None:
    fill(c, oval(-8 + 250j, 160, 16), "#0a0810", 0.4, 5)
    log = union(poly([-112 + 146j, 112 + 146j, 124 + 242j, -124 + 242j]), oval(242j, 124, 16))
    fill(c, log, linear(-120 + 0j, 120 + 0j, "#4a2a26", "#7d5038", "#a06c40"))
    with inside(c, log):
        rng = Random(2)
        for x in range(-112, 120, 13):
            top = complex(x, rng.uniform(140, 200))
            fill(c, ribbon([top, top + x * 0.04 + 40j, top + x * 0.1 + 90j], (0, 2.2, 0)), SHADE, 0.3)
        line(c, [-124 + 198j, -70 + 210j, 214j, 70 + 210j, 124 + 198j], IRON, 15)
    for x, y in ((-84, 207), (-30, 213), (30, 213), (84, 207)):
        rivet(c, complex(x, y), 3.6)
    edge(c, log, -4 + 0j, SUN, 0.4)
    solid(c, oval(146j, 112, 17), "#d8a468", -3j, 0.2)


def anvil(c: Canvas) -> None:
    stump(c)
    top = [-210 + 10j, -210 + 10j, -112 + 14j, -112 + 14j, -110 + 6j, -110 + 6j, 150 + 6j, 150 + 6j]
    heel = [150 + 32j, 150 + 32j, 84 + 52j, 52 + 88j, 92 + 128j, 92 + 128j, 96 + 150j, 96 + 150j]
    feet = [
        46 + 152j,
        46 + 152j,
        138j,
        -46 + 152j,
        -46 + 152j,
        -96 + 150j,
        -96 + 150j,
        -92 + 128j,
        -92 + 128j,
    ]
    body = spline([*top, *heel, *feet, -52 + 92j, -84 + 62j, -156 + 42j])
    fill(c, body, linear(0j, 150j, "#70768c", "#44465a", IRON))
    with inside(c, body):
        fill(c, box(-110, 6, 260, 24), "#848ba0")
        fill(c, box(-110, 30, 260, 5), SHADE, 0.3)
        fill(c, ribbon([-200 + 14j, -150 + 21j, -114 + 24j], (0, 3, 3)), "#dce2f0", 0.7)
        fill(c, box(-100, 127, 200, 3), STEEL, 0.5)
    edge(c, body, 9 - 7j, SHADE, 0.35)
    edge(c, body, -3.5 - 1j, EMBER, 0.75)
    face = poly([-102 - 9j, 142 - 9j, 150 + 9j, -110 + 9j])
    fill(c, face, linear(-110 + 0j, 150 + 0j, "#a4acc0", "#eef0f8", "#b8bed0", "#ffe0b8"))
    line(c, [-109 + 9j, 149 + 9j], "#ffffff", 1.6, 0.8)
    fill(c, poly([116 - 3j, 129 - 3j, 131 + 3j, 118 + 3j]), IRON)
    with placed(c, 76j, 1.25):
        raised(c, shoe(), "#d8a04c", 1.2)


def hammer(c: Canvas, frame: int) -> None:
    degrees = SWING[frame]
    if frame > 2:
        arc = [GRIP - GRIP.real * turn(degrees + (SWING[frame - 2] + 8 - degrees) * i / 4) for i in range(5)]
        fill(c, ribbon(arc, (30, 30, 24, 14, 0)), linear(arc[0], arc[-1], "#fff4d890", "#fff4d800"))
    with placed(c, GRIP, 1, degrees), placed(c, -GRIP):
        shaft = ribbon([-38 - 62j, 80 - 62j, 200 - 62j, 262 - 62j], (9, 9, 12, 13))
        timber(c, shaft, "#c88c50", Random(1))
        for x in range(178, 256, 11):
            solid(
                c, poly([x + 3 - 76j, x + 14 - 76j, x + 10 - 48j, x - 1 - 48j]), "#7a3428", 2.5 + 0j, 0.4, 0.3
            )
        half = [31 - 124j, 39 - 116j, 39 - 98j, 33 - 90j, 33 - 34j, 39 - 26j, 39 - 8j, 31 + 0j]
        head = poly(mirrored(half))
        fill(c, head, linear(-39 + 0j, 39 + 0j, "#3c3c50", "#5c6278", "#8d93a6", "#55586c"))
        with inside(c, head):
            for y in (-124, -26):
                fill(c, box(-40, y, 80, 26), "#e4e8f4", 0.4)
            for y in (-98, -8):
                fill(c, box(-40, y, 80, 8), SHADE, 0.3)
        edge(c, head, 5 + 0j, SHADE, 0.3)
        edge(c, head, -2 + 2j, SUN, 0.8)
        with placed(c, -62j, 0.95):
            raised(c, shoe(), "#d8a04c", 1.2)


def spark(c: Canvas, age: float) -> None:
    """A whole shower, flying up and out from the anchor."""
    rng, left = Random(5), 1 - age
    glow(c, 0j, 70 + 90 * age, "#ffb040", left**2)
    for _ in range(30):
        way = rng.uniform(80, 215) * turn(rng.uniform(-188, 8))
        trail = [
            way * (1 - (1 - t) ** 2) + 60j * t * t for t in (age * k for k in (0.45 + 0.4 * age, 0.9, 1))
        ]
        girth = rng.uniform(2.2, 4) * (1.1 - age * 0.7)
        fill(c, ribbon(trail, (0, girth * 1.7, girth * 1.7)), "#ff7020", 0.55 * min(1, left * 4))
        fill(c, ribbon(trail, (0, girth * 0.8, girth)), mix("#fffef0", "#ffb040", age), min(1, left * 4))
    if age < 0.4:
        fill(c, union(star(0j, 90 * left, 8, 0.3), glint(0j, 130 * left)), "#fffbe0")


def steam(c: Canvas, age: float) -> None:
    """Three plumes that curl upward and thin out."""
    tail, tip = 0.5 * age**2, age**0.5
    for x, height, phase in ((-40, 170, 0), (42, 185, 1.4), (0, 230, 0.6)):
        rises = [tail + (tip - tail) * i / 16 for i in range(17)]
        spine = [x * (1 + t * 0.3) + 15 * math.sin(t * 13 + phase - age * 5) - height * t * 1j for t in rises]
        plume = ribbon(spine, [(16 - age * 7) * max(0, math.sin(math.pi * i / 16)) for i in range(17)])
        fill(c, plume, linear(spine[0], spine[-1], "#dcd4e890", "#ffffff"), 0.9 * (1 - age**2), 1 + 3 * age)
    for x in range(-60, 61, 24):
        puff = oval(complex(x * (0.8 + age), -34 * age - x % 48 / 3), (27 - abs(x) / 7) * (0.7 + age))
        fill(c, puff, "#ffffff", 0.7 * (1 - age) ** 2, 2 + 6 * age)
