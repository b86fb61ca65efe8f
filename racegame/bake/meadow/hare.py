"""The hare's rig. It stands on y = 0 and faces right; angles are in degrees, clockwise."""

import math
from dataclasses import dataclass

from racegame.artspec.theme import RED, SHADE, SUN
from racegame.bake.ink import (
    Canvas,
    Shape,
    edge,
    fill,
    inside,
    line,
    mix,
    moved,
    oval,
    placed,
    ribbon,
    solid,
    spline,
    turn,
    union,
    unit,
)
from racegame.bake.meadow.anatomy import IVORY, SMUG, Mood, bone, joint, scarf_ends
from racegame.bake.meadow.effects import ground_shadow
from racegame.bake.meadow.hare_head import FUR, NOSE_X, hare_head

SCALE = 0.66  # stage units to a rig unit
BALANCE = -50 - 130j  # the point that a somersault turns about
SHIN, FOOT, FOREARM = 56, 120, 46
FAR_DIM = 0.22
PAW_SHADE, CREASE = "#9a5424", "#b9895c"


@dataclass(frozen=True)
class Hare:
    lift: float = 0
    spin: float = 0
    squash: float = 1
    hip: complex = -108 - 88j
    lean: float = 48
    back: float = 138  # from hip to neck
    nod: float = -4
    mood: Mood = SMUG
    ears: float = -8
    curl: float = 10
    flop: float = 105
    scarf: float = 190
    near_heel: complex = -108 - 14j
    near_toe: float = 0
    far_heel: complex = -66 - 17j
    far_toe: float = 0
    near_paw: complex = 44 + 44j  # paws are measured from the shoulder
    far_paw: complex = 78 + 22j
    near_elbow: float = 1  # -1 bends it the other way, for an arm thrown back
    carrot: bool = False
    carrot_tilt: float = 0

    def on_trunk(self, across: float, up: float) -> complex:
        """A point `up` the way from hip (0) to neck (1), and `across` toward the belly."""
        return self.hip + complex(across, -up * self.back) * turn(self.lean)

    def clear_of_ground(self, heel: complex, toe: float) -> float:
        """The angle `toe`, eased off if the foot would dig in."""
        room = max(0, self.lift - heel.imag - 14) / FOOT
        return toe if room >= 1 else min(toe, math.degrees(math.asin(room)))

    @property
    def head(self) -> complex:
        return self.on_trunk(0, 1) + (16 - 48j) * turn(self.nod)


NOSE = Hare().head.real + NOSE_X


def carrot(c: Canvas, at: complex, degrees: float) -> None:
    with placed(c, at, 1.25, degrees):
        for lean, green in ((-122, "#3f8448"), (-58, "#3f8448"), (-90, "#6fb05a")):
            stem = [-48j, -48j + 26 * turn(lean - 6), -48j + 52 * turn(lean)]
            solid(c, ribbon(stem, (2, 8, 0)), green, 3 - 2j, 0.15)
        solid(c, spline([40j, 40j, -11 - 4j, -15 - 42j, -54j, 15 - 42j, 11 - 4j]), "#f07f2c", 6 + 0j, 0.2)
        for start in (-13 - 36j, 3 - 25j, -10 - 16j):
            line(c, [start, start + 9], "#b9531e", 2)


def leg(c: Canvas, hip: complex, heel: complex, toe: float, dim: float, trunk: Shape | None = None) -> None:
    """The `trunk`, if the leg lies in front of it, takes the thigh's shadow."""
    knee, along = joint(hip, heel, SHIN), turn(toe)
    outline = (-14 + 0j, -4 - 13j, 54 - 12j, 100 - 22j, 128 - 8j, 124 + 12j, 70 + 14j, -2 + 14j)
    foot = spline([heel + point * along for point in outline])
    thigh = bone(hip, 46, knee, 26)
    fur, shank = mix(FUR, SHADE, dim), union(bone(knee, 22, heel, 12), foot)
    fill(c, shank, fur)
    with inside(c, foot):
        fill(c, oval(heel + (124 + 6j) * along, 42), mix(IVORY, PAW_SHADE, dim))
    for start in (104 - 10j, 102 + 1j):
        line(c, [heel + (start + p) * along for p in (0j, 12 + 2j, 20 + 7j)], CREASE, 2)
    with inside(c, shank):
        fill(c, moved(thigh, 1 + 6j), SHADE, 0.2)
    if trunk is not None:
        with inside(c, trunk):
            fill(c, moved(thigh, 4 - 4j), SHADE, 0.16)
    fill(c, thigh, fur)
    whole = union(thigh, shank)
    edge(c, whole, 5 - 7j, SHADE, 0.2)
    edge(c, whole, -2 + 3j, SUN, 0.55 - dim)


