"""When and where each die flies. No pygame: it is a timetable, in seconds from the start of a round."""

import math
from typing import NamedTuple

from racegame.artspec.stage import HOUSE_RING, PLAYER_RING
from racegame.sim.dice_duel import Throw
from racegame.ui.gfx.box import Point
from racegame.ui.gfx.easing import ease, lerp, ramp

SHAKE_SECONDS, SHAKE_PERIOD = 0.45, 0.216
ROLL_SECONDS, HOLD_SECONDS = 0.85, 0.55
ON_EDGE = 0.76  # how far through its tumble a die stands on an edge
BOUNCES = (0.2, 0.6, 0.97)  # where in its tumble it strikes the felt
VERDICT_SECONDS = 0.22  # from the last die's rest to the receipt

CUPS = {"player": (160, 830), "house": (1760, 830)}


class Die(NamedTuple):
    side: str
    face: int
    thrown: float
    start: Point
    rest: Point
    hold: float = 0  # seconds for which it teeters

    @property
    def balanced(self) -> float:
        return self.thrown + ROLL_SECONDS * ON_EDGE

    @property
    def lands(self) -> float:
        return self.thrown + ROLL_SECONDS + self.hold

    def rolled(self, time: float) -> float:
        """From 0 to 1 through its tumble."""
        held = min(self.hold, max(0, time - self.balanced))
        return ramp(time - held, self.thrown, self.thrown + ROLL_SECONDS)

    def tumble(self, time: float) -> float:
        """The same, rocking to and fro while it teeters."""
        teeter = ramp(time, self.balanced, self.balanced + self.hold) if self.hold else 0
        return self.rolled(time) - 0.06 * math.sin(2 * math.pi * teeter) ** 2

    def position(self, time: float) -> Point:
        slid = 1 - (1 - self.rolled(time)) ** 2
        return lerp(self.start[0], self.rest[0], slid), lerp(self.start[1], self.rest[1], slid)


def timetable(throw: Throw) -> list[Die]:
    (px, py), (hx, hy) = PLAYER_RING, HOUSE_RING
    hold = HOLD_SECONDS if throw.hangs_on_last_die else 0
    return [
        Die("player", throw.player.first, SHAKE_SECONDS, (260, 800), (px + 100, py + 58)),
        Die("player", throw.player.second, SHAKE_SECONDS + 0.08, (200, 720), (px - 92, py - 14)),
        Die("house", throw.house.first, SHAKE_SECONDS + 0.12, (1660, 800), (hx - 100, hy + 58)),
        Die("house", throw.house.second, SHAKE_SECONDS + 0.26, (1720, 720), (hx + 92, hy - 14), hold),
    ]


def cup_tilt(time: float, thrown: float) -> float:
    """Degrees toward the ring: a shake, a pour, and upright again."""
    shake = 16 * math.sin(math.tau * time / SHAKE_PERIOD) * (time < thrown - 0.08)
    return shake + 70 * (
        ease(ramp(time, thrown - 0.1, thrown + 0.04)) - ease(ramp(time, thrown + 0.3, thrown + 0.6))
    )
