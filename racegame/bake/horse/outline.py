"""The horse's shapes. They hang on the bones, and are merged so as to be lit as one silhouette."""

import cmath
import math
from dataclasses import dataclass
from typing import TypeAlias

from racegame.bake.horse.bones import Bone
from racegame.bake.horse.legs import FORE, limb_of
from racegame.bake.horse.rig import Pose
from racegame.bake.ink import Shape, spline, union, unit

# Bone, centimetres along it (0 is the joint), half-width in front, half-width behind.
Station: TypeAlias = tuple[int, float, float, float]

PASTERN: tuple[Station, ...] = ((2, 0, 3.9, 4.9), (2, 7, 3.3, 3.2), (2, 12, 4, 4))
FORELEG: tuple[Station, ...] = (
    (0, -4, 10, 10),
    (0, 11, 9.8, 8),
    (0, 26, 6.5, 5.8),
    (0, 36, 4.6, 4.4),
    (1, 0, 5.5, 4.8),
    (1, 9, 3.3, 3.6),
    (1, 21, 3.1, 3.5),
    *PASTERN,
)
HINDLEG: tuple[Station, ...] = (
    (0, 2, 8, 14),
    (0, 18, 9, 11.5),
    (0, 35, 5.3, 6.6),
    (1, 0, 5.2, 7),
    (1, 14, 3.5, 4.3),
    (1, 28, 3.2, 3.7),
    *PASTERN,
)
HOCK = (-5.5 - 7.8j, 3 - 6.4j)
FACE = (-4 + 2j, 4 + 6.5j, 17 + 7.4j, 34 + 4.4j, 49 + 2.8j, 56 + 0.5j, 59.5 - 4.5j, 58 - 9j)
MOUTH = 45 - 9.2j
CHIN = (9.5 - 0.6j, 9 - 3.4j, 4 - 4.8j, -1 - 3.6j)  # from the corner of the mouth
JOWL = (33 - 14.8j, 24 - 20.5j, 12 - 22j, 2 - 14j)


@dataclass(frozen=True)
class Outline:
    trunk: Shape
    legs: dict[str, Shape]
    silhouette: Shape  # the trunk and the near legs


def outline_of(p: Pose) -> Outline:
    trunk = union(barrel(p), neck(p), head(p))
    legs = {name: (foreleg if limb_of(name) is FORE else hindleg)(p, name) for name in p.legs}
    return Outline(trunk, legs, union(trunk, legs["near_hind"], legs["near_fore"]))


def shank(bones: list[Bone], stations: tuple[Station, ...]) -> Shape:
    """One outline down the front and up the back: mitred inside a bend, rounded outside it."""
    sides: dict[complex, list[complex]] = {1j: [], -1j: []}
    for index, along, front, back in stations:
        bone, above = bones[index], bones[index - 1]
        bend = cmath.phase(bone.heading / above.heading)
        middle = unit(bone.heading + above.heading)
        for (side, points), width in zip(sides.items(), (front, back), strict=True):
            if along:
                points.append(bone(along + side * width))
            elif stations is HINDLEG and index == 1 and side == -1j:
                points += bone.all(*HOCK)
            elif bend * side.imag > -0.6:
                points.append(bone.origin + middle * side * width / max(0.6, math.cos(bend / 2)))
            else:
                points += [bone.origin + h * side * width for h in (above.heading, middle, bone.heading)]
    return spline([*sides[1j], *sides[-1j][::-1]])


def foreleg(p: Pose, name: str) -> Shape:
    blade, arm, forearm = p.legs[name][:3]
    shoulder = [
        *blade.all(2 + 4j, 24 + 12j, 43 + 8j),
        arm(14 + 11j),
        *forearm.all(12 + 8j, 8 - 7j, -8 - 9j),
        blade(18 - 16j),
    ]
    return union(spline(shoulder), shank(p.legs[name][2:], FORELEG))


def hindleg(p: Pose, name: str) -> Shape:
    femur, tibia = p.legs[name][:2]
    buttock, calf = p.pelvis(-57.5 - 8j), tibia(19 - 12j)
    quarter = [
        *p.pelvis.all(-2 + 8j, -22 + 17j, -47 + 11j),
        buttock,
        buttock + (calf - buttock) * (0.5 - 0.04j),
        calf,
        *tibia.all(33 - 4j, 24 + 6.5j, 6 + 11j),
        femur(30 + 16j),
        p.pelvis(4 - 14j),
    ]
    return union(spline(quarter), shank(p.legs[name][1:], HINDLEG))


def barrel(p: Pose) -> Shape:
    return spline(
        [
            *p.body.all(34 + 36j, 12 + 30j, -10 + 28.5j),
            *p.pelvis.all(-6 + 15j, -22 + 16.6j, -44 + 8j, -40 - 24j),
            *p.body.all(-36 - 19j, -12 - 30j, 16 - 36j, 42 - 36j, 64 - 27j, 72 - 9j, 62 + 20j),
        ]
    )


def crest(p: Pose) -> list[complex]:
    """The top line of the neck, from the withers to the poll."""
    arch = p.posture.crest * 1j
    top = p.on_neck(30 + 21j + arch * 0.5, 56 + 19j + arch, 78 + 15.5j + arch * 0.8)
    return [p.body(33 + 36.5j), *top, p.head(2 + 5j)]


def neck(p: Pose) -> Shape:
    arch = p.posture.crest * 0.5j
    throat, gullet = p.on_neck(70 - 9j + arch, 50 - 14j + arch)
    breast = p.body(77 - 11j)
    underside = [p.head(10 - 14j), throat, gullet, gullet + (breast - gullet) * (0.5 + 0.01j), breast]
    return spline([p.body(18 + 29j), *crest(p), *underside, *p.body.all(65 - 28j, 44 - 30j)])


def head(p: Pose) -> Shape:
    jaw = p.head.child(MOUTH, -24 * p.posture.gape)
    lips = p.head(54 - 9.8j) + (jaw(2) - p.head(54 - 9.8j)) * p.posture.gape
    return spline([*p.head.all(*FACE), lips, lips, *jaw.all(*CHIN), *p.head.all(*JOWL)])


def nose(p: Pose) -> float:
    """The x of the head's foremost point."""
    return float(head(p).computeTightBounds().right())