def arm(
    c: Canvas, shoulder: complex, elbow: complex, paw: complex, dim: float, trunk: Shape | None = None
) -> None:
    along = unit(paw - elbow)
    shape = union(bone(shoulder, 17, elbow, 12.5), bone(elbow, 12, paw, 11), oval(paw, 16))
    if trunk is not None:
        with inside(c, trunk):
            fill(c, moved(shape, -1 + 6j), SHADE, 0.18)
    fill(c, shape, mix(FUR, SHADE, dim))
    with inside(c, shape):
        fill(c, oval(paw + along * 5, 20), mix(IVORY, PAW_SHADE, dim))
    for side in (-4.5j, 4.5j):
        line(c, [paw + (6 + side) * along, paw + (14 + side) * along], CREASE, 2)
    edge(c, shape, 2 - 5j, SHADE, 0.18)
    edge(c, shape, -1 + 2j, SUN, 0.4 - dim)


def torso(c: Canvas, pose: Hare) -> Shape:
    at = pose.on_trunk
    tail = at(-60, -0.16)
    puff = union(oval(tail, 20), *[oval(tail + 18 * turn(a + pose.lean), 12) for a in range(0, 360, 45)])
    solid(c, puff, IVORY, 4 - 6j, 0.16)
    outline = (
        (0, -0.38),
        (-52, -0.1),
        (-54, 0.36),
        (-32, 0.88),
        (0, 1.14),
        (36, 0.9),
        (54, 0.4),
        (48, -0.12),
    )
    trunk = spline([at(*point) for point in outline])
    fill(c, trunk, FUR)
    with inside(c, trunk):
        fill(c, spline([at(12, 1.1), at(8, 0.6), at(12, 0), at(70, -0.2), at(70, 1)]), IVORY)
    edge(c, trunk, 7 - 10j, SHADE, 0.2)
    edge(c, trunk, -2 + 3j, SUN, 0.55)
    return trunk


def neckerchief(c: Canvas, pose: Hare) -> None:
    with placed(c, pose.on_trunk(0, 0.98), 1, (pose.lean + pose.nod) / 2 - 8):
        band = [-42 - 14j, -16j, 44 - 14j, 48 + 8j, 42 + 38j, 42 + 38j, 4 + 20j, -40 + 6j]
        solid(c, spline(band), RED, 2 - 6j)
        scarf_ends(c, -44 - 2j, pose.scarf - (pose.lean + pose.nod) / 2, 58, RED)


def figure(c: Canvas, pose: Hare) -> None:
    shoulder = pose.on_trunk(-2, 0.72)
    near_paw, far_paw = shoulder + pose.near_paw, shoulder + pose.far_paw
    if pose.carrot:
        carrot(c, far_paw, pose.carrot_tilt)
    arm(c, shoulder + 12, joint(shoulder + 12, far_paw, -FOREARM), far_paw, FAR_DIM / 2)
    leg(c, pose.hip + 14, pose.far_heel, pose.clear_of_ground(pose.far_heel, pose.far_toe), FAR_DIM)
    trunk = torso(c, pose)
    leg(c, pose.hip, pose.near_heel, pose.clear_of_ground(pose.near_heel, pose.near_toe), 0, trunk)
    neckerchief(c, pose)
    with placed(c, pose.head, 1, pose.nod):
        hare_head(c, pose.mood, pose.ears, pose.curl, pose.flop)
    arm(c, shoulder, joint(shoulder, near_paw, -FOREARM * pose.near_elbow), near_paw, 0, trunk)


def shadow(c: Canvas, pose: Hare) -> None:
    ground_shadow(c, (pose.hip.real * 2 + pose.head.real) / 3, 120 + max(0, pose.lean) * 0.6, pose.lift)


def hare(c: Canvas, pose: Hare) -> None:
    widen = pose.squash**-0.5
    with (
        placed(c, complex(BALANCE.real, -pose.lift), widen, squash=pose.squash / widen),
        placed(c, BALANCE.imag * 1j, 1, pose.spin),
        placed(c, -BALANCE),
    ):
        figure(c, pose)
