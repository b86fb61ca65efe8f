"""The Gold Cup's winner's circle. Its ring and its trophy are where the other course has them."""

from random import Random

from racegame.artspec.stage import HEIGHT, WIDTH
from racegame.artspec.theme import GOLD
from racegame.bake.course.circle import (
    ARCH_FOOT,
    ARCH_RADIUS,
    ARCH_SPRING,
    BOTTOM,
    CENTRE,
    LAWN,
    LEFT,
    RIGHT,
    RING,
    TROPHY,
    arch_curve,
    hedge,
    lawn,
    well_wishers,
)
from racegame.bake.course.cup.gardens import yew
from racegame.bake.course.cup.palace import castle, palace, wall
from racegame.bake.course.cup.palette import BRONZE, CRIMSON, GILT, MARBLE, ROYAL, ROYAL_DEEP, YEW
from racegame.bake.course.cup.regalia import balloon, banner, crown, drape, gild
from racegame.bake.course.cup.skyline import mountains, tall_cloud
from racegame.bake.course.cup.trackside import column
from racegame.bake.course.heavens import sky
from racegame.bake.course.light import LAMP, glow
from racegame.bake.course.settings import Setting
from racegame.bake.course.trimmings import garland, star, swag
from racegame.bake.course.trophy import trophy
from racegame.bake.ink import (
    Canvas,
    box,
    fill,
    grain,
    inside,
    line,
    linear,
    mix,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    stroke,
    text,
)

CLOUDS = ((40 + 250j, 1.3), (700 + 330j, 1.0), (1420 + 150j, 1.2), (2050 + 260j, 1.4), (1000 - 70j, 1.1))
BALLOONS = (
    (110 + 90j, 1.0, (CRIMSON, MARBLE)),
    (1080 + 80j, 0.8, (GOLD, CRIMSON)),
    (1330 + 40j, 0.5, (ROYAL, MARBLE)),
    (1800 + 60j, 1.1, (GOLD, MARBLE)),
)
CASTLE = 1240 + 440j  # in the gap between the arch and the receipt
PALACE = -330 + 540j
BANNERS = (-200, 60, 1700, 1930, 2160)
ARCH_STEPS = 40
LEG_STEPS = 12  # of `arch_curve`, which the columns stand in for


def distance(c: Canvas, s: Setting) -> None:
    sky(c, s)
    for seed, (at, size) in enumerate(CLOUDS):
        tall_cloud(c, s, at, size, seed)
    for at, size, colours in BALLOONS:
        balloon(c, at, size, colours)
    for x in (-WIDTH, 0, WIDTH):
        with placed(c, x + 50j), inside(c, box(0, 0, WIDTH, HEIGHT)):
            mountains(c, s)
    solid(c, oval(CASTLE + 190j, 640, 200), mix(*s.turf, 0.2), -4j, 0, 0)
    fill(c, box(LEFT, 530, RIGHT - LEFT, LAWN - 530), mix(*s.turf, 0.3))
    with placed(c, CASTLE, 1.2):
        castle(c)
    with placed(c, PALACE):
        palace(c)
    for x in range(CENTRE - 330, CENTRE + 331, 66):
        yew(c, x + 560j, 96, mix(YEW, s.haze, 0.35))


def dais(c: Canvas, s: Setting) -> None:
    """Draw a round blue carpet with a gold border, and the red carpet that leads to it."""
    carpet = poly([RING - 130, RING + 130, complex(CENTRE + 300, BOTTOM), complex(CENTRE - 300, BOTTOM)])
    fill(c, carpet, CRIMSON)
    stroke(c, carpet, GOLD, 9)
    fill(c, oval(RING + 12j - 6, 482, 108), s.rough[0], 0.35)
    solid(c, oval(RING + 4j, 474, 106), MARBLE, -9j, 0.22)
    fill(c, oval(RING, 452, 92), linear(RING - 92j, RING + 92j, "#e8e4f0", "#b8c8ec"))
    stroke(c, oval(RING, 440, 86), ROYAL, 14)
    stroke(c, oval(RING, 420, 76), GOLD, 5)
    with placed(c, RING, squash=0.19):
        fill(c, star(0j, 340, 12, 0.55), GOLD, 0.55)


def arch(c: Canvas) -> None:
    rng = Random(4)
    bow = arch_curve(0, ARCH_STEPS)[LEG_STEPS:-LEG_STEPS]
    tips = arch_curve(-74, ARCH_STEPS)[LEG_STEPS:-LEG_STEPS]
    for number, (root, tip) in enumerate(zip(bow, tips, strict=True)):
        reach = (tip - root) * (0.75 if number % 2 else 1)
        solid(c, ribbon([root, root + reach / 2, root + reach], (12, 11, 0)), GOLD, 4 - 2j, 0.2)
    line(c, bow, "#8c5424", 54)
    line(c, bow, linear(bow[0], bow[-1], *GILT, *GILT[1:]), 50)
    line(c, bow, ROYAL, 28)
    for at in bow[2:-1:2]:
        fill(c, star(at, 10), "#ffd870")
    for x in (CENTRE - ARCH_RADIUS, CENTRE + ARCH_RADIUS):
        foot = complex(x, ARCH_FOOT + 22)
        column(c, foot, 52, foot.imag - ARCH_SPRING)
        garland(c, swag(complex(x - 34, ARCH_SPRING), complex(x + 34, ARCH_SPRING), 8, 4), 14, rng)
    keystone = bow[ARCH_STEPS // 2]
    gild(c, box(CENTRE - 186, keystone.imag - 36, 372, 72, 12))
    fill(c, box(CENTRE - 179, keystone.imag - 29, 358, 58, 7), ROYAL_DEEP)
    text(c, "THE GOLD CUP", CENTRE, keystone.imag + 14, 40, "#ffd870", "title", 0.5, 4)
    crown(c, keystone - 50j, 4.2, BRONZE)
    crown(c, keystone + 2 - 52j, 4, "#ffd870")


def circle(c: Canvas, s: Setting) -> None:
    rng = Random(9)
    distance(c, s)
    for number, x in enumerate(BANNERS):
        banner(c, x + 660j, 2.9, is_gold=number % 2 == 1)
    well_wishers(c, s)
    lawn(c, s)
    pale_hedge = (mix(s.hedge[0], s.haze, 0.35), mix(*s.hedge, 0.3))
    hedge(c, s, CENTRE - ARCH_RADIUS, CENTRE + ARCH_RADIUS, top=560, colours=pale_hedge)
    for left, right in ((LEFT - 20, CENTRE - ARCH_RADIUS), (CENTRE + ARCH_RADIUS, RIGHT + 20)):
        wall(c, left, 650, right - left, LAWN - 644)
        for number, x in enumerate(range(left, right - 60, 130)):
            drape(c, x + 654j, 130, 42, (ROYAL, CRIMSON)[number % 2])
    dais(c, s)
    arch(c)
    fill(c, oval(TROPHY - 26, 104, 13), s.rough[0], 0.45)
    glow(c, TROPHY - 260j, 190, LAMP)
    with placed(c, TROPHY):
        trophy(c)
    for start, end in ((LEFT + 900j, 200 + 1200j), (1620 + 1200j, RIGHT + 900j)):
        bush = [at + drop * 1j for drop in range(0, 440, 48) for at in swag(start, end, -70, 14)]
        garland(c, bush, 23, rng)
    grain(c, 0.04)
