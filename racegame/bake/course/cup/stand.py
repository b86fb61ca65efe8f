"""The royal grandstand. It has the measures of the other, so that one drawing of a crowd fills either."""

from random import Random

from racegame.artspec.course import PAVILION_WIDTH, STAND_LEFT, STAND_RIGHT, WING_LEFTS, WING_WIDTH
from racegame.artspec.theme import GOLD
from racegame.bake.course.crowd import BAY, EAVES, PARAPET
from racegame.bake.course.cup.palace import dome, mansard, pediment, wall, windows
from racegame.bake.course.cup.palette import CRIMSON, MARBLE, ROYAL
from racegame.bake.course.cup.regalia import drape, gild
from racegame.bake.course.people import person, speck
from racegame.bake.course.settings import Setting
from racegame.bake.course.trimmings import pennant
from racegame.bake.ink import Canvas, box, fill, linear, placed, solid, spline, stroke, text

BALCONY = 404
CURTAIN = (0j, 0j, 74 + 0j, 74 + 0j, 48 + 44j, 14 + 66j, 14 + 66j, 20 + 110j, 20 + 110j, 110j, 110j)


def wing(c: Canvas) -> None:
    """Draw a wing from its left end, without the gallery that its crowd fills."""
    for number, x in enumerate(range(BAY, WING_WIDTH, BAY)):
        pennant(c, x + 256j, 38, (GOLD, CRIMSON, MARBLE)[number % 3])
    mansard(c, WING_WIDTH / 2, eaves=EAVES - 4, half_width=WING_WIDTH / 2 + 26, height=38)
    fill(c, box(-28, EAVES - 7, WING_WIDTH + 56, 8, 3), MARBLE)
    fill(c, box(-10, PARAPET, WING_WIDTH + 20, 80), MARBLE)
    for number, x in enumerate(range(0, WING_WIDTH, BAY)):
        drape(c, complex(x, PARAPET + 2), BAY, 24, (ROYAL, CRIMSON)[number % 2])
    for x in (-26, WING_WIDTH + 26):
        dome(c, x + 282j, 27)
        wall(c, x - 24, 284, 48, 246)
        for top in (304, 356, 408):
            windows(c, range(x, x + 1), top, 34)


def royal_box(c: Canvas, s: Setting) -> None:
    """Draw the middle of the grandstand, centred on x = 0."""
    rng = Random(21)
    half = PAVILION_WIDTH / 2
    dome(c, 236j, 78)
    mansard(c, 0, eaves=268, half_width=half + 8, height=34)
    wall(c, -half, 270, PAVILION_WIDTH, 260)
    fill(c, box(-140, 296, 280, BALCONY - 296), linear(296j, BALCONY * 1j, *s.gallery))
    for y, size in ((BALCONY - 30, 1.2), (BALCONY - 14, 1.45)):
        for x in range(-108, 109, 24):
            with placed(c, complex(x + rng.uniform(-4, 4), y), size):
                speck(c, person(rng), rng.choice((0, 0, 1)), 0)
    for side in (-1, 1):
        curtain = spline([complex(side * (140 - point.real), 296 + point.imag) for point in CURTAIN])
        solid(c, curtain, CRIMSON, 6 - 4j, 0.22, 0.2)
        gild(c, box(side * 152 - 9, 284, 18, 246))
    for x in range(-140, 140, 56):
        drape(c, x + 294j, 56, 14, CRIMSON)
    pediment(c, 288j, 172, 54)
    fill(c, box(-168, BALCONY, 336, 46, 3), ROYAL)
    stroke(c, box(-164, BALCONY + 4, 328, 38, 2), GOLD, 2)
    text(c, "THE GOLD CUP", 0, BALCONY + 33, 29, "#ffd870", "title", 0.5, 6)


def grandstand(c: Canvas, s: Setting) -> None:
    for left in WING_LEFTS:
        with placed(c, left + 0j):
            wing(c)
    with placed(c, (STAND_LEFT + STAND_RIGHT) / 2 + 0j):
        royal_box(c, s)
