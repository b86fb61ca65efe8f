"""Where each shot's camera stands, and so where things on the course fall on the stage. No pygame."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from racegame.artspec import lenses
from racegame.artspec.lenses import Lens
from racegame.artspec.stage import WIDTH
from racegame.ui.games.horse_race.motion import PACE, PULL_AWAY, Field
from racegame.ui.games.horse_race.shots import Shot, Take
from racegame.ui.gfx.easing import ease, lerp, ramp

HORSE_CM = 335  # from nose to tail

# The x at which each shot keeps the front of the field.
GATE_X = 760
WIDE_X = 1640
LINE_X = 1240
OPENING_SECONDS = 3.2  # in which the wide shot lets the front move across from where the gate was

# The close lens.
CLOSE_X = 1280  # midway between its subjects' noses
MOST_AHEAD = 480  # how far right of that the leading one goes, however far it draws away
BESIDE_CM = 600  # a horse this near to them at the cut is given room of its own
FINISH_X = 1240  # of the line, in the photograph and at the end of the replay
IN_VIEW_AHEAD_CM = 470  # a horse that is no further ahead of them at the cut is not let out of the picture
WIDEST_GAP_CM = 850  # between the foremost and the hindmost that it can hold
BLEND_CM = 40  # within which two noses share the camera
LONE_Y = 830.0  # of the hooves of a horse that has it to itself
CROWDED_STEP = 8  # between the hooves of lanes that are beyond those with room of their own

# Seconds before the winner reaches the line, at which the post comes into the line's shot and the wide one.
POST_IN_SIGHT = 0.8
POST_IN_WIDE_SIGHT = 0.3


class Stop(NamedTuple):
    """How a camera that travels with the horses slows to a halt at the post."""

    begins: float  # seconds after the winner reaches the line, and so usually negative
    seconds: float

    def lag(self, past_line: float) -> float:
        """Return how many centimetres the camera has fallen behind."""
        slowing = max(0, past_line - self.begins)
        if slowing < self.seconds:
            return PACE * slowing**2 / (2 * self.seconds)
        return PACE * (slowing - self.seconds / 2)

    def speed(self, past_line: float) -> float:
        return 1 - ramp(past_line, self.begins, self.begins + self.seconds)


WIDE_STOP = Stop(begins=-0.2, seconds=1.6)
LINE_STOP = Stop(begins=-POST_IN_SIGHT, seconds=1.7)
REPLAY_STOP = Stop(begins=-0.35, seconds=0.55)


class Framing(NamedTuple):
    """One camera's view at one moment."""

    lens: Lens
    left: float  # centimetres from the gate, at the stage's left edge
    speed: float  # of the camera, from 0 when it is still to 1 at a full gallop
    lane_y: Mapping[int, float]  # where each lane's hooves touch
    bystanders: Collection[int] = ()  # the lanes that a close shot is not about

    def x(self, centimetres: float) -> float:
        """Return where on the stage a point of the course is."""
        return (centimetres - self.left) * self.lens.scale

    def shows(self, nose: float) -> bool:
        """Return whether enough of the horse with its nose here is on the stage to know it by."""
        return 0 < self.x(nose - HORSE_CM / 2) < WIDTH


class Camera:
    """The camera of one take. `field` is where the horses were at the cut."""

    def __init__(self, take: Take, field: Field, has_close_lens: bool) -> None:
        self.take = take
        lanes = len(field.runners)
        edge = max((field.runners[lane].nose for lane in take.subjects), default=0) + IN_VIEW_AHEAD_CM
        self._kept_in_view = [lane for lane, runner in field.runners.items() if runner.nose < edge]
        if take.subjects and has_close_lens:
            self._lens = lenses.CLOSE
            is_alone = take.shot is Shot.WINNER
            self._lane_y = {take.subjects[0]: LONE_Y} if is_alone else _close_lanes(take.subjects, field)
        else:
            self._lens = lenses.wide(lanes)
            self._lane_y = {lane: self._lens.lane_y(lane, lanes) for lane in field.runners}

    def frame(self, field: Field) -> Framing:
        shot = self.take.shot
        if shot is Shot.START:
            return self._holding(0, at=GATE_X, speed=0)
        if shot is Shot.WIDE:
            opened = ease(ramp(field.running, 0, OPENING_SECONDS))
            return self._travelling(field, lerp(GATE_X, WIDE_X, opened), WIDE_STOP)
        if shot is Shot.LINE:
            return self._travelling(field, LINE_X, LINE_STOP)
        if shot is Shot.CLOSE:
            return self._between_subjects(field)
        if shot is Shot.WINNER:
            return self._holding(field.front, at=CLOSE_X if self._lens.is_close else WIDE_X, speed=1)
        lag_at_line = REPLAY_STOP.lag(0) * self._lens.scale
        framing = self._travelling(field, FINISH_X - lag_at_line, REPLAY_STOP)
        return framing._replace(speed=0) if shot is Shot.PHOTOGRAPH else framing

    def _holding(self, centimetres: float, at: float, speed: float) -> Framing:
        """Return the view that has a point of the course at this x."""
        return Framing(self._lens, centimetres - at / self._lens.scale, speed, self._lane_y)

    def _travelling(self, field: Field, at: float, stop: Stop) -> Framing:
        speed = ramp(field.running, 0, PULL_AWAY) * stop.speed(field.past_line)
        return self._holding(field.front - stop.lag(field.past_line), at, speed)

    def _between_subjects(self, field: Field) -> Framing:
        """Keep the subjects in the middle, and go with any horse that comes past them."""
        front = _smooth_max([field.runners[lane].nose for lane in self._kept_in_view])
        back = _smooth_min([field.runners[lane].nose for lane in self.take.subjects])
        front = _smooth_min([front, back + WIDEST_GAP_CM])
        half_gap = (front - back) / 2 * self._lens.scale
        ahead = MOST_AHEAD * math.tanh(half_gap / MOST_AHEAD)
        bystanders = field.runners.keys() - self.take.subjects
        return self._holding(front, at=CLOSE_X + ahead, speed=1)._replace(bystanders=bystanders)


def _smooth_max(places: Sequence[float]) -> float:
    """Return about the greatest, in a way that does not jolt the camera as one overtakes another."""
    greatest = max(places)
    return greatest + BLEND_CM * math.log(sum(math.exp((place - greatest) / BLEND_CM) for place in places))


def _smooth_min(places: Sequence[float]) -> float:
    return -_smooth_max([-place for place in places])


def _close_lanes(subjects: Sequence[int], field: Field) -> dict[int, float]:
    """Share the close lens's shallow turf among the horses that are in it, keeping the lanes in order."""
    middle = sum(field.runners[lane].nose for lane in subjects) / len(subjects)
    shown = [
        lane
        for lane, runner in field.runners.items()
        if lane in subjects or abs(runner.nose - middle) < BESIDE_CM
    ]
    if len(shown) == 1:
        lane_y = {shown[0]: LONE_Y}
    else:
        lane_y = {lane: lenses.CLOSE.lane_y(row, len(shown)) for row, lane in enumerate(shown, 1)}
    for far, near in pairwise(shown):
        for lane in range(far + 1, near):
            lane_y[lane] = lerp(lane_y[far], lane_y[near], ramp(lane, far, near))
    for lane in field.runners.keys() - lane_y.keys():
        edge = shown[0] if lane < shown[0] else shown[-1]
        lane_y[lane] = lane_y[edge] + CROWDED_STEP * (lane - edge)
    return lane_y
