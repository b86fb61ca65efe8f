"""Where each horse is on the course at any moment, in centimetres from the gate. No pygame.

The picture cheats, as television does. The field gallops at a steady pace, and a horse's distance sets
only how far behind the front it is, with large gaps drawn smaller. So a horse that gains nothing falters
but never halts. Legs are driven by the ground that a horse covers, so hooves never skate.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from racegame.artspec.stage import MARKS, STRIDE_CM
from racegame.sim.horse_race import BETS_CLOSE, Race, Stride
from racegame.sim.orders import GAMBLES
from racegame.ui.games.horse_race.acting import acted_as
from racegame.ui.games.horse_race.glide import Glide
from racegame.ui.gfx.easing import ramp

PACE = 2 * STRIDE_CM  # centimetres a second
PULL_AWAY = 0.3  # seconds from standing to that pace
UNDER_WAY = 10.0  # seconds that a race which is taken up part way is treated as having run
# Seconds that each lane's leap from the gate takes. They differ so that legs are out of step.
LEAP = (0.46, 0.37, 0.52, 0.33, 0.49, 0.41, 0.55, 0.35)

UNIT_CM = 82  # for one of distance, in a small gap
FIELD_CM = 1650  # no gap is drawn as large as this, so the wide shot can hold every horse
NOSE_CM = 16  # the least gap at the finish
FOLLOW_THROUGH = 0.2  # share of a turn's gain or loss of speed that is carried into the next
FIGHT_TO_LINE = 0.9  # the same share at the finish, so that places are still changing in the last stride
MOST_LOST_SPEED = 180  # centimetres a second that a horse may drop back; for more, the others speed up
OUT_OF_SIGHT_CM = 1000  # ahead of the front, where a marker can be put without being seen to appear
CLEAN_FINISH = 0.15  # seconds before the line from which all simply gallop, as other poses move the nose
CLOSING_MARK = BETS_CLOSE + 0.5

EVENT_STRIDES = 2
THIRD_DIE_STRIDES = 1  # that a Push or a Gap waits, so that its die has landed
BRISK_SECONDS = 2.1  # in a move that is longer than this, the horses' events are spread out
JOSTLE_LAG = 0.3  # seconds by which each horse is early or late in a long move, so that they inch to and fro
JOSTLE_SECONDS = 3.7  # for one swing back and forth
SCATTER = 0.382  # its multiples by lane fall far apart within a cycle, so that horses do not act at once


class Pose(NamedTuple):
    """How far a horse is through which of its animations."""

    animation: str
    phase: float  # from 0 to 1
    event: str | None = None  # the one that it is acting out, if any


class Runner(NamedTuple):
    """One horse at one moment."""

    nose: float  # centimetres from the gate
    distance: float  # by the rules' count, part way between one turn's and the next's
    strides: float  # since its leap from the gate ended
    pose: Pose


class Field(NamedTuple):
    """All the horses at one moment."""

    runners: Mapping[int, Runner]  # by lane
    front: float  # centimetres from the gate to the head of the field; it moves smoothly as the lead changes
    lead: float  # the distance that the front stands for
    running: float  # seconds since the off
    past_line: float  # seconds since the winner reached the line: negative before, -inf until the last turn

    @property
    def order(self) -> list[int]:
        """The lanes from the first nose to the last."""
        return sorted(self.runners, key=lambda lane: -self.runners[lane].nose)


class _Act(NamedTuple):
    """An animation that a horse is to go through."""

    first_stride: int
    animation: str
    event: str | None


class Motion:
    """The horses' movement through the turn that is being shown, and where the markers stand.

    Call `begin_turn` as each turn begins. `at` then gives any moment of it, as often as a replay needs.
    """

    def __init__(self, race: Race, is_under_way: bool = False) -> None:
        self._earlier = UNDER_WAY if is_under_way else 0.0  # seconds of the turns before this one
        self._distances = {lane: Glide.resting(race.distance(lane)) for lane in race.lanes}
        self._lead = Glide.resting(race.lead)
        self._surge = Glide.resting(0)  # centimetres that the whole field has gained on its steady pace
        self._nudges = {lane: Glide.resting(0) for lane in race.lanes}  # which part level horses at the line
        self._leaps = dict.fromkeys(race.lanes, 0.0)  # centimetres covered when each one's leap ended
        self._acts: dict[int, list[_Act]] = {lane: [] for lane in race.lanes}
        self._whole_seconds = 0.0
        self.seconds = 0.0  # that this turn's move lasts; the last ends as the winner reaches the line
        self.markers: dict[int, float] = {}  # where each has been put, by the distance that it marks
        self.closing_line: float | None = None  # where betting closes, once the leader nears it
        self.line: float | None = None  # where the finish is, in the last turn

    def begin_turn(self, after: Race, strides: Sequence[Stride], seconds: float, rest: float = 0) -> None:
        """Plan a move of so many seconds, after which the horses hold their places for `rest` more."""
        lead_before = self._lead.end
        strides_before = {
            lane: runner.strides for lane, runner in self.at(self._whole_seconds).runners.items()
        }
        gaps_before = self._gaps_at_end()
        self._earlier += self._whole_seconds
        self._whole_seconds = seconds + rest
        self.seconds = seconds

        follow_through = _follow_through(after, rest)
        self._lead = self._lead.onward(after.lead, seconds, follow_through)
        self._distances = {
            lane: glide.onward(after.distance(lane), seconds, follow_through)
            for lane, glide in self._distances.items()
        }
        self._plan_surge(gaps_before)
        if not self._earlier:
            self._leaps = {lane: self.at(LEAP[lane - 1]).runners[lane].nose for lane in after.lanes}
        for lane, stride in zip(after.lanes, strides, strict=True):
            self._plan_act(lane, stride, strides_before[lane])
        if after.order:
            self._plan_finish(after.order)
        else:
            self._plant_markers(lead_before, after.lead)

    def rest_until(self, time: float) -> None:
        """Draw this turn's rest out, so that the next turn begins this many seconds into it."""
        self._whole_seconds = time

    def at(self, time: float) -> Field:
        """Return the horses as they are this many seconds into the turn."""
        past_line = -math.inf if self.line is None else time - self.seconds
        front = self._front(time)
        lead = self._lead.at(self._contested(time))
        runners = {}
        for lane, nudge in self._nudges.items():
            distance = self._distance(lane, time)
            nose = front - gap_cm(lead - distance) - nudge.at(time)
            strides = (nose - self._leaps[lane]) / STRIDE_CM
            pose = self._pose(lane, strides, time, past_line)
            runners[lane] = Runner(nose, distance, strides, pose)
        return Field(runners, front, lead, self._earlier + time, past_line)

    def _contested(self, time: float) -> float:
        """Return the time as it counts for places, which stay as they are once the winner is home."""
        return time if self.line is None else min(time, self.seconds)

    def _front(self, time: float) -> float:
        running = self._earlier + time
        cruise = running**2 / (2 * PULL_AWAY) if running < PULL_AWAY else running - PULL_AWAY / 2
        return PACE * cruise + self._surge.at(time)

    def _distance(self, lane: int, time: float) -> float:
        if self.seconds >= JOSTLE_SECONDS and time < self.seconds:
            swell = math.sin(math.pi * time / self.seconds) ** 2
            time += JOSTLE_LAG * swell * math.sin(math.tau * (time / JOSTLE_SECONDS + lane * SCATTER))
        return self._distances[lane].at(self._contested(time))

    def _pose(self, lane: int, strides: float, time: float, past_line: float) -> Pose:
        running = self._earlier + time
        if running < LEAP[lane - 1]:
            return Pose("start", running / LEAP[lane - 1])
        if past_line < -CLEAN_FINISH:
            for act in reversed(self._acts[lane]):
                phase = (strides - act.first_stride) / EVENT_STRIDES
                if 0 <= phase < 1:
                    return Pose(act.animation, phase, act.event)
        return Pose("gallop", strides % 1)

    def _gaps_at_end(self) -> dict[int, float]:
        return {lane: gap_cm(self._lead.end - glide.end) for lane, glide in self._distances.items()}

    def _plan_surge(self, gaps_before: Mapping[int, float]) -> None:
        most_lost = max(gap - gaps_before[lane] for lane, gap in self._gaps_at_end().items())
        hurry = max(0, most_lost - MOST_LOST_SPEED * self.seconds)
        self._surge = self._surge.onward(self._surge.end + hurry, self.seconds)

    def _plan_act(self, lane: int, stride: Stride, strides_so_far: float) -> None:
        acting = acted_as(stride)
        if acting is None:
            return
        next_stride = math.ceil(strides_so_far) if self._earlier else 0
        wait = int(max(0, self.seconds - BRISK_SECONDS) * (lane * SCATTER % 1))
        if acting.animation in GAMBLES:
            wait += THIRD_DIE_STRIDES
        unfinished = self._acts[lane][-1:]
        self._acts[lane] = [*unfinished, _Act(next_stride + wait, acting.animation, acting.event)]

    def _plan_finish(self, order: Sequence[int]) -> None:
        """Have the noses in finishing order as the winner's reaches the line, however level they are."""
        gaps = self._gaps_at_end()
        least_gap = 0.0
        for lane in order:
            gap = max(gaps[lane], least_gap)
            self._nudges[lane] = self._nudges[lane].onward(gap - gaps[lane], self.seconds)
            least_gap = gap + NOSE_CM
        self.line = self._front(self.seconds)

    def _plant_markers(self, lead_before: float, lead_after: float) -> None:
        """Put each where the leader will pass it, or just out of sight if that is too near."""

        def place(mark: float) -> float:
            passing = self.seconds * ramp(mark, lead_before, lead_after)
            return max(self._front(passing), self._front(0) + OUT_OF_SIGHT_CM)

        for mark in MARKS:
            if lead_before < mark <= lead_after:
                self.markers[mark] = place(mark)
        if lead_before < CLOSING_MARK <= lead_after:
            self.closing_line = place(CLOSING_MARK)


def _follow_through(after: Race, rest: float) -> float:
    if after.order:
        return FIGHT_TO_LINE
    return 0 if rest else FOLLOW_THROUGH


def gap_cm(behind: float) -> float:
    """Return how far behind the front a horse is drawn, when it is this much of distance behind."""
    return -FIELD_CM * math.expm1(-behind * UNIT_CM / FIELD_CM)
