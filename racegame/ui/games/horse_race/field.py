"""The horses on the track, with their shadows, flying turf and hoofbeats."""

import math

from racegame.artspec.stage import TOUCHDOWNS
from racegame.sim.orders import GAMBLES
from racegame.ui.games.horse_race.acting import HITS
from racegame.ui.games.horse_race.camera import HORSE_CM, Framing
from racegame.ui.games.horse_race.course import Course
from racegame.ui.games.horse_race.motion import PACE, Field, Pose, Runner
from racegame.ui.games.horse_race.runner_art import RunnerArt
from racegame.ui.games.horse_race.setting import Setting
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.easing import lerp, ramp
from racegame.ui.scene import Env
from racegame.ui.widgets.particles import EFFECTS, Particle, Particles

STAND_SECONDS = 1.5  # for one shift of weight in the gate
STAND_SCATTER = 0.37  # of that, from one lane to the next
DOORS_AJAR = 0.25  # the share by which they are open at the first instant
DOORS_OPEN_CM = 50  # that the horses have moved when the doors are wide open
GATE_SEEN_CM = 2600  # after the horses have run this far, no camera can see it
BYSTANDER_STEP = 1 / 12  # of an animation: a close frame is costly, so these horses skip every other one
NOSE_ROOM_CM = 30  # by which a pose may reach beyond its anchor, at either end

STREAKS = ((-250, -132), (-290, -100), (-230, -68))  # behind a burst, in centimetres from the nose
STREAK_TRAIL_CM = 90
STREAK_CYCLES = 5  # in a burst
STREAK_FADING = 2.5  # the higher, the less of a burst is spent fading in and out

FAR_HOOF_VOLUME = 0.6
NEAR_HOOF_VOLUME = 1.0
UNSEEN_HOOF_VOLUME = 0.35
EVENT_VOLUME = 0.8
UNHEARD = ("gallop", "start", *GAMBLES)  # animations with no sound of their own

# Flying turf, in centimetres and seconds.
HIND_HOOF_CM = 270  # behind the nose
HOOF_CLODS = 2
STUMBLE_SCUFFS_CM = (-140, -60, 20)  # from the nose
STUMBLE_CLODS = 5
STUMBLE_WAIT = 0.22  # until its nose is down
PUFF_FRAMES = range(8)
PUFF_SECONDS = 0.5
PUFF_SPEED = 0.5 * PACE  # over the ground, in the horse's wake
CLOD_SHAPES = 8
CLOD_SPEEDS = (0.55 * PACE, 0.8 * PACE)  # over the ground
CLOD_RISES = (180, 380)
GRAVITY = 1250


