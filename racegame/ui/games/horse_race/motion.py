"""Where each horse is drawn at any moment. No pygame: it is arithmetic on the turns shown so far.

The camera cheats, as television does. The turf passes at a steady gallop, and a horse's distance
sets only how far behind the leader it is drawn, compressed as the gap grows. Legs are driven by
the ground that a horse covers, so hooves never skate.
"""

import math
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from racegame.artspec.stage import BLEED_X, LANE_SCALE, MARKS, STRIDE_CM, VERGE_Y, WIDTH, scale_at
from racegame.sim.horse_race import BETS_CLOSE, LANES, LENGTH, OFFSETS, HorseRace, Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.gfx.easing import lerp, ramp

PACE = 2 * STRIDE_CM  # centimetres a second
PULL_AWAY = 0.3  # seconds from standing to that pace
# Seconds that each lane's leap from the gate takes. They differ so that legs are out of step.
LEAP = (0.46, 0.37, 0.52, 0.33, 0.49, 0.41)
SADDLE_CM = 165  # behind the nose

# The x of a nose on the stage.
GATE_X = 1130
FRONT_X = 1660  # the farthest that a leader goes
LINE_X = 1540
FOLLOWED_X = 440  # a followed horse is never left of this
FOLLOWED_X_AT_FINISH = 520

UNIT = 96  # stage units for one of distance, in a small gap
EASY_GAP = 14  # the gap at which that has halved
NOSE = 18  # the least gap at the finish
FOLLOW_THROUGH = 0.35  # share of a turn's gain or loss of speed that is carried into the next
MOST_LOST = 330  # centimetres that a horse may drop back in a turn; for more, the camera speeds up

FINAL_SECONDS = 2.1  # from the last turn's dice to the winner's nose on the line
CLEAN_FINISH = 0.15  # seconds before that from which all simply gallop, as other poses move the nose
CAMERA_STOPS = 1.5  # seconds after it
GROUND_SPEED = PACE * sum(LANE_SCALE) / len(LANE_SCALE)  # of all six after it, so that nobody overtakes

OUT_OF_SIGHT = WIDTH + BLEED_X + 50
EVENT_STRIDES = 2
JOSTLE = 46  # how far horses inch back and forth in a long turn
JOSTLE_SECONDS = 3.7  # for one swing back and forth
SCATTER = 0.382  # its multiples by lane fall far apart within a cycle, so that horses do not act at once
VERGE_SCALE = scale_at(VERGE_Y)


class Glide(NamedTuple):
    """A smooth move that begins and ends with no acceleration, and then coasts."""

    start: float
    start_speed: float
    end: float
    end_speed: float
    seconds: float

    def at(self, time: float) -> float:
        if time >= self.seconds:
            return self.end + self.end_speed * (time - self.seconds)
        t = time / self.seconds
        cube = t * t * t
        leaving = t - cube * (6 - t * (8 - 3 * t))
        arriving = -cube * (4 - t * (7 - 3 * t))
        blend = cube * (10 - t * (15 - 6 * t))
        return lerp(self.start, self.end, blend) + self.seconds * (
            self.start_speed * leaving + self.end_speed * arriving
        )


def _resting(at: float) -> Glide:
    return Glide(at, 0, at, 0, 0)


class Pose(NamedTuple):
    """How far a horse is through which of its animations."""

    animation: str
    phase: float  # from 0 to 1


class _Drawn(NamedTuple):
    """What has been worked out about one horse at one time."""

    nose: float
    strides: float
    pose: Pose


