"""Keeps both animals in view at any gap, by panning and by narrowing the squares. No pygame."""

from collections.abc import Collection
from dataclasses import dataclass

from racegame.sim.tortoise_hare import FINISH
from racegame.ui.gfx.easing import chase, clamp, ease, lerp, ramp

LEFT_X, RIGHT_X = 400, 1780  # between which both noses stay
WIDEST, SLACK = 56, 16  # a square in stage units, and squares of room for the next moves
LAG = 0.8  # seconds
PLODS = ("fast_plod", "slow_plod")
HURRY_FROM, HURRY_BY, MOST_HURRY = 50, 130, 4  # turns, and times the usual pace


def haste(turn: int) -> float:
    """A long race speeds up by itself."""
    return lerp(1, MOST_HURRY, ramp(turn, HURRY_FROM, HURRY_BY))


def square_at(before: int, after: int, move: str, progress: float) -> float:
    """Both reach the line together in a tie, and nobody is drawn much past it."""
    slide = clamp(progress) if move in PLODS else ease(ramp(progress, 0.15, 0.85))
    if after < FINISH:
        return lerp(before, after, slide)
    return lerp(before, FINISH, ramp(progress, 0.1, 0.7)) + ramp(progress, 0.7, 1)


@dataclass
class Camera:
    middle: float  # the square in the middle of the picture
    pitch: float = WIDEST  # the width of a square
    panned: float = 0  # stage units that the ground has passed

    def x(self, square: float) -> float:
        return (LEFT_X + RIGHT_X) / 2 + (square - self.middle) * self.pitch

    def follow(self, squares: Collection[float], seconds: float) -> None:
        low, high, room = min(squares), max(squares), RIGHT_X - LEFT_X
        self.pitch = chase(self.pitch, min(WIDEST, room / (high - low + SLACK)), seconds, LAG)
        self.pitch = min(self.pitch, room / max(1, high - low))
        reach = room / 2 / self.pitch
        self.pan(clamp(chase(self.middle, (low + high) / 2, seconds, LAG), high - reach, low + reach))

    def pan(self, middle: float) -> None:
        self.panned += (middle - self.middle) * self.pitch
        self.middle = middle
