"""What is in the air over the course: rain, and camera flashes in the stand."""

from collections import deque
from typing import NamedTuple

from racegame.artspec.lenses import Lens
from racegame.ui.games.horse_race.course import ROARING_EXCITEMENT, CourseView, crowd_in_sight
from racegame.ui.games.horse_race.setting import Setting
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env
from racegame.ui.widgets.particles import EFFECTS, Particle, Particles

DROPS_A_SECOND = 80
DROP_SHAPES = 3
FALL_X, FALL_Y = -620, 1700  # stage units a second, along the baked streaks
FLASHES_A_SECOND = 9  # from a crowd that fills the window
CLOSE_FLASH_SIZE = 2


class _Drop(NamedTuple):
    """A raindrop. They all fall together, so its x and y are where it would have been when the rain began."""

    shape: int
    x: float
    y: float


class Weather:
    """The particles in the air over the course: raindrops, and flashes from an excited crowd."""

    def __init__(self, env: Env, setting: Setting) -> None:
        self._env = env
        self._setting = setting
        self._drops: deque[_Drop] = deque()  # the oldest first
        self._rained = 0.0  # seconds
        self._flashes = Particles()
        self._lens: Lens | None = None  # that the flashes were seen through

    def update(self, seconds: float, view: CourseView) -> None:
        self._let_rain_fall(seconds)
        self._flashes.update(seconds)
        crowd = crowd_in_sight(view, self._env.view.bounds)
        if view.lens != self._lens or crowd is None:  # a flash does not outlast a cut
            self._flashes = Particles()
        self._lens = view.lens
        if not view.is_lively:
            return
        if self._setting.is_wet:
            self._add_rain(seconds)
        if crowd is not None and view.excitement > ROARING_EXCITEMENT:
            self._add_flash(seconds, crowd, view.lens)

    def draw_flashes(self, canvas: Canvas) -> None:
        self._flashes.draw(canvas)

    def draw_rain(self, canvas: Canvas) -> None:
        if not self._drops:
            return
        canvas.draw_afresh()  # drops are everywhere, so looking for what has not changed would be wasted
        shapes = [canvas.assets[EFFECTS].picture("rain", shape) for shape in range(DROP_SHAPES)]
        across = FALL_X * self._rained
        down = FALL_Y * self._rained
        canvas.pictures([(shapes[shape], x + across, y + down) for shape, x, y in self._drops])

    def _let_rain_fall(self, seconds: float) -> None:
        self._rained += seconds
        while self._drops and self._drops[0].y + FALL_Y * self._rained > self._env.view.bounds.bottom:
            self._drops.popleft()

    def _add_rain(self, seconds: float) -> None:
        random = self._env.random
        sky = self._env.view.bounds
        for _ in range(int(DROPS_A_SECOND * seconds + random.random())):
            x = random.uniform(sky.x, sky.right + sky.h / 3)
            shape = random.randrange(DROP_SHAPES)
            y = sky.y - random.uniform(50, 120)
            self._drops.append(_Drop(shape, x - FALL_X * self._rained, y - FALL_Y * self._rained))

    def _add_flash(self, seconds: float, crowd: Box, lens: Lens) -> None:
        """Perhaps add a flash. The more of the crowd is in sight, the likelier it is."""
        random = self._env.random
        if random.random() < FLASHES_A_SECOND * seconds * crowd.w / self._env.view.bounds.w:
            x = random.uniform(crowd.x, crowd.right)
            y = random.uniform(crowd.y, crowd.bottom)
            size = CLOSE_FLASH_SIZE if lens.is_close else 1
            self._flashes.add(Particle(EFFECTS, "flash", range(4), x, y, life=0.2, size=size))