class Motion:
    """The positions and poses of the horses, and of what they pass, as the camera sees them.

    Call `begin_turn` as each turn is shown, and set `time` to the seconds since.
    `followed` returns the horses that must be kept in view.
    """

    def __init__(self, race: Race, followed: Callable[[], Collection[Pick]], under_way: bool = False) -> None:
        self._followed = followed
        self.time = 0.0
        self._earlier = 10.0 if under_way else 0.0  # seconds of the turns before this one
        self._glides = [_resting(x) for x in self._places(race)]
        self._surge = _resting(0)
        self._leaps = [0.0] * len(LANES)  # strides covered when each one's leap ended
        self._events: list[list[tuple[int, str]]] = [[] for _ in LANES]  # first stride, animation
        self._marks: dict[int, float] = {}  # where each marker stands on the verge
        self._closing = (math.inf, 0.0)  # where that line is upright, and the camera's travel then
        self._drawn: tuple[float | None, list[_Drawn]] = None, []
        self.is_final = False

    def begin_turn(
        self, before: Race, after: Race, strides: Sequence[Stride], seconds: float = HorseRace.tick_seconds
    ) -> None:
        """Plan each horse's move through a turn. A longer turn has more galloping, at the same pace."""
        is_first = not before.lead and not self._earlier and not self._surge.seconds
        self.time = self._surge.seconds
        stride_now = [self.strides(lane) for lane in LANES]
        self._earlier += self.time
        self.time = 0
        self.is_final = after.order is not None
        if self.is_final:
            seconds = max(seconds, FINAL_SECONDS)
        places = self._finishing_places(after) if self.is_final else self._places(after)
        moves = [x - glide.end for x, glide in zip(places, self._glides, strict=True)]
        speeds = [
            GROUND_SPEED - PACE * scale if self.is_final else FOLLOW_THROUGH * move / seconds
            for move, scale in zip(moves, LANE_SCALE, strict=True)
        ]
        self._glides = [
            Glide(old.end, old.end_speed, x, speed, seconds)
            for old, x, speed in zip(self._glides, places, speeds, strict=True)
        ]
        most_lost = MOST_LOST * max(1, seconds / FINAL_SECONDS)
        hurry = max(0, *(-move / scale - most_lost for move, scale in zip(moves, LANE_SCALE, strict=True)))
        self._surge = Glide(self._surge.end, 0, self._surge.end + hurry, 0, seconds)
        if is_first:
            self._leaps = [self._covered(lane, leap) for lane, leap in zip(LANES, LEAP, strict=True)]
        for lane, events, now, stride in zip(LANES, self._events, stride_now, strides, strict=True):
            if animation := acted_as(stride):
                next_stride = 0 if is_first else math.ceil(now)
                wait = int(max(0, seconds - FINAL_SECONDS) * (lane * SCATTER % 1))
                events[:] = [*events[-1:], (next_stride + wait, animation)]
        self._plant_marks(before, after)
        self._drawn = None, []

    @property
    def seconds(self) -> float:
        """How long this turn lasts. The last one ends as the winner reaches the line."""
        return self._surge.seconds

    @property
    def past_line(self) -> float:
        """Seconds since the winner reached the line: negative before, and -inf until the last turn."""
        return self.time - self.seconds if self.is_final else -math.inf

    @property
    def travelled(self) -> float:
        """Centimetres that the camera has moved."""
        return self._tracked(self.time) - self._lag()

    def nose(self, lane: int) -> float:
        """Return the x of a horse's nose on the stage."""
        return self._horses()[lane - 1].nose

    def strides(self, lane: int) -> float:
        """Return how many strides a horse has taken since its leap from the gate ended."""
        return self._horses()[lane - 1].strides

    def pose(self, lane: int) -> Pose:
        return self._horses()[lane - 1].pose

    def _horses(self) -> list[_Drawn]:
        """A frame asks about each horse many times, so they are worked out once."""
        if self._drawn[0] != self.time:
            lag = self._lag()
            horses = []
            for lane, leap, scale in zip(LANES, self._leaps, LANE_SCALE, strict=True):
                strides = self._covered(lane, self.time) - leap
                horses.append(
                    _Drawn(self._x(lane, self.time) + lag * scale, strides, self._pose(lane, strides))
                )
            self._drawn = self.time, horses
        return self._drawn[1]

    def _pose(self, lane: int, strides: float) -> Pose:
        if (running := self._earlier + self.time) < LEAP[lane - 1]:
            return Pose("start", running / LEAP[lane - 1])
        if self.past_line < -CLEAN_FINISH:
            for first, animation in reversed(self._events[lane - 1]):
                if first <= strides < first + EVENT_STRIDES:
                    return Pose(animation, (strides - first) / EVENT_STRIDES)
        return Pose("gallop", strides % 1)

    @property
    def gate(self) -> float:
        """The x of the starting gate, which is soon left behind."""
        return GATE_X - self.travelled

    def line(self, scale: float) -> float:
        """The x of the finish line on turf of this scale. It is upright as the winner reaches it."""
        return LINE_X + (self._tracked(self.seconds) - self.travelled) * scale if self.is_final else math.inf

    def closing_line(self, scale: float) -> float:
        """The x of the line where betting closes, which like a marker appears as the leader nears it."""
        return self._closing[0] + (self._closing[1] - self.travelled) * scale

    def markers(self) -> dict[int, float]:
        """Return the x of each marker that has been put on the verge, by the distance that it marks."""
        return {mark: place - self.travelled * VERGE_SCALE for mark, place in self._marks.items()}

    def _tracked(self, time: float) -> float:
        running = self._earlier + time
        cruise = running**2 / (2 * PULL_AWAY) if running < PULL_AWAY else running - PULL_AWAY / 2
        return PACE * cruise + self._surge.at(time)

    def _lag(self) -> float:
        """How far the camera has fallen behind, as it slows to let the field stream past the post."""
        after = max(0, self.past_line)
        return PACE * (after**2 / (2 * CAMERA_STOPS) if after < CAMERA_STOPS else after - CAMERA_STOPS / 2)

    def _x(self, lane: int, time: float) -> float:
        x = self._glides[lane - 1].at(time)
        if self.is_final or self.seconds < JOSTLE_SECONDS:
            return x
        swell = math.sin(math.pi * min(1, time / self.seconds)) ** 2
        return x + JOSTLE * swell * math.sin(math.tau * (time / JOSTLE_SECONDS + lane * SCATTER))

    def _covered(self, lane: int, time: float) -> float:
        return (self._tracked(time) + (self._x(lane, time) - GATE_X) / LANE_SCALE[lane - 1]) / STRIDE_CM

    def _gaps(self, race: Race, room: float) -> list[float]:
        gaps = [
            UNIT * EASY_GAP * math.log1p((race.lead - horse.distance) / EASY_GAP) for horse in race.horses
        ]
        zoom = room / max(room, *(gaps[lane - 1] for lane in LANES if lane in self._followed()), 0)
        return [gap * zoom for gap in gaps]

    def _places(self, race: Race) -> list[float]:
        gaps = self._gaps(race, FRONT_X - FOLLOWED_X)
        front = min(FRONT_X, GATE_X + max(gaps) * 0.6)
        return [front - gap for gap in gaps]

    def _finishing_places(self, race: Race) -> list[float]:
        """Return each nose's x as the winner reaches the line: in finishing order, however level they are."""
        places = [0.0] * len(LANES)
        gaps = self._gaps(race, LINE_X - FOLLOWED_X_AT_FINISH)
        x: float = LINE_X + NOSE
        for lane in race.order or ():
            x = places[lane - 1] = min(LINE_X - gaps[lane - 1], x - NOSE)
        return places

    def _plant_marks(self, before: Race, after: Race) -> None:
        """A marker is put where the leader will pass it, or just out of sight if that is too near."""
        for mark in (*MARKS, BETS_CLOSE + 0.5):
            if before.lead < mark <= after.lead <= LENGTH:
                passing = self.seconds * ramp(mark, before.lead, after.lead)
                front = max(glide.at(passing) for glide in self._glides)
                travel = max(self._tracked(passing), self._tracked(0) + (OUT_OF_SIGHT - front) / VERGE_SCALE)
                if mark in MARKS:
                    self._marks[int(mark)] = travel * VERGE_SCALE + front
                else:
                    self._closing = (front, travel)


def acted_as(stride: Stride) -> str | None:
    """Return the animation that acts out a stride, or None for a plain gallop.

    A horse that is held up by an offset that it carried falters as if it had broken stride.
    """
    if stride.event not in OFFSETS:  # a forged face
        return "burst" if stride.offset >= OFFSETS["burst"][0] else "finds_stride"
    if stride.event != "none":
        return stride.event
    return None if stride.gain else "breaks_stride"