class HorseSprites:
    """Draws the horses and the gate as a camera sees them, and sounds their hooves."""

    def __init__(self, env: Env, course: Course, setting: Setting, art: RunnerArt, field: Field) -> None:
        self._env = env
        self._course = course
        self._is_wet = setting.is_wet
        self._art = art
        self._lanes = len(field.runners)
        self._last = field
        self._debris = {lane: Particles() for lane in field.runners}

    def cut(self, field: Field) -> None:
        """Begin a new take, which has none of the last one's flying turf."""
        self._last = field
        self._debris = {lane: Particles() for lane in field.runners}

    def update(self, seconds: float, field: Field, framing: Framing) -> None:
        if seconds:
            self._art.begin_frame()
        for lane, runner in field.runners.items():
            before = self._last.runners[lane]
            self._debris[lane].update(seconds)
            for leg, phase in TOUCHDOWNS.items():
                if math.floor(before.strides - phase) < math.floor(runner.strides - phase):
                    self._touch_down(lane, runner, leg, framing)
            if runner.pose.animation not in (before.pose.animation, *UNHEARD):
                self._begin_event(lane, runner, framing)
        self._last = field

    def draw_behind(self, canvas: Canvas, field: Field, framing: Framing) -> None:
        """Draw the part of the gate that is behind all the horses, and that never moves."""
        if field.front < GATE_SEEN_CM:
            self._course.draw_gate_roof(canvas, framing.x(0))

    def draw(self, canvas: Canvas, field: Field, framing: Framing, waited: float | None) -> None:
        """`waited` is how long they have stood in the gate, until they are off."""
        has_gate = field.front < GATE_SEEN_CM
        gate_x = framing.x(0)
        opened = 0 if waited is not None else min(1, DOORS_AJAR + field.front / DOORS_OPEN_CM)

        for lane, runner in field.runners.items():
            if has_gate:
                self._course.draw_stall_back(canvas, lane, gate_x)
            if _is_in_window(runner, framing, canvas):
                shown = runner if waited is None else runner._replace(pose=_standing(lane, waited))
                self._draw_horse(canvas, lane, shown, framing)
            if has_gate:
                self._course.draw_stall_front(canvas, lane, gate_x, opened)

    def _draw_horse(self, canvas: Canvas, lane: int, runner: Runner, framing: Framing) -> None:
        phase = runner.pose.phase
        gallop_phase = runner.strides % 1
        if lane in framing.bystanders:
            phase -= phase % BYSTANDER_STEP
            gallop_phase -= gallop_phase % BYSTANDER_STEP
        horse, shadow = self._art.frame(
            canvas.assets,
            framing.lens,
            lane,
            animation=runner.pose.animation,
            phase=phase,
            gallop_phase=gallop_phase,
        )
        x = framing.x(runner.nose)
        y = framing.lane_y[lane]
        canvas.picture(shadow, x, y)
        self._debris[lane].draw(canvas)
        if runner.pose.animation == "burst" or runner.pose.event in HITS:
            _draw_streaks(canvas, lane, runner, framing)
        canvas.picture(horse, x, y)

    def _touch_down(self, lane: int, runner: Runner, leg: str, framing: Framing) -> None:
        is_seen = framing.shows(runner.nose)
        nearness = ramp(lane, 1, self._lanes)
        volume = lerp(FAR_HOOF_VOLUME, NEAR_HOOF_VOLUME, nearness) if is_seen else UNSEEN_HOOF_VOLUME
        self._env.audio.play("hoof_wet" if self._is_wet else "hoof", volume, framing.x(runner.nose))
        if is_seen and "hind" in leg:
            self._kick_up(lane, runner.nose - HIND_HOOF_CM, framing, HOOF_CLODS)

    def _begin_event(self, lane: int, runner: Runner, framing: Framing) -> None:
        self._env.audio.play(runner.pose.animation, EVENT_VOLUME, framing.x(runner.nose))
        if runner.pose.animation == "stumbles":
            for ahead in STUMBLE_SCUFFS_CM:
                self._kick_up(lane, runner.nose + ahead, framing, STUMBLE_CLODS, wait=STUMBLE_WAIT)

    def _kick_up(self, lane: int, at: float, framing: Framing, clods: int, wait: float = 0) -> None:
        """Throw up a puff and some clods, `at` so many centimetres from the gate."""
        if not self._env.is_lively:
            return
        random = self._env.random
        scale = framing.lens.scale
        camera_speed = PACE * framing.speed
        x = framing.x(at)
        y = framing.lane_y[lane]
        puff = Particle(
            EFFECTS,
            "spray" if self._is_wet else "dust",
            PUFF_FRAMES,
            x=x,
            y=y,
            life=PUFF_SECONDS,
            vx=(PUFF_SPEED - camera_speed) * scale,
            size=scale,
            age=-wait,
        )
        self._debris[lane].add(puff)
        for _ in range(clods):
            shape = random.randrange(CLOD_SHAPES)
            rise = random.uniform(*CLOD_RISES)
            clod = Particle(
                EFFECTS,
                "clod",
                range(shape, shape + 1),
                x=x,
                y=y,
                life=2 * rise / GRAVITY,
                vx=(random.uniform(*CLOD_SPEEDS) - camera_speed) * scale,
                vy=-rise * scale,
                gravity=GRAVITY * scale,
                size=scale,
                age=-wait,
            )
            self._debris[lane].add(clod)


def _standing(lane: int, waited: float) -> Pose:
    return Pose("stand", (waited / STAND_SECONDS + lane * STAND_SCATTER) % 1)


def _is_in_window(runner: Runner, framing: Framing, canvas: Canvas) -> bool:
    bounds = canvas.view.bounds
    nose = framing.x(runner.nose + NOSE_ROOM_CM)
    tail = framing.x(runner.nose - HORSE_CM - NOSE_ROOM_CM)
    return nose > bounds.x and tail < bounds.right


def _draw_streaks(canvas: Canvas, lane: int, runner: Runner, framing: Framing) -> None:
    phase = runner.pose.phase
    scale = framing.lens.scale
    alpha = min(1, STREAK_FADING * math.sin(math.pi * phase))
    for number, (behind, height) in enumerate(STREAKS):
        trail = STREAK_TRAIL_CM * ((phase * STREAK_CYCLES + number / len(STREAKS)) % 1)
        streak = canvas.assets[EFFECTS].picture("streak", number, scale)
        canvas.picture(
            streak, framing.x(runner.nose + behind - trail), framing.lane_y[lane] + height * scale, alpha
        )
