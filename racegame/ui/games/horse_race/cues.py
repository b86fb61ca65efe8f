"""What a step of a race's broadcast reports, for the scene and its overlay to act on."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from racegame.sim.horse_race import Stride
from racegame.sim.orders import Ride


class Signal(Enum):
    """A cue that has no details."""

    CALL_TO_POST = auto()  # the wait in the gate has begun
    OFF = auto()  # the gate has opened
    ORDER_DUE = auto()  # the race has begun to wait for the jockey's order
    STUMBLE = auto()  # a leader or a pinned horse is seen to
    PHOTOGRAPH = auto()  # the finish is too close to call
    WINNER = auto()  # the winner has been named
    REPLAY = auto()  # the finish is about to be shown again
    OVER = auto()  # there is no more to see; every later step says so again


@dataclass(frozen=True)
class Waited:
    """The horses have stood in the gate for this much longer."""

    seconds: float


@dataclass(frozen=True)
class Galloped:
    """The horses have run for this much longer. In slow motion, that is less than the step."""

    seconds: float


@dataclass(frozen=True)
class TurnShown:
    """The horses have acted out a turn, so its dice may now be shown."""

    strides: Sequence[Stride]  # one for each lane


@dataclass(frozen=True)
class RideBegun:
    """A ridden horse has begun a turn, so its order may now be shown, and any third die thrown."""

    ride: Ride


Cue: TypeAlias = Signal | Waited | Galloped | TurnShown | RideBegun
