"""The starting gate. Stalls are in centimetres, from the ground under the horse's nose."""

from racegame.artspec.theme import CREAM, GOLD, RED, SHADE
from racegame.bake.course.light import bulbs, lit
from racegame.bake.course.people import Person, portrait, umbrella
from racegame.bake.course.settings import Setting
from racegame.bake.course.trimmings import bunting, pennant, swag
from racegame.bake.ink import (
    Canvas,
    box,
    edge,
    fill,
    inside,
    line,
    linear,
    mix,
    oval,
    placed,
    poly,
    solid,
    spline,
    stroke,
    text,
    turn,
)

GREEN, DEEP = "#1f7352", "#154a40"
REAR, FRONT, AWNING = -322, 8, -228

# A lane is 50 cm deep on the screen and 5.4% larger than the one behind it. With these
# offsets and scales, a stall's far side falls on the near side of its neighbour.
FAR, NEAR = (-25j, 0.973), (25j, 1.027)

# Where the free edge of the door is, from its hinge. Shut, it points across the lane.
DOOR_SWING = (30 - 30j, 54 - 21j, 76 - 4j, 62 + 18j)
STARTER = Person("#b8382c", "#e8ac82", "#d8d0cc", "#2c2c3c", "#27384c", False, -1, 0.3)


def on(side: tuple[complex, float], at: complex) -> complex:
    offset, scale = side
    return offset + at * scale


def tube(c: Canvas, start: complex, end: complex, width: float, colour: str = GREEN) -> None:
    line(c, [start, end], mix(colour, SHADE, 0.3), width)
    lift = width * (0.14 - 0.14j)
    line(c, [start + lift, end + lift], colour, width * 0.62)


def partition(c: Canvas) -> None:
    """One side of a stall, kept below the saddle cloth."""
    length = FRONT - REAR
    tube(c, REAR - 16j, FRONT - 16j, 6)
    for corner, inward in ((REAR, 56), (FRONT, -56)):
        tube(c, corner - 18j, corner + inward - 80j, 4)
    solid(c, box(REAR, -97, length, 21, 6), GREEN, -4j, 0.3, 0.35)
    solid(c, box(REAR + 16, -92, length - 32, 9, 4.5), CREAM, -2j, 0.18)
    tube(c, REAR - 10j, complex(REAR, AWNING), 8)
    tube(c, FRONT - 4j, FRONT - 152j, 8)
    solid(c, oval(FRONT - 157j, 6), GOLD, 2 - 2j)


def wheel(c: Canvas, at: complex, radius: float) -> None:
    solid(c, oval(at, radius), "#33303e", 2 - 2j, 0.3, 0.3)
    solid(c, oval(at, radius * 0.58), CREAM, 2 - 2j, 0.2)
    fill(c, oval(at, radius * 0.22), GREEN)


def awning(c: Canvas) -> None:
    """A slice of the striped roof that runs across the lanes, behind the horses' tails."""
    outer, inner = complex(REAR - 62, AWNING + 22), complex(REAR + 14, AWNING - 6)
    for i, colour in enumerate((CREAM, GREEN)):
        a, b = (
            [on(FAR, p) + (on(NEAR, p) - on(FAR, p)) * t for p in (outer, inner)]
            for t in (i / 2, i / 2 + 0.52)
        )
        fill(c, poly([*a, *b[::-1]]), colour)
    hem = [on(NEAR, outer + (inner - outer) * (i + 0.5) / 5) for i in range(5)]
    for at in hem:
        fill(c, oval(at + 1j, 8.2), DEEP)
    tube(c, on(NEAR, outer), on(NEAR, inner), 5)
    tube(c, on(NEAR, outer + 8), on(NEAR, complex(REAR, AWNING + 70)), 3.5)
    tube(c, on(FAR, inner), on(NEAR, inner), 6)


def door(c: Canvas, swing: complex) -> None:
    """Hardly taller than a lane is deep, so that the six doors do not hide one another."""

    def spot(along: float, height: float) -> complex:
        return FRONT + 3 + swing * along - height * 1j

    panel = poly([spot(0, 78), spot(1, 78), spot(1, 122), spot(0, 122)])
    fill(c, panel, CREAM)
    chevron = ((0.24, 86), (0.5, 86), (0.82, 100), (0.5, 114), (0.24, 114), (0.54, 100))
    fill(c, poly([spot(*corner) for corner in chevron]), RED)
    stroke(c, panel, GREEN, 4.5)
    tube(c, spot(0, 40), spot(0.7, 78), 3.5)


