"""Turns the numbers that an animation sets into the bones that the drawings hang on."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from racegame.bake.horse.bones import Bone
from racegame.bake.horse.legs import FORE, Step, limb_of, place

NECK_LENGTH = 89
STIRRUP = 20 + 15j  # on the body


class Posture(NamedTuple):
    """Lengths are in centimetres; angles in degrees, anticlockwise. Also serves as a change of posture."""

    surge: float = 0  # the body's centre, forward
    height: float = 0  # and up
    pitch: float = 0
    tuck: float = 0  # of the pelvis under the body
    neck: float = 0  # against the body
    stretch: float = 0  # added to the neck's length
    crest: float = 0  # added to the neck's arch
    head: float = 0  # against the neck
    ears: float = 0  # 1 pricked, -1 pinned back
    gape: float = 0  # of the mouth, 0 to 1
    tail: float = 0  # how far it is raised
    wind: float = 0  # 0 leaves the hair hanging, 1 streams it
    reach: float = 0  # the length of a step; 1 at the gallop
    seat_x: float = 0  # the jockey's hip, from the stirrup
    seat_y: float = 0
    lean: float = 0  # of the jockey's back: 0 flat, 90 upright
    gaze: float = 0
    hands: float = 0  # along the horse's neck
    haul: float = 0  # hands lifted off it
    cheer: float = 0  # the angle of the far forearm when it waves; 0 keeps it on the reins
    whip: float = 0  # 1 holds the whip overhead in the far hand; 0 leaves that hand on the reins
    flourish: float = 0  # of the raised whip, back from upright
    point: float = 0  # 1 points ahead with the far arm; 0 leaves it on the reins
    glance: float = 0  # 1 turns the jockey's face across the track, toward the camera
    swerve: float = 0  # of horse and rider toward the camera, which is down the screen

    def plus(self, change: "Posture", amount: float = 1) -> "Posture":
        return Posture(*(mine + theirs * amount for mine, theirs in zip(self, change, strict=True)))


@dataclass(frozen=True, eq=False)
class Pose:
    posture: Posture
    flutter: float  # the phase of the waves in mane and tail
    body: Bone
    pelvis: Bone
    neck: Bone
    head: Bone
    legs: Mapping[str, list[Bone]]

    def on_neck(self, *points: complex) -> list[complex]:
        """Points that slide apart as the neck stretches, without it growing thicker."""
        scale = 1 + self.posture.stretch / NECK_LENGTH
        return [self.neck(complex(point.real * scale, point.imag)) for point in points]


def assemble(posture: Posture, steps: Mapping[str, Step], flutter: float) -> Pose:
    body = Bone(0j, 1).child(complex(posture.surge, posture.height), posture.pitch)
    pelvis = body.child(-26 + 16j, posture.tuck)
    neck = body.child(50 + 10j, posture.neck)
    head = neck.child(NECK_LENGTH + posture.stretch + 7j, posture.head)
    legs = {}
    for name, step in steps.items():
        limb = limb_of(name)
        legs[name] = place(limb, body(38 + 24j) if limb is FORE else pelvis(-30 - 7j), step)
    return Pose(posture, flutter, body, pelvis, neck, head, legs)
