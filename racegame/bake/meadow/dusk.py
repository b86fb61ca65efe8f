"""The meadow at the end of the day, where a visit closes, and the two friends who go home through it."""

from dataclasses import replace
from random import Random

from racegame.artspec.stage import BLEED_X, BLEED_Y, WIDTH
from racegame.artspec.theme import CREAM, RED
from racegame.bake.course.light import glow, lit
from racegame.bake.ink import Canvas, box, fill, grain, inside, linear, oval, placed, poly
from racegame.bake.meadow import country, hare, hare_moves, plants, tortoise
from racegame.bake.meadow.anatomy import CALM, GLUM
from racegame.bake.meadow.effects import raincloud

LEFT = -BLEED_X
SPAN = WIDTH + 2 * BLEED_X
SKY = ("#232a52", "#4b4478", "#b86f86", "#f6a878", "#fdd596")
SUN = 1010 + 420j
STARS = 110
LOWEST_STAR = 250
LAYERS_SHIFT = 770  # which puts the windmill clear of the figures
OAK = 90 + 660j

# The colour of the light on each layer.
CLOUD_LIGHT = "#e8a8b4"
HILL_LIGHT = "#a888b8"
FIELD_LIGHT = "#a890ac"
GROUND_LIGHT = "#b09cb0"
FIGURE_LIGHT = "#f4e2e0"

# The friends, from the middle of the ground that they stand on.
HARE_AT = -170 + 0j
HARE_SIZE = 1.05
CLOUD_AT = -10 - 440j
TORTOISE_AT = 300 + 0j
TORTOISE_SIZE = 1.05
TORN_TICKETS = ((-430 + 14j, -14), (-90 + 30j, 20), (-10 + 8j, -32), (70 + 34j, 8))  # each place and angle


def sky(c: Canvas) -> None:
    rng = Random(8)
    wash = linear(-BLEED_Y * 1j, 470j, *SKY, stops=[0, 0.36, 0.66, 0.86, 1])
    fill(c, box(LEFT, -BLEED_Y, SPAN, country.HORIZON + BLEED_Y), wash)
    for _ in range(STARS):
        at = complex(rng.uniform(LEFT, LEFT + SPAN), rng.uniform(-BLEED_Y, LOWEST_STAR))
        fill(c, oval(at, rng.uniform(1, 2.4)), CREAM, min(1, (LOWEST_STAR - at.imag) / 260))
    glow(c, SUN, 460, "#ffc890")
    fill(c, oval(SUN, 78), "#fff0c4")


def dusk(c: Canvas) -> None:
    """The race's own layers, in a low light."""
    sky(c)
    layers = (
        (country.clouds, CLOUD_LIGHT),
        (country.hills, HILL_LIGHT),
        (country.fields, FIELD_LIGHT),
        (country.ground, GROUND_LIGHT),
        (country.verge, GROUND_LIGHT),
    )
    for draw, light in layers:
        for x in (LAYERS_SHIFT - WIDTH, LAYERS_SHIFT):
            with placed(c, complex(x)), inside(c, box(0, 0, WIDTH, country.BOTTOM)), lit(c, light):
                draw(c)
    with lit(c, FIELD_LIGHT), placed(c, OAK):
        plants.oak(c)
    grain(c, 0.03)


def torn_ticket(c: Canvas) -> None:
    torn_edge = [26 - 17j, 18 - 8j, 28 + 0j, 17 + 8j, 25 + 17j]
    paper = poly([-30 - 17j, *torn_edge, -30 + 17j])
    fill(c, oval(10j, 40, 14), "#4a3430", 0.25, 4)
    fill(c, paper, CREAM)
    with inside(c, paper):
        fill(c, box(-30, -17, 60, 10), RED)
        for y in (0, 8):
            fill(c, box(-23, y, 32, 2.5), "#b9a67e")


def consoling(c: Canvas) -> None:
    """The hare sits under its cloud among torn tickets, and the tortoise has come back for it."""
    downcast = replace(hare_moves.lose().poses[4], mood=GLUM)
    kindly = tortoise.Tortoise(mood=CALM, tilt=-5, head=184 - 200j, nod=-8)
    with lit(c, FIGURE_LIGHT):
        with placed(c, HARE_AT, HARE_SIZE):
            hare.shadow(c, downcast)
            hare.hare(c, downcast)
            with placed(c, CLOUD_AT, 1.3):
                raincloud(0j, 8)(c, 2)
        with placed(c, TORTOISE_AT, TORTOISE_SIZE):
            c.scale(-1, 1)  # so that it faces the hare
            tortoise.shadow(c, kindly)
            tortoise.tortoise(c, kindly)
        for at, degrees in TORN_TICKETS:
            with placed(c, at, 1.1, squash=0.8), placed(c, 0j, 1, degrees):
                torn_ticket(c)
