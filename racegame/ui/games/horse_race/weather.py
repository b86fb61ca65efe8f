"""What is in the air over the course: rain, and camera flashes in the stand."""

from racegame.ui.games.horse_race.art import Setting
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env
from racegame.ui.widgets.particles import EFFECTS, Particle, Particles

DROPS_A_SECOND = 130
FALL_X, FALL_Y = -620, 1700  # stage units a second, along the baked streaks
FLASHES_A_SECOND = 9


class Weather:
    """The particles in the air over the course: raindrops, and flashes from an excited crowd."""

    def __init__(self, env: Env, setting: Setting) -> None:
        self._env = env
        self._setting = setting
        self._rain = Particles()
        self._flashes = Particles()

    def update(self, seconds: float, excitement: float) -> None:
        self._rain.update(seconds)
        self._flashes.update(seconds)
        random = self._env.random
        sky = self._env.view.bounds
        if not self._env.is_lively:
            return
        for _ in range(int(DROPS_A_SECOND * seconds + random.random()) if self._setting.is_wet else 0):
            x = random.uniform(sky.x, sky.right + sky.h / 3)
            shape = random.randrange(3)
            y = sky.y - random.uniform(50, 120)
            frames = range(shape, shape + 1)
            self._rain.add(Particle(EFFECTS, "rain", frames, x, y, life=sky.h / FALL_Y, vx=FALL_X, vy=FALL_Y))
        if excitement > 0.6 and random.random() < FLASHES_A_SECOND * seconds:
            x, y = random.uniform(sky.x, sky.right), random.uniform(484, 504)
            self._flashes.add(Particle(EFFECTS, "flash", range(4), x, y, life=0.2))

    def draw_flashes(self, canvas: Canvas) -> None:
        self._flashes.draw(canvas)

    def draw_rain(self, canvas: Canvas) -> None:
        self._rain.draw(canvas)
