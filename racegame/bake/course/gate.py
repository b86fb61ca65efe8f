"""The starting gate. Stalls are in centimetres, from the ground under the horse's nose."""

from racegame.artspec.course import STALL_SLANT_CM
from racegame.artspec.looks import CLOTHS
from racegame.artspec.theme import CREAM, GOLD, RED, SHADE
from racegame.bake.course.light import bulbs, lit
from racegame.bake.course.people import Person, portrait, umbrella
from racegame.bake.course.settings import Livery, Setting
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

REAR, FRONT, AWNING = -322, 12, -228

# From a horse to the sides of its stall. Six lanes or eight, they are about 90 cm apart on the screen.
FAR = STALL_SLANT_CM / 2 - 45j
NEAR = -FAR

# Where the free edge of a door is, from its hinge, as it opens. Shut, it points across the lane.
DOOR_SWING = (58 - 34j, 68 - 20j, 72 + 0j, 62 + 16j, 44 + 28j, 22 + 36j)
DOOR_SIZE = 66
DOOR_HINGE = FRONT + 5 + NEAR - 236j  # at its top, which puts the number level with the horse's head
STRIPE_OVERLAP = 1.1  # so that no gap shows between the stripes of the awning, or between two floors
SIGN_SPACING = 60  # that is shared out among the letters of the gate's sign
STARTER_X = 640  # clear of the names that are shown beside the stalls
STARTER = Person("#b8382c", "#e8ac82", "#d8d0cc", "#2c2c3c", "#27384c", False, -1, 0.3)


def tube(c: Canvas, start: complex, end: complex, width: float, colour: str) -> None:
    line(c, [start, end], mix(colour, SHADE, 0.3), width)
    lift = width * (0.14 - 0.14j)
    line(c, [start + lift, end + lift], colour, width * 0.62)


def partition(c: Canvas, livery: Livery) -> None:
    """One side of a stall, kept below the saddle cloth."""
    length = FRONT - REAR
    tube(c, REAR - 16j, FRONT - 16j, 6, livery.paint)
    for corner, inward in ((REAR, 56), (FRONT, -56)):
        tube(c, corner - 18j, corner + inward - 80j, 4, livery.paint)
    solid(c, box(REAR, -97, length, 21, 6), livery.paint, -4j, 0.3, 0.35)
    solid(c, box(REAR + 16, -92, length - 32, 9, 4.5), CREAM, -2j, 0.18)
    tube(c, REAR - 10j, complex(REAR, AWNING), 8, livery.paint)
    tube(c, FRONT - 4j, FRONT - 160j, 8, livery.paint)


def wheel(c: Canvas, at: complex, radius: float, hub: str) -> None:
    solid(c, oval(at, radius), "#33303e", 2 - 2j, 0.3, 0.3)
    solid(c, oval(at, radius * 0.58), CREAM, 2 - 2j, 0.2)
    fill(c, oval(at, radius * 0.22), hub)


def awning(c: Canvas, livery: Livery) -> None:
    """Draw one stall's slice of the striped roof that runs across the lanes, behind the horses' tails."""
    outer = complex(REAR - 66, AWNING + 24)
    inner = complex(REAR + 6, AWNING - 4)
    depth = (NEAR - FAR) / 4
    for stripe, colour in enumerate((livery.stripe, livery.paint) * 2):
        far = FAR + depth * stripe
        near = far + depth * STRIPE_OVERLAP
        fill(c, poly([outer + far, inner + far, inner + near, outer + near]), colour)
        fill(c, oval(outer + far + depth / 2, 9, abs(depth) / 2), colour)
    for scallop in range(5):
        fill(c, oval(NEAR + outer + (inner - outer) * (scallop + 0.5) / 5 + 2j, 8), livery.deep)
    tube(c, NEAR + outer, NEAR + inner, 5, livery.paint)
    tube(c, FAR + inner, NEAR + inner, 7, livery.paint)


def door(c: Canvas, s: Setting, lane: int, swing: complex) -> None:
    """Draw a stall's door, which has the colours and the number of the lane's saddle cloth."""
    cloth, digit = CLOTHS[lane - 1]
    panel = box(0, 0, DOOR_SIZE, DOOR_SIZE, 7)
    with lit(c, s.near_light), placed(c, DOOR_HINGE):
        tube(c, -5 - 6j, -5 + 90j, 8, s.livery.paint)
        c.skew(0, swing.imag / swing.real)
        c.scale(swing.real / DOOR_SIZE, 1)
        fill(c, panel, cloth)
        stroke(c, panel, s.livery.deep, 7)
        stroke(c, box(4, 4, DOOR_SIZE - 8, DOOR_SIZE - 8, 4), CREAM, 2.4)
        text(c, str(lane), DOOR_SIZE / 2, DOOR_SIZE / 2 + 20, 57, digit, "number", 0.5)


