"""How a leg swings through a stride, and how it bends to keep its hoof on one spot of turf."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from racegame.artspec.stage import STRIDE_CM
from racegame.bake.horse.bones import Bone
from racegame.bake.horse.curves import Keys, blend, looping, ramp
from racegame.bake.ink import turn

STANCE = 0.22  # the part of a stride that a hoof spends on the ground
TOE, HEEL = 9.2 + 4j, 3.2 - 5.6j  # on the hoof's bone
CLEARANCE = 5  # a swinging hoof stays this far above the turf
FLAT = 32  # the hoof's angle when toe and heel are level


@dataclass(frozen=True)
class Limb:
    """Angles are in degrees from straight down, forward positive, from the top bone to the hoof."""

    lengths: tuple[float, ...]
    swing: Keys  # by phase since touchdown
    joints: tuple[tuple[float, ...], ...]  # each way it can give: how readily every bone turns
    midstance: float  # where the toe is halfway through its stance, from the body's centre


FORE = Limb(
    lengths=(42, 30, 45, 30, 12),  # scapula, humerus, forearm, cannon, pastern
    swing={
        0.00: (50, -18, 31, 31, 44, FLAT),
        0.11: (42, -48, 0, 0, 60, FLAT),
        0.22: (30, -66, -33, -34, -18, -22),
        0.32: (26, -74, -44, -68, -120, -128),
        0.45: (30, -66, -14, -104, -162, -172),
        0.58: (42, -40, 42, -72, -140, -150),
        0.70: (54, -12, 80, -16, -84, -94),
        0.82: (60, 4, 76, 48, 8, -2),
        0.91: (58, 0, 57, 57, 58, 46),
    },
    # Forearm and cannon turn as one, because a knee that bears weight is locked.
    joints=((0.7, 0, 0, 0, 0), (0, 1.3, 0, 0, 0), (0, 0, 0.6, 0.6, 0.6)),
    midstance=56,
)
HIND = Limb(
    lengths=(40, 47, 38, 12),  # femur, tibia, cannon, pastern
    swing={
        0.00: (54, 0, 33, 48, FLAT),
        0.11: (34, -36, 6, 58, FLAT),
        0.22: (2, -46, -31, -10, -18),
        0.33: (-14, -58, -54, -96, -106),
        0.45: (-8, -68, -54, -122, -132),
        0.58: (20, -68, -16, -100, -112),
        0.72: (48, -46, 34, -42, -54),
        0.86: (64, -10, 54, 32, 18),
    },
    joints=((1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 0.8, 0.8)),
    midstance=-44,
)


def limb_of(leg: str) -> Limb:
    return FORE if leg.endswith("fore") else HIND


@dataclass(frozen=True)
class Step:
    """The angles a leg would like, and how firmly (0 to 1) its toe is held to a spot."""

    angles: Sequence[float]
    toe: complex = 0j
    grip: float = 0

    def toward(self, other: "Step", share: float) -> "Step":
        mine, theirs = self.grip * (1 - share), other.grip * share
        toe = (self.toe * mine + other.toe * theirs) / (mine + theirs or 1)
        return Step(blend(self.angles, other.angles, share), toe, mine + theirs)


def spans(limb: Limb, angles: Sequence[float]) -> list[complex]:
    return [length * turn(angle - 90) for length, angle in zip(limb.lengths, angles, strict=False)]


def stride(limb: Limb, phase: float, reach: float, landing_reach: float) -> Step:
    """A galloping leg `phase` after touchdown, swinging `reach` times as far as usual.

    The ground never slows, so a short step must leave it sooner. The reach at touchdown decides when.
    """
    stance = STANCE * min(landing_reach, 1)
    angles = looping(limb.swing, float(np.interp(phase, (0, stance, 0.5, 1), (0, STANCE, 0.5, 1))))
    sweep = math.degrees(cmath.phase(sum(spans(limb, angles)) * 1j)) * (reach - 1)
    shares = (0.4, *[1] * len(limb.lengths))
    angles = [angle + sweep * share for angle, share in zip(angles, shares, strict=True)]
    half = STRIDE_CM * stance / 2
    if phase <= stance:
        angles[-1] = FLAT + (angles[-1] - FLAT) * ramp(phase, stance * 0.6, stance)
        return Step(angles, limb.midstance + half - STRIDE_CM * phase, 1)
    airborne, side = min((phase - stance, -1), (1 - phase, 1))
    toe = complex(limb.midstance + side * (half + 350 * airborne), 250 * airborne)
    return Step(angles, toe, ramp(airborne, 0.08, 0))


def bent(limb: Limb, angles: Sequence[float], goal: complex) -> list[complex]:
    """Turn the bones as little as will bring the coronet near `goal`, by damped least squares."""
    joints = np.array(limb.joints) * 0.12  # radians that cost as much as missing by a centimetre
    wanted = np.array(spans(limb, angles))
    given = np.zeros(len(joints))
    for _ in range(40):
        bones = wanted * np.exp(1j * (given @ joints))
        miss, pull = goal - bones.sum(), joints @ (1j * bones)
        slope = np.array([pull.real, pull.imag])
        descent = slope.T @ [miss.real, miss.imag] - given
        given += 0.3 * np.linalg.solve(slope.T @ slope + np.eye(len(joints)), descent)
    return [complex(bone) for bone in wanted * np.exp(1j * (given @ joints))]


def place(limb: Limb, root: complex, step: Step) -> list[Bone]:
    """The leg's bones, ending with the hoof, which never sinks below the ground."""
    hoof = turn(step.angles[-1] - 90)
    free = root + sum(spans(limb, step.angles))
    coronet = free + (step.toe - TOE * hoof - free) * step.grip
    lowest = min((coronet + corner * hoof).imag for corner in (TOE, HEEL))
    coronet += 1j * max(0, CLEARANCE * (1 - step.grip) - lowest)
    bones = bent(limb, step.angles, coronet - root)
    stretch = (coronet - root - sum(bones)) / sum(limb.lengths)  # what bending left over
    joints = accumulate((bone + stretch * abs(bone) for bone in bones), initial=root)
    placed = [Bone(a, (b - a) / n) for (a, b), n in zip(pairwise(joints), limb.lengths, strict=True)]
    return [*placed, Bone(coronet, hoof)]
