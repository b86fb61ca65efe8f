"""Particles. A growing and fading one takes its age, from 0 to 1."""

import math
from random import Random

from racegame.artspec.theme import GOLD
from racegame.bake.course.light import glow
from racegame.bake.course.trimmings import glint
from racegame.bake.ink import (
    Canvas,
    fill,
    linear,
    oval,
    placed,
    radial,
    ribbon,
    solid,
    spline,
    stroke,
    turn,
    union,
)

STREAKS = (
    ((0, 240, 2.6),),
    ((-5, 240, 2), (6, 150, 1.4)),
    ((-9, 140, 1.2), (0, 235, 2.2), (9, 180, 1.4)),
)  # y, length, weight
RAIN_LENGTHS = (50, 80, 110)


def dust(c: Canvas, age: float) -> None:
    rng, spread = Random(3), 0.22 + 0.78 * math.sqrt(age)
    for lift, strength, blur in ((1.25, 0.45, 3), (0.7, 0.7, 0.6)):
        puffs = []
        for x in range(-48, 49, 16):
            radius = (21 - abs(x + 14) * 0.22) * rng.uniform(0.75, 1.15) * spread * math.sqrt(lift)
            rise = radius * lift * (0.8 + age * rng.uniform(0.2, 0.9))
            puffs.append(oval(complex(x * spread, -rise), radius))
        tone = linear(-56j * spread * lift, 4j, "#fff6dc", "#fae6b8", "#f0d8a430")
        fill(c, union(*puffs), tone, strength * (1 - age) ** 0.8, blur + age * 1.5)


def spray(c: Canvas, age: float) -> None:
    rng, spread = Random(5), math.sqrt(age)
    fill(c, oval(-14j * spread, 48 * spread, 15 * spread), "#dceef0", 0.4 * (1 - age), 4)
    stroke(c, oval(-3j, 56 * spread, 5 * spread), "#eaf8fa", 1.6, 0.8 * (1 - age))
    for angle in range(-160, -40, 20):
        tip = rng.uniform(40, 62) * spread * turn(angle) + 14j * age**2
        jet = ribbon([tip * age * 0.7, tip * 0.8 - 3j, tip], (0, 3.4 * (1 - age), 2 * (1 - age)))
        fill(c, jet, "#e4f5f8", 0.85 * (1 - age))
    for _ in range(24):
        drop = rng.uniform(34, 74) * spread * turn(rng.uniform(-155, -40)) + 20j * age**2
        fill(c, oval(drop, rng.uniform(1, 2.5)), "#f4fcff", 1 - age**2)


def clod(c: Canvas, seed: int) -> None:
    rng = Random(seed)
    with placed(c, 0j, rng.uniform(0.7, 1.2), rng.uniform(0, 360)):
        for x in (-3, 0, 3)[: seed % 4]:
            fill(c, ribbon([x - 1j, x * 1.3 - 5j, x * 2 + 1 - 9j], (1.5, 1.2, 0)), "#6aa450")
        lump = spline([rng.uniform(3.2, 6) * turn(angle) for angle in range(0, 360, 60)])
        solid(c, lump, rng.choice(("#6b4a30", "#7d5836", "#4c7a40")), 1.4 - 1.6j, 0.35, 0.4)


def streak(c: Canvas, variant: int) -> None:
    for y, length, weight in STREAKS[variant]:
        head = complex(-abs(y) * 3, y)
        shape = ribbon([head, head - length * 0.22, head - length], (0, weight, 0))
        fill(c, shape, linear(head, head - length, "#fffbe4", "#ffe8a8", GOLD + "60"))


def sparkle(c: Canvas, age: float) -> None:
    size = math.sin(math.pi * age)
    with placed(c, 0j, size, age * 40 - 20):
        glow(c, 0j, 20, GOLD)
        with placed(c, 0j, 1, 45):
            fill(c, glint(0j, 11), GOLD)
        fill(c, glint(0j, 22), radial(0j, 20, "#ffffff", "#ffe490", GOLD))


def rain(c: Canvas, variant: int) -> None:
    """Centred, and leaning as it would for someone who gallops to the right."""
    half = RAIN_LENGTHS[variant] / 2 * turn(110)
    shape = ribbon([-half, half * 0.6, half], (0, 0.8 + variant * 0.25, 0))
    fill(c, shape, linear(-half, half, "#e4f2f820", "#f0faffc8"))


def flash(c: Canvas, frame: int) -> None:
    size, alpha = ((0.55, 1), (1, 1), (0.8, 0.6), (0.5, 0.3))[frame]
    with placed(c, 0j, size):
        glow(c, 0j, 25, "#e8f2ff", alpha)
        fill(c, glint(0j, 25), "#ffffff", alpha)
        fill(c, oval(0j, 6.5), "#ffffff", alpha)