def stall_back(c: Canvas, s: Setting) -> None:
    """The floor is sand, against which green bars and dark legs both show."""
    floor = [on(FAR, REAR - 2j), on(FAR, FRONT - 2j), on(NEAR, FRONT), on(NEAR, REAR)]
    with lit(c, s.near_light):
        fill(c, poly(floor), linear(FAR[0], NEAR[0], "#a8886c", "#d8bc8c"))
        with placed(c, *FAR):
            partition(c)


def stall_front(c: Canvas, s: Setting, frame: int) -> None:
    with lit(c, s.near_light):
        with placed(c, *NEAR):
            door(c, DOOR_SWING[frame])
            partition(c)
            wheel(c, REAR - 19j, 21)
            wheel(c, FRONT - 11j, 13)
        awning(c)


def gantry(c: Canvas) -> None:
    """The far end of the gate: two legs, a name board and a striped roof."""
    for x in (-314, 8):
        tube(c, x - 24j, x - 300j, 10)
        tube(c, x - 238j, x + (36 if x < 0 else -36) - 272j, 4)
    bunting(c, swag(-310 - 268j, 4 - 268j, 9, 17))
    solid(c, box(-326, -316, 346, 46, 6), DEEP, -4j, 0.3, 0.3)
    stroke(c, box(-319, -305, 332, 29, 3), GOLD, 1.5)
    text(c, "START", -153, -281, 27, CREAM, "title", 0.5, 12)
    for x in (-262, -44):
        fill(c, poly([x - 290.5j + 7 * turn(a) for a in range(0, 360, 90)]), GOLD)
    for x, y, colour in ((-290, -350, RED), (-153, -368, GOLD), (-16, -350, RED)):
        pennant(c, complex(x, y + 16), 50, colour)
    roof = spline([-346 - 318j, -346 - 318j, -290 - 346j, -153 - 364j, -16 - 346j, 40 - 318j, 40 - 318j])
    width = 30
    for i in range(13):
        x, colour = -348 + i * width, CREAM if i % 2 else GREEN
        with inside(c, roof):
            fill(c, poly([-153 - 470j, x - 317j, x + width + 1 - 317j]), colour)
        fill(c, oval(x + width / 2 - 318j, width / 2, 10), colour)
    edge(c, roof, 30 + 0j, SHADE, 0.15)


def rostrum(c: Canvas, s: Setting) -> None:
    """The starter with his flag up, on a platform whose foot is at the origin."""
    for side in (-1, 1):
        tube(c, side * 36 + 0j, side * 28 - 100j, 6)
        tube(c, side * 35 - 8j, side * -29 - 92j, 3, CREAM)
    with placed(c, -196j, 0.72):
        line(c, [44 - 26j, 58 - 112j], "#5a4450", 3)
        flag = [
            58 - 112j,
            58 - 112j,
            80 - 114j,
            112 - 100j,
            112 - 100j,
            106 - 66j,
            106 - 66j,
            76 - 78j,
            52 - 76j,
            52 - 76j,
        ]
        solid(c, spline(flag), RED, -5j, 0.2)
        if s.raining:
            umbrella(c, -30 + 6j, 4.2, STARTER.umbrella, -6)
        portrait(c, STARTER, (-30 + (12j if s.raining else 58j), 44 - 34j))
    solid(c, box(-38, -148, 76, 52, 4), CREAM, 8 - 3j, 0.16)
    fill(c, box(-43, -152, 86, 8, 4), GREEN)
    fill(c, box(-43, -100, 86, 8, 4), GREEN)
    for radius, colour in ((15, GREEN), (10, CREAM), (6, GOLD)):
        fill(c, oval(-122j, radius), colour)


def gate_top(c: Canvas, s: Setting) -> None:
    with lit(c, s.near_light):
        gantry(c)
        with placed(c, 170 - 40j):
            rostrum(c, s)
    if s.floodlit:
        bulbs(c, swag(-346 - 318j, 40 - 318j, 0, 13), 1.2)
