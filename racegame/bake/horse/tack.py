"""Bridle, girth, numbered cloth and saddle, and the winner's roses."""

from random import Random

import skia

from racegame.artspec.theme import GOLD, SHADE, SUN
from racegame.bake.horse.outline import Outline
from racegame.bake.horse.palette import Palette
from racegame.bake.horse.rig import Pose
from racegame.bake.ink import (
    Canvas,
    fill,
    inside,
    line,
    mix,
    moved,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    stroke,
    text,
    turn,
)

STRAP, LEATHER, STEEL = "#2a1a1c", "#8a5230", "#e8dcc0"
ROSE, LEAF = "#d42a34", "#2c6b42"
BIT = 46 - 9.5j  # on the head
CLOTH_TOP = (27 + 35j, 27 + 35j, 8 + 30.5j, -25 + 31j, -25 + 31j)
CLOTH_HEM = (-26 + 12j, -25 - 3j, -21 - 6j, 4 - 7j, 24 - 6j, 28 - 2j, 28 + 16j)
SADDLE = (-3 + 35j, -3 + 35j, 10 + 32.5j, 27 + 37j, 34 + 30j, 31 + 19j, 19 + 18j, 11 + 26j, 29j)


def bridle(c: Canvas, p: Pose) -> None:
    cheek, noseband = (-1 + 2j, 9 - 7j, 26 - 9j, 45 - 9.5j), (39 + 3.4j, 39.5 - 5j, 38 - 13.6j)
    for strap in (cheek, noseband, (5 - 3.6j, 8 + 2j, 9 + 6.6j)):
        line(c, p.head.all(*strap), STRAP, 1.3)
    fill(c, oval(p.head(5 - 3.6j), 1.1), GOLD)
    stroke(c, oval(p.head(BIT), 1.9), STEEL, 0.9)


def rein(c: Canvas, p: Pose, hand: complex) -> None:
    bit = p.head(BIT)
    slack = 7 - 4.5 * min(p.posture.wind, 1) - 2.5 * p.posture.gape
    line(c, [bit, (bit + hand) / 2 - 1j * slack, hand], STRAP, 1.3)


def saddle(c: Canvas, palette: Palette, p: Pose, outline: Outline) -> None:
    body = p.body
    with inside(c, outline.trunk):
        c.clipPath(outline.legs["near_fore"], skia.ClipOp.kDifference, True)
        fill(c, poly(body.all(17, 22, 24 - 40j, 19 - 40j)), "#3a2428")
    cloth = spline(body.all(*CLOTH_TOP, *CLOTH_HEM))
    with inside(c, outline.silhouette):
        fill(c, moved(cloth, -1 - 2j), SHADE, 0.3)
    fill(c, cloth, palette["cloth"])
    with inside(c, cloth):
        stroke(c, cloth, palette["digit"], 2.2, 0.9)
    with placed(c, body(-9.5), 1, body.degrees, -1):
        text(c, str(palette.lane), 0, 0, 33, palette["digit"], "number", 0.5)
    solid(c, spline(body.all(*SADDLE)), LEATHER, 2j, rim=0.3)


def garland(c: Canvas, p: Pose) -> None:
    """A band of roses, three abreast, that hangs from the withers down the shoulder."""
    rng = Random(7)
    spine = [p.body(complex(43 + 22 * t - 9 * t * t, 40 - 78 * t)) for t in (i / 11 for i in range(12))]
    band = ribbon(spine[::2] + spine[-1:], (7, 10, 11, 11, 11, 10, 9))
    fill(c, moved(band, -3 - 2j), SHADE, 0.25)
    for i, at in enumerate(spine):
        for side in (-1, 1):
            along = side * turn(-side * rng.uniform(10, 50))
            leaf = ribbon([at + along * reach for reach in (6, 11, 16.5 if i else 13)], (1, 2.8, 0))
            fill(c, leaf, mix(LEAF, SUN if side > 0 else SHADE, rng.uniform(0, 0.25)))
    for x in (-4, 0, 4):
        streamer = [spine[-1] + x, spine[-1] + x * 1.3 - 10j, spine[-1] + x * 1.8 - 19j + abs(x) * 0.7j]
        solid(c, ribbon(streamer, (1.6, 1.8, 0)), GOLD, 1 + 0j)
    fill(c, band, mix(ROSE, SHADE, 0.6))
    for i, at in reversed(list(enumerate(spine))):
        for across in (-6.8, 6.8, 0) if i % 2 else (-3.8, 3.8):
            rose(c, at + complex(across, rng.uniform(-1, 1)), rng)


def rose(c: Canvas, at: complex, rng: Random) -> None:
    radius, spin = rng.uniform(4, 4.8), rng.uniform(0, 360)
    petals = spline([at + radius * (1 - i % 2 * 0.12) * turn(spin + i * 36) for i in range(10)])
    solid(c, petals, mix(ROSE, "#f2503c", rng.random() * 0.7), 0.7 + 1.2j, 0.3, 0.35)
    whorl = [at + radius * (0.08 + i * 0.065) * turn(spin + i * 70) for i in range(10)]
    line(c, whorl, mix(ROSE, SHADE, 0.55), 0.55)
