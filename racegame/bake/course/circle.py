"""The winner's circle. The horse stands under the arch, so all that shows through it is quiet."""

import math
from dataclasses import replace
from random import Random

from racegame.artspec.stage import BLEED_X, BLEED_Y, HEIGHT, WIDTH
from racegame.artspec.theme import CREAM, GOLD, SHADE
from racegame.bake.course.country import hills, woods
from racegame.bake.course.crowd import MOODS, gallery
from racegame.bake.course.heavens import clouds, sky
from racegame.bake.course.light import LAMP, bulbs, glow, hazed, lit, wash
from racegame.bake.course.people import person, portrait, umbrella
from racegame.bake.course.settings import GREEN, Setting
from racegame.bake.course.stand import grandstand
from racegame.bake.course.track import lens
from racegame.bake.course.trimmings import bunting, garland, swag
from racegame.bake.course.trophy import trophy
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    grain,
    inside,
    layer,
    line,
    linear,
    mix,
    oval,
    placed,
    poly,
    radial,
    ribbon,
    solid,
    stroke,
    turn,
    union,
)

LEFT, RIGHT, BOTTOM = -BLEED_X, WIDTH + BLEED_X, HEIGHT + BLEED_Y
CENTRE, LAWN = 600, 720
RING = CENTRE + 866j
ARCH_RADIUS, ARCH_RISE, ARCH_SPRING, ARCH_FOOT = 410, 290, 440, 770
TROPHY = 1150 + 975j
ORB = 1120 + 186j  # in the gap between the arch and the receipt
MAST = 1600 + 50j  # the top of the pole that holds up the bunting
WAVES = ((-40 - 44j, 40 - 44j), (-28 + 56j, 36 - 52j), (-36 - 52j, 28 + 56j), (-48 - 30j, 30 - 56j))


def distance(c: Canvas, s: Setting) -> None:
    """The racecourse's own layers, with a grandstand on either side of the arch."""
    sky(c, replace(s, orb=s.orb._replace(at=ORB)))
    for draw, drop in ((clouds, -110j), (hills, 50j), (woods, 40j)):
        for x in (-WIDTH, 0, WIDTH):
            with placed(c, x + drop), inside(c, box(0, -2 * BLEED_Y, WIDTH, HEIGHT)):
                draw(c, s)
    fill(c, box(LEFT, 570, RIGHT - LEFT, LAWN - 570), linear(570j, 650j, s.haze, s.hedge[1]))
    for x in (-1160, 930):
        with placed(c, x - 26j, 1.16), hazed(c, s.haze):
            grandstand(c, s)
            gallery(c, s, MOODS[-1])


def well_wishers(c: Canvas, s: Setting) -> None:
    rng = Random(12)
    for y, size, fade in ((548, 0.82, "48"), (600, 1.02, "00")):
        with lit(c, s.near_light), layer(c):
            for x in (
                *range(150 - round(size * 40), LEFT - 60, -74),
                *range(1000 + round(size * 70), RIGHT + 60, 74),
            ):
                who, hands = person(rng), rng.choice(WAVES)
                with placed(c, complex(x + rng.uniform(-8, 8), y + rng.uniform(-9, 9)), size):
                    if s.raining and who.zeal < 0.6:
                        high = min(hands, key=lambda hand: hand.imag)
                        umbrella(c, high * 0.9 + 10j, 3.9, who.umbrella, -high.real * 0.4)
                    portrait(c, who, hands)
            wash(c, s.haze + fade)


def hedge(c: Canvas, s: Setting, left: int, right: int, top: float, colours: tuple[str, str]) -> None:
    rng = Random(left)
    tufts = [
        oval(complex(x, top + 14), rng.uniform(22, 32), rng.uniform(12, 18))
        for x in range(left + 20, right, 30)
    ]
    shape = union(box(left, top + 12, right - left, LAWN - top - 8), *tufts)
    fill(c, shape, linear(top * 1j, LAWN * 1j, *colours))
    with inside(c, shape):
        for _ in range(round((right - left) * (LAWN - top) / 260)):
            at, leaf = (
                complex(rng.uniform(left, right), rng.uniform(top, LAWN)),
                7 * turn(rng.uniform(-80, -10)),
            )
            fill(c, ribbon([at - leaf, at, at + leaf], (0, 3, 0)), rng.choice(s.streaks), 0.11)
    edge(c, shape, -2 + 4j, s.rim, 0.4)


def lawn(c: Canvas, s: Setting) -> None:
    ground = box(LEFT, LAWN, RIGHT - LEFT, BOTTOM - LAWN)
    fill(c, ground, linear(LAWN * 1j, BOTTOM * 1j, mix(*s.turf, 0.4), s.turf[1], s.rough[0]))
    with inside(c, ground):
        for x in range(-4200, 5600, 640):
            fill(c, poly([CENTRE + 300j, complex(x, BOTTOM), complex(x + 320, BOTTOM)]), s.streaks[0], 0.09)
        fill(c, ground, linear(LAWN * 1j, (LAWN + 46) * 1j, s.rough[0] + "90", s.rough[0] + "00"))