def floor(c: Canvas, s: Setting) -> None:
    """Draw a stall's floor. It is sand, against which green bars and dark legs both show."""
    shadow = poly([REAR + FAR, REAR + FAR - 150 + 36j, REAR + NEAR - 150 + 36j, REAR + NEAR])
    fill(c, shadow, linear(REAR + 0j, REAR - 150 + 0j, s.rough[0] + "78", s.rough[0] + "18"), blur=3)
    worn = oval(FRONT + 4j, 120, 30)
    fill(c, worn, linear(FRONT + 0j, FRONT + 120 + 0j, "#d0b484c0", "#d0b48400"), blur=4)
    near = NEAR * STRIPE_OVERLAP
    sand = poly([REAR + FAR, FRONT + FAR, FRONT + near, REAR + near])
    with lit(c, s.near_light):
        fill(c, sand, linear(FAR.imag * 1j, NEAR.imag * 1j, "#b89874", "#dcc090"))


def near_side(c: Canvas, s: Setting) -> None:
    with lit(c, s.near_light):
        with placed(c, NEAR):
            partition(c, s.livery)
        awning(c, s.livery)


def near_end(c: Canvas, s: Setting) -> None:
    """Draw what only the nearest stall shows: the wheels, and the awning's stay."""
    with lit(c, s.near_light), placed(c, NEAR):
        tube(c, complex(REAR - 56, AWNING + 30), complex(REAR, AWNING + 100), 4, s.livery.paint)
        wheel(c, REAR - 26j, 28, s.livery.paint)
        wheel(c, FRONT - 17j, 19, s.livery.paint)


def gantry(c: Canvas, livery: Livery) -> None:
    """The far end of the gate: two legs, a name board and a striped roof."""
    for x in (REAR, FRONT):
        tube(c, x - 24j, x - 300j, 10, livery.paint)
        tube(c, x - 238j, x + (36 if x < 0 else -36) - 272j, 4, livery.paint)
    bunting(c, swag(-310 - 268j, 4 - 268j, 9, 17))
    solid(c, box(-326, -316, 346, 46, 6), livery.deep, -4j, 0.3, 0.3)
    stroke(c, box(-319, -305, 332, 29, 3), GOLD, 1.5)
    text(c, livery.gate_sign, -153, -281, 27, CREAM, "title", 0.5, SIGN_SPACING / len(livery.gate_sign))
    for x in (-262, -44):
        fill(c, poly([x - 290.5j + 7 * turn(a) for a in range(0, 360, 90)]), GOLD)
    for x, y, colour in ((-290, -350, RED), (-153, -368, GOLD), (-16, -350, RED)):
        pennant(c, complex(x, y + 16), 50, colour)
    roof = spline([-346 - 318j, -346 - 318j, -290 - 346j, -153 - 364j, -16 - 346j, 40 - 318j, 40 - 318j])
    width = 30
    for i in range(13):
        x, colour = -348 + i * width, livery.stripe if i % 2 else livery.paint
        with inside(c, roof):
            fill(c, poly([-153 - 470j, x - 317j, x + width + 1 - 317j]), colour)
        fill(c, oval(x + width / 2 - 318j, width / 2, 10), colour)
    edge(c, roof, 30 + 0j, SHADE, 0.15)


def rostrum(c: Canvas, s: Setting) -> None:
    """The starter with his flag up, on a platform whose foot is at the origin."""
    for side in (-1, 1):
        tube(c, side * 36 + 0j, side * 28 - 100j, 6, s.livery.paint)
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
    fill(c, box(-43, -152, 86, 8, 4), s.livery.paint)
    fill(c, box(-43, -100, 86, 8, 4), s.livery.paint)
    for radius, colour in ((15, s.livery.paint), (10, CREAM), (6, GOLD)):
        fill(c, oval(-122j, radius), colour)


def far_end(c: Canvas, s: Setting) -> None:
    """Draw all that is beyond the first horse: the gantry, a partition and the starter."""
    with lit(c, s.near_light):
        with placed(c, FAR):
            gantry(c, s.livery)
            partition(c, s.livery)
        with placed(c, STARTER_X + FAR - 8j):
            rostrum(c, s)
    if s.floodlit:
        bulbs(c, swag(FAR - 346 - 318j, FAR + 40 - 318j, 0, 13), 1.2)
