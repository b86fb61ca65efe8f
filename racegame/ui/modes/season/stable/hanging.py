"""A piece of tack is bought: it hops from its card to its hook, and glows there."""

import math

from racegame.sim.tack import Piece
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.box import Point
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.easing import ease, lerp, ramp
from racegame.ui.modes.season.stable.rack import PIECE_SIZE
from racegame.ui.scene import Env

HOP_HEIGHT = 170
LANDING_SOUND = "bell"
LANDING_VOLUME = 0.5

# The animation's timetable, in seconds.
LANDS = 0.5
FADED = 1.4


class Hanging:
    """The flourish, with its sounds, for a new piece. The player may carry on while it plays."""

    def __init__(self, env: Env, piece: Piece, hook: int, path: tuple[Point, Point]) -> None:
        self.hook = hook
        self._env = env
        self._piece = piece
        self._start, self._end = path
        self._age = 0.0
        env.audio.play("chips_slide")

    @property
    def has_landed(self) -> bool:
        return self._age >= LANDS

    @property
    def is_done(self) -> bool:
        return self._age >= FADED

    def update(self, seconds: float) -> None:
        had_landed = self.has_landed
        self._age += seconds
        if self.has_landed and not had_landed:
            self._env.audio.play(LANDING_SOUND, LANDING_VOLUME)

    def draw(self, canvas: Canvas) -> None:
        art = canvas.assets[TACK]
        share = ease(ramp(self._age, 0, LANDS))
        x, y = (lerp(start, end, share) for start, end in zip(self._start, self._end, strict=True))
        y -= HOP_HEIGHT * math.sin(math.pi * share)
        size = PIECE_SIZE if self.has_landed else 1
        canvas.picture(art.picture("tack_glow", 0, size), x, y, alpha=1 - ramp(self._age, LANDS, FADED))
        canvas.picture(art.picture(f"tack_{self._piece}", 0, size), x, y)
