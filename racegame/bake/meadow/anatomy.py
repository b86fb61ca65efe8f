"""Limbs, and the eyes and moods that both animals share."""

import cmath
import math
from typing import Literal, NamedTuple

from racegame.bake.ink import (
    Canvas,
    Shape,
    fill,
    inside,
    line,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    stroke,
    turn,
    unit,
)

DARK, IVORY, PINK, GULLET, WHITE = "#33222b", "#fcebcb", "#e8897c", "#6e2c34", "#fffaf0"


class Mood(NamedTuple):
    mouth: Literal["smile", "laugh", "gasp", "frown", "grit", "snore"]
    eye: Literal["open", "shut", "glad", "screwed", "dizzy"] = "open"
    lid: float = 0  # the share of the eye that is covered
    slant: float = 0  # of lid and brow, in degrees: positive is fierce and negative is sad
    gaze: complex = 5 + 1j
    stare: float = 1  # the white swells by this much while the pupil shrinks


CALM = Mood("smile", slant=-4)
SMUG = Mood("smile", lid=0.36, slant=7, gaze=5 + 3j)
KEEN = Mood("grit", lid=0.3, slant=22, gaze=6 + 2j)
EAGER = Mood("laugh", gaze=5 - 1j, slant=-6)
CONTENT = Mood("smile", "glad")
JOYFUL = Mood("laugh", "glad", slant=-10)
WINCING = Mood("grit", "screwed", slant=18)
STARTLED = Mood("gasp", slant=-20, gaze=2 + 0j, stare=1.3)
DIZZY = Mood("gasp", "dizzy", slant=-20, stare=1.2)
DROWSY = Mood("smile", lid=0.6, slant=-10, gaze=4 + 7j)
ASLEEP = Mood("snore", "shut", slant=-10)
GLUM = Mood("frown", lid=0.4, slant=-22, gaze=3 + 5j)
AGHAST = Mood("frown", lid=0.08, slant=-28, gaze=3 + 0j, stare=1.25)


def heading(z: complex) -> float:
    return math.degrees(cmath.phase(z))


def bone(a: complex, a_radius: float, b: complex, b_radius: float) -> Shape:
    """Two discs and the taper that joins them."""
    flare = math.degrees(math.acos(max(-1, min(1, (a_radius - b_radius) / abs(b - a)))))
    along = unit(b - a)
    tip = [b + along * b_radius * turn(flare * step / 10) for step in range(-10, 11)]
    butt = [a - along * a_radius * turn((180 - flare) * step / 14) for step in range(-14, 15)]
    return poly(tip + butt)


def joint(root: complex, end: complex, length: float) -> complex:
    """The knee between two bones of one length. A negative length bends it the other way."""
    half = (end - root) / 2
    bulge = math.sqrt(max(0, length**2 - abs(half) ** 2))
    return root + half - unit(half) * 1j * math.copysign(bulge, length)


def scarf_ends(c: Canvas, knot: complex, degrees: float, length: float, colour: str) -> None:
    for spread, reach in ((-24, 0.85), (16, 1)):
        along = turn(degrees + spread) * length * reach
        stem = [knot, knot + along * (0.55 - 0.08j), knot + along * (1 + 0.08j)]
        solid(c, ribbon(stem, (3, length * 0.18, 0)), colour, 1 - 4j)
    solid(c, oval(knot, length * 0.16), colour, 2 - 3j)


def open_eye(c: Canvas, mood: Mood, eyelid: str) -> None:
    rx, ry = 14 * mood.stare, 17 * mood.stare
    white = oval(0j, rx, ry)
    stroke(c, white, eyelid, 2.4)
    fill(c, white, WHITE)
    if mood.eye == "dizzy":
        line(c, [turn(step * 45) * (1 + step * 0.75) for step in range(18)], DARK, 2.6)
        return
    pupil = 8.6 / mood.stare**1.8
    with inside(c, white):
        fill(c, oval(mood.gaze, pupil, pupil * 1.22), DARK)
        fill(c, oval(mood.gaze + pupil * (0.36 - 0.3j), pupil * 0.33), WHITE)
    if mood.lid:
        middle, across = ry * (2 * mood.lid - 1) * 1j, 30 * turn(mood.slant)
        with inside(c, oval(0j, rx + 1.2, ry + 1.2)):
            fill(c, poly([middle - across, middle + across, 30 - 50j, -30 - 50j]), eyelid)
            line(c, [middle - across, middle - 1j, middle + across], DARK, 3)


def eye(c: Canvas, at: complex, size: float, mood: Mood, eyelid: str) -> None:
    with placed(c, at, size):
        match mood.eye:
            case "shut":
                fill(c, ribbon([-16 - 1j, -7 + 8j, 6 + 9j, 16 + 0j], (0, 2.8, 2.8, 0)), DARK)
            case "glad":
                fill(c, ribbon([-15 + 7j, -7 - 5j, 6 - 6j, 15 + 6j], (0, 3, 3, 0)), DARK)
            case "screwed":
                stroke(c, poly([-11 - 10j, 12 + 2j, -12 + 9j], False), DARK, 4.6)
            case _:
                open_eye(c, mood, eyelid)
