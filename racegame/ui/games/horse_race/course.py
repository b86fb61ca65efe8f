"""The racecourse, in layers that pass at their own speeds.

What is beside the track repeats, and passes with the ground that the camera covers. The middle distance is
one long panorama, placed by how much of the race has been run, so the grandstand comes once, at the end.
"""

from typing import NamedTuple

from racegame.artspec.course import (
    PANEL_LEFTS,
    PANORAMA_TRAVEL,
    STAND_LEFT,
    STAND_RIGHT,
    TRACK_END_Y,
    WING_LEFTS,
    WING_WIDTH,
)
from racegame.artspec.lenses import Lens, wide
from racegame.artspec.stage import WIDTH
from racegame.ui.games.horse_race.boards import Boards
from racegame.ui.games.horse_race.setting import Setting
from racegame.ui.games.horse_race.stalls import stall_cm
from racegame.ui.gfx.belt import Belt
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.easing import clamp, lerp, ramp
from racegame.ui.gfx.pictures import Picture, faded
from racegame.ui.gfx.sheets import Sheet
from racegame.ui.widgets.particles import EFFECTS

# How fast a layer passes, as a share of the turf's speed.
SOFT_BACKGROUND_PACE = 0.3
BOARDS_PACE = 0.33  # at which they can still be read
FAR_RAIL_PACE = 0.8
FOREGROUND_PACE = 1.35

# How fast a layer passes, as a share of the panorama's speed.
CLOUDS_PACE = 0.035
HILLS_PACE = 0.25

SKY_END_Y = 320  # below which the hills hide it
QUICKENING = 0.45  # how much the panorama gathers speed toward the post, from 0 to 1
STEADY_PROGRESS = 0.8  # the stretch that reduced motion shows: the marquees and the grandstand
CLOSE_CROWD_PROGRESS = (0.79, 0.8)  # over which the close lens's country gives way to its crowd
STREAKING_SPEEDS = (0.4, 0.8)  # over which the still turf gives way to the streaked

# The crowd's frames: seated, and then a pair for each of two degrees of excitement.
SEATED = 0
CHEERING = (1, 2)
ROARING = (3, 4)
CHEERING_EXCITEMENT = 0.3
ROARING_EXCITEMENT = 0.62
CROWD_BEATS = 4.5  # a second

STAND_CROWD = Box(STAND_LEFT, 260, STAND_RIGHT - STAND_LEFT, 164)  # in the panorama
CLOSE_CROWD_TOP = 170
CLOSE_CROWD_HEIGHT = 330

CHALK = "#fffaeac8"  # the grass shows through, so that the line does not look like a pole
CLOSING_RED = "#e8301c"
LINE_CM = 11  # the width of a line across the track
CLOSING_SIGN_SIZE = 0.85
SIGN_REACH = 170  # how far a post or a marker extends to either side
GATE_REACH = 680  # and a part of the gate, from its horse's nose


class CourseView(NamedTuple):
    """How the camera sees the course in one frame."""

    lens: Lens
    travelled: float  # centimetres that the camera has moved
    speed: float  # of the camera, from 0 when still to 1 at a full gallop
    progress: float  # from 0 at the gate to about 1 at the post
    excitement: float  # of the crowd, from 0 to 1
    clock: float  # in seconds
    is_lively: bool  # if not, motion is reduced, and only the turf passes

    @property
    def stretch(self) -> float:
        """The progress whose scenery is shown."""
        return clamp(self.progress) if self.is_lively else STEADY_PROGRESS

    @property
    def panorama_passed(self) -> float:
        """The x in the panorama that is at the left of the stage."""
        return PANORAMA_TRAVEL * lerp(self.stretch, self.stretch**2, QUICKENING)

    def passed(self, pace: float) -> float:
        """Return how far a repeating layer of scenery has moved, at a share of the turf's speed."""
        return self.travelled * self.lens.scale * pace if self.is_lively else 0


