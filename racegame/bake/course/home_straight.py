"""The end of the panorama: the marquees, and then the grandstand, whose two wings flank a pavilion."""

from itertools import pairwise
from random import Random

from racegame.artspec.course import PAVILION_WIDTH, STAND_LEFT, STAND_RIGHT, WING_LEFTS, WING_WIDTH
from racegame.artspec.theme import CREAM, GOLD, RED
from racegame.bake.course.buildings import tiled_roof
from racegame.bake.course.crowd import EAVES, LEFT, PAINT, PAINT_SHADE, SEATED, Mood, gallery
from racegame.bake.course.light import LAMP, bulbs, glow, hazed, lit
from racegame.bake.course.people import person, speck, umbrella
from racegame.bake.course.settings import Setting
from racegame.bake.course.stand import SLATE, marquee, opening, parapet, turret
from racegame.bake.course.trimmings import bunting, garland, pennant, swag
from racegame.bake.ink import Canvas, box, edge, fill, inside, line, linear, mix, oval, placed, poly, stroke

MARQUEES = (
    (4640 + 504j, 1.0, "#5f9a80"),
    (4840 + 506j, 1.3, "#d4553f"),
    (5050 + 504j, 1.05, "#4c7f96"),
    (5270 + 506j, 1.45, "#e0a040"),
)
PAVILION_X = STAND_LEFT + WING_WIDTH + PAVILION_WIDTH / 2
ARCHES = (-116, 0, 116)
BALCONY = 392


def rail_rows(c: Canvas, s: Setting, spots: range, share: float, mood: Mood) -> None:
    """Draw two rows of people at the rail, who take up a share of the spots."""
    rng = Random(spots.start)
    with lit(c, s.near_light):
        for y in (500, 511):
            for number, x in enumerate(spots):
                who = person(rng)
                at = complex(x + rng.uniform(-4, 4), y + rng.uniform(-2, 2))
                is_sheltered = rng.random() < 0.42 and s.raining
                if rng.random() > share:
                    continue
                arms = mood.arms if who.zeal > 1 - mood.standing else 0
                with placed(c, at, 1.2):
                    speck(c, who, arms, (mood.beat + number) % 2)
                    if is_sheltered:
                        umbrella(c, who.side * 3 - 6j, 1.05, who.umbrella, who.side * who.zeal * 14)


def onlookers(c: Canvas, s: Setting, left: int, right: int, share: float) -> None:
    """Draw people at the rail who never move."""
    with hazed(c, s.haze):
        rail_rows(c, s, range(left, right, 16), share, SEATED)


def wing_crowd(c: Canvas, s: Setting, mood: Mood) -> None:
    """Draw everyone in a wing and before it, from the wing's left end."""
    with hazed(c, s.haze):
        with placed(c, -LEFT + 0j):
            gallery(c, s, mood)
        rail_rows(c, s, range(0, WING_WIDTH, 16), 0.88, mood)


def wing(c: Canvas, s: Setting) -> None:
    """Draw a wing from its left end. Its gallery is left to `wing_crowd`."""
    with lit(c, s.far_light):
        with placed(c, WING_WIDTH / 2 + 0j):
            tiled_roof(c, WING_WIDTH / 2 + 36, eaves=EAVES - 3, height=50)
        for number, x in enumerate(range(105, WING_WIDTH, 140)):
            pennant(c, x + 244j, 40, (CREAM, RED, GOLD)[number % 3])
    with lit(c, mix(s.far_light, s.near_light, 0.6)), placed(c, -LEFT + 0j):
        parapet(c)
    if s.floodlit:
        bulbs(c, swag(-34 + 286j, WING_WIDTH + 34 + 286j, 0, 52))


def guests_box(c: Canvas, s: Setting, rng: Random) -> None:
    """Draw one arch of the pavilion's balcony, and the guests in it."""
    arch = box(-44, BALCONY - 88, 88, 140, 44)
    with inside(c, box(-50, 0, 100, BALCONY)), inside(c, arch):
        fill(c, arch, linear((BALCONY - 88) * 1j, BALCONY * 1j, *s.gallery))
        for side in (-1, 1):
            fill(c, oval(complex(side * 50, BALCONY - 84), 44, 56), "#b8443c")
        for x in (-27, -9, 9, 27):
            with placed(c, complex(x, BALCONY - 16 + rng.uniform(-2, 2)), 1.3):
                speck(c, person(rng), 0, 0)


