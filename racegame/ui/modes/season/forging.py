"""A face is forged: three blows on the anvil, a quench, and a flight to its place on the die."""

import math
from functools import partial

from racegame.artspec.theme import VEIL
from racegame.modes.season.terms import FACE_NAMES
from racegame.ui.gfx.box import Point
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.easing import ease, lerp, ramp
from racegame.ui.modes.season.yard import PROPS, SMITHY, TILE, YARD, draw_tile
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import caption

ANVIL = (960, 690)
SIZE = 1.5
RESTS_AT = (ANVIL[0], ANVIL[1] - TILE * SIZE / 2)

# The animation's timetable, in seconds.
BLOWS = (0.45, 0.85, 1.3)
SWING = 0.2
SPARKS = 0.3
QUENCH = 1.65
COOLED = 2.2
FLIES = 2.9
LANDS = 3.25


class Forging:
    """The animation, with its sounds, of a newly bought face being made and set in the die."""

    def __init__(self, env: Env, event: str, slot_at: Point, words: str, is_a_triumph: bool) -> None:
        self._env = env
        self._event = event
        self._slot_at = slot_at
        self._words = words
        self._age = 0.0
        last = "win_big" if is_a_triumph else "pair"
        self._cues = [
            *((blow, "anvil") for blow in BLOWS),
            (QUENCH, "quench"),
            (COOLED, last),
            (LANDS, "die_settle"),
        ]

    @property
    def is_done(self) -> bool:
        return self._age >= LANDS

    @property
    def fills_window(self) -> bool:
        """Whether it hides the stable, as it does until the face flies to the die."""
        return self._age < FLIES

    def update(self, seconds: float) -> None:
        self._age += seconds
        while self._cues and self._cues[0][0] <= self._age:
            self._env.audio.play(self._cues.pop(0)[1])

    def draw(self, canvas: Canvas) -> None:
        age = self._age
        props = canvas.assets[PROPS]
        tools = canvas.assets[SMITHY]
        if not self.fills_window:
            t = ease(ramp(age, FLIES, LANDS))
            x, y = (lerp(start, end, t) for start, end in zip(RESTS_AT, self._slot_at, strict=True))
            size = round(lerp(SIZE, 1, t), 1)
            canvas.picture(props.picture(f"tile_{self._event}", 0, size), x, y - 120 * math.sin(math.pi * t))
            return
        since = min((age - blow for blow in BLOWS if blow <= age), default=math.inf)
        jolt = 9 * math.exp(-since / 0.06)
        x, y = RESTS_AT[0], RESTS_AT[1] + jolt
        canvas.cached_with_ground(canvas.view.bounds, None, partial(_draw_dimmed_yard, canvas))
        canvas.picture(tools.picture("anvil", 0, 1.2), ANVIL[0], ANVIL[1] + jolt)
        if age >= COOLED:
            draw_tile(canvas, self._event, x, y, size=SIZE, is_bought=True)
            caption(canvas, self._words, x, 380, size=48)
        else:
            caption(canvas, f"Forging a {FACE_NAMES[self._event]}", x - 480, y, size=48)
            struck = sum(blow <= age for blow in BLOWS)
            canvas.picture(props.picture(f"tile_{self._event}", 0, SIZE), x, y)
            canvas.picture(
                props.picture("tile_hot", 0, SIZE),
                x,
                y,
                (1 - 0.12 * struck) * (1 - ramp(age, QUENCH, COOLED)),
            )
        top = y - TILE * SIZE / 2
        if age < QUENCH:
            raised = min(abs(age - blow) for blow in BLOWS) / SWING
            canvas.picture(tools.picture("hammer", round(7 * (1 - min(1, raised))), 1.2), x, top)
        if since < SPARKS:
            canvas.picture(tools.picture("spark", int(since / SPARKS * 6), 1.6), x, top)
        if QUENCH <= age < COOLED:
            canvas.picture(tools.picture("steam", int(ramp(age, QUENCH, COOLED) * 8), 1.6), x, y)


def _draw_dimmed_yard(canvas: Canvas) -> None:
    canvas.backdrop(YARD)
    canvas.wash(VEIL)
