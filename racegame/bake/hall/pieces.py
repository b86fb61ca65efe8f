"""Chips, flat dice and confetti. The game letters a chip's value, so they are blank."""

import math

from racegame.artspec.looks import CLOTHS
from racegame.artspec.theme import CHIP_COLOURS, CORAL, CREAM, GOLD, LOSS, MINT, NIGHT, PROFIT, SHADE
from racegame.bake.hall.shapes import droplet, lightning
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    inside,
    linear,
    oval,
    placed,
    poly,
    stroke,
    text,
    turn,
    union,
)

_CORNERS, _SIDES = [-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j], [-1 + 0j, 1 + 0j]
PIPS = {
    1: [0j],
    2: _CORNERS[2:],
    3: [0j, *_CORNERS[2:]],
    4: _CORNERS,
    5: [0j, *_CORNERS],
    6: _CORNERS + _SIDES,
}
FACES = {
    "burst": (PROFIT, CREAM, 1, 2),
    "finds_stride": (MINT, NIGHT, 1, 1),
    "none": ("#dccba3", NIGHT, 0, 0),
    "breaks_stride": (CORAL, NIGHT, -1, 1),
    "stumbles": (LOSS, CREAM, -1, 2),
    "kick": ("#7443b6", CREAM, 0, 0),
    "mud": ("#7d4e2a", CREAM, 0, 0),
}
EMBLEMS = {"kick": lightning, "mud": droplet}


def flat_die(c: Canvas, value: int, size: float) -> None:
    with placed(c, 0j, size):
        fill(c, box(-0.5, -0.44, 1, 1.02, 0.2), "#b3a07c")
        fill(c, box(-0.5, -0.5, 1, 1, 0.2), CREAM)
        for pip in PIPS[value]:
            fill(c, oval(pip * 0.255, 0.1), NIGHT)


def chip(c: Canvas, design: int, radius: float, squash: float = 1, spin: float = 0) -> None:
    body, mark, _ = CHIP_COLOURS[design]
    depth = 22 if squash < 1 else 9
    with placed(c, 0j, radius / 100):
        side = union(oval(depth * 1j, 100, 100 * squash), box(-100, 0, 200, depth))
        fill(c, side, body)
        with inside(c, side):
            for i in range(6):
                a, b = (100 * turn(spin + i * 60 + d) for d in (-11, 11))
                if a.imag > 0 or b.imag > 0:
                    fill(c, box(min(a.real, b.real), 0, abs(a.real - b.real), 130), mark)
        fill(c, side, linear(-100 + 0j, 100 + 0j, SHADE + "90", SHADE + "28", SHADE + "60"))
        edge(c, side, -4j, SHADE, 0.5)
        c.scale(1, squash)
        fill(c, oval(0j, 100), body)
        with inside(c, oval(0j, 100)):
            for i in range(6):
                with placed(c, 0j, 1, spin + i * 60):
                    fill(c, box(78, -18, 30, 36, 3), mark)
        stroke(c, oval(0j, 70), mark, 3, 0.8, (10, 8.32))
        fill(c, oval(0j, 62), CREAM)
        edge(c, oval(0j, 62), 4j, SHADE, 0.25)
        edge(c, oval(0j, 100), 4j, "#ffffff", 0.3)


def chip_shadow(c: Canvas, radius: float) -> None:
    fill(c, oval(radius * (0.1 + 0.34j), radius * 1.05, radius * 0.66), "#0a1016", 0.45, radius * 0.1)


def ground_shadow(c: Canvas) -> None:
    fill(c, oval(0j, 240, 22), SHADE, 0.34, 7)


def halo(c: Canvas, radius: float) -> None:
    fill(c, oval(2j, radius + 7), GOLD, 0.6, 8)
    stroke(c, oval(2j, radius + 6), GOLD, 3.5)


def confetti(c: Canvas, colour: str, phase: float) -> None:
    flip = math.cos(math.tau * phase)
    with placed(c, 0j, 1, phase * 180, max(0.15, abs(flip))):
        fill(c, box(-11, -7, 22, 14, 2), colour)
        fill(c, box(-11, -7, 22, 14, 2), SHADE, 0.25 * (flip < 0))


def badge(c: Canvas, lane: int) -> None:
    """A lane's number on its cloth, 40 units square."""
    cloth, digit = CLOTHS[lane - 1]
    shape = box(-20, -20, 40, 40, 8)
    fill(c, shape, cloth)
    with inside(c, shape):
        stroke(c, shape, digit, 3, 0.4)
    text(c, str(lane), 0, 11.4, 33, digit, "number", 0.5)


def die_face(c: Canvas, event: str) -> None:
    """One face of an event die, 20 units square: an emblem, or chevrons that point up for good."""
    ground, ink, lean, count = FACES[event]
    fill(c, box(-10, -10, 20, 20, 4), ground)
    if event in EMBLEMS:
        with placed(c, 0j, 0.46):
            fill(c, EMBLEMS[event](), ink)
    for y in ((), (0,), (-3, 3))[count]:
        stroke(
            c,
            poly([-5 + (y + 2.4 * lean) * 1j, (y - 2.4 * lean) * 1j, 5 + (y + 2.4 * lean) * 1j], False),
            ink,
            2.6,
        )


def tie_token(c: Canvas) -> None:
    fill(c, oval(0j, 40), GOLD)
    fill(c, oval(0j, 35), NIGHT)
    for y in (-14, 5):
        fill(c, box(-19, y, 38, 9, 3), CREAM)


def duel_token(c: Canvas) -> None:
    with placed(c, 0j, 1, 10):
        fill(c, box(-19, -19, 38, 38, 9), NIGHT)
        fill(c, box(-16.5, -16.5, 33, 33, 7), "#fffdf6")
        for pip in PIPS[5]:
            fill(c, oval(pip * 8.5, 3.4), NIGHT)
