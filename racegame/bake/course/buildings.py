"""What stands in the middle distance before the home straight. Each is drawn from its foot."""

from racegame.artspec.theme import CREAM, GOLD, RED, SHADE
from racegame.bake.course.crowd import PAINT, PAINT_SHADE
from racegame.bake.course.light import bulbs, glow, lit
from racegame.bake.course.settings import GREEN, Setting
from racegame.bake.course.stand import SLATE, opening, turret
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    inside,
    line,
    linear,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    stroke,
    union,
)

COATS = ("#8a4a30", "#e8e0d8", "#4a3640", "#c07840")
STONE = "#ecdcc0"
STABLE_DOORS = (-262, -198, -134, -76, 76, 134, 198, 262)
EMPTY_STABLES = (-198, 76, 262)


def tiled_roof(c: Canvas, half_width: float, eaves: float, height: float) -> None:
    """Draw a hipped roof like the grandstand's, centred on x = 0."""
    ridge = eaves - height
    inset = half_width - height
    corners = [(-half_width, eaves), (-inset, ridge), (inset, ridge), (half_width, eaves)]
    slope = poly([complex(*corner) for corner in corners])
    fill(c, slope, linear(ridge * 1j, eaves * 1j, "#dd7650", "#bd5544"))
    with inside(c, slope):
        for x in range(-round(half_width), round(half_width), 15):
            line(c, [complex(x, eaves), complex(x * inset / half_width, ridge)], "#8c3f44", 1.2, 0.3)
    fill(c, box(-half_width - 2, eaves - 3, 2 * half_width + 4, 7, 3), PAINT)


def horse_head(c: Canvas, coat: str) -> None:
    """Draw a horse that looks out over its stable door."""
    fill(c, ribbon([-5 + 2j, -3 - 10j, 1 - 18j], (7, 5.5, 4)), coat)
    fill(c, ribbon([1 - 18j, 7 - 12j, 13 - 4j], (4.6, 4.4, 2.8)), coat)
    fill(c, poly([-2 - 20j, -1 - 28j, 3 - 21j]), coat)
    line(c, [-2 - 21j, -8 - 13j, -11 - 2j], "#3a2a34", 2.4)
    line(c, [6 - 17j, 13 - 7j], CREAM, 1.6)


def stables(c: Canvas, s: Setting) -> None:
    with lit(c, s.far_light):
        with placed(c, -118j, 0.72):
            turret(c)
        fill(c, box(-304, -88, 608, 100), linear(-88j, 0j, PAINT, "#e6c7a4"))
        fill(c, box(-304, -88, 608, 16), PAINT_SHADE)
        tiled_roof(c, 324, eaves=-88, height=40)
        gable = poly([-48 + 12j, -48 - 100j, -140j, 48 - 100j, 48 + 12j])
        fill(c, gable, PAINT)
        edge(c, gable, 5 + 8j, PAINT_SHADE)
        stroke(c, poly([-58 - 93j, -142j, 58 - 93j], False), "#a84a44", 6)
        stroke(c, spline([-7 - 112j, -9 - 102j, -94j, 9 - 102j, 7 - 112j], False), "#d89030", 4)
    fill(c, box(-28, -78, 56, 110, 28), opening(s))
    for number, x in enumerate(STABLE_DOORS):
        fill(c, box(x - 17, -66, 34, 66, 3), opening(s))
        with lit(c, s.far_light), placed(c, x - 36j):
            fill(c, box(-18, 0, 36, 44), GREEN)
            stroke(c, poly([-15 + 3j, 15 + 3j, -15 + 33j, 15 + 33j]), CREAM, 1.6)
            if x not in EMPTY_STABLES:
                horse_head(c, COATS[number % len(COATS)])
    if s.floodlit:
        bulbs(c, [x - 74j for x in STABLE_DOORS], 1.3)


