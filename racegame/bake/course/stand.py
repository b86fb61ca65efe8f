"""A small grandstand with marquees and floodlights, whose parts the home straight is built from too."""

from itertools import pairwise

from racegame.artspec.theme import CREAM, GOLD, RED, SHADE
from racegame.bake.course.crowd import (
    BAY,
    EAVES,
    LEFT,
    PAINT,
    PAINT_SHADE,
    PARAPET,
    RIGHT,
    SEATED,
    Mood,
    gallery,
    railside,
)
from racegame.bake.course.landscape import wrapped
from racegame.bake.course.light import LAMP, bulbs, glow, hazed, lit
from racegame.bake.course.settings import Setting
from racegame.bake.course.trimmings import bunting, pennant, swag
from racegame.bake.ink import (
    Canvas,
    box,
    cut,
    edge,
    fill,
    inside,
    line,
    linear,
    mix,
    oval,
    placed,
    poly,
    ribbon,
    spline,
    stroke,
)

MIDDLE = (LEFT + RIGHT) // 2
TURRETS = (MIDDLE - 210, MIDDLE + 210)
MARQUEES = ((1320 + 506j, 1.1, "#d4553f"), (1530 + 504j, 0.9, "#4c7f96"), (1730 + 506j, 1.05, "#e0a040"))
PYLONS = (1205, 1845)
SLATE, BEAM = "#5a465c", "#dcecff"


def turret(c: Canvas) -> None:
    fill(c, box(-27, -58, 54, 58), PAINT)
    fill(c, box(-27, -58, 18, 58), PAINT_SHADE)
    spire = spline([-36 - 56j, -36 - 56j, -14 - 80j, -122j, -122j, 14 - 80j, 36 - 56j, 36 - 56j])
    fill(c, spire, "#cf6247")
    fill(c, cut(spire, poly([-124j, -11 - 54j, 50 - 54j, 50 - 124j])), "#9c4a48")
    pennant(c, -120j, 22, GOLD)


def roof(c: Canvas) -> None:
    slope = poly([LEFT - 36 + 292j, LEFT + 30 + 244j, RIGHT - 30 + 244j, RIGHT + 36 + 292j])
    fill(c, slope, linear(244j, 292j, "#dd7650", "#bd5544"))
    with inside(c, slope):
        for x in range(LEFT - 30, RIGHT + 40, 15):
            line(c, [x + 292j, x + (MIDDLE - x) * 0.11 + 244j], "#8c3f44", 1.2, 0.3)
    fill(c, box(LEFT - 38, EAVES - 7, RIGHT - LEFT + 76, 7, 3), PAINT)
    for x, colour in ((140, CREAM), (250, RED), (940, CREAM), (1050, RED)):
        pennant(c, x + 245j, 44, colour)
    for x in TURRETS:
        with placed(c, x + 262j):
            turret(c)
    gable = poly([MIDDLE - 110 + 292j, MIDDLE + 212j, MIDDLE + 110 + 292j])
    fill(c, gable, PAINT)
    edge(c, gable, 11j, PAINT_SHADE)
    stroke(c, poly([MIDDLE - 114 + 291j, MIDDLE + 209j, MIDDLE + 114 + 291j], False), "#a84a44", 7)


def parapet(c: Canvas) -> None:
    fill(c, box(LEFT - 10, PARAPET, RIGHT - LEFT + 20, 80), linear(444j, 500j, PAINT, "#e6c7a4"))
    fill(c, box(LEFT - 10, PARAPET + 6, RIGHT - LEFT + 20, 2), PAINT_SHADE)
    for x in range(LEFT, RIGHT, BAY):
        with inside(c, box(x, PARAPET + 2, BAY, 40)):
            for radius, colour in ((27, "#d4553f"), (19, CREAM), (11, "#4c7f96")):
                fill(c, oval(complex(x + BAY / 2, PARAPET + 2), radius * 1.2, radius * 0.85), colour)


def opening(s: Setting) -> str:
    """The colour of a window or a doorway: lamps are on unless the sun is out."""
    return LAMP if s.floodlit or s.raining else "#6a4f60"


