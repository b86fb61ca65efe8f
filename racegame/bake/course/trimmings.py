"""Flags, bunting and flowers."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from racegame.artspec.theme import CREAM, GOLD, RED, SHADE
from racegame.bake.ink import (
    Canvas,
    Shape,
    edge,
    fill,
    line,
    mix,
    oval,
    placed,
    poly,
    ribbon,
    spline,
    stroke,
    turn,
    union,
)

FESTIVE = (RED, CREAM, "#4c8fb0", GOLD)
ROSES = (RED, "#e8607a", RED, "#f7a8a0", CREAM, "#b82c38")
LEAVES = ("#245c44", "#35784c", "#589a56")
PENNANT = (0j, 0j, -13 + 1j, -25 + 6j, -40 + 6j, -40 + 6j, -25 + 13j, -12 + 12j, 15j, 15j)


def pennant(c: Canvas, foot: complex, height: float, colour: str) -> None:
    top = foot - height * 1j
    line(c, [foot, top], "#5a4450", 2)
    fill(c, spline([top + p for p in PENNANT]), colour)


def star(at: complex, radius: float, points: int = 5, waist: float = 0.42) -> Shape:
    corners = range(2 * points)
    return poly([at + radius * (waist if i % 2 else 1) * turn(i * 180 / points - 90) for i in corners])


def glint(at: complex, radius: float) -> Shape:
    return star(at, radius, 4, 0.2)


def swag(start: complex, end: complex, sag: float, steps: int) -> list[complex]:
    """Points along a hanging string, both ends included."""
    return [start + (end - start) * t + 4j * sag * t * (1 - t) for t in (i / steps for i in range(steps + 1))]


def bunting(c: Canvas, string: Sequence[complex], colours: Sequence[str] = FESTIVE) -> None:
    """Hang a flag between each two points."""
    for i, (a, b) in enumerate(pairwise(string)):
        flag = poly([a, b, (a + b) / 2 + (b - a) * 1.15j])
        fill(c, flag, colours[i % len(colours)])
        edge(c, flag, (b - a) * 0.2, SHADE, 0.14)
    stroke(c, poly(string, False), CREAM, abs(string[1] - string[0]) * 0.07)


def rose(c: Canvas, at: complex, radius: float, colour: str, rng: Random) -> None:
    with placed(c, at, radius / 10):
        twist = rng.uniform(0, 360)
        petals = union(oval(0j, 6), *(oval(5 * turn(twist + a), 5.2) for a in range(0, 360, 72)))
        fill(c, petals, colour)
        edge(c, petals, 2 - 2.4j, SHADE, 0.22)
        heart = [(0.6 + i * 0.55) * turn(twist + i * 65) for i in range(10)]
        line(c, heart, mix(colour, "#701c34", 0.42), 1.1)


def garland(c: Canvas, spots: Sequence[complex], size: float, rng: Random) -> None:
    """A rose of about this radius near each spot, in a bed of leaves."""
    for colour, reach in zip(LEAVES, (2.7, 2.2, 1.8), strict=True):
        for at in spots:
            for _ in range(4):
                leaf = size * reach * turn(rng.uniform(0, 360))
                fill(c, ribbon([at, at + leaf * 0.6, at + leaf], (size * 0.2, size * 0.48, 0)), colour)
    for at in spots:
        rose(
            c,
            at + size * 0.5 * turn(rng.uniform(0, 360)),
            size * rng.uniform(0.7, 1.1),
            rng.choice(ROSES),
            rng,
        )