def paddock_horse(c: Canvas, coat: str, rug: str, is_grazing: bool) -> None:
    """Draw a horse in a rug, about 60 tall, that faces right."""
    if is_grazing:
        neck = [14 - 35j, 27 - 27j, 35 - 16j]
        head = [35 - 17j, 37 - 9j, 38 - 2j]
    else:
        neck = [14 - 35j, 23 - 46j, 29 - 55j]
        head = [29 - 56j, 35 - 51j, 41 - 45j]
    fill(c, oval(-4 + 0j, 34, 3), SHADE, 0.14)
    fill(c, ribbon([-23 - 39j, -30 - 31j, -31 - 12j], (2, 3.4, 0)), "#3a2a34")
    for hip, knee, hoof in ((-18, -23, -22), (-14, -16, -13), (12, 11, 9), (15, 17, 18)):
        fill(c, ribbon([hip - 31j, knee - 15j, hoof - 1j], (4.6, 2, 1.6)), coat)
    body = union(box(-25, -43, 47, 20, 10), ribbon(neck, (8, 5.5, 3.8)), ribbon(head, (4.2, 3.8, 2.4)))
    solid(c, body, coat, 1.5 - 2j, 0.2)
    fill(c, poly([neck[-1] - 2 - 2j, neck[-1] + 1 - 9j, neck[-1] + 3 - 2j]), coat)
    fill(c, box(-18, -44, 28, 16, 3), rug)
    fill(c, box(-18, -31, 28, 2), CREAM)


def fence(c: Canvas, left: int, right: int, foot: float, height: float) -> None:
    for x in range(left, right + 1, 40):
        line(c, [complex(x, foot), complex(x, foot - height)], PAINT, height / 8)
    for share in (0.45, 0.85):
        line(c, [complex(x, foot - height * share) for x in (left, right)], PAINT, height / 10)


def church(c: Canvas, s: Setting) -> None:
    with lit(c, s.far_light):
        solid(c, box(-110, -46, 112, 56), STONE, 10 + 0j, 0.14)
        solid(c, poly([-118 - 44j, -102 - 76j, -76j, -44j]), "#8c7488", 12 - 3j, 0.16)
        solid(c, box(-6, -112, 46, 122), STONE, 14 + 0j, 0.16)
        solid(c, poly([-6 - 112j, 17 - 196j, 40 - 112j]), "#8c7488", 14 + 0j, 0.2)
        fill(c, box(-10, -116, 54, 7, 2), PAINT)
        line(c, [17 - 194j, 17 - 208j], GOLD, 2)
        fill(c, poly([10 - 208j, 27 - 205j, 10 - 202j]), GOLD)
        fill(c, oval(19 - 62j, 9), SLATE)
        fill(c, oval(19 - 62j, 7), CREAM)
        stroke(c, poly([19 - 67j, 19 - 62j, 22 - 59j], False), SLATE, 1.4)
    for x in (-90, -62, -34):
        fill(c, box(x, -34, 11, 24, 5.5), opening(s))
    fill(c, box(12, -102, 13, 24, 6.5), opening(s))
    fill(c, box(10, -26, 18, 34, 9), opening(s))


def sailing_boat(c: Canvas, s: Setting, colour: str) -> None:
    with lit(c, s.far_light):
        fill(c, poly([-14 + 5j, 12 + 5j, -2 + 24j]), CREAM, 0.3)
        solid(
            c,
            spline([-1 - 56j, -1 - 56j, -15 - 32j, -22 - 9j, -22 - 9j, -1 - 9j, -1 - 9j]),
            CREAM,
            4 + 0j,
            0.12,
        )
        fill(c, poly([2 - 48j, 2 - 9j, 20 - 9j]), colour)
        fill(c, poly([-22 - 6j, 24 - 6j, 16 + 2j, -18 + 2j]), "#7d4f48")
        fill(c, poly([-62j, -10 - 59j, -56j]), RED)
    if s.floodlit:
        glow(c, 22 - 10j, 18)
        bulbs(c, [22 - 10j])
