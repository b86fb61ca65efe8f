"""The tack that is woven or sewn."""

from itertools import product

from racegame.artspec.theme import BLUE, CREAM, GOLD, NIGHT, PAPER, RED, SHADE
from racegame.bake.course.trimmings import star
from racegame.bake.hall.shapes import mirrored
from racegame.bake.ink import (
    Canvas,
    box,
    fill,
    inside,
    line,
    moved,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    stroke,
)
from racegame.bake.season.materials import BRONZE, GLEAM, raised
from racegame.bake.season.tack.medallion import GREEN, NAVY, PLUM, Piece
from racegame.bake.season.tack.saddlery import TAN, outlined, tube

PATCHES = (RED, CREAM, BLUE, GOLD, "#3aa878", "#f09ab0", BLUE, RED, CREAM)


def blanket(c: Canvas) -> None:
    """A striped wool rug, hung over a rail."""
    tube(c, [-42 - 22j, 42 - 22j], TAN, 6)
    raised(c, box(-24, -24, 54, 55, 4), "#c88c28", 2)
    front = box(-29, -28, 56, 52, 6)
    for x in range(-26, 27, 5):
        line(c, [x + 22j, x + 30j], CREAM, 2.2)
    raised(c, front, "#f8c648", 2.5)
    with inside(c, front):
        for y, colour in ((-3, NIGHT), (5, RED), (13, NAVY)):
            fill(c, box(-30, y, 60, 5.4), colour)
        fill(c, ribbon([-14 - 24j, -16 + 0j, -15 + 26j], (0, 2, 3)), SHADE, 0.14)
        fill(c, box(-30, -26, 60, 3), GLEAM, 0.6)


def sponsors_cloth(c: Canvas) -> None:
    """A saddle cloth with a crest, and the coins that it earns."""
    spine = [-34 - 24j, -34 - 24j, -4 - 19j, 26 - 30j, 26 - 30j]
    cloth = spline([*spine, 33 - 6j, 29 + 18j, 18 + 23j, -25 + 23j, -34 + 15j])
    raised(c, cloth, CREAM, 2.5)
    with inside(c, cloth):
        stroke(c, cloth, RED, 9)
    crown = poly(mirrored([-12j, 6 - 1j, 15 - 8j, 12 + 11j]))
    raised(c, moved(crown, -5 + 0j), PLUM, 1)
    for y in (31, 25, 19, 13):
        fill(c, box(6, y - 3, 26, 9, 4.5), BRONZE)
        solid(c, oval(complex(19, y - 1), 13, 5), "#ffd868", 0.6 - 0.8j)


def patchwork(c: Canvas) -> None:
    quilt = box(-30, -30, 60, 60, 7)
    with placed(c, 0j, degrees=14):
        raised(c, outlined(quilt, 5), PAPER, 2)
        with inside(c, quilt):
            for (y, x), colour in zip(product((-30, -10, 10), repeat=2), PATCHES, strict=True):
                solid(c, box(x, y, 20, 20), colour, 1.5 - 1.5j, shade=0.2)
                if colour == CREAM:
                    fill(c, star(complex(x + 10, y + 10), 6.5), RED)
                elif colour == BLUE:
                    for dot in product((6, 14), repeat=2):
                        fill(c, oval(complex(x, y) + complex(*dot), 1.8), CREAM)
            for seam in (-10, 10):
                stroke(c, poly([seam - 30j, seam + 30j], closed=False), NIGHT, 4, 0.8, dash=(1.1, 4))
                stroke(c, poly([seam * 1j - 30, seam * 1j + 30], closed=False), NIGHT, 4, 0.8, dash=(1.1, 4))


PIECES = {
    "blanket": Piece(blanket, GREEN),
    "sponsors_cloth": Piece(sponsors_cloth, NAVY),
    "patchwork": Piece(patchwork, PLUM),
}
