"""The patterns on a jockey's jersey, and the flat icon that shows them."""

from racegame.artspec.looks import Pattern
from racegame.artspec.theme import NIGHT, SHADE
from racegame.bake.horse.palette import Palette
from racegame.bake.ink import Canvas, Shape, box, edge, fill, inside, oval, placed, poly, spline, stroke

CHEVRON = (-1 - 0.7j, 0j, 1 - 0.7j, 1 - 0.38j, 0.32j, -1 - 0.38j)

# Over the square from -1 to 1, with the collar toward negative y.
MOTIFS: dict[Pattern, list[Shape]] = {
    "hoops": [box(-2, y, 4, 0.3) for y in (-0.62, -0.02, 0.58)],
    "spots": [
        oval(complex(x * 0.62 + y % 2 * 0.31, y * 0.5), 0.17) for x in range(-2, 2) for y in range(-1, 3)
    ],
    "sash": [poly([-1 - 1.4j, 1 + 0.8j, 1 + 1.45j, -1 - 0.75j])],
    "chevrons": [poly([point + 1j * y for point in CHEVRON]) for y in (-0.3, 0.4)],
    "stripes": [box(x - 0.11, -2, 0.22, 4) for x in (-0.46, 0, 0.46)],
    "checks": [
        box(x * 0.48, y * 0.48, 0.48, 0.48) for x in range(-2, 2) for y in range(-2, 3) if (x + y) % 2
    ],
}

SIDE = (0.2 - 0.98j, 0.2 - 0.98j, 0.58 - 0.82j, 0.66 - 0.4j, 0.56 + 0.3j, 0.56 + 0.92j, 0.56 + 0.92j)
CUFF = (1.06 + 0.74j, 1.06 + 0.74j, 0.8 + 0.76j, 0.8 + 0.76j)
SLEEVE = (0.5 - 0.86j, 0.82 - 0.62j, 1.08 + 0.1j, *CUFF, 0.74 + 0.1j, 0.5 - 0.3j)
ICON_SCALE = 35


def motif(c: Canvas, palette: Palette) -> None:
    for shape in MOTIFS[palette.pattern]:
        fill(c, shape, palette.trim)


def mirrored(points: tuple[complex, ...]) -> list[complex]:
    return [-point.conjugate() for point in reversed(points)]


def icon(c: Canvas, palette: Palette) -> None:
    torso = spline([*SIDE, 1j, *mirrored(SIDE), -0.82j])
    with placed(c, 0j, ICON_SCALE):
        for sleeve in (spline(SLEEVE), spline(mirrored(SLEEVE))):
            stroke(c, sleeve, NIGHT, 0.08)
            fill(c, sleeve, palette.silk)
            with inside(c, sleeve):
                fill(c, box(-2, 0.52, 4, 1), palette.trim)
        stroke(c, torso, NIGHT, 0.08)
        fill(c, torso, palette.silk)
        with inside(c, torso):
            motif(c, palette)
        edge(c, torso, -0.18 + 0j, SHADE, 0.18)
