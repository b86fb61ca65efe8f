"""A face is forged: three blows on the anvil, a quench, and a flight to its place on the die."""

import math
from functools import partial

from racegame.artspec.theme import VEIL
from racegame.modes.season.face_sums import worths
from racegame.modes.season.terms import FACE_NAMES
from racegame.modes.season.view import SeasonView
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.easing import ease, lerp, ramp
from racegame.ui.gfx.text import scale
from racegame.ui.modes.season.stable.layout import SLOTS
from racegame.ui.modes.season.yard import PROPS, TILE, YARD, draw_tile
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import caption

ANVIL = (960, 690)
SIZE = 1.5
RESTS_AT = (ANVIL[0], ANVIL[1] - TILE * SIZE / 2)
TOOL_SIZE = 1.2
EFFECT_SIZE = 1.6
HEADLINE_AT = (960, 380)
DOING_AT = (480, RESTS_AT[1])
SKIP_AT = (960, 1020)
HOP_HEIGHT = 120
JOLT = 9
COOLING_BY_BLOW = 0.12
LAST_HAMMER_FRAME = 7
SPARK_FRAMES = 6
STEAM_FRAMES = 8

# The animation's timetable, in seconds.
BLOWS = (0.35, 0.65, 0.95)
SWING = 0.15
JOLT_FADES = 0.06
SPARKS = 0.3
QUENCH = 1.15
COOLED = 1.55
FLIES = 2.3
LANDS = 2.6


class Forging:
    """The animation, with its sounds, of the face that has just been bought being made and set in the die."""

    def __init__(self, env: Env, view: SeasonView, before: SeasonView) -> None:
        bought = view.today.bought[-1]
        mount = view.horse.mount
        is_new_form = mount.is_in_form(bought.kind) and not before.horse.mount.is_in_form(bought.kind)
        worth = worths(mount, is_soft=view.cup_going == "soft")[bought.slot]
        lead = "In form! " if is_new_form else ""
        self.slot = bought.slot
        self._env = env
        self._kind = bought.kind
        self._words = f"{lead}{FACE_NAMES[bought.kind]}: {worth.words} {worth.when}".strip()
        self._age = 0.0
        self._cues = [
            *((blow, "anvil") for blow in BLOWS),
            (QUENCH, "quench"),
            (COOLED, "win_big" if is_new_form else "pair"),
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
            _, sound = self._cues.pop(0)
            self._env.audio.play(sound)

    def draw(self, canvas: Canvas) -> None:
        if not self.fills_window:
            self._draw_flight(canvas)
            return
        since_blow = min((self._age - blow for blow in BLOWS if blow <= self._age), default=math.inf)
        jolt = JOLT * math.exp(-since_blow / JOLT_FADES)
        x = RESTS_AT[0]
        y = RESTS_AT[1] + jolt
        canvas.cached_with_ground(canvas.view.bounds, None, partial(_draw_dimmed_yard, canvas))
        canvas.picture(canvas.assets[PROPS].picture("anvil", 0, TOOL_SIZE), ANVIL[0], ANVIL[1] + jolt)
        if self._age >= COOLED:
            draw_tile(canvas, self._kind, x, y, size=SIZE, is_bought=True)
            caption(canvas, self._words, *HEADLINE_AT, size=scale.HEADING)
        else:
            caption(canvas, f"Forging a {FACE_NAMES[self._kind]}", *DOING_AT, size=scale.HEADING)
            self._draw_hot_face(canvas, x, y)
            self._draw_work(canvas, x, y, since_blow)

    def _draw_flight(self, canvas: Canvas) -> None:
        share = ease(ramp(self._age, FLIES, LANDS))
        x, y = (lerp(start, end, share) for start, end in zip(RESTS_AT, SLOTS[self.slot].centre, strict=True))
        size = round(lerp(SIZE, 1, share), 1)
        tile = canvas.assets[PROPS].picture(f"tile_{self._kind}", 0, size)
        canvas.picture(tile, x, y - HOP_HEIGHT * math.sin(math.pi * share))

    def _draw_hot_face(self, canvas: Canvas, x: float, y: float) -> None:
        props = canvas.assets[PROPS]
        struck = len([blow for blow in BLOWS if blow <= self._age])
        heat = (1 - COOLING_BY_BLOW * struck) * (1 - ramp(self._age, QUENCH, COOLED))
        canvas.picture(props.picture(f"tile_{self._kind}", 0, SIZE), x, y)
        canvas.picture(props.picture("tile_hot", 0, SIZE), x, y, alpha=heat)

    def _draw_work(self, canvas: Canvas, x: float, y: float, since_blow: float) -> None:
        """Draw the hammer and its sparks, or the steam."""
        tools = canvas.assets[PROPS]
        top = y - TILE * SIZE / 2
        if self._age < QUENCH:
            raised = min(1, min(abs(self._age - blow) for blow in BLOWS) / SWING)
            canvas.picture(
                tools.picture("hammer", round(LAST_HAMMER_FRAME * (1 - raised)), TOOL_SIZE), x, top
            )
        else:
            frame = int(ramp(self._age, QUENCH, COOLED) * STEAM_FRAMES)
            canvas.picture(tools.picture("steam", frame, EFFECT_SIZE), x, y)
        if since_blow < SPARKS:
            frame = int(since_blow / SPARKS * SPARK_FRAMES)
            canvas.picture(tools.picture("spark", frame, EFFECT_SIZE), x, top)


def _draw_dimmed_yard(canvas: Canvas) -> None:
    canvas.backdrop(YARD)
    canvas.wash(VEIL)
    caption(canvas, "Click, or press Space, to skip", *SKIP_AT, size=scale.NOTE)
