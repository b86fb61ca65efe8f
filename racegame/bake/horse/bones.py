"""Jointed geometry, in centimetres: x forward, y up, the ground at y = 0."""

import cmath
import math
from dataclasses import dataclass

from racegame.bake.ink import turn, unit


@dataclass(frozen=True)
class Bone:
    """A frame of reference: real parts run along the bone, imaginary parts to its left."""

    origin: complex
    heading: complex

    def __call__(self, point: complex) -> complex:
        return self.origin + point * self.heading

    def all(self, *points: complex) -> list[complex]:
        return [self(point) for point in points]

    def child(self, at: complex, degrees: float) -> "Bone":
        return Bone(self(at), self.heading * turn(degrees))

    @property
    def degrees(self) -> float:
        return math.degrees(cmath.phase(self.heading))


def hinge(root: complex, goal: complex, upper: float, lower: float, side: int) -> tuple[complex, complex]:
    """The middle joint and the end of a two-bone limb reaching for `goal`; side 1 bends to the left."""
    span = min(abs(goal - root), (upper + lower) * 0.99)
    along = (span**2 + upper**2 - lower**2) / (2 * span)
    axis = Bone(root, unit(goal - root))
    return axis(complex(along, side * math.sqrt(upper**2 - along**2))), axis(span)