def grandstand(c: Canvas, s: Setting) -> None:
    with lit(c, s.far_light):
        roof(c)
    with lit(c, mix(s.far_light, s.near_light, 0.6)):
        parapet(c)
    for x in TURRETS:
        for left, width in ((-22, 8), (-3, 10), (12, 10)):
            fill(c, box(x + left, 218, width, 28, 5), opening(s))
    clock = MIDDLE + 261j
    if s.floodlit:
        glow(c, clock, 60)
        bulbs(
            c, swag(MIDDLE - 114 + 288j, MIDDLE + 207j, 0, 8) + swag(MIDDLE + 114 + 288j, MIDDLE + 207j, 0, 8)
        )
        for start, end in ((LEFT - 34, MIDDLE - 132), (MIDDLE + 132, RIGHT + 34)):
            bulbs(c, swag(start + 285j, end + 285j, 0, 21))
    fill(c, oval(clock, 21), SLATE)
    fill(c, oval(clock, 17.5), "#fff8e4")
    stroke(c, poly([clock - 13j, clock, clock + 6 + 8j], False), SLATE, 2.4)


def marquee(c: Canvas, s: Setting, colour: str) -> None:
    canvas = spline([-80 - 42j, -80 - 42j, -34 - 62j, -94j, -94j, 34 - 62j, 80 - 42j, 80 - 42j])
    with lit(c, mix(s.far_light, "#ffe6b8", 0.85 * s.floodlit)):
        fill(c, box(-72, -44, 144, 60), "#ecd3b0")
        fill(c, spline([-22 + 0j, -22 + 0j, -8 - 20j, -42j, -42j, 8 - 20j, 22 + 0j, 22 + 0j]), opening(s))
        for i, x in enumerate(range(-80, 80, 20)):
            stripe = CREAM if i % 2 else colour
            with inside(c, canvas):
                fill(c, poly([-100j, x - 42j, x + 21 - 42j]), stripe)
            fill(c, oval(x + 10 - 42j, 10, 7), stripe)
        edge(c, canvas, 22 + 0j, SHADE, 0.13)
        pennant(c, -92j, 22, colour)
    if s.floodlit:
        glow(c, -24j, 70, alpha=0.8)
        bulbs(c, swag(-80 - 41j, 80 - 41j, 0, 8), 0.9)


def pylon(c: Canvas) -> None:
    """A lattice mast with its foot at the origin and a bank of lamps 350 up."""
    steel = "#8fa4d0"
    legs = [[complex(side * (15 - i * 0.75), -i * 24) for i in range(15)] for side in (-1, 1)]
    for leg in legs:
        line(c, leg, steel, 2.6)
    stroke(c, poly([legs[i % 2][i] for i in range(15)], False), steel, 1.4)
    fill(c, box(-42, -376, 84, 46, 5), "#34447c")
    glow(c, -353j, 105, BEAM)
    for x in (-28, -9.5, 9.5, 28):
        for y in (-363, -343):
            glow(c, complex(x, y), 20, BEAM)
            fill(c, oval(complex(x, y), 7.2), "#ffffff")
    fill(c, ribbon([-72 - 353j, -353j, 72 - 353j], (0, 1.8, 0)), "#ffffff", 0.7)


def beams(c: Canvas) -> None:
    for near, far in ((-210, -50), (50, 210)):
        beam = poly([near * 0.15 - 350j, far * 0.15 - 350j, far + 0j, near + 0j])
        fill(c, beam, linear(-350j, 0j, BEAM + "70", BEAM + "28", BEAM + "08"), blur=2)


def stand(c: Canvas, s: Setting) -> None:
    if s.floodlit:
        for x in (lap for spot in PYLONS for lap in wrapped(spot, 220)):
            with placed(c, x + 520j):
                beams(c)
                pylon(c)
    with hazed(c, s.haze):
        grandstand(c, s)
        peaks = [RIGHT + 4 + 400j, *(at - 92j * size for at, size, _ in MARQUEES)]
        for start, end in pairwise(peaks):
            string = swag(start, end, 22, 14)
            with lit(c, s.far_light):
                bunting(c, string)
            if s.floodlit:
                bulbs(c, string, 0.9)
        for at, size, colour in MARQUEES:
            with placed(c, at, size):
                marquee(c, s, colour)
    crowd(c, s, SEATED)


def crowd(c: Canvas, s: Setting, mood: Mood) -> None:
    with hazed(c, s.haze):
        gallery(c, s, mood)
        railside(c, s, mood)
