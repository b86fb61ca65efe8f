"""The player's die in a race, with the face that came up lit, and any forged face shown off beside it."""

from functools import partial

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.modes.season.horse import OwnHorse
from racegame.sim.horse_race import KICK, Stride
from racegame.sim.mount import BLANK, Mount
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import ease_out, lerp, ramp
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.yard import PROPS, draw_tile
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.particles import EFFECTS
from racegame.words import with_sign

GAIN = Style("number", 68, GOLD)
GAIN_NOTE = Style("label", scale.SMALLER, SAGE, track=1)
KICK_NOTE_SIZE = 26

# The die is laid out as a square of tiles. The y of each box is from the top of the graphics.
DIE_COLUMNS = 4
DIE_MARGIN = 8
SLOT_STEP = 48
SLOT_TILE_SIZE = 0.365
DIE_SIDE = DIE_COLUMNS * SLOT_STEP + 2 * DIE_MARGIN
DIE = Box(40, 140, DIE_SIDE, DIE_SIDE)
SLOT_RING = SLOT_STEP + 4  # around the face that came up
SLOT_SHADE = "#14262e80"  # over the others

# A bought face that comes up is shown off in a panel beside the die.
SHOWCASE = Box(DIE.right + 10, DIE.y, 290, DIE.h)
KICK_NOTE_INDENT = 135
KICK_NOTE_DROP = 30
TILE_INDENT = 100
FIRST_TILE_SIZE = 0.5
FULL_TILE_SIZE = 1.3
SPARKLE_OFFSET = (62, -70)  # from the tile's middle
SPARKLE_FRAMES = 6
SPARKLE_SIZE = 1.4
GAIN_MARGIN = 54  # from its middle to the panel's right edge
GAIN_RISE = 6
GAIN_ROOM = 96
GAIN_NOTE_DROP = 44
ANVIL_VOLUME = 0.55
ANVIL_X = 300

# The showcase's stages, in seconds of the race from when the face came up.
GROWN = 0.2
COOLED = 0.5
SETTLED = 1.0
PUT_AWAY = 1.8
PICTURES_IN_A_SECOND = 20


class RaceDie:
    """Draws the die as the horse runs with it, which a twist may have changed."""

    def __init__(self, env: Env, horse: OwnHorse, mount: Mount | None) -> None:
        """`mount` is the horse as a ridden race has it, or None if the race is not ridden."""
        self._env = env
        self._horse = horse
        self._mount = mount
        self._faces = mount.faces if mount else horse.faces
        self._forged = {slot for slot in horse.bought if self._faces[slot] == horse.faces[slot]}
        self._slot: int | None = None  # of the face that came up in the last turn shown
        self._fired: Stride | None = None  # that turn's stride, if the face was bought and did something
        self._is_kick_asleep = False  # in that turn
        self._throw_age = 0.0  # seconds of the race since that turn was shown

    def play(self, seconds: float) -> None:
        self._throw_age += seconds

    def light(self, stride: Stride) -> None:
        """Light the face that came up in a stride."""
        assert stride.face is not None
        self._slot = self._horse.slot_of(stride.face)

    def note_throw(self, stride: Stride) -> None:
        """Light the face of a turn that has just been shown, and show it off if it was forged."""
        self.light(stride)
        assert self._slot is not None
        self._throw_age = 0.0
        self._is_kick_asleep = self._faces[self._slot] == KICK and stride.event == BLANK
        self._fired = stride if self._slot in self._forged and stride.event != BLANK else None
        if self._fired:
            self._env.audio.play("anvil", ANVIL_VOLUME, ANVIL_X)

    def note_big_throw(self, stride: Stride) -> None:
        """Light the face of a turn that is shown off elsewhere, and put the showcase away."""
        self.light(stride)
        self._fired = None
        self._is_kick_asleep = False

    def draw(self, canvas: Canvas, top: float) -> None:
        die = DIE.moved(0, top)
        canvas.cached(die, self._slot, partial(self._draw_die, canvas, die))

    def draw_showcase(self, canvas: Canvas, box: Box, is_next_throw_rolling: bool) -> None:
        if self._fired and not is_next_throw_rolling:
            self._show_off(canvas, self._fired, box)
        elif self._is_kick_asleep:
            x = box.x + KICK_NOTE_INDENT
            caption(canvas, "Too soon to kick", x, box.y + KICK_NOTE_DROP, size=KICK_NOTE_SIZE)

    def _is_in_form(self, kind: str) -> bool:
        return self._mount.is_in_form(kind) if self._mount else kind == self._horse.die.in_form

    def _draw_die(self, canvas: Canvas, box: Box) -> None:
        canvas.panel("panel", box)
        for slot, event in enumerate(self._faces):
            row, column = divmod(slot, DIE_COLUMNS)
            x = box.x + DIE_MARGIN + SLOT_STEP * (column + 0.5)
            y = box.y + DIE_MARGIN + SLOT_STEP * (row + 0.5)
            draw_tile(canvas, event, x, y, size=SLOT_TILE_SIZE, is_bought=slot in self._forged)
            if slot == self._slot:
                canvas.outline(Box.around(x, y, SLOT_RING, SLOT_RING), CREAM, radius=10, line=4)
            elif self._slot is not None:
                canvas.fill(Box.around(x, y, SLOT_STEP, SLOT_STEP), SLOT_SHADE, radius=8)

    def _show_off(self, canvas: Canvas, stride: Stride, box: Box) -> None:
        """Draw the showcase as it is now. It moves in steps, to be cached."""
        if self._throw_age >= PUT_AWAY:
            return
        age = min(self._throw_age, SETTLED) if self._env.is_lively else SETTLED
        picture = int(age * PICTURES_IN_A_SECOND)
        draw = partial(self._paint_showcase, canvas, stride, box, picture / PICTURES_IN_A_SECOND)
        canvas.cached(box, (stride, picture), draw)

    def _paint_showcase(self, canvas: Canvas, stride: Stride, box: Box, age: float) -> None:
        canvas.panel("panel", box)
        canvas.outline(box, GOLD, radius=14, line=3)
        _draw_fired_tile(canvas, stride.event, box.x + TILE_INDENT, box.cy, age)
        x = box.right - GAIN_MARGIN
        note = "IN FORM" if self._is_in_form(stride.event) else "FORGED"
        canvas.text(with_sign(stride.offset), x, box.cy - GAIN_RISE, GAIN, align=CENTRE, room=GAIN_ROOM)
        canvas.text(note, x, box.cy + GAIN_NOTE_DROP, GAIN_NOTE, align=CENTRE)


def _draw_fired_tile(canvas: Canvas, event: str, x: float, y: float, age: float) -> None:
    """Draw a tile that grows, cools from red heat, and sparkles until it has settled."""
    if age < COOLED:
        props = canvas.assets[PROPS]
        size = round(lerp(FIRST_TILE_SIZE, FULL_TILE_SIZE, ease_out(ramp(age, 0, GROWN))), 1)
        heat = 1 - ramp(age, 0, COOLED)
        canvas.picture(props.picture(f"tile_{event}", 0, size), x, y)
        canvas.picture(props.picture("tile_hot", 0, size), x, y, heat)
    else:
        draw_tile(canvas, event, x, y, size=FULL_TILE_SIZE, is_bought=True)
    if age < SETTLED:
        frame = int(age / SETTLED * SPARKLE_FRAMES)
        dx, dy = SPARKLE_OFFSET
        canvas.picture(canvas.assets[EFFECTS].picture("sparkle", frame, SPARKLE_SIZE), x + dx, y + dy)
