"""Decides which horses have a label on the track, and where it can go without hiding anything. No pygame.

A horse has at most one label, in its own lane, pointing at its nose or its tail. One that would lie on
another horse, or on another label, is left out. When the player's horse is behind a close shot, a label at
the left edge points back at it.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from racegame.artspec.stage import WIDTH
from racegame.ui.games.horse_race.camera import Framing
from racegame.ui.games.horse_race.moment import SETBACKS
from racegame.ui.games.horse_race.motion import Field
from racegame.ui.games.horse_race.standings import ShownHorse
from racegame.ui.gfx.box import Box
from racegame.words import spoken


class Figure(NamedTuple):
    """All that the parts of a horse ever cover in one animation, in centimetres from under its nose."""

    head: Box
    reach: float  # the farthest that its head goes from the tip of a label ahead of it
    tail: Box = Box(-355, -192, 112, 76)
    body: Box = Box(-300, -200, 290, 185)  # with its legs, but not the tip of its tail


FIGURES = {
    "stand": Figure(Box(-85, -215, 60, 75), reach=0),
    "start": Figure(Box(-85, -210, 90, 105), reach=60),
    "gallop": Figure(Box(-60, -196, 62, 96), reach=24),
    "breaks_stride": Figure(Box(-100, -247, 102, 110), reach=70),
    "finds_stride": Figure(Box(-60, -200, 70, 118), reach=30),
    "stumbles": Figure(Box(-80, -205, 86, 188), reach=90),
    "burst": Figure(Box(-60, -195, 86, 120), reach=34),
    "push": Figure(Box(-60, -196, 76, 114), reach=34),
    "gap": Figure(Box(-60, -196, 62, 112), reach=30, body=Box(-300, -200, 290, 205)),
}
TALLEST_CM = 250  # a horse whose lane is further off than this cannot be in the way
TAIL_REACH = 26  # the same for its tail, and a label behind it

HEIGHT = 36  # of a label, in stage units
CLOSE_HEIGHT = 52  # through the close lens
POINTER = 14  # how far its pointer sticks out
MARGIN = 8  # that it keeps from the stage's edge
ABOVE_GROUND_CM = 146  # of its middle
BEYOND_NOSE_CM = 14  # of the pointer's tip
BEHIND_NOSE_CM = 330
BEYOND_DOORS_CM = 60  # this and the next are for a name in the gate
BELOW_DOORS_CM = 118  # above the ground
STRAGGLER_RISE = 16  # of its top over the near lane's hooves, and so lower than any head or number

SHY_SECONDS = 0.8  # for which a label that had to give way stays away, so that none flickers
LOOK_AHEAD = 40  # stage units that must be clear on either side of a label, before it appears
OUT_OF_SIGHT = 50  # stage units beyond the edge, from where no pose brings a nose back in
MOST_PINS = 3
BIG_ANIMATIONS = ("burst", "stumbles")


class Tone(Enum):
    """What kind of thing a label says, which gives it its colours."""

    NAME = auto()
    YOURS = auto()
    GAIN = auto()
    SETBACK = auto()


class Wording(NamedTuple):
    """What one horse's label says."""

    lane: int
    words: str
    tone: Tone


class Label(NamedTuple):
    """A label that has found a place. Its box includes its pointer."""

    wording: Wording
    box: Box
    is_ahead: bool  # of its horse, and so pointing left

    @property
    def tip(self) -> tuple[float, float]:
        return self.box.x if self.is_ahead else self.box.right, self.box.cy


class Labeller:
    """Places the labels of one take, frame after frame. Each stays on its side for as long as it can."""

    def __init__(self) -> None:
        self._is_ahead: dict[int, bool] = {}  # for each lane that has a label now
        self._away_until: dict[int, float] = {}

    def place(
        self,
        wordings: Sequence[Wording],
        field: Field,
        framing: Framing,
        width_of: Callable[[Wording, float], float],
    ) -> list[Label]:
        """Return those that fit, giving way to the earlier. `width_of` measures one at a given height."""
        height = CLOSE_HEIGHT if framing.lens.is_close else HEIGHT
        placed: list[Label] = []
        for wording in wordings:
            lane = wording.lane
            if field.running < self._away_until.get(lane, 0):
                continue
            size = (width_of(wording, height) + POINTER, height)
            was_ahead = self._is_ahead.get(lane)
            sides = (True, False) if was_ahead is None else (was_ahead,)
            clearance = LOOK_AHEAD if was_ahead is None and field.running else 0
            options = (_label(wording, size, is_ahead, field, framing) for is_ahead in sides)
            clear = (label for label in options if _is_clear(label, clearance, placed, field, framing))
            if label := next(clear, None):
                placed.append(label)
            elif was_ahead is not None:
                self._away_until[lane] = field.running + SHY_SECONDS
        self._is_ahead = {label.wording.lane: label.is_ahead for label in placed}
        return placed


