"""What is in the air over the course: rain, and camera flashes in the stand."""

from racegame.artspec.lenses import Lens
from racegame.ui.games.horse_race.course import ROARING_EXCITEMENT, CourseView, crowd_in_sight
from racegame.ui.games.horse_race.setting import Setting
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env
from racegame.ui.widgets.particles import EFFECTS, Particle, Particles

DROPS_A_SECOND = 80
FALL_X, FALL_Y = -620, 1700  # stage units a second, along the baked streaks
FLASHES_A_SECOND = 9  # from a crowd that fills the window
CLOSE_FLASH_SIZE = 2


class Weather:
    """The particles in the air over the course: raindrops, and flashes from an excited crowd."""

    def __init__(self, env: Env, setting: Setting) -> None:
        self._env = env
        self._setting = setting
        self._rain = Particles()
        self._flashes = Particles()
        self._lens: Lens | None = None  # that the flashes were seen through

    def update(self, seconds: float, view: CourseView) -> None:
        self._rain.update(seconds)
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
        self._rain.draw(canvas)

    def _add_rain(self, seconds: float) -> None:
        random = self._env.random
        sky = self._env.view.bounds
        for _ in range(int(DROPS_A_SECOND * seconds + random.random())):
            x = random.uniform(sky.x, sky.right + sky.h / 3)
            shape = random.randrange(3)
            y = sky.y - random.uniform(50, 120)
            frames = range(shape, shape + 1)
            self._rain.add(Particle(EFFECTS, "rain", frames, x, y, life=sky.h / FALL_Y, vx=FALL_X, vy=FALL_Y))

    def _add_flash(self, seconds: float, crowd: Box, lens: Lens) -> None:
        """Perhaps add a flash. The more of the crowd is in sight, the likelier it is."""
        random = self._env.random
        if random.random() < FLASHES_A_SECOND * seconds * crowd.w / self._env.view.bounds.w:
            x = random.uniform(crowd.x, crowd.right)
            y = random.uniform(crowd.y, crowd.bottom)
            size = CLOSE_FLASH_SIZE if lens.is_close else 1
            self._flashes.add(Particle(EFFECTS, "flash", range(4), x, y, life=0.2, size=size))
