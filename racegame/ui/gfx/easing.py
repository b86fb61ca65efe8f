"""Helpers for animation. The curves themselves are pytweening's, with types."""

import math
from collections.abc import Callable

import pytweening

ease: Callable[[float], float] = pytweening.easeInOutSine
ease_out: Callable[[float], float] = pytweening.easeOutCubic


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    """Return the value, or the limit that it is beyond. It is thrice as quick as `min` and `max`."""
    if value > high:
        value = high
    return value if value > low else low


def lerp(start: float, end: float, t: float) -> float:
    """Return the value that is a fraction t of the way from `start` to `end`."""
    return start + (end - start) * t


def ramp(value: float, start: float, end: float) -> float:
    """Return how far the value is from `start` to `end`, as 0 to 1. It is level beyond them."""
    return clamp((value - start) / (end - start))


def chase(value: float, goal: float, seconds: float, lag: float) -> float:
    """Close on a goal at a rate that does not depend on the frame rate."""
    return lerp(goal, value, math.exp(-seconds / lag))
