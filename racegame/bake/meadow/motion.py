"""Turns key poses into frames. A pose is a dataclass: its numbers glide and its other fields switch."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from racegame.bake.ink import Canvas, turn

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

PoseT = TypeVar("PoseT", bound="DataclassInstance")
Effect: TypeAlias = Callable[[Canvas, int], None]  # draws its part of a numbered frame

MOVE_FRAMES = 14


@dataclass(frozen=True)
class Clip(Generic[PoseT]):
    poses: Sequence[PoseT]
    behind: Sequence[Effect] = ()
    in_front: Sequence[Effect] = ()


def glide(times: Sequence[int], values: Sequence[float], time: int) -> float:
    """A Hermite curve that never overshoots its keys, so that a planted foot stays planted."""

    def slope(i: int) -> float:
        if i in (0, len(times) - 1):
            return 0
        before, after = ((values[k + 1] - values[k]) / (times[k + 1] - times[k]) for k in (i - 1, i))
        return 2 * before * after / (before + after) if before * after > 0 else 0

    i = min(bisect_right(times, time), len(times) - 1) - 1
    span = times[i + 1] - times[i]
    t = (time - times[i]) / span
    eased = values[i] + (values[i + 1] - values[i]) * t * t * (3 - 2 * t)
    return eased + span * t * (1 - t) * (slope(i) * (1 - t) - slope(i + 1) * t)


def between(keys: Mapping[int, PoseT], frame: int) -> PoseT:
    times = sorted(keys)
    held = keys[times[bisect_right(times, frame) - 1]]
    changes: dict[str, Any] = {}
    for field in fields(held):
        if field.type in (float, complex):
            values = [getattr(keys[time], field.name) for time in times]
            x = glide(times, [value.real for value in values], frame)
            y = glide(times, [value.imag for value in values], frame)
            changes[field.name] = complex(x, y) if field.type is complex else x
    return replace(held, **changes)


def move(rest: PoseT, keys: Mapping[int, PoseT]) -> list[PoseT]:
    """The first and last frames are `rest`, so that any move can follow any other."""
    return [between({0: rest, MOVE_FRAMES - 1: rest, **keys}, frame) for frame in range(MOVE_FRAMES)]


def loop(count: int, keys: Mapping[int, PoseT]) -> list[PoseT]:
    laps = {frame + lap: pose for lap in (-count, 0, count) for frame, pose in keys.items()}
    return [between(laps, frame) for frame in range(count)]


def swing(frame: float, period: float) -> complex:
    """A point that goes round the unit circle once in `period` frames."""
    return turn(360 * frame / period)
