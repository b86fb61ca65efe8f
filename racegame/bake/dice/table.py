"""The dice table and what stands on it."""

import math

from racegame.artspec.stage import HOUSE_RING, PLAYER_RING, STAKE_SPOT
from racegame.artspec.theme import GOLD, NIGHT, PINE
from racegame.bake.hall.furniture import felt, rail, wood
from racegame.bake.ink import (
    Canvas,
    box,
    cut,
    fill,
    font,
    inside,
    linear,
    moved,
    oval,
    paint,
    placed,
    poly,
    radial,
    ribbon,
    solid,
    stroke,
    text,
    turn,
    union,
)

PRINT = "#f0d08a"

# A cup's leather from shadow to highlight, its rim and its lining.
TAN = (("#40201e", "#743a26", "#b46a38", "#7c4028"), "#a45c32", "#8c2c2a")
BLACK = (("#16141e", "#2a2836", "#55526a", "#2e2b3a"), "#47445a", "#8c2c2a")


def arc_text(c: Canvas, words: str, centre: complex, radius: float, size: float) -> None:
    widths = [font("label", size).measureText(letter) + 5 for letter in words]
    along = -sum(widths) / 2
    for letter, width in zip(words, widths, strict=True):
        with placed(c, centre, 1, -math.degrees((along + width / 2) / radius)):
            text(c, letter, 0, radius, size, PRINT, align=0.5)
        along += width


def table(c: Canvas) -> None:
    c.drawPaint(paint(radial(960 + 400j, 1200, PINE, "#0c161c")))
    wood(c, box(4, 124, 1912, 1100, 300))
    cloth = box(48, 168, 1824, 1010, 258)
    stroke(c, cloth, "#d9a54e", 8)
    felt(c, cloth, 960 + 480j)
    with inside(c, cloth):
        fill(c, cut(box(-100, 0, 2120, 1300), moved(cloth, 14j)), "#06181c", 0.7, 14)
    stroke(c, box(84, 204, 1752, 930, 224), PRINT, 2, 0.45)
    for ring, motto in ((PLAYER_RING, "ANY PAIR BEATS A TOTAL"), (HOUSE_RING, "A TIE RETURNS THE STAKE")):
        stroke(c, oval(complex(*ring), 262, 196), PRINT, 3, 0.55)
        stroke(c, oval(complex(*ring), 250, 184), PRINT, 1.5, 0.45, (3, 9))
        arc_text(c, motto, complex(*ring) - 170j, 408, 25)
    stroke(c, oval(complex(*STAKE_SPOT), 136, 72), PRINT, 3, 0.7)
    rail(c)


def cup(c: Canvas, colours: tuple[tuple[str, ...], str, str], degrees: float) -> None:
    leather, rim, lining = colours
    with placed(c, -60j, 0.86, degrees), placed(c, 70j):
        body = union(poly([-80 - 150j, 80 - 150j, 64 + 0j, -64 + 0j]), oval(0j, 64, 44))
        fill(c, body, linear(-80 + 0j, 80 + 0j, *leather, stops=[0, 0.4, 0.78, 1]))
        with inside(c, body):
            for y, rx in ((-124, 78), (-16, 67)):
                with inside(c, box(-90, y, 180, 90)):
                    stroke(c, oval(y * 1j, rx, rx * 0.7), PRINT, 2, 0.8, (7, 5))
        fill(c, poly([-52j, 13 - 30j, -8j, -13 - 30j]), PRINT, 0.85)
        solid(c, oval(-150j, 82, 57), rim, 3 - 4j)
        fill(c, oval(-150j, 71, 47), linear(-70 - 180j, 50 - 120j, lining, "#240e16"))


def cup_shadow(c: Canvas) -> None:
    fill(c, ribbon([0j, -36 + 14j, -64 + 26j], (46, 48, 50)), "#06181c", 0.4, 12)


def plaque(c: Canvas, won: bool) -> None:
    shape = poly([-150 - 46j, 150 - 46j, 178 + 0j, 150 + 46j, -150 + 46j, -178 + 0j])
    if won:
        fill(c, shape, GOLD, 0.55, 22)
    fill(c, moved(shape, 6j), "#06181c", 0.4, 5)
    fill(c, shape, linear(-46j, 46j, "#fbd06a", "#eda532") if won else NIGHT)
    with inside(c, shape):
        stroke(c, shape, "#fff0c0" if won else PRINT, 5, 0.7)


def flare(c: Canvas, grown: float) -> None:
    """Rays under a pair, spreading as `grown` goes from 0 to 1."""
    reach = 330 * (1 - (1 - grown) ** 2)
    with placed(c, 0j, 1, 0, 0.72):
        fill(c, oval(0j, reach), radial(0j, reach, "#fff0b0d0", "#f2b54460", "#f2b54400"))
        for ray in range(16):
            middle = ray * 22.5 + grown * 14
            wedge = poly([0j, reach * turn(middle - 5), reach * turn(middle + 5)])
            fill(c, wedge, radial(0j, reach, "#fff6d0ff", "#ffd97a90", "#f2b54400"))
