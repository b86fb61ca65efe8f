"""Three steps before a lit shell. Rosettes of any colour stand on them, so the shell is dark and plain."""

from dataclasses import replace
from random import Random

from racegame.artspec.theme import CONFETTI, CREAM, GOLD, SHADE
from racegame.bake.course.circle import BOTTOM, LEFT, RIGHT, WAVES, hedge, lawn
from racegame.bake.course.crowd import MOODS, gallery
from racegame.bake.course.heavens import sky
from racegame.bake.course.light import LAMP, bulbs, glow, hazed, wash
from racegame.bake.course.people import person, portrait
from racegame.bake.course.settings import NIGHT
from racegame.bake.course.stand import BEAM, grandstand
from racegame.bake.course.trimmings import bunting, garland, glint, star, swag
from racegame.bake.ink import (
    Canvas,
    Shape,
    box,
    cut,
    edge,
    fill,
    inside,
    layer,
    linear,
    mix,
    oval,
    placed,
    poly,
    radial,
    ribbon,
    solid,
    stroke,
    text,
    turn,
)

GROUND, STEP_WIDTH = 900, 290
STEPS = ((700 + 640j, GOLD), (400 + 720j, "#cdd6e4"), (1000 + 770j, "#dc9058"))
HUB, REACH = 700 + 850j, 600  # of the shell
FIREWORKS = (
    (130 + 170j, 128, "#ff8fa4"),
    (1290 + 130j, 140, "#ffd27a"),
    (1530 + 10j, 96, "#8fe8c0"),
    (-130 + 10j, 100, "#ffd27a"),
    (320 + 30j, 66, "#8fd0ff"),
    (2040 + 90j, 124, "#ff8fa4"),
)


def firework(c: Canvas, at: complex, radius: float, colour: str, rng: Random) -> None:
    glow(c, at, radius * 1.5, colour, 0.4)
    for count, reach in ((22, 1), (14, 0.68), (9, 0.36)):
        for i in range(count):
            way = radius * reach * rng.uniform(0.9, 1.05) * turn((i + reach) * 360 / count)
            trail = [at + way * t + 0.13j * radius * (reach * t) ** 2 for t in (0.45, 0.75, 1)]
            fill(c, ribbon(trail, (0, 1.3, 2.3)), mix(CREAM, colour, reach))
            fill(c, glint(trail[-1] + way * 0.09, 5 * reach), CREAM)


def beam(c: Canvas, source: complex, target: complex, width: float, colour: str) -> None:
    across = (target - source) / abs(target - source) * 1j
    cone = poly([source - across * 9, source + across * 9, target + across * width, target - across * width])
    fill(c, cone, linear(source, target, colour + "70", colour + "28", colour + "08"), blur=3)


def racecourse(c: Canvas, rng: Random) -> None:
    with placed(c, 110j):
        sky(c, replace(NIGHT, orb=NIGHT.orb._replace(at=1760 + 40j)))
    for source, target in ((520 + 620j, -60 - 260j), (880 + 620j, 1420 - 260j)):
        beam(c, source, target, 150, BEAM)
    for at, radius, colour in FIREWORKS:
        firework(c, at, radius, colour, rng)
    fill(c, box(LEFT, 560, RIGHT - LEFT, 200), "#2c3c6c")
    for x in (-860, 1090):
        with placed(c, x + 50j), hazed(c, "#39488a"):
            grandstand(c, NIGHT)
            gallery(c, NIGHT, MOODS[-1])
            wash(c, "#1c246058")
    for y, size, fade in ((566, 0.85, "80"), (622, 1.1, "20")):
        with layer(c):
            for x in range(LEFT - round(size * 150), RIGHT + 60, 80):
                with placed(c, complex(x + rng.uniform(-8, 8), y + rng.uniform(-9, 9)), size):
                    portrait(c, person(rng), rng.choice(WAVES))
            wash(c, "#26327a" + fade)
    lawn(c, NIGHT)
    hedge(c, NIGHT, LEFT - 20, RIGHT + 20, 672, (NIGHT.hedge[1], NIGHT.rough[0]))
    fill(c, box(LEFT, 690, RIGHT - LEFT, BOTTOM), linear(690j, 1100j, "#091d3000", "#091d3090", "#091d30d8"))


def dome(radius: float) -> Shape:
    return cut(oval(HUB, radius), box(LEFT, HUB.imag + 20, RIGHT - LEFT, BOTTOM))


