"""The stable yard at sundown. The horse stands before the arch, so the light is kept there."""

from dataclasses import replace
from random import Random

from racegame.artspec.stage import BLEED_Y
from racegame.artspec.theme import CREAM, SHADE, SUN
from racegame.bake.course.circle import BOTTOM, LEFT, RIGHT
from racegame.bake.course.country import hills, woods
from racegame.bake.course.heavens import sky
from racegame.bake.course.landscape import cloud
from racegame.bake.course.light import glow
from racegame.bake.course.settings import GOLDEN
from racegame.bake.course.trimmings import garland
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    grain,
    inside,
    line,
    linear,
    mix,
    placed,
    poly,
    radial,
    ribbon,
    solid,
    turn,
)
from racegame.bake.meadow.plants import tuft
from racegame.bake.season import smithy, stable
from racegame.bake.season.hearth import forge, tools
from racegame.bake.season.materials import timber

SPAN, EAVES, FLOOR = RIGHT - LEFT, 112, 660
ARCH, ARCH_RADIUS = 420 + 372j, 158
DOORS, LANTERNS = (-190, 104, 800, 1090, 2090), (228 + 236j, 945 + 300j, 1930 + 300j)
FORGE, BALES = 1590 + 676j, (-52 + 720j, 945 + 690j, 1900 + 716j)


def country(c: Canvas) -> None:
    with placed(c, 150 + 160j, 0.7):
        sky(c, replace(GOLDEN, orb=GOLDEN.orb._replace(at=490 + 215j, radius=50)))
        cloud(c, 250 + 190j, 0.6, 1)
        hills(c, GOLDEN)
        woods(c, GOLDEN)
    fill(c, box(200, 510, 440, 160), linear(510j, FLOOR * 1j, "#d8ca74", "#86b05a"))
    lane = ribbon([486 + 509j, 440 + 530j, 462 + 575j, 424 + 630j, 400 + 720j], (0, 13, 34, 70, 120))
    fill(c, lane, "#f0d4a0")
    rng = Random(3)
    for _ in range(70):
        at = complex(rng.uniform(260, 580), rng.uniform(570, FLOOR))
        if not lane.contains(at.real, at.imag):
            tuft(c, at, (at.imag - 520) / 520, rng.choice(("#6c9c54", "#a8c068")), rng)
    for start, end in ((250, 400), (510, 600)):
        for y in (540, 553):
            line(c, [complex(start, y), complex(end, y)], CREAM, 3)
        for x in range(start, end + 1, 30):
            line(c, [x + 533j, x + 566j], CREAM, 4)


def wall(c: Canvas, rng: Random) -> None:
    plaster = box(LEFT, EAVES, SPAN, FLOOR - EAVES)
    fill(c, plaster, linear(EAVES * 1j, FLOOR * 1j, "#b07c68", "#dca878", "#cc9870"))
    with inside(c, plaster):
        grain(c, 0.06)
    stable.masonry(c, box(LEFT, FLOOR - 120, SPAN, 120), rng)
    solid(c, box(LEFT, FLOOR - 128, SPAN, 12), stable.STONES[0], -4j)
    for x in (-50, 660, 1240, 1968):
        for side in (-1, 1):
            line(c, [x + 230j, x + side * 80 + 140j], stable.OAK, 16)
        timber(c, box(x - 14, EAVES, 28, FLOOR - EAVES), stable.OAK, rng)


def roof(c: Canvas, rng: Random) -> None:
    fill(c, box(LEFT, EAVES, SPAN, 110), linear(140j, 215j, SHADE + "70", SHADE + "00"))
    timber(c, box(LEFT, EAVES, SPAN, 36), stable.OAK, rng)
    fill(c, box(LEFT, -BLEED_Y, SPAN, BLEED_Y + EAVES), "#5c3034")
    for row, y in enumerate(range(EAVES - 40, -BLEED_Y - 50, -36)):
        for x in range(LEFT - row % 2 * 28, RIGHT, 56):
            tile = box(x, y, 55, 48, 14)
            fill(c, tile, mix(rng.choice(("#a84c3c", "#b45840", "#9c463c")), SHADE, row * 0.05))
            edge(c, tile, -4j, SHADE, 0.3)


def cobbles(c: Canvas, rng: Random) -> None:
    ground = box(LEFT, FLOOR, SPAN, BOTTOM - FLOOR)
    fill(c, ground, "#a47c68")
    y = float(FLOOR)
    while y < BOTTOM:
        height, x = 11 + (y - FLOOR) * 0.085, LEFT - rng.uniform(0, 60)
        while x < RIGHT:
            width = height * rng.uniform(2.4, 3.8)
            stone = box(x + 1, y + 1, width - 2.5, height - 2, height * 0.42)
            solid(c, stone, mix("#c49c7c", "#b48c78", rng.random()), -0.16j * height, 0.08, 0.25)
            x += width
        y += height
    fill(c, ground, linear(FLOOR * 1j, (FLOOR + 26) * 1j, SHADE + "50", SHADE + "00"))
    sunbeam = poly([ARCH.real - ARCH_RADIUS + 660j, ARCH.real + ARCH_RADIUS + 660j, 560 + 960j, -120 + 960j])
    fill(c, sunbeam, linear(660j, 960j, SUN + "b0", SUN + "00"), blur=3)
    with placed(c, FORGE + 70j, 1, 0, 0.3):
        glow(c, 0j, 460, "#ff9c40", 0.7)
    fill(c, ground, linear(760j, 1120j, SHADE + "00", SHADE + "b0"))


def yard(c: Canvas) -> None:
    rng = Random(11)
    wall(c, rng)
    for x in DOORS:
        with placed(c, complex(x, FLOOR)):
            stable.door(c, rng)
    opening = stable.archway(c, ARCH, ARCH_RADIUS, FLOOR, rng)
    with inside(c, opening):
        country(c)
    edge(c, opening, 12 + 5j, "#e8b47c")
    roof(c, rng)
    climber = [ARCH + (ARCH_RADIUS + rng.uniform(22, 48)) * turn(degrees) for degrees in range(-122, -8, 5)]
    garland(c, climber, 10, rng)
    cobbles(c, rng)
    for x in DOORS:
        stable.straw(c, complex(x, FLOOR + 12), 56 + 7j, 70, rng)
    stable.straw(c, 300 + 742j, 170 + 20j, 90, rng)
    for at, draw in ((FORGE, forge), (1306 + 300j, tools), *((at, stable.bale) for at in BALES)):
        with placed(c, at):
            draw(c, rng)
    with placed(c, 1340 + 606j, 0.62):
        smithy.anvil(c)
    with placed(c, 66 + 450j, 0.9):
        stable.cat(c)
    for at, prop in ((1790 + 750j, stable.pail), *((at, stable.lantern) for at in LANTERNS)):
        with placed(c, at):
            prop(c)
    dusk = radial(ARCH + 80j, 1300, SHADE + "00", SHADE + "14", SHADE + "30", SHADE + "38")
    fill(c, box(LEFT, -BLEED_Y, SPAN, BOTTOM + BLEED_Y), dusk)
    glow(c, FORGE - 200j, 380, "#ff9c40", 0.6)
