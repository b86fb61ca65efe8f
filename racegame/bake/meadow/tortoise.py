"""The tortoise's rig. It stands on y = 0 and faces right; angles are in degrees, clockwise."""

import math
from dataclasses import dataclass

from racegame.artspec.theme import SHADE, SUN
from racegame.bake.ink import (
    Canvas,
    edge,
    fill,
    inside,
    line,
    mix,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    turn,
    union,
    unit,
)
from racegame.bake.meadow.anatomy import CALM, IVORY, Mood, bone, heading, scarf_ends
from racegame.bake.meadow.effects import ground_shadow
from racegame.bake.meadow.tortoise_head import (
    CAP_SEAT,
    COBALT,
    MOSS,
    NOSE_X,
    SKIN,
    THROAT,
    cap,
    tortoise_head,
)

SCALE = 0.72  # stage units to a rig unit
HEAD_SIZE = 1.1
SEAM = "#6d4630"
SCUTE_RINGS = ((0.315, "#c48438"), (0.22, "#d9a04a"), (0.12, "#ecc068"))


@dataclass(frozen=True)
class Tortoise:
    shell: complex = -94j
    tilt: float = 0
    squash: float = 1
    head: complex = 176 - 178j
    nod: float = 0
    mood: Mood = CALM
    cap: complex = 0j  # how far it has left the head
    cap_tilt: float = 0
    scarf: float = 55
    tail: float = 0
    near_hind: complex = -86 + 0j
    near_fore: complex = 82 + 0j
    far_hind: complex = -44 - 5j
    far_fore: complex = 40 - 5j

    def on_shell(self, point: complex) -> complex:
        return self.shell + point * turn(self.tilt)


NOSE = Tortoise().head.real + NOSE_X * HEAD_SIZE


def leg(c: Canvas, hip: complex, foot: complex, skin: str) -> None:
    """A sole on the ground lies flat; as it rises, it turns to follow the leg."""
    loose = min(1, max(0, -foot.imag - 5) / 36)
    sole = turn(heading((foot - hip) / 1j) * loose)
    ankle = foot - 24j * sole
    pad = spline([foot + p * sole for p in (-30j, 21 - 24j, 31 - 5j, 25 + 0j, -19 + 0j, -24 - 5j, -20 - 26j)])
    solid(c, union(bone(hip, 27, ankle, 21), pad), skin, 8 - 3j, 0.2)
    for x in (0, 12, 24):
        fill(c, oval(foot + (x - 6j) * sole, 5, 5.5), mix(IVORY, skin, 0.25))
    for spot in (-5 - 4j, 8 + 2j, -1 + 9j):
        fill(c, oval((hip + ankle * 2) / 3 + spot, 4.4, 3), SHADE, 0.13)


def neck(c: Canvas, pose: Tortoise) -> None:
    root, top = pose.on_shell(70 + 14j), pose.head + (-14 + 12j) * turn(pose.nod)
    bend = root + turn(pose.tilt) * abs(top - root) * 0.62
    spine = [root * (1 - t) ** 2 + bend * 2 * t * (1 - t) + top * t * t for t in (0, 0.25, 0.5, 0.75, 1)]
    shape = ribbon(spine, (30, 27, 24, 23, 24))
    across = unit(spine[4] - spine[2]) * 1j
    fill(c, shape, SKIN)
    with inside(c, shape):
        line(c, [point + across * 23 for point in spine], THROAT, 24)
    edge(c, shape, 7 - 3j, SHADE, 0.17)
    collar = (spine[2] + spine[3]) / 2
    band = [collar - across * 23, collar + across * 4j, collar + across * 23]
    solid(c, ribbon(band, (6, 9, 7)), COBALT, -5j)
    scarf_ends(c, band[-1], pose.scarf, 42, COBALT)


def carapace(c: Canvas) -> None:
    dome = spline(
        [-128 + 24j, -128 + 24j, -112 - 42j, -64 - 96j, -110j, 62 - 88j, 104 - 38j, 116 + 8j, 116 + 8j, 36j]
    )
    fill(c, dome, SEAM)
    with inside(c, dome):
        for row, column in ((r, k) for r in (-1, 0, 1) for k in range(-3, 4)):
            centre = complex(column * 0.6 + row % 2 * 0.3, row * 0.52)
            for size, colour in SCUTE_RINGS:
                flat = [centre + size * turn(30 + 60 * k) for k in range(6)]
                domed = [-6 - 36j + unit(z) * math.sin(min(abs(z), math.pi / 2)) * 138 for z in flat]
                fill(c, poly(domed), colour)
    edge(c, dome, 22 - 6j, SHADE, 0.24)
    edge(c, dome, -4 + 5j, SUN, 0.6)
    rim = ribbon([-134 + 24j, -74 + 32j, 34j, 66 + 24j, 120 + 2j], (8, 12, 12, 12, 8))
    solid(c, rim, "#8d5a34", -7j, 0.25, 0.5)
    for at in (-104 + 29j, -66 + 33j, -26 + 35j, 14 + 33j, 52 + 27j, 88 + 16j):
        line(c, [at - 9j, at + 1 + 9j], SEAM, 2.4)


def underside(c: Canvas, wag: float) -> None:
    with placed(c, -116 + 32j, 1, wag):
        solid(c, ribbon([0j, -30 + 6j, -54 - 8j], (13, 8, 0)), SKIN, -5j, 0.2)
    plastron = spline([-118 + 30j, -70 + 62j, 70j, 74 + 60j, 116 + 16j])
    solid(c, plastron, "#e6c482", -6j, 0.18)
    with inside(c, plastron):
        for x in (-44, -4, 36):
            line(c, [x + 40j, x + 2 + 72j], "#b48c54", 2)


def figure(c: Canvas, pose: Tortoise) -> None:
    far = mix(SKIN, MOSS, 0.36)
    leg(c, pose.on_shell(-54 + 30j), pose.far_hind, far)
    leg(c, pose.on_shell(54 + 28j), pose.far_fore, far)
    neck(c, pose)
    with placed(c, pose.head, HEAD_SIZE, pose.nod):
        tortoise_head(c, pose.mood)
        with placed(c, CAP_SEAT + pose.cap * turn(-pose.nod), 1, pose.cap_tilt):
            cap(c)
    with placed(c, pose.shell, 1, pose.tilt):
        underside(c, pose.tail)
    leg(c, pose.on_shell(-80 + 32j), pose.near_hind, SKIN)
    leg(c, pose.on_shell(74 + 30j), pose.near_fore, SKIN)
    with placed(c, pose.shell, 1, pose.tilt):
        carapace(c)


def shadow(c: Canvas, pose: Tortoise) -> None:
    ground_shadow(c, pose.shell.real + 6, 176 - abs(pose.tilt) * 0.6, max(0, -pose.near_hind.imag))


def tortoise(c: Canvas, pose: Tortoise) -> None:
    widen = pose.squash**-0.5
    with placed(c, 0j, widen, squash=pose.squash / widen):
        figure(c, pose)