def pavilion(c: Canvas, s: Setting) -> None:
    """Draw the middle of the grandstand, centred on x = 0."""
    rng = Random(12)
    half = PAVILION_WIDTH / 2
    wall_light = mix(s.far_light, LAMP, 0.3) if s.floodlit else s.far_light
    with lit(c, s.far_light):
        tiled_roof(c, half + 20, eaves=262, height=54)
        for side in (-1, 1):
            with placed(c, complex(side * (half - 30), 250)):
                turret(c)
    with lit(c, wall_light):
        fill(c, box(-half, 266, PAVILION_WIDTH, 264), linear(300j, 500j, PAINT, "#e6c7a4"))
        fill(c, box(-half, 266, PAVILION_WIDTH, 10), PAINT_SHADE)
        for x in (-half, -66, 50, half - 16):
            fill(c, box(x, 276, 4, 254), PAINT_SHADE)
            fill(c, box(x - 2, 292, 20, 4), PAINT_SHADE)
        gable = poly([-104 + 284j, -104 + 262j, 196j, 104 + 262j, 104 + 284j])
        fill(c, gable, PAINT)
        edge(c, gable, 11j, PAINT_SHADE)
        stroke(c, poly([-114 + 267j, 193j, 114 + 267j], False), "#a84a44", 7)
    for side in (-1, 1):
        for left, width in ((-22, 8), (-3, 10), (12, 10)):
            fill(c, box(side * (half - 30) + left, 206, width, 28, 5), opening(s))
    for x in ARCHES:
        with placed(c, x + 0j):
            guests_box(c, s, rng)
        fill(c, box(x - 26, 446, 52, 110, 26), opening(s))
    with lit(c, mix(s.far_light, s.near_light, 0.6)):
        fill(c, box(-half - 6, BALCONY, PAVILION_WIDTH + 12, 34, 3), "#b8443c")
        line(c, [complex(x, BALCONY) for x in (-half - 6, half + 6)], GOLD, 4)
        for x in ARCHES:
            garland(c, swag(complex(x - 56, BALCONY + 6), complex(x + 56, BALCONY + 6), 16, 10), 4.4, rng)
    clock = 254j
    if s.floodlit:
        glow(c, clock, 70)
        bulbs(c, swag(-114 + 264j, 190j, 0, 8) + swag(114 + 264j, 190j, 0, 8))
    fill(c, oval(clock, 26), SLATE)
    fill(c, oval(clock, 22), "#fff8e4")
    stroke(c, poly([clock - 16j, clock, clock + 8 + 10j], False), SLATE, 2.8)


def marquees(c: Canvas, s: Setting) -> None:
    peaks = [*(at - 92j * size for at, size, _ in MARQUEES), STAND_LEFT + 340j]
    for start, end in pairwise(peaks):
        string = swag(start, end, 22, 14)
        with lit(c, s.far_light):
            bunting(c, string)
        if s.floodlit:
            bulbs(c, string, 0.9)
    for at, size, colour in MARQUEES:
        with placed(c, at, size):
            marquee(c, s, colour)


def home_straight(c: Canvas, s: Setting) -> None:
    with hazed(c, s.haze):
        marquees(c, s)
        for left in WING_LEFTS:
            with placed(c, left + 0j):
                wing(c, s)
        with placed(c, PAVILION_X + 0j):
            pavilion(c, s)
    onlookers(c, s, left=4480, right=4900, share=0.3)
    onlookers(c, s, left=4900, right=STAND_LEFT, share=0.6)
    onlookers(c, s, left=STAND_LEFT + WING_WIDTH, right=WING_LEFTS[1], share=0.88)
    onlookers(c, s, left=STAND_RIGHT, right=STAND_RIGHT + 340, share=0.5)