def crowd_in_sight(view: CourseView, window: Box) -> Box | None:
    """Return the part of the window that shows the grandstand's crowd, if any does."""
    if view.lens.is_close:
        if view.stretch < CLOSE_CROWD_PROGRESS[-1]:
            return None
        return Box(window.x, CLOSE_CROWD_TOP, window.w, CLOSE_CROWD_HEIGHT)
    crowd = STAND_CROWD.moved(-view.panorama_passed, 0)
    left = max(crowd.x, window.x)
    right = min(crowd.right, window.right)
    return Box(left, crowd.y, right - left, crowd.h) if left < right else None


class Course:
    """Draws one setting's racecourse, for a field of some number of lanes, through either lens."""

    def __init__(self, setting: Setting, lanes: int, boards: str = "") -> None:
        """`boards` is the words on the boards along the track. With none, it has no boards."""
        self._boards = Boards(boards) if boards else None
        self._lanes = lanes
        self._gate_lens = wide(lanes)
        self._gate = setting.gate(lanes)
        self._turf = setting.turf(lanes)
        self._wide_scenery = setting.scenery
        self._close_scenery = setting.close_scenery
        self._close_ground = setting.close_ground

    def draw_behind(self, canvas: Canvas, view: CourseView) -> None:
        """Draw all that is behind the horses. With `draw_in_front`, it covers the window."""
        scenery = self._scenery(canvas, view.lens)
        if view.lens.is_close:
            ground = canvas.assets[self._close_ground]
            _draw_soft_background(canvas, ground, view)
        else:
            ground = canvas.assets[self._turf]
            _draw_distance(canvas, scenery, view)
        turf = (ground.belts["still"], ground.belts["streaked"])
        _roll_blend(canvas, turf, ramp(view.speed, *STREAKING_SPEEDS), view.travelled * view.lens.scale)
        if self._boards:
            self._boards.draw(canvas, view.lens, view.passed(BOARDS_PACE))
        canvas.roll(scenery.belts["far_rail"], view.passed(FAR_RAIL_PACE))

    def draw_in_front(self, canvas: Canvas, view: CourseView) -> None:
        """Draw the near rail and the long grass."""
        passed = view.passed(FOREGROUND_PACE)
        canvas.roll(self._scenery(canvas, view.lens).belts["near_rail"], passed)
        canvas.roll(canvas.assets[self._wide_scenery].belts["grass"], passed)

    def draw_marker(self, canvas: Canvas, lens: Lens, mark: int, x: float) -> None:
        """Draw the marker for one of the distances in MARKS."""
        if _is_in_sight(canvas, x, SIGN_REACH):
            canvas.picture(self._scenery(canvas, lens)[f"marker_{mark}"][0], x, lens.verge_y)

    def draw_finish(self, canvas: Canvas, lens: Lens, x: float) -> None:
        """Draw the winning post, and a chalk line whose left edge is at x."""
        _draw_line(canvas, lens, x, CHALK, self._scenery(canvas, lens)["post"][0])

    def draw_closing_line(self, canvas: Canvas, lens: Lens, x: float) -> None:
        """Draw the line at which betting closes. Its sign is sized for the wide lens."""
        sign = canvas.assets[EFFECTS].picture("closing_sign", size=CLOSING_SIGN_SIZE)
        _draw_line(canvas, lens, x, CLOSING_RED, sign)

    def draw_gate_roof(self, canvas: Canvas, x: float) -> None:
        """Draw the far end of the gate and the starter, before any horse. Its middle is at x."""
        self._draw_gate_part(canvas, "roof", 1, x)

    def draw_stall_back(self, canvas: Canvas, lane: int, x: float) -> None:
        """Draw what is behind the horse in one stall."""
        self._draw_gate_part(canvas, "floor", lane, x)

    def draw_stall_front(self, canvas: Canvas, lane: int, x: float, opened: float) -> None:
        """Draw what is in front of the horse in one stall, with its door from 0 to 1 open."""
        self._draw_gate_part(canvas, "side", lane, x)
        self._draw_gate_part(canvas, f"door_{lane}", lane, x, phase=clamp(opened))
        if lane == self._lanes:
            self._draw_gate_part(canvas, "near_end", lane, x)

    def _draw_gate_part(self, canvas: Canvas, name: str, lane: int, x: float, phase: float = 0) -> None:
        x += stall_cm(lane, self._lanes) * self._gate_lens.scale
        if _is_in_sight(canvas, x, GATE_REACH):
            part = canvas.assets[self._gate][name].at(phase)
            canvas.picture(part, x, self._gate_lens.lane_y(lane, self._lanes))

    def _scenery(self, canvas: Canvas, lens: Lens) -> Sheet:
        return canvas.assets[self._close_scenery if lens.is_close else self._wide_scenery]