def shell(c: Canvas) -> None:
    solid(c, dome(REACH), "#f3dcae", 10 - 8j, 0.25)
    fill(c, dome(REACH - 9), linear(250j, 870j, "#c23a34", "#7a2034"))
    fill(c, dome(REACH - 51), GOLD)
    inner = dome(REACH - 58)
    fill(c, inner, radial(HUB - 250j, REACH, "#34449c", "#1c2468", "#10143c"))
    with inside(c, inner):
        for degrees in range(-5, 190, 12):
            fill(c, poly([HUB, HUB - REACH * turn(degrees - 4), HUB - REACH * turn(degrees + 2)]), BEAM, 0.06)
    edge(c, inner, 22j, "#080a24", 0.4)
    bulbs(c, [HUB - (REACH - 30) * turn(degrees) for degrees in range(2, 180, 4)], 3)
    crest = HUB - (REACH - 18) * 1j
    glow(c, crest, 130)
    fill(c, star(crest + 3j, 66, waist=0.48), "#7a2034")
    solid(c, star(crest, 56, waist=0.48), "#ffd868", 5 - 5j, 0.25, 1)


def step(c: Canvas, place: int, top: complex, metal: str) -> None:
    left, front = top.real - STEP_WIDTH / 2, top.imag + 14
    face = box(left + 4, front, STEP_WIDTH - 8, GROUND - front)
    fill(c, face, linear(front * 1j, GROUND * 1j, "#1d5a58", "#12333c"))
    edge(c, face, 12 + 0j, SHADE, 0.25)
    stroke(c, box(left + 18, front + 24, STEP_WIDTH - 36, GROUND - front - 42, 4), metal, 1.5, 0.55)
    surface = [
        top + complex(x * (STEP_WIDTH / 2 - 7 + y / 2), y)
        for x, y in ((-1, -14), (1, -14), (1, 14), (-1, 14))
    ]
    fill(c, poly(surface), linear(top - 14j, top + 14j, "#c9b8b4", "#fff8e4"))
    sheen = linear(
        left + 0j, left + STEP_WIDTH + 0j, mix(metal, SHADE, 0.3), metal, mix(metal, CREAM, 0.7), metal
    )
    for y, height in ((front, 12), (GROUND - 9, 9)):
        solid(c, box(left, y, STEP_WIDTH, height, 2), sheen, -3j)
    medal = complex(top.real, front + 22)
    fill(c, oval(medal + 3j, 21), SHADE, 0.5, 2)
    solid(c, oval(medal, 21), metal, 2 - 2j, rim=1)
    text(c, str(place), medal.real, medal.imag + 11, 32, SHADE, "number", 0.5)


def dais(c: Canvas, rng: Random) -> None:
    middle = complex(HUB.real, GROUND)
    fill(c, oval(middle + 26j, 700, 70), "#06121e", 0.5, 10)
    solid(c, oval(middle + 12j, 664, 62), "#c98f3c", -5j)
    fill(c, oval(middle, 660, 58), radial(middle, 660, "#d4452f", "#a82c30", "#6c1c34"))
    fill(c, oval(middle + 2j, 470, 12), SHADE, 0.6, 6)
    for x in (150, 1250):
        spots = [
            complex(x + dx, 868 - dy)
            for dy in range(0, 110, 34)
            for dx in range(dy // 2 - 60, 61 - dy // 2, 34)
        ]
        garland(c, spots, 17, rng)


def podium(c: Canvas) -> None:
    rng = Random(6)
    racecourse(c, rng)
    for string in (
        swag(LEFT + 190j, 330 + 392j, 60, 16),
        swag(1070 + 392j, RIGHT + 200j, 50, 28),
    ):
        bunting(c, string)
        bulbs(c, string, 2)
    shell(c)
    dais(c, rng)
    for (top, _), degrees in zip(STEPS, (90, 66, 114), strict=True):
        lamp = HUB - (REACH - 66) * turn(degrees)
        beam(c, lamp, top + 14j, 150, LAMP)
        bulbs(c, [lamp], 4.5)
    for place, (top, metal) in enumerate(STEPS, 1):
        step(c, place, top, metal)
    for _ in range(110):
        with placed(c, complex(rng.gauss(HUB.real, 380), rng.uniform(908, 1040)), 1, rng.uniform(-25, 25)):
            fill(c, box(-5, -2, 10, 4, 1), rng.choice(CONFETTI), 0.8)