def ring(c: Canvas, s: Setting) -> None:
    rng, sand = Random(1), oval(RING, 452, 92)
    fill(c, oval(RING + 9j - 6, 478, 106), s.rough[0], 0.35)
    with lit(c, s.near_light):
        solid(c, oval(RING + 2j, 470, 104), CREAM, -6j, 0.25)
        fill(
            c, sand, radial(RING, 460, *(mix(k, "#7d7068", 0.4 * s.raining) for k in ("#ecc898", "#cf9f74")))
        )
        for step in range(1, 6):
            furrow = oval(RING, 452 - step * 17, 92 - step * 5)
            stroke(c, furrow, "#9c6c50", 1.6, 0.3, (90 + step * 23, 12))
        for _ in range(500):
            reach = math.sqrt(rng.random()) * turn(rng.uniform(0, 360))
            grit = oval(RING + complex(reach.real * 440, reach.imag * 88), rng.uniform(1, 3), 1)
            fill(c, grit, rng.choice((CREAM, "#9c6c50")), 0.4)
        edge(c, sand, 6j, SHADE, 0.2)
    if s.raining:
        for at, length in (
            (290 + 884j, 70),
            (880 + 846j, 80),
            (960 + 1030j, 110),
            (20 + 900j, 90),
            (1500 + 1040j, 140),
        ):
            fill(c, union(oval(at, length, 8), oval(at + length * 0.5 + 8j, length * 0.7, 6)), s.sky[2], 0.75)
            fill(c, lens(at, length * 0.6, 1.5), s.orb.colour)


def arch_curve(inset: float, steps: int) -> list[complex]:
    """Points up one leg, over the top and down the other, about evenly spaced."""
    radius, rise = ARCH_RADIUS - inset, ARCH_RISE - inset
    bow = [
        complex(CENTRE - radius * z.real, ARCH_SPRING - rise * z.imag)
        for z in (turn(180 * i / steps) for i in range(steps + 1))
    ]
    leg = swag(complex(CENTRE - radius, ARCH_FOOT), bow[0], 0, round(steps * 0.3))[:-1]
    return [*leg, *bow, *(p + 2 * radius for p in reversed(leg))]


def arch(c: Canvas, s: Setting) -> None:
    rng = Random(4)
    outer, inner = arch_curve(-24, 40), arch_curve(24, 40)
    strings = (
        swag(LEFT + 60j, 290 + 232j, 70, 17),
        swag(910 + 232j, MAST, 80, 19),
        swag(MAST, RIGHT + 90j, 70, 17),
    )
    with lit(c, s.near_light):
        for string in strings:
            bunting(c, string)
        for first, second in ((outer, inner), (inner, outer)):
            stroke(c, poly([(first, second)[i % 2][i] for i in range(len(outer))], False), "#e4d0b4", 4)
        for hoop in (outer, inner):
            line(c, hoop, "#c4a898", 10)
            line(c, [p + 1.5 - 1.5j for p in hoop], CREAM, 6.5)
        stems = [*arch_curve(-26, 30), *arch_curve(20, 27), *arch_curve(-3, 19)]
        garland(c, [p for p in stems if rng.random() < 1.45 - p.imag / 620], 16, rng)
        for x in (CENTRE - ARCH_RADIUS, CENTRE + ARCH_RADIUS):
            with placed(c, complex(x, ARCH_FOOT + 22)):
                fill(c, oval(-14 + 0j, 74, 9), s.rough[0], 0.4)
                solid(c, poly([-52 - 62j, 52 - 62j, 42 + 0j, -42 + 0j]), CREAM, 16 - 4j, 0.18)
                fill(c, box(-47, -30, 94, 8), GREEN)
                garland(c, swag(-46 - 68j, 46 - 68j, -6, 4) + swag(-24 - 92j, 24 - 92j, -8, 2), 14, rng)
    if s.floodlit:
        for string in (*strings, arch_curve(34, 28)[3:-3]):
            bulbs(c, string, 2)


def circle(c: Canvas, s: Setting) -> None:
    rng = Random(9)
    distance(c, s)
    line(c, [MAST + 600j, MAST], CREAM, 7)
    solid(c, oval(MAST - 10j, 9), GOLD, 3 - 3j)
    well_wishers(c, s)
    lawn(c, s)
    if s.floodlit:
        glow(c, CENTRE + 520j, 620, s.rim, 0.75)
    hedge(
        c,
        s,
        CENTRE - ARCH_RADIUS,
        CENTRE + ARCH_RADIUS,
        540,
        (mix(s.hedge[0], s.haze, 0.3), mix(*s.hedge, 0.5)),
    )
    for left, right in ((LEFT - 20, CENTRE - ARCH_RADIUS), (CENTRE + ARCH_RADIUS, RIGHT + 20)):
        hedge(c, s, left, right, 646, (s.hedge[1], s.rough[0]))
        with lit(c, s.near_light):
            garland(c, [complex(x, rng.uniform(672, 716)) for x in range(left, right, 24)], 10, rng)
    ring(c, s)
    arch(c, s)
    fill(c, oval(TROPHY - 26, 104, 13), s.rough[0], 0.45)
    glow(c, TROPHY - 260j, 150, LAMP, 0.8)
    with placed(c, TROPHY):
        trophy(c)
    with lit(c, s.near_light):
        for start, end in ((LEFT + 900j, 300 + 1200j), (1620 + 1200j, RIGHT + 900j)):
            bush = [p + drop * 1j for drop in range(0, 440, 48) for p in swag(start, end, -70, 14)]
            garland(c, bush, 23, rng)
    grain(c, 0.04)