def _is_in_sight(canvas: Canvas, x: float, reach: float) -> bool:
    window = canvas.view.bounds
    return window.x - reach < x < window.right + reach


def _draw_distance(canvas: Canvas, scenery: Sheet, view: CourseView) -> None:
    """Draw the sky, the hills, the panorama and its crowd."""
    passed = view.panorama_passed
    with canvas.clipped(canvas.view.bounds.top_part(SKY_END_Y - canvas.view.bounds.y)):
        canvas.picture(scenery["sky"][0])
        canvas.scroll(scenery["clouds"][0], passed * CLOUDS_PACE)
    canvas.roll(scenery.belts["hills"], passed * HILLS_PACE)
    for number, left in enumerate(PANEL_LEFTS):
        if _is_in_sight(canvas, left + WIDTH / 2 - passed, WIDTH / 2):
            canvas.picture(scenery[f"panorama_{number}"][0], -passed)
    crowd = scenery["crowd"][_crowd_frame(view)]
    # Both wings are moved by the panorama's whole pixels, or they would tremble against their roofs.
    scale = canvas.view.scale
    for left in WING_LEFTS:
        x = (round(left * scale) + round(-passed * scale)) / scale
        if _is_in_sight(canvas, x + WING_WIDTH / 2, WING_WIDTH):
            canvas.picture(crowd, x)


def _crowd_frame(view: CourseView) -> int:
    if view.excitement <= CHEERING_EXCITEMENT or not view.is_lively:
        return SEATED
    pair = ROARING if view.excitement > ROARING_EXCITEMENT else CHEERING
    return pair[int(view.clock * CROWD_BEATS) % 2]


def _draw_soft_background(canvas: Canvas, ground: Sheet, view: CourseView) -> None:
    """Draw the close lens's country, or its crowd in the home straight."""
    crowd_share = ramp(view.stretch, *CLOSE_CROWD_PROGRESS)
    canvas.picture(ground["above_country"][0])
    if crowd_share > 0:
        canvas.picture(faded(ground["above_crowd"][0], crowd_share))
    backgrounds = (ground.belts["country"], ground.belts["crowd"])
    _roll_blend(canvas, backgrounds, crowd_share, view.passed(SOFT_BACKGROUND_PACE))


def _roll_blend(canvas: Canvas, layers: tuple[Belt, Belt], share: float, passed: float) -> None:
    """Draw a blend of two opaque belts, which has this share of the second."""
    first, second = layers
    if share < 1:
        canvas.roll(first, passed)
    if share > 0:
        canvas.roll(second, passed, alpha=share)


def _draw_line(canvas: Canvas, lens: Lens, x: float, colour: str, post: Picture) -> None:
    if _is_in_sight(canvas, x, SIGN_REACH):
        line = Box(x, lens.verge_y, LINE_CM * lens.scale, TRACK_END_Y - lens.verge_y)
        canvas.fill(line, colour)
        canvas.picture(post, line.cx, lens.verge_y)
