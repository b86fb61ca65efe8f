"""The four trainers, each in a round frame and dressed in the colour of their kind of face."""

from collections.abc import Callable
from random import Random

from racegame.artspec.theme import CREAM, GOLD, RED, SHADE
from racegame.bake.hall.pieces import FACES
from racegame.bake.hall.shapes import lightning, mirrored
from racegame.bake.ink import (
    Canvas,
    box,
    cut,
    edge,
    fill,
    inside,
    line,
    mix,
    moved,
    oval,
    placed,
    poly,
    radial,
    ribbon,
    solid,
    spline,
    stroke,
    turn,
    union,
)
from racegame.bake.season.features import brows, bust, collar, eyes, grin, head, lips, wrinkles
from racegame.bake.season.materials import leaf, raised

RADIUS = 110


def stride(c: Canvas) -> None:
    """An old hand, in pearls and a quilted jacket."""
    skin, hair = "#f2c4a2", "#e4e0e6"
    curls = [oval(-22j + 41 * turn(degrees), 16) for degrees in range(-205, 26, 23)]
    solid(c, oval(4 - 76j, 20, 14), "#ccc6d4", 4 - 4j, 0.2)
    solid(c, union(*curls, oval(-22j, 40)), hair, 5 - 5j, 0.2)
    coat = bust(c, FACES["finds_stride"][0], 74)
    with inside(c, coat):
        for x in range(-150, 151, 20):
            for lean in (-70, 70):
                line(c, [x + 44j, x + lean + 114j], "#2f8a68", 1.2, 0.45)
    collar(c, skin, "#2f8a68", CREAM)
    for degrees in range(10, 171, 16):
        solid(c, oval(47j + 20 * turn(degrees), 3.3), "#fffaf0", 1 - 1j, 0.35)
    head(c, skin, 36, 27)
    for sweep in ([10 - 58j, -16 - 48j, -38 - 24j], [8 - 58j, 28 - 47j, 39 - 26j]):
        solid(c, ribbon(sweep, (8, 12, 3)), hair, -3j, 0.16)
    wrinkles(c, skin)
    eyes(c, "#4c7f96", 4)
    brows(c, "#a09aa8", 1.8, (2, 2))
    lips(c, "#c84c58", 0)
    for side in (-1, 1):
        fill(c, oval(side * 16 - 11j, 13), "#ffffff", 0.18)
        stroke(c, oval(side * 16 - 11j, 13), "#a8641e", 2)
        solid(c, oval(side * 38 + 5j, 3.8), "#fffaf0", 1 - 1j)
    line(c, [-3 - 13j, -15j, 3 - 13j], "#a8641e", 2)


def burst(c: Canvas) -> None:
    """A young sprint trainer, never without his stopwatch."""
    skin, hair = "#96603e", "#2a1e2a"
    curls = [oval(-42j + complex(33 * z.real, 30 * z.imag), 12) for z in map(turn, range(-200, 21, 20))]
    solid(c, union(*curls, oval(-42j, 34)), hair, 4 - 4j, rim=0.3)
    bust(c, "#17804e", 86)
    for side in (-1, 1):
        for drop in (0, 7):
            line(
                c,
                [
                    side * 34 + (55 + drop) * 1j,
                    side * 62 + (64 + drop) * 1j,
                    side * 82 + (86 + drop * 2) * 1j,
                ],
                CREAM,
                3,
            )
    collar(c, skin, FACES["burst"][0], CREAM)
    line(c, [-18 + 48j, -12 + 62j, 69j, 12 + 62j, 18 + 48j], RED, 2.4)
    raised(c, union(oval(80j, 12), box(-3, 64, 6, 6, 1)), GOLD, 1.5)
    fill(c, oval(80j, 9), "#fffaf0")
    stroke(c, poly([73j, 80j, 4 + 83j], False), SHADE, 1.4)
    head(c, skin, 36, 29)
    fill(c, cut(oval(-34j, 38, 29), box(-31, -43, 62, 60, 11), box(-50, -22, 100, 40)), hair)
    eyes(c, "#3a2218", 5)
    brows(c, hair, 2.8, (2, 5))
    grin(c)


