"""The woodland onlookers at the finish. They face left, toward the oncoming runners."""

from racegame.artspec.theme import BLUE, GOLD, RED, SHADE
from racegame.bake.ink import (
    Canvas,
    box,
    fill,
    inside,
    line,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    turn,
    union,
)
from racegame.bake.meadow.anatomy import DARK, GULLET, IVORY, PINK, WHITE
from racegame.bake.meadow.motion import swing
from racegame.bake.meadow.plants import BARK, shade_patch

FRAMES = 4


def flag(c: Canvas, hand: complex, degrees: float, colour: str) -> None:
    with placed(c, hand, 1, degrees):
        line(c, [6j, -62j], "#6d4630", 2.8)
        cloth = spline([-62j, -62j, -20 - 59j, -40 - 48j, -40 - 48j, -20 - 43j, -36j, -36j])
        solid(c, cloth, colour, 1 - 4j, 0.2)


def bead_eye(c: Canvas, at: complex, radius: float) -> None:
    fill(c, oval(at, radius, radius * 1.15), DARK)
    fill(c, oval(at + radius * (0.3 - 0.4j), radius * 0.35), WHITE)


def hedgehog(c: Canvas, wave: float) -> None:
    spines = poly([8 - 42j + (46 if i % 2 else 35) * turn(-140 + i * 9) for i in range(26)])
    solid(c, spines, "#6d4a3a", 5 - 5j)
    for foot in (-16 - 3j, 8 - 3j):
        fill(c, oval(foot, 10, 4.5), "#b9895c")
    body = spline([-46 - 56j, -24 - 68j, -4 - 73j, 14 - 54j, 20 - 22j, 2 - 4j, -22 - 12j, -26 - 42j])
    solid(c, body, "#f0d2a0", 3 - 4j, 0.16)
    solid(c, oval(6 - 68j, 6), "#dcb080", 1 - 2j, 0.16)
    fill(c, oval(-46 - 56j, 4.5), DARK)
    fill(c, oval(-8 - 50j, 6, 4), PINK, 0.6)
    bead_eye(c, -17 - 60j, 3.4)
    fill(c, spline([-32 - 49j, -32 - 49j, -17 - 51j, -17 - 51j, -22 - 42j]), GULLET)
    hand = -48 - 26j + 4j * wave
    flag(c, hand, -24 - 10 * wave, BLUE)
    line(c, [-6 - 32j, -26 - 23j, hand], "#d2a470", 8)


def mouse(c: Canvas, wave: float) -> None:
    coat = "#a89a9c"
    line(c, [10 - 8j, 30 - 8j, 36 - 24j, 44 - 34j + 4 * wave], PINK, 2.6)
    for foot in (-9 - 2j, 7 - 2j):
        fill(c, oval(foot, 7, 3), PINK)
    for ear in (-12 - 68j, 13 - 64j):
        solid(c, oval(ear, 13), coat, 2 - 2j, 0.2)
        fill(c, oval(ear + 1j, 8), PINK)
    body = union(oval(-21j, 16, 19), spline([-28 - 46j, -8 - 61j, 12 - 56j, 12 - 39j, -10 - 36j]))
    solid(c, body, coat, 3 - 4j, 0.2)
    fill(c, oval(-5 - 18j, 9, 12), IVORY)
    fill(c, oval(-28 - 46j, 3.4), PINK)
    bead_eye(c, -9 - 51j, 3)
    fill(c, oval(-12 - 41j, 4, 3), GULLET)
    hand = 22 - 38j
    flag(c, hand, 22 + 14 * wave, RED)
    line(c, [8 - 29j, hand], coat, 6)


def stump(c: Canvas) -> None:
    solid(
        c,
        spline([-42 + 2j, -42 + 2j, -30 - 16j, -28 - 44j, 28 - 44j, 30 - 16j, 42 + 2j, 42 + 2j]),
        BARK,
        9 + 0j,
    )
    for x in (-14, 2, 16):
        line(c, [x - 34j, x * 1.2 - 8j], SHADE, 2, 0.25)
    fill(c, oval(-46j, 29, 7), "#e6c482")


def owl(c: Canvas, wave: float) -> None:
    coat = "#a8744c"
    for side in (-1, 1):
        wing = [side * 22 - 46j, side * 22 - 46j + 22 * complex(side, 0.3 - 0.6 * wave)]
        solid(c, ribbon([*wing, wing[1] + 20 * complex(side, -wave)], (9, 11, 0)), "#80543c", 2 - 4j)
    tufts = (poly([side * 8 - 76j, side * 30 - 92j, side * 26 - 62j]) for side in (-1, 1))
    body = union(box(-29, -80, 58, 78, 27), *tufts)
    solid(c, body, coat, 5 - 4j, 0.22)
    with inside(c, body):
        fill(c, oval(-3 - 18j, 19, 22), IVORY)
    for mark in (-11 - 26j, 3 - 26j, -4 - 16j):
        line(c, [mark - 3, mark + 3j, mark + 3], coat, 1.8)
    for side in (-1, 1):
        fill(c, oval(side * 12.5 - 3 - 57j, 14), IVORY)
        fill(c, oval(side * 12.5 - 3 - 57j, 9.5), GOLD)
        bead_eye(c, side * 12.5 - 5.5 - 57j, 5.4)
        fill(c, oval(side * 10 - 2j, 7, 3.5), GOLD)
    fill(c, poly([-8 - 50j, 2 - 50j, -4 - 39j]), "#e07a2c")


def spectators(c: Canvas, frame: int) -> None:
    shade_patch(c, 116)
    with placed(c, 4 - 4j):
        stump(c)
    for draw, foot, lag, bounce in (
        (owl, 4 - 50j, 0, 3),
        (hedgehog, -66 + 4j, 1, 7),
        (mouse, 76 + 5j, 2, 14),
    ):
        wave = swing(frame + lag + 0.25, FRAMES).real
        with placed(c, foot - bounce * max(0, wave) * 1j, squash=1 + 0.04 * wave):
            draw(c, wave)
