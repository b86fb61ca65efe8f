"""Mane and tail: tapered strands, each link of which lags the one before."""

import math

import skia

from racegame.artspec.theme import SHADE, SUN
from racegame.bake.horse.bones import Bone
from racegame.bake.horse.curves import wave
from racegame.bake.horse.outline import crest
from racegame.bake.horse.palette import Palette
from racegame.bake.horse.rig import Pose
from racegame.bake.ink import Canvas, fill, mix, ribbon, spline, turn

# Degrees of droop, length of a link, half-width, and shade (negative for sunlight).
STRANDS = (
    (13, 7.6, 4.2, 0.3),
    (9, 9.4, 4.6, 0.2),
    (-5, 9, 3.8, 0.1),
    (4, 10.8, 5.6, 0),
    (0, 10, 4.2, 0),
    (6, 9, 0.8, 0.25),
    (0, 8, 1.1, -0.2),
)
TAPER = (0.6, 0.65, 0.85, 1.05, 1.1, 1, 0.75, 0.4, 0)
HANGING = (200, 232, 256, 266, 270, 272, 272, 270)  # each link's direction in still air
LOCKS = 11


def toned(colour: str, shade: float) -> str:
    return mix(colour, SHADE if shade > 0 else SUN, abs(shade))


def tail(c: Canvas, palette: Palette, p: Pose) -> None:
    wind, gale = min(p.posture.wind, 1), max(p.posture.wind - 1, 0)
    for droop, length, width, shade in STRANDS:
        points = [p.pelvis(-45 + 9j)]
        for i, hanging in enumerate(HANGING):
            streaming = 172 + i * 2.5 * (1 - gale)
            swing = (5 + 2.6 * i) * wave(p.flutter - i * 0.115 - droop * 0.004, 0.6)
            spread = droop * min(i, 5) / 3 * (0.5 + 0.5 * wind - gale)
            raised = p.posture.tail * (1 - i / 12)
            angle = hanging + (streaming - hanging) * wind + swing * (0.35 + 0.65 * wind - gale) + spread
            points.append(points[-1] + length * (1.2 - 0.2 * wind + 0.35 * gale) * turn(angle - raised))
        widths = [width * share * (1.2 - 0.2 * wind) for share in TAPER]
        fill(c, ribbon(points, widths), toned(palette["hair.tail"], shade))


def roots(p: Pose) -> list[Bone]:
    """Where the locks of the mane grow, from the poll back, each heading up the neck."""
    measure = skia.PathMeasure(spline(crest(p), False), False)
    spots = (measure.getPosTan(measure.getLength() * (0.95 - 0.75 * i / (LOCKS - 1))) for i in range(LOCKS))
    return [Bone(complex(*at), complex(*heading)) for at, heading in spots]


def mane(c: Canvas, palette: Palette, p: Pose) -> None:
    """In still air the locks lie down the neck; the wind swings them back and up off the crest."""
    hair, wind, gale = palette["hair.mane"], min(p.posture.wind, 1), max(p.posture.wind - 1, 0)
    locks = roots(p)
    for i, root in enumerate(locks):
        points = [root(-1j - 1.5j * wind)]
        size = (5.2 + 2.4 * math.sin(i * 0.3) + i % 2) * (0.85 + 0.25 * wind + 0.3 * gale)
        for j, (lying, flying) in enumerate(((212, 142), (232, 150), (240, 152))):
            flick = (3 + 4 * j) * (0.3 + 0.7 * wind) * wave(p.flutter - i * 0.08 - j * 0.12, 0.5)
            angle = lying + (flying - lying) * wind + 16 * gale + flick
            points.append(points[-1] + size * root.heading * turn(angle))
        fill(c, ribbon(points, (2, 3.6, 2.5, 0)), toned(hair, i % 2 * 0.14))
    ridge = [root(-1j) for root in locks[::2]]
    fill(c, ribbon([*ridge, locks[-1](-12 - 1j)], (2, 3, 3.2, 3.2, 3, 2.6, 0)), hair)
    fill(c, ribbon([root(1.2j) for root in locks[:-1:3]], (0, 0.7, 0.7, 0)), SUN, 0.45 * (1 - wind))


def forelock(c: Canvas, palette: Palette, p: Pose) -> None:
    hair, wind = palette["hair.mane"], min(p.posture.wind, 1)
    tip = (17 + 6.4j) * (1 - wind) + (-4 + 12j + 2j * wave(p.flutter, 0.5)) * wind
    root = -1 + 4.5j + (12 + 1.5j) * wind
    fill(c, ribbon(p.head.all(root, 5.5 + 7.6j + 1.2j * wind, tip), (1.2 * (1 - wind), 2.4, 0)), hair)