def introductions(horses: Sequence[ShownHorse]) -> list[Wording]:
    """Return each horse's name, for while they wait in the gate."""
    return [Wording(horse.lane, horse.name, Tone.YOURS if horse.is_pinned else Tone.NAME) for horse in horses]


def pinned_lanes(horses: Sequence[ShownHorse]) -> list[int]:
    """Return the lanes to point out as the player's, which are none if that would single out nobody."""
    lanes = [horse.lane for horse in horses if horse.is_pinned]
    return lanes if len(lanes) <= MOST_PINS else []


def news(horses: Sequence[ShownHorse], field: Field) -> list[Wording]:
    """Return what is worth saying of the horses as they run, the player's first."""
    pinned = pinned_lanes(horses)
    wordings = []
    for horse in sorted(horses, key=lambda horse: not horse.is_pinned):
        pose = field.runners[horse.lane].pose
        is_pinned = horse.lane in pinned
        if pose.event and (is_pinned or pose.animation in BIG_ANIMATIONS):
            tone = Tone.SETBACK if pose.event in SETBACKS else Tone.GAIN
            wordings.append(Wording(horse.lane, spoken(pose.event).upper(), tone))
        elif is_pinned:
            wordings.append(Wording(horse.lane, "YOURS", Tone.YOURS))
    return wordings


def straggler(
    horses: Sequence[ShownHorse], field: Field, framing: Framing, width_of: Callable[[Wording, float], float]
) -> Label | None:
    """Return the label of the first of the player's horses that is behind a close shot, if any is."""
    if not framing.lens.is_close:
        return None
    for lane in pinned_lanes(horses):
        if framing.x(field.runners[lane].nose) < -OUT_OF_SIGHT:
            wording = Wording(lane, "FURTHER BACK", Tone.YOURS)
            top = framing.lens.near_y - STRAGGLER_RISE
            return Label(
                wording, Box(MARGIN, top, width_of(wording, HEIGHT) + POINTER, HEIGHT), is_ahead=True
            )
    return None


def _label(
    wording: Wording, size: tuple[float, float], is_ahead: bool, field: Field, framing: Framing
) -> Label:
    width, height = size
    nose = field.runners[wording.lane].nose
    above_ground = ABOVE_GROUND_CM if field.running else BELOW_DOORS_CM
    top = framing.lane_y[wording.lane] - above_ground * framing.lens.scale - height / 2
    if is_ahead:
        left = framing.x(nose + (BEYOND_NOSE_CM if field.running else BEYOND_DOORS_CM))
    else:
        left = framing.x(nose - BEHIND_NOSE_CM) - width
    return Label(wording, Box(left, top, width, height), is_ahead)


def _is_clear(
    label: Label, clearance: float, placed: Sequence[Label], field: Field, framing: Framing
) -> bool:
    box = label.box.inset(-clearance, 0)
    if box.x < MARGIN or box.right > WIDTH - MARGIN:
        return False
    if any(_overlap(box, other.box) for other in placed):
        return False
    own_lane = label.wording.lane
    scale = framing.lens.scale
    reach = _figure(own_lane, field).reach if label.is_ahead else TAIL_REACH
    near_tip = Box.around(*label.tip, 2 * (reach * scale + clearance), 2 * reach * scale)
    for lane, runner in field.runners.items():
        if lane == own_lane or abs(framing.lane_y[lane] - framing.lane_y[own_lane]) > TALLEST_CM * scale:
            continue
        figure = _figure(lane, field)
        place = partial(_on_stage, x=framing.x(runner.nose), y=framing.lane_y[lane], scale=scale)
        if _overlap(box, place(figure.head)) or _overlap(box, place(figure.body)):
            return False
        # It would seem to point at this horse, if that were as near to its tip.
        if _overlap(near_tip, place(figure.head if label.is_ahead else figure.tail)):
            return False
    return True


def _figure(lane: int, field: Field) -> Figure:
    return FIGURES[field.runners[lane].pose.animation if field.running else "stand"]


def _on_stage(part: Box, x: float, y: float, scale: float) -> Box:
    return Box(x + part.x * scale, y + part.y * scale, part.w * scale, part.h * scale)


def _overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom
