"""The farrier's hearth, and the tools beside it."""

from random import Random

from racegame.artspec.theme import GOLD, SHADE
from racegame.bake.hall.shapes import shoe
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    inside,
    line,
    moved,
    oval,
    placed,
    poly,
    radial,
    ribbon,
    solid,
    stroke,
)
from racegame.bake.season.materials import IRON, raised, rivet, timber
from racegame.bake.season.stable import OAK, STONES, archway, masonry


def fire(c: Canvas, rng: Random) -> None:
    for colour, size in (("#e8502c", 1), ("#ff9c38", 0.74), ("#ffe488", 0.44)):
        for x in range(-84, 85, 24):
            height, sway = size * rng.uniform(0.75, 1.1) * (150 - abs(x)), rng.uniform(-13, 13)
            tongue = [
                x + 0j,
                x + sway - height * 0.35j,
                x - sway * 0.6 - height * 0.7j,
                x + sway - height * 1j,
            ]
            fill(c, ribbon(tongue, (14 * size, 19 * size, 10 * size, 0)), colour)
    for _ in range(46):
        coal = oval(complex(rng.uniform(-118, 118), rng.uniform(-8, 6)), rng.uniform(8, 13), 8)
        fill(c, coal, rng.choice(("#48242c", "#7c2c28", "#c84828")))
        edge(c, coal, 2.5j, "#ffb040", 0.9)
    for _ in range(20):
        fill(c, oval(complex(rng.gauss(0, 44), rng.uniform(-190, -90)), rng.uniform(1, 2.4)), GOLD)


def forge(c: Canvas, rng: Random) -> None:
    """A brick hearth 440 wide and its chimney, standing on the origin."""
    stack = poly(
        [-220 + 0j, -220 - 430j, -130 - 560j, -130 - 900j, 130 - 900j, 130 - 560j, 220 - 430j, 220 + 0j]
    )
    fill(c, moved(stack, -22 + 0j), SHADE, 0.25)
    masonry(c, stack, rng)
    edge(c, stack, 16 + 0j, SHADE, 0.22)
    mouth = archway(c, -220j, 140, -140, rng)
    with inside(c, mouth), inside(c, box(-150, -370, 300, 230)):
        fill(c, mouth, radial(-150j, 220, "#ffa040", "#9c3428", "#2e1c28"))
        with placed(c, -150j):
            fire(c, rng)
    raised(c, box(-236, -142, 472, 26, 4), STONES[1], 4)
    fill(c, box(-90, -92, 180, 92, 10), "#33222e")
    for x, y in (*((x, -17) for x in range(-68, 70, 34)), *((x, -47) for x in range(-51, 60, 34))):
        solid(c, oval(complex(x, y), 16), OAK, 2 - 2j)
        fill(c, oval(complex(x, y), 12), "#d8a468")
        stroke(c, oval(complex(x, y), 6), OAK, 1, 0.5)
    timber(c, box(-240, -448, 480, 40, 3), OAK, rng)
    for x in range(-180, 181, 60):
        with placed(c, x - 428j, 0.9, 180 + rng.uniform(-8, 8)):
            raised(c, shoe(), "#b4b6c4", 1.6)


def tools(c: Canvas, rng: Random) -> None:
    """Tongs and a hammer, hanging from a rail at the origin."""
    timber(c, box(-66, -10, 132, 20, 3), OAK, rng)
    for x, length in ((-42, 170), (0, 140)):
        for side in (-1, 1):
            arm = [x + side * 4 + 0j, x + side * 10 + 18j, x + 44j, x - side * 11 + length * 1j]
            line(c, arm, IRON, 4.5)
        rivet(c, x + 44j, 4)
    line(c, [42 + 0j, 42 + 120j], "#a86c3c", 8)
    raised(c, box(20, 108, 44, 22, 3), "#55586c")
