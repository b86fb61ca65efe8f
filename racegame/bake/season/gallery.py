"""The trophy room. Cream lettering goes on its wall, so even the pools of light are dim."""

from random import Random

from racegame.artspec.stage import BLEED_Y
from racegame.artspec.theme import GOLD, SUN
from racegame.bake.course.circle import BOTTOM, LEFT, RIGHT
from racegame.bake.course.light import glow
from racegame.bake.hall.shapes import mirrored
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    grain,
    inside,
    linear,
    placed,
    poly,
    solid,
    stroke,
)
from racegame.bake.season.materials import timber

SPAN, SHELVES, START, END, BAY, DADO = RIGHT - LEFT, (470, 830), 60, 1860, 300, 980
DARK = "#060c12"


def panelling(c: Canvas, rng: Random) -> None:
    fill(
        c, box(LEFT, -BLEED_Y, SPAN, BOTTOM + BLEED_Y), linear(0j, DADO * 1j, "#11262b", "#173638", "#122a2e")
    )
    for x in range(START - 2 * BAY, RIGHT, BAY):
        for top, height in ((-150, 280), (170, 280), (530, 280)):
            panel = box(x + 20, top, BAY - 40, height, 4)
            fill(c, panel, DARK, 0.18)
            edge(c, panel, -3 + 4j, DARK, 0.35)
            edge(c, panel, 2 - 2j, SUN, 0.08)
            stroke(c, box(x + 34, top + 14, BAY - 68, height - 28, 2), GOLD, 1.2, 0.12)
    timber(c, box(LEFT, DADO, SPAN, BOTTOM - DADO), "#33201e", rng)
    for x in range(START - 2 * BAY, RIGHT, BAY):
        panel = box(x + 20, DADO + 46, BAY - 40, 190, 4)
        fill(c, panel, DARK, 0.25)
        edge(c, panel, -3 + 4j, DARK, 0.35)
    timber(c, box(LEFT, DADO - 6, SPAN, 20), "#4e2e24", rng)
    grain(c, 0.05)


def data_folder(c: Canvas, y: float, rng: Random) -> None:
    with inside(c, box(LEFT, y - 330, SPAN, 330)):
        for x in range(START + BAY // 2, END, BAY):
            with placed(c, complex(x, y), 1, 0, 1.35):
                glow(c, 0j, 250, "#ffb858", 0.42)
    fill(c, box(START, y + 14, END - START, 40), DARK, 0.55, 12)
    for x in (START + 26, END - 26):
        with placed(c, complex(x, y + 26)):
            solid(c, poly(mirrored([13 + 0j, 11 + 18j, 6 + 28j, 5 + 44j])), "#54301f", 4 - 2j, 0.4, 0.3)
    top = poly(
        [complex(x, y + drop) for x, drop in ((START + 16, -10), (END - 16, -10), (END, 8), (START, 8))]
    )
    fill(c, top, linear((y - 10) * 1j, (y + 8) * 1j, "#84522e", "#dca060"))
    timber(c, box(START, y + 8, END - START, 20, 3), linear(y * 1j, (y + 28) * 1j, "#84492c", "#542c22"), rng)
    fill(c, box(START, y + 7, END - START, 2), SUN, 0.7)


def gallery(c: Canvas) -> None:
    rng = Random(5)
    panelling(c, rng)
    for y in SHELVES:
        data_folder(c, y, rng)
    shade = linear(
        LEFT + 0j, RIGHT + 0j, DARK + "a0", DARK + "00", DARK + "00", DARK + "a0", stops=[0, 0.2, 0.8, 1]
    )
    fill(c, box(LEFT, -BLEED_Y, SPAN, BOTTOM + BLEED_Y), shade)
