"""When and where each die flies, worked out without pygame. Times are seconds from the start of a round."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from racegame.artspec.stage import HOUSE_RING, PLAYER_RING
from racegame.sim.dice_duel import Throw
from racegame.ui.gfx.box import Point
from racegame.ui.gfx.easing import ease, lerp, ramp

SHAKE_SECONDS = 0.45  # before the first die leaves its cup
ROLL_SECONDS = 0.85
HOLD_SECONDS = 0.55  # for which the last die teeters, if the result hangs on it
VERDICT_SECONDS = 0.22  # from the last die's landing to the receipt

# These are shares of a die's tumble, from 0 to 1.
ON_EDGE = 0.76  # where it stands on an edge
BOUNCES = (0.2, 0.6, 0.97)  # where it strikes the felt
ROCK = 0.06  # how far back it rocks while it teeters

SHAKE_PERIOD = 0.216  # seconds
SHAKE_DEGREES = 16
POUR_DEGREES = 70


class Side(NamedTuple):
    """The player or the house, and their places on the table."""

    name: str  # as their sprites are named
    title: str
    winning_result: str  # a throw's result is told from the player's side, so the house wins on "lose"
    cup: Point
    ring: Point  # the middle of where their dice land


PLAYER = Side("player", title="YOU", winning_result="win", cup=(160, 830), ring=PLAYER_RING)
HOUSE = Side("house", title="HOUSE", winning_result="lose", cup=(1760, 830), ring=HOUSE_RING)
SIDES = (PLAYER, HOUSE)  # in the order of a throw's hands


class Die(NamedTuple):
    """One die's journey from its cup to the place where it stops, showing `face`."""

    side: Side
    face: int
    thrown: float  # the time at which it leaves the cup
    start: Point
    rest: Point
    hold: float = 0  # seconds for which it teeters on an edge

    @property
    def balanced(self) -> float:
        """The time at which it stands on an edge."""
        return self.thrown + ROLL_SECONDS * ON_EDGE

    @property
    def lands(self) -> float:
        """The time at which it comes to rest."""
        return self.thrown + ROLL_SECONDS + self.hold

    def is_teetering(self, time: float) -> bool:
        """Whether it has been held up on an edge, and has yet to land."""
        return self.hold > 0 and self.balanced <= time < self.lands

    def rolled(self, time: float) -> float:
        """Return how far through its tumble it is, from 0 to 1. This stands still during the hold."""
        held = min(self.hold, max(0, time - self.balanced))
        return ramp(time - held, self.thrown, self.thrown + ROLL_SECONDS)

    def tumble(self, time: float) -> float:
        """Return the point of its tumble to draw. This is `rolled`, but rocks to and fro during the hold."""
        teetered = ramp(time, self.balanced, self.balanced + self.hold) if self.hold else 0
        return self.rolled(time) - ROCK * math.sin(math.tau * teetered) ** 2

    def position(self, time: float) -> Point:
        slid = 1 - (1 - self.rolled(time)) ** 2  # it slows as it goes
        return lerp(self.start[0], self.rest[0], slid), lerp(self.start[1], self.rest[1], slid)


def timetable(throw: Throw) -> list[Die]:
    """Return the four dice in the order in which they are thrown, which is also the order of landing."""
    hold = HOLD_SECONDS if throw.hangs_on_last_die else 0
    return [
        _die(PLAYER, throw.player.first, delay=0, start=(260, 800), in_ring=(100, 58)),
        _die(PLAYER, throw.player.second, delay=0.08, start=(200, 720), in_ring=(-92, -14)),
        _die(HOUSE, throw.house.first, delay=0.12, start=(1660, 800), in_ring=(-100, 58)),
        _die(HOUSE, throw.house.second, delay=0.26, start=(1720, 720), in_ring=(92, -14), hold=hold),
    ]


def _die(side: Side, face: int, *, delay: float, start: Point, in_ring: Point, hold: float = 0) -> Die:
    rest = (side.ring[0] + in_ring[0], side.ring[1] + in_ring[1])
    return Die(side, face, thrown=SHAKE_SECONDS + delay, start=start, rest=rest, hold=hold)


def dice_of(side: Side, dice: Sequence[Die]) -> list[Die]:
    return [die for die in dice if die.side == side]


def cup_tilt(time: float, thrown: float) -> float:
    """Return the degrees by which a cup leans toward its ring. It shakes, pours, and stands up again.

    `thrown` is the time at which its first die leaves it.
    """
    shake_ends = thrown - 0.08
    shake = SHAKE_DEGREES * math.sin(math.tau * time / SHAKE_PERIOD) if time < shake_ends else 0
    tipped = ease(ramp(time, start=thrown - 0.1, end=thrown + 0.04))
    righted = ease(ramp(time, start=thrown + 0.3, end=thrown + 0.6))
    return shake + POUR_DEGREES * (tipped - righted)
