"""The six horses on the track, with their shadows, flying turf and hoofbeats."""

import math

from racegame.artspec.stage import LANE_SCALE, LANE_Y, TOUCHDOWNS
from racegame.sim.horse_race import LANES
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race.art import runners, setting_for
from racegame.ui.games.horse_race.motion import PACE, Motion, Pose
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.pictures import Picture
from racegame.ui.scene import Env
from racegame.ui.widgets.particles import EFFECTS, Particle, Particles

DOORS_OPEN_CM = 50  # that the horses have moved when the doors are wide open
HIND_HOOF_CM = 270  # behind the nose
STAND_SECONDS = 1.5
STREAKS = ((-250, -132), (-290, -100), (-230, -68))  # centimetres from the nose


class HorseSprites:
    """Draws the horses and the gate where a `Motion` has them, and sounds their hooves."""

    def __init__(self, env: Env, motion: Motion, preview: RoundPreview) -> None:
        self._env = env
        self._motion = motion
        self._setting = setting_for(preview)
        self._files = runners(preview)
        self._strides = [motion.strides(lane) for lane in LANES]
        self._animations = [motion.pose(lane).animation for lane in LANES]
        self._debris = [Particles() for _ in LANES]

    def update(self, seconds: float) -> None:
        for index, lane in enumerate(LANES):
            before = self._strides[index]
            now = self._motion.strides(lane)
            self._strides[index] = now
            self._debris[index].update(seconds)
            for leg, phase in TOUCHDOWNS.items():
                if math.floor(before - phase) < math.floor(now - phase):
                    self._touch_down(lane, leg)
            animation = self._motion.pose(lane).animation
            if animation not in (self._animations[index], "gallop", "start"):
                self._begin_event(lane, animation)
            self._animations[index] = animation

    def draw(self, canvas: Canvas, waiting: float | None = None) -> None:
        """`waiting` is how long they have stood in the gate, until they are off."""
        motion = self._motion
        stalls = [canvas.assets[stall] for stall in self._setting.stalls]
        poses = [
            motion.pose(lane)
            if waiting is None
            else Pose("stand", (waiting / STAND_SECONDS + lane * 0.37) % 1)
            for lane in LANES
        ]
        frames = [self._frame(canvas, lane, pose) for lane, pose in zip(LANES, poses, strict=True)]
        has_gate = motion.gate > canvas.view.bounds.x - 500
        doors = 0 if waiting is not None else 0.25 + motion.travelled / DOORS_OPEN_CM
        if has_gate:
            canvas.picture(canvas.assets[self._setting.course]["gate_top"][0], motion.gate, LANE_Y[0])
        for lane, (_, shadow), y in zip(LANES, frames, LANE_Y, strict=True):
            canvas.picture(shadow, motion.nose(lane), y)
        for lane, pose, (horse, _), stall, y in zip(LANES, poses, frames, stalls, LANE_Y, strict=True):
            if has_gate:
                canvas.picture(stall["back"][0], motion.gate, y)
            self._debris[lane - 1].draw(canvas)
            if pose.animation == "burst":
                self._draw_streaks(canvas, lane, pose.phase)
            canvas.picture(horse, motion.nose(lane), y)
            if has_gate:
                canvas.picture(stall["front"].at(doors), motion.gate, y)

    def _frame(self, canvas: Canvas, lane: int, pose: Pose) -> tuple[Picture, Picture]:
        """The horse and its shadow. An event borrows the gallop's shadow, and its frames until loaded."""
        gallop = canvas.assets[self._files["gallop"]][lane - 1]
        phase = self._motion.strides(lane) % 1
        if pose.animation == "gallop" or not canvas.assets.has([self._files[pose.animation]]):
            return gallop.frames.at(phase), gallop.shadows.at(phase)
        horse, shadow = canvas.assets[self._files[pose.animation]][lane - 1]
        return horse.at(pose.phase), shadow.at(pose.phase) if shadow else gallop.shadows.at(phase)

    def _draw_streaks(self, canvas: Canvas, lane: int, phase: float) -> None:
        x = self._motion.nose(lane)
        y = LANE_Y[lane - 1]
        scale = LANE_SCALE[lane - 1]
        for number, (dx, dy) in enumerate(STREAKS):
            trail = 90 * ((phase * 5 + number / 3) % 1)
            streak = canvas.assets[EFFECTS].picture("streak", number)
            canvas.picture(
                streak, x + (dx - trail) * scale, y + dy * scale, min(1, 2.5 * math.sin(math.pi * phase))
            )

    def _touch_down(self, lane: int, leg: str) -> None:
        x = self._motion.nose(lane)
        nearness = 0.55 + 0.075 * lane
        self._env.audio.play("hoof_wet" if self._setting.is_wet else "hoof", nearness, x)
        if "hind" in leg:
            self._kick_up(lane, x - HIND_HOOF_CM * LANE_SCALE[lane - 1], 2)

    def _begin_event(self, lane: int, event: str) -> None:
        x = self._motion.nose(lane)
        self._env.audio.play(event, 0.8, x)
        if event == "stumbles":
            for ahead in (-140, -60, 20):
                self._kick_up(lane, x + ahead, 5, wait=0.22)

    def _kick_up(self, lane: int, x: float, clods: int, wait: float = 0) -> None:
        if not self._env.is_lively:
            return
        between = self._env.random.uniform
        debris = self._debris[lane - 1]
        y = LANE_Y[lane - 1]
        puff = "spray" if self._setting.is_wet else "dust"
        debris.add(Particle(EFFECTS, puff, range(8), x, y + 2, life=0.5, vx=-0.5 * PACE, size=1.2, age=-wait))
        for _ in range(clods):
            shape = self._env.random.randrange(8)
            back = between(-520, -260)
            up = between(-430, -200)
            debris.add(
                Particle(
                    EFFECTS,
                    "clod",
                    range(shape, shape + 1),
                    x,
                    y - 6,
                    life=-up / 700,
                    vx=back,
                    vy=up,
                    gravity=1400,
                    age=-wait,
                )
            )
