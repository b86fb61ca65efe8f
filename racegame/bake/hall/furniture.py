"""Wood, felt and the betting hall that is built from them."""

from random import Random

from racegame.artspec.stage import BLEED_X, BLEED_Y, FELT_Y, HEIGHT, RAIL_Y, WIDTH
from racegame.artspec.theme import NIGHT, SUN
from racegame.bake.course import country, heavens, stand
from racegame.bake.course.settings import GOLDEN
from racegame.bake.ink import (
    Canvas,
    Shape,
    box,
    edge,
    fill,
    grain,
    inside,
    layer,
    linear,
    oval,
    placed,
    radial,
)

LEFT, SPAN = -BLEED_X, WIDTH + 2 * BLEED_X
BEADING = 14


def wood(c: Canvas, shape: Shape) -> None:
    bounds, rng = shape.getBounds(), Random(4)
    fill(c, shape, linear(bounds.top() * 1j, bounds.bottom() * 1j, "#84492c", "#4e2a22"))
    with inside(c, shape):
        for _ in range(int(bounds.height() * 1.6)):
            at = complex(
                rng.uniform(bounds.left(), bounds.right()), rng.uniform(bounds.top(), bounds.bottom())
            )
            fill(
                c,
                oval(at, rng.uniform(120, 420), rng.uniform(0.5, 2)),
                rng.choice(("#2e1618", "#c07c48")),
                0.16,
            )
    edge(c, shape, 3j, SUN, 0.45)


def felt(c: Canvas, shape: Shape, lamp: complex) -> None:
    fill(c, shape, radial(lamp, 1250, "#257052", "#1b5a48", "#123a38"))
    with inside(c, shape):
        grain(c, 0.13)


def rail(c: Canvas) -> None:
    fill(c, box(LEFT - 40, RAIL_Y - 8, SPAN + 80, 40), "#000000", 0.4, 8)
    wood(c, box(LEFT, RAIL_Y, SPAN, HEIGHT + BLEED_Y - RAIL_Y))


def banner(c: Canvas) -> None:
    """The racecourse, small and far off, darkened on the left to carry the title."""
    ground = FELT_Y - BEADING
    sky = linear(
        -BLEED_Y * 1j, ground * 1j, "#5f9fa8", "#a9c0ae", "#f8d29a", "#fbb878", stops=[0, 0.5, 0.8, 1]
    )
    fill(c, box(LEFT, -BLEED_Y, SPAN, BLEED_Y + ground), sky)
    for shift in range(-960, WIDTH + 1, 960):
        with placed(c, complex(shift, -150), 0.5), layer(c):
            heavens.clouds(c, GOLDEN)
        with placed(c, complex(shift, ground - 250), 0.5), inside(c, box(-2, 0, WIDTH + 4, 540)), layer(c):
            country.hills(c, GOLDEN)
            country.woods(c, GOLDEN)
    with placed(c, complex(950, ground - 196), 0.385), layer(c):
        stand.stand(c, GOLDEN)
    fill(
        c,
        box(LEFT, -BLEED_Y, SPAN, BLEED_Y + ground),
        linear(520 + 0j, 1020 + 0j, NIGHT + "f4", NIGHT + "00"),
    )


def room(c: Canvas) -> None:
    banner(c)
    felt(c, box(LEFT, FELT_Y - 2, SPAN, RAIL_Y), 960 + 520j)
    wood(c, box(LEFT, FELT_Y - BEADING, SPAN, BEADING))
    fill(c, box(LEFT, FELT_Y, SPAN, 22), linear(FELT_Y * 1j, (FELT_Y + 22) * 1j, "#00000060", "#00000000"))
    rail(c)
