"""The furniture of the course, each piece drawn from its foot."""

import math
from itertools import pairwise
from random import Random

from racegame.artspec.theme import BLUE, CREAM, GOLD, MINT, NIGHT, RED, SHADE
from racegame.bake.ink import (
    Canvas,
    box,
    fill,
    inside,
    line,
    mix,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    stroke,
    text,
    turn,
)
from racegame.bake.meadow.motion import swing
from racegame.bake.meadow.plants import GRASS, shade_patch, tuft

WOOD, TWINE, TAPE_BACK = "#8d5a34", "#e6c482", "#a82f2a"
SIGN_BOARD = 1 - 68j

FAR_STAKE, NEAR_STAKE, TAPE_HEIGHT = 22 - 36j, -22 + 40j, 90
# For each frame after the snap: a half's direction at the stake, its bend from there to the tip, its ripple.
TAPE_FLIGHT = (
    (20, -30, 10),
    (-8, -26, 34),
    (-4, 8, 42),
    (14, 20, 38),
    (42, 16, 28),
    (68, 18, 16),
    (66, 38, 6),
)


def pole(c: Canvas, height: float, girth: float) -> None:
    shade_patch(c, girth * 5)
    spine = [-girth * 0.6j, 1.5 - height * 0.35j, -1 - height * 0.7j, -height * 1j]
    solid(c, ribbon(spine, (girth, girth * 0.9, girth * 0.85, girth * 0.75)), WOOD, complex(girth * 0.8))
    for y in range(30, round(height) - 30, 52):
        line(c, [y % 3 - 1 - y * 1j, y % 3 - 1 - (y + 18) * 1j], SHADE, 1.3, 0.3)
    tuft(c, 4j, girth / 14, GRASS, Random(height))


def lashing(c: Canvas, at: complex, girth: float) -> None:
    for y in (-3j, 0j, 3j):
        line(c, [at + y - girth + 1j, at + y + girth - 1j], TWINE, 2.2)


def sign(c: Canvas, square: int) -> None:
    pole(c, 92, 5)
    with placed(c, SIGN_BOARD):
        solid(c, poly([-29 - 20j, 25 - 20j, 42 + 0j, 25 + 22j, -29 + 22j]), CREAM, -4j, 0.2)
        text(c, str(square), 1, 11, 32, "#5a3826", "number", 0.5)


def billow(along: float, across: float, length: float) -> complex:
    """A point on a flag that flies to the right of its hoist."""
    return complex(along * length, across + length * along * (0.07 * math.sin(along * 8) + 0.06))


def start_post(c: Canvas) -> None:
    pole(c, 230, 6)
    steps = [i / 20 for i in range(21)]
    with placed(c, 4 - 192j):
        hem = [[billow(t, side * 32 * (1 - t), 120) for t in steps] for side in (-1, 1)]
        flag = poly(hem[0] + hem[1][::-1])
        solid(c, flag, RED, 2 - 6j)
        with inside(c, flag):
            fill(c, ribbon([billow(t, 0, 120) for t in steps], [9 * (1 - t) for t in steps]), CREAM)
    for y in (-220j, -164j):
        lashing(c, y, 6)


def bunting(c: Canvas, top: complex, peg: complex) -> None:
    def cord(t: float) -> complex:
        return top + (peg - top) * t + 34j * math.sin(math.pi * t)

    line(c, [cord(i / 10) for i in range(11)], TWINE, 2)
    solid(c, box(peg.real - 3, peg.imag - 6, 6, 20, 2), WOOD, 3 + 0j)
    for i in range(8):
        a, b = cord(0.05 + i * 0.1), cord(0.13 + i * 0.1)
        tip = (a + b) / 2 + 26j + math.copysign(12, top.real - peg.real)
        solid(c, poly([a, b, tip]), (RED, CREAM, BLUE, GOLD, MINT)[i % 5], 2 - 2j, 0.15)


def finish_post(c: Canvas) -> None:
    for peg in (-170 - 14j, 170 - 14j):
        bunting(c, -286j, peg)
    pole(c, 386, 9)
    solid(c, oval(-392j, 11), GOLD, 3 - 4j)
    columns, rows, length, cell = 7, 4, 150, 20
    with placed(c, 6 - 376j):
        for column, row in ((k, r) for k in range(columns) for r in range(rows)):
            steps = [(column + i / 4) / columns for i in range(5)]
            upper, lower = ([billow(t, r * cell, length) for t in steps] for r in (row, row + 1))
            fold = 0.1 + 0.1 * math.cos(steps[2] * 8)
            fill(c, poly(upper + lower[::-1]), mix(NIGHT if (column + row) % 2 else "#fffaf0", SHADE, fold))
    for y in (-370j, -300j, -286j):
        lashing(c, y, 8)


def tape_half(c: Canvas, knot: complex, frame: int, lag: float) -> None:
    degrees, bend, ripple = TAPE_FLIGHT[frame - 1]
    spine = [knot]
    for link in range(8):
        wave = ripple * swing(link - frame * 1.6 + lag, 6).imag
        spine.append(spine[-1] + 8.5 * turn(degrees + bend * link / 7 + wave))
    # A flat strip that twists as it flies: its width swells and pinches, and its back is darker.
    twists = [swing(link + frame * 2 + lag, 11).real if link else 0.8 for link in range(len(spine))]
    across = [7j * twist * turn(degrees + bend / 2) for twist in twists]
    line(c, spine, TAPE_BACK, 2)
    for (a, a_half), (b, b_half) in pairwise(zip(spine, across, strict=True)):
        facet = poly([a - a_half, b - b_half, b + b_half, a + a_half])
        colour = RED if ((a_half + b_half) / turn(degrees + bend / 2)).imag > 0 else TAPE_BACK
        fill(c, facet, colour)
        stroke(c, facet, colour, 1)


def tape(c: Canvas, frame: int) -> None:
    far, near = (stake - TAPE_HEIGHT * 1j for stake in (FAR_STAKE, NEAR_STAKE))
    with placed(c, FAR_STAKE):
        pole(c, TAPE_HEIGHT + 12, 4.5)
    if frame:
        tape_half(c, far, frame, 0)
        tape_half(c, near, frame, 2)
    else:
        solid(c, ribbon([far, (far + near) / 2 + 5 + 4j, near], (4, 4.5, 4.5)), RED, 2 - 3j)
    with placed(c, NEAR_STAKE):
        pole(c, TAPE_HEIGHT + 12, 5)
    for knot in (far, near):
        solid(c, box(knot.real - 7, knot.imag - 6, 14, 12, 4), RED, 2 - 3j)
