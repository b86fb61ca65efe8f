"""What is in the air over the course: rain, and camera flashes in the stand."""

from racegame.ui.games.horse_race.art import Setting
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env
from racegame.ui.widgets.particles import EFFECTS, Particle, Particles

DROPS_A_SECOND, FALL = 130, (-620, 1700)  # stage units a second, along the baked streaks
FLASHES_A_SECOND = 9


class Weather:
    def __init__(self, env: Env, setting: Setting) -> None:
        self._env, self._setting = env, setting
        self._rain, self._flashes = Particles(), Particles()

    def update(self, seconds: float, excitement: float) -> None:
        self._rain.update(seconds)
        self._flashes.update(seconds)
        random, sky = self._env.random, self._env.view.bounds
        if not self._env.is_lively:
            return
        for _ in range(int(DROPS_A_SECOND * seconds + random.random()) if self._setting.is_wet else 0):
            x, shape = random.uniform(sky.x, sky.right + sky.h / 3), random.randrange(3)
            y = sky.y - random.uniform(50, 120)
            self._rain.add(Particle(EFFECTS, "rain", range(shape, shape + 1), x, y, sky.h / FALL[1], *FALL))
        if excitement > 0.6 and random.random() < FLASHES_A_SECOND * seconds:
            x, y = random.uniform(sky.x, sky.right), random.uniform(484, 504)
            self._flashes.add(Particle(EFFECTS, "flash", range(4), x, y, 0.2))

    def draw_flashes(self, canvas: Canvas) -> None:
        self._flashes.draw(canvas)

    def draw_rain(self, canvas: Canvas) -> None:
        self._rain.draw(canvas)