def kick(c: Canvas) -> None:
    """A schemer, who waits until the last furlong."""
    skin, hair, violet = "#d39a6c", "#261c30", FACES["kick"][0]
    solid(c, spline(mirrored([-62j, 40 - 44j, 48 + 0j, 50 + 34j, 24 + 44j])), hair, 4 - 4j, rim=0.25)
    bust(c, violet, 74)
    collar(c, skin, "#4c2a86", "#261c30")
    with placed(c, 77j, 0.62):
        raised(c, lightning(), GOLD, 1.6)
    head(c, skin, 34, 22)
    fill(c, ribbon([14 - 52j, -20 - 40j, -37 - 6j], (10, 11, 0)), hair)
    fill(c, ribbon([14 - 52j, 31 - 36j, 37 - 8j], (8, 7, 0)), hair)
    eyes(c, "#4a2c1c", 3.6, lashes=True)
    brows(c, hair, 1.9, (-1, 4))
    lips(c, "#9c2440", 3)
    for side in (-1, 1):
        stroke(c, oval(side * 37 + 12j, 6, 9), GOLD, 2.4)
    with placed(c, -2 - 47j, 1, -10):
        for lean, colour in ((0, GOLD), (20, CREAM)):
            with placed(c, 26 - 8j, 0.85, lean + 12):
                solid(c, ribbon([0j, 9 - 20j, 28 - 34j], (1.5, 7, 0)), colour, 2 - 2j, 0.15)
        solid(c, oval(1j, 72, 12), violet, -4j, 0.35)
        solid(c, spline(mirrored([-36j, 28 - 30j, 37 - 2j, 37 - 2j, 2j])), "#8654cc", 8 - 1j)
        line(c, [-33 - 7j, -3j, 33 - 7j], "#35205e", 9)
        raised(c, oval(26 - 6j, 6), GOLD, 1.5)


def mud(c: Canvas) -> None:
    """A farmer, who prays for rain."""
    skin, whiskers, rng = "#e8a684", "#c8642e", Random(2)
    coat = bust(c, FACES["mud"][0], 94)
    cap = spline([-45 - 32j, -48 - 52j, -22 - 73j, 20 - 74j, 50 - 56j, 45 - 32j, -42j])
    collar(c, skin, "#54321e", "#e6c670")
    head(c, skin, 39, 34)
    jaw = [oval(6j + complex(33 * z.real, 38 * z.imag), 11) for z in map(turn, range(0, 181, 18))]
    solid(c, cut(union(*jaw, oval(20j, 34, 28)), oval(-10j, 33, 22)), whiskers, 4 - 4j, 0.22, 0.3)
    fill(c, oval(22j, 11, 7), "#6a2030")
    fill(c, oval(26j, 7, 3), "#e0706c")
    line(c, [6 + 22j, 34 + 22j, 58 + 12j], "#f4dc84", 2)
    fill(c, ribbon([52 + 15j, 62 + 10j, 73 + 1j], (1, 4, 0)), "#f4dc84")
    for side in (-1, 1):
        solid(c, ribbon([side * 3 + 12j, side * 15 + 17j, side * 31 + 12j], (5, 6.5, 0)), "#e08440", -2j, 0.3)
    solid(c, oval(1 + 3j, 9.5, 8), "#e08870", 2 - 2j, 0.15)
    eyes(c, "#4a7a50", 3.6)
    brows(c, whiskers, 3.8, (0, 0))
    solid(c, cap, "#94663c", 6 - 5j)
    for cloth in (coat, cap):
        with inside(c, cut(cloth, box(-44, -20, 88, 130))):
            for step in range(-99, 110, 11):
                line(c, [step - 80j, step + 110j], "#e6c670", 1, 0.25)
                line(c, [-99 + step * 1j, 99 + step * 1j], SHADE, 1.6, 0.18)
    solid(c, spline([-46 - 32j, -46 - 32j, -48j, 46 - 32j, 46 - 32j, -33j]), "#6a4226", -3j, rim=0.5)
    for at in (-27 - 1j, -23 + 3j, 58 + 76j, 50 + 86j, 64 + 84j, -56 + 80j):
        fill(c, oval(at, rng.uniform(1.4, 2.4) * (1 + at.imag / 90)), "#4a2c1c", 0.8)


TRAINERS: dict[str, tuple[Callable[[Canvas], None], str]] = {
    "stride": (stride, "#3f7f8c"),
    "burst": (burst, "#f0b048"),
    "kick": (kick, "#e8907c"),
    "mud": (mud, "#6f9aa8"),
}


def portrait(c: Canvas, kind: str) -> None:
    sitter, ground = TRAINERS[kind]
    whole, picture = oval(0j, RADIUS), oval(0j, RADIUS - 8)
    fill(c, moved(whole, 4j), "#0a0810", 0.45, 3)
    fill(c, picture, radial(10 - 20j, 125, mix(ground, CREAM, 0.65), ground))
    with inside(c, picture):
        for degrees in range(0, 360, 20):
            fill(c, poly([0j, 120 * turn(degrees), 120 * turn(degrees + 10)]), CREAM, 0.12)
        with placed(c, 3j, 1.06):
            sitter(c)
    edge(c, picture, -2 + 4j, SHADE, 0.25)
    solid(c, cut(whole, oval(0j, RADIUS - 9)), leaf(90), 1.2 - 1.6j, 0.35, 1)
