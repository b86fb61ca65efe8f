"""The far rail in its drapes, and the gilded arch that is the winning post."""

from random import Random

from racegame.artspec.stage import WIDTH
from racegame.artspec.theme import CREAM, GOLD, RED
from racegame.bake.course import track
from racegame.bake.course.cup.palette import BRONZE, CRIMSON, GILT, MARBLE, ROYAL
from racegame.bake.course.cup.regalia import crown, drape, gild
from racegame.bake.course.light import out_of_focus
from racegame.bake.course.settings import Setting
from racegame.bake.course.trimmings import garland, swag
from racegame.bake.course.trophy import cup
from racegame.bake.ink import (
    Canvas,
    box,
    fill,
    line,
    linear,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    stroke,
    text,
    turn,
)

ARCH_HALF_WIDTH = 76
ARCH_SPRING = -236  # the y at which the arch leaves its columns


def draped_rail(c: Canvas, s: Setting, foot: float, size: float, spacing: int) -> None:
    """Draw a rail with two drapes between each two posts."""
    width = spacing // 2
    for number, x in enumerate(range(-width, WIDTH + width, width)):
        drape(c, complex(x, foot - 39 * size), width, 17 * size, (ROYAL, GOLD)[number % 2])
    track.rail(c, s, foot, size, spacing)


def far_rail(c: Canvas, s: Setting) -> None:
    track.hedge(c, s, foot=462, size=1)
    draped_rail(c, s, foot=480, size=0.78, spacing=160)


def close_far_rail(c: Canvas, s: Setting) -> None:
    with out_of_focus(c, 3):
        track.hedge(c, s, foot=598, size=5 / 3)
    with out_of_focus(c, 1.6):
        draped_rail(c, s, foot=626, size=1.7, spacing=384)


def column(c: Canvas, foot: complex, width: float, height: float) -> None:
    """Draw a fluted gold column on a marble plinth."""
    with placed(c, foot):
        shaft = box(-width / 2, -height, width, height)
        gild(c, shaft)
        for flute in (-0.25, 0, 0.25):
            line(c, [complex(width * flute, y) for y in (0, -height)], BRONZE, width / 18, 0.6)
        stroke(c, shaft, "#8c5424", width / 20)
        for top in (-height, -width * 1.9):
            gild(c, box(-width * 0.72, top, width * 1.44, width * 0.4, width * 0.12))
        solid(c, box(-width * 0.8, -width * 1.5, width * 1.6, width * 1.5, 2), MARBLE, width * 0.4 + 0j, 0.18)
        crown(c, -width * 0.5j, width / 28, ROYAL)


def post(c: Canvas, s: Setting) -> None:
    """Draw the arch, with a red pole under its middle that marks the line itself."""
    fill(c, oval(-2 + 1j, 104, 7), s.rough[0], 0.35)
    solid(c, box(-4, -204, 8, 204), RED, 2 + 0j)
    bow = [ARCH_SPRING * 1j + ARCH_HALF_WIDTH * turn(angle) for angle in range(180, 361, 15)]
    for angle in range(195, 346, 15):
        ray = [ARCH_SPRING * 1j + reach * turn(angle) for reach in (80, 90, 108)]
        fill(c, ribbon(ray, (6, 6, 0)), GOLD)
    fill(c, poly(bow), ROYAL)
    line(c, bow, "#8c5424", 21)
    line(c, bow, linear(-90 + 0j, 90 + 0j, *GILT), 18)
    with placed(c, (ARCH_SPRING - 3) * 1j, 0.34):
        cup(c)
    for side in (-1, 1):
        column(c, side * ARCH_HALF_WIDTH + 0j, 22, 202)
    gild(c, box(-100, ARCH_SPRING - 2, 200, 40, 4))
    fill(c, box(-95, ARCH_SPRING + 2, 190, 32, 2), CRIMSON)
    text(c, "FINISH", 0, ARCH_SPRING + 28, 28, CREAM, "number", 0.5, 11)
    garland(c, swag(-34 - 12j, 34 - 12j, -8, 5), 8, Random(2))
