"""The parts that portraits share. A head is about 100 high, with its nose near the origin."""

from racegame.artspec.theme import RED, SHADE
from racegame.bake.hall.shapes import mirrored
from racegame.bake.ink import Canvas, Shape, box, fill, inside, line, mix, oval, poly, ribbon, solid, spline

DARK, WHITE, CREASE = "#2e1c28", "#fffaf0", "#701c34"


def bust(c: Canvas, colour: str, reach: float) -> Shape:
    """Returns the coat, for a pattern."""
    coat = spline(mirrored([20 + 46j, reach - 22 + 61j, reach + 90j, reach + 130j]))
    solid(c, coat, colour, 10 - 3j, 0.22, 0.45)
    return coat


def collar(c: Canvas, skin: str, colour: str, shirt: str) -> None:
    fill(c, poly(mirrored([20 + 45j, 20 + 116j])), shirt)
    fill(c, box(-17, 16, 34, 48, 16), skin)
    fill(c, oval(33j, 17, 15), CREASE, 0.25)
    for side in (-1, 1):
        corners = ((17, 42), (37, 56), (31, 68), (37, 73), (0, 118), (15, 72))
        solid(c, poly([complex(side * x, y) for x, y in corners]), colour, 2 - 2j, 0.25, 0.4)


def head(c: Canvas, skin: str, width: float, jaw: float) -> None:
    for side in (-1, 1):
        solid(c, oval(side * (width + 1) - 5j, 6.5, 10), mix(skin, CREASE, 0.12), 2 - 1j, 0.12, 0.4)
    shape = spline([-60j, *mirrored([width - 6 - 46j, width - 12j, jaw + 22j, 7 + 39j])])
    solid(c, shape, skin, 6 - 2j, 0.14, 0.5)
    for side in (-1, 1):
        fill(c, oval(side * 22 + 6j, 8, 5.5), RED, 0.2, 2)
    fill(c, spline([-1 - 12j, -1 - 12j, -7 + 4j, 1 + 9j, 8 + 5j, 8 + 5j, -2 + 4j]), CREASE, 0.3)


def eyes(c: Canvas, iris: str, opening: float, lashes: bool = False) -> None:
    for side in (-1, 1):
        at = side * 16 - 11j
        lid = [at - 8 + 1j, at - opening * 1j, at + 8 + 1j]
        eye = spline([lid[0], *lid, lid[2], at + opening * 0.85j])
        fill(c, eye, WHITE)
        with inside(c, eye):
            fill(c, oval(at + 0.8, 4.4), iris)
            fill(c, oval(at + 0.8, 2.3), DARK)
        fill(c, oval(at + 2.4 - 1.4j, 1.2), "#ffffff")
        line(c, lid, DARK, 2.4 if lashes else 1.7)
        if lashes:
            fill(c, ribbon([at + side * 4 - 2.6j, at + side * 8.5, at + side * 13 - 3.5j], (1, 1.5, 0)), DARK)


def brows(c: Canvas, colour: str, weight: float, lifts: tuple[float, float]) -> None:
    for side, lift in zip((-1, 1), lifts, strict=True):
        arch = [side * 8 - (21 + lift / 2) * 1j, side * 18 - (24 + lift) * 1j, side * 28 - (20 + lift) * 1j]
        fill(c, ribbon(arch, (weight * 0.8, weight, 0)), colour)


def wrinkles(c: Canvas, skin: str) -> None:
    for side in (-1, 1):
        line(c, [side * 12 + 7j, side * 17 + 13j, side * 18 + 21j], mix(skin, CREASE, 0.25), 1.2)
    line(c, [-6 + 32j, 33.5j, 6 + 32j], mix(skin, CREASE, 0.25), 1.2)


def lips(c: Canvas, colour: str, smirk: float) -> None:
    left, right = -13 + 18j, complex(13, 18 - smirk)
    fill(c, spline([left, left, -4 + 16.5j, 17.5j, 4 + 16j, right, right, 6 + 25j, -5 + 25.5j]), colour)
    line(c, [left, 21j, right], mix(colour, SHADE, 0.6), 1.3)


def grin(c: Canvas) -> None:
    mouth = spline([-17 + 14j, -17 + 14j, 16j, 18 + 13j, 18 + 13j, 10 + 27j, -8 + 27j])
    fill(c, mouth, "#561a2a")
    with inside(c, mouth):
        fill(c, oval(1 + 30j, 9, 5), "#d8605c")
        fill(c, oval(13j, 22, 8.5), WHITE)
