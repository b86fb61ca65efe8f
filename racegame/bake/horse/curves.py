"""Interpolation for the animations. Time is counted in strides."""

import math
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np

Keys: TypeAlias = Mapping[float, Sequence[float]]


def wave(time: float, peak: float) -> float:
    return math.cos(math.tau * (time - peak))


def ramp(x: float, start: float, end: float) -> float:
    """Ease from 0 at `start` to 1 at `end`, which may be the smaller of the two."""
    t = min(max((x - start) / (end - start), 0), 1)
    return t * t * (3 - 2 * t)


def blend(a: Sequence[float], b: Sequence[float], share: float) -> list[float]:
    return [x + (y - x) * share for x, y in zip(a, b, strict=True)]


def through(keys: Keys, time: float) -> list[float]:
    """A cubic Hermite curve through the keys, at rest before the first and after the last."""
    times, values = np.array(list(keys)), np.array(list(keys.values()), float)
    slopes = np.gradient(values, times, axis=0)
    slopes[[0, -1]] = 0
    i = int(np.clip(np.searchsorted(times, time, "right") - 1, 0, len(times) - 2))
    span = times[i + 1] - times[i]
    t = np.clip((time - times[i]) / span, 0, 1)
    eased = values[i] + (values[i + 1] - values[i]) * ramp(t, 0, 1)
    return [float(v) for v in eased + span * t * (1 - t) * (slopes[i] * (1 - t) - slopes[i + 1] * t)]


def looping(keys: Keys, time: float) -> list[float]:
    """The same curve through keys that repeat every stride."""
    return through({at + lap: key for lap in (-1, 0, 1) for at, key in keys.items()}, time % 1)
