"""What the course is dressed in for the day: crowns, banners, drapes and balloons."""

from racegame.artspec.theme import GOLD, SHADE
from racegame.bake.course.cup.palette import BRONZE, GILT, MARBLE, ROYAL
from racegame.bake.course.trimmings import swag
from racegame.bake.ink import Canvas, Shape, box, edge, fill, line, linear, oval, placed, poly, solid, spline

CROWN = (-8 + 0j, -11 - 13j, -4.6 - 7j, -16j, 4.6 - 7j, 11 - 13j, 8 + 0j)
SWALLOWTAIL = (-13 + 0j, 13 + 0j, 13 + 62j, 52j, -13 + 62j)
ENVELOPE = (-50j, 30 - 41j, 44 - 10j, 32 + 24j, 10 + 50j, 10 + 50j)  # the right half of a balloon
GORES = (1, 0.74, 0.44, 0.15)  # the width of each pair of a balloon's stripes


def gild(c: Canvas, shape: Shape) -> None:
    """Paint a shape as rounded gold."""
    bounds = shape.computeTightBounds()
    fill(c, shape, linear(bounds.left() + 0j, bounds.right() + 0j, *GILT, stops=[0, 0.4, 0.72, 1]))


def crown(c: Canvas, foot: complex, size: float, colour: str = GOLD) -> None:
    """Draw a crown that is 18 tall at size 1."""
    with placed(c, foot, size):
        fill(c, poly(CROWN), colour)
        for tip in CROWN[1::2]:
            fill(c, oval(tip, 1.9), colour)
        fill(c, box(-8.5, 1, 17, 2.6, 1), colour)


def banner(c: Canvas, foot: complex, size: float, is_gold: bool) -> None:
    """Draw a gold or a blue banner on a pole that is 140 tall at size 1."""
    cloth, device = (GOLD, ROYAL) if is_gold else (ROYAL, GOLD)
    with placed(c, foot, size):
        line(c, [0j, -134j], MARBLE, 3)
        gild(c, oval(-137j, 4))
        with placed(c, -126j):
            solid(c, poly(SWALLOWTAIL), cloth, 4 + 0j, 0.16, 0.3)
            line(c, [-16 + 0j, 16 + 0j], BRONZE, 2.6)
            crown(c, 29j, 0.8, device)
            line(c, [-9 + 40j, 9 + 40j], device, 1.6)


def drape(c: Canvas, start: complex, width: float, drop: float, colour: str) -> None:
    """Draw a cloth that hangs between two points, with a gold hem."""
    hem = swag(start, start + width, drop, 12)
    fill(c, poly(hem), colour)
    line(c, swag(start, start + width, drop * 0.5, 12), SHADE, drop * 0.08, 0.18)
    line(c, hem, GOLD, drop * 0.2)


def balloon(c: Canvas, at: complex, size: float, colours: tuple[str, str]) -> None:
    """Draw a striped balloon whose envelope is 100 tall at size 1."""

    def envelope(width: float) -> Shape:
        right = [complex(point.real * width, point.imag) for point in ENVELOPE]
        return spline([*right, *(-point.conjugate() for point in reversed(right[1:]))])

    with placed(c, at, size):
        for side in (-1, 1):
            line(c, [side * 9 + 50j, side * 6 + 64j], "#5a4450", 1.2)
        solid(c, box(-8, 63, 16, 11, 3), "#a87044", 3 + 0j)
        for number, width in enumerate(GORES):
            fill(c, envelope(width), colours[number % 2])
        edge(c, envelope(1), 12 - 7j, SHADE, 0.16)
        fill(c, box(-11, 47, 22, 5, 2), BRONZE)
