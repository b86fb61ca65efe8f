"""A season's race: the broadcast follows the player's horse, and shows its die at work."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.view import SeasonView
from racegame.sim.horse_race import KICK, Stride
from racegame.sim.rules import Pick
from racegame.ui.control import Control
from racegame.ui.games.horse_race.broadcast import Broadcast
from racegame.ui.games.horse_race.caller import Voice
from racegame.ui.games.horse_race.cues import Cue, TurnShown
from racegame.ui.games.horse_race.graphics.my_horse import WIDE_PANEL
from racegame.ui.games.horse_race.graphics.tack import RIDING_ART
from racegame.ui.games.horse_race.overlay import (
    CAPTION_BESIDE_PANEL,
    RaceContext,
    RaceFrame,
    RaceLayout,
    RaceOverlay,
)
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import ease_out, lerp, ramp
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.calls import Calls, RidingActions
from racegame.ui.modes.season.story import voice_for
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
KICK_NOTE_X = SHOWCASE.cx - 10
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


class SeasonOverlay(RaceOverlay):
    """The graphics of a race that the player's own horse runs in, with the face that its die has thrown."""

    no_bet = "None: you run for the prize."

    def __init__(
        self, env: Env, context: RaceContext, view: SeasonView, race: SeasonRaceCard, riding: RidingActions
    ) -> None:
        super().__init__(env, context)
        self._calls = Calls(riding) if view.is_ridden and not view.today.has_backed_a_rival else None
        self._view = view
        self._race = race
        self._lane = race.own.lane
        self._slot: int | None = None  # of the face that came up in the last turn shown
        self._fired: Stride | None = None  # that turn's stride, if the face was bought and did something
        self._throw_age = 0.0  # seconds of the race since that turn was shown

    def followed(self) -> Collection[Pick]:
        return {self._lane, *self.context.picks()}

    def talked_of(self) -> Collection[Pick]:
        return {self._lane}

    def pinned(self) -> Collection[Pick]:
        return {self._lane}

    def marks(self) -> Mapping[Pick, str]:
        return {**super().marks(), self._lane: "YOUR HORSE"}

    def my_lane(self) -> int:
        return self._lane

    def voice(self) -> Voice:
        return voice_for(self._view, self._race)

    def needs(self) -> Sequence[AnyAsset]:
        return (PROPS, RIDING_ART) if self._calls else (PROPS,)

    def controls(self, usual: list[Control], layout: RaceLayout) -> list[Control]:
        return self._calls.controls(usual, layout.top, layout.is_held) if self._calls else usual

    def update(self, seconds: float, is_held: bool) -> None:
        if self._calls:
            self._calls.update(seconds)

    def play(self, seconds: float, broadcast: Broadcast) -> None:
        self._throw_age += seconds
        if self._calls:
            self._calls.watch(broadcast)

    def note_stray_click(self) -> None:
        if self._calls:
            self._calls.note_stray_click()

    def react(self, cues: Sequence[Cue]) -> None:
        for cue in cues:
            if isinstance(cue, TurnShown):
                self._note_throw(cue.strides[self._lane - 1])

    def draw(self, canvas: Canvas, frame: RaceFrame) -> None:
        self.draw_order(canvas, frame, subtitle=f"Day {self._view.day}, {self._race.going} going")
        self.draw_my_horse(canvas, frame, WIDE_PANEL)
        self.draw_all_dice_below(canvas, frame)
        die = DIE.moved(0, frame.top)
        canvas.cached(die, self._slot, partial(self._draw_die, canvas, die))
        if self._calls and self._calls.asking:
            self._calls.draw(canvas, frame.top, frame.is_held)
            return
        showcase = SHOWCASE.moved(0, frame.top)
        if self._fired and not frame.broadcast.landing:
            self._show_off(canvas, self._fired, showcase)
        elif self._slot is not None and self._view.horse.faces[self._slot] == KICK:
            caption(canvas, "Too soon to kick", KICK_NOTE_X, showcase.y + KICK_NOTE_DROP, size=KICK_NOTE_SIZE)
        self.draw_caption(canvas, frame, CAPTION_BESIDE_PANEL)

    def _note_throw(self, stride: Stride) -> None:
        assert stride.face is not None
        horse = self._view.horse
        self._throw_age = 0.0
        self._slot = horse.slot_of(stride.face)
        self._fired = stride if self._slot in horse.bought and stride.event != "none" else None
        if self._fired:
            self.env.audio.play("anvil", ANVIL_VOLUME, ANVIL_X)

    def _draw_die(self, canvas: Canvas, box: Box) -> None:
        horse = self._view.horse
        canvas.panel("panel", box)
        for slot, event in enumerate(horse.faces):
            row, column = divmod(slot, DIE_COLUMNS)
            x = box.x + DIE_MARGIN + SLOT_STEP * (column + 0.5)
            y = box.y + DIE_MARGIN + SLOT_STEP * (row + 0.5)
            draw_tile(canvas, event, x, y, size=SLOT_TILE_SIZE, is_bought=slot in horse.bought)
            if slot == self._slot:
                canvas.outline(Box.around(x, y, SLOT_RING, SLOT_RING), CREAM, radius=10, line=4)
            elif self._slot is not None:
                canvas.fill(Box.around(x, y, SLOT_STEP, SLOT_STEP), SLOT_SHADE, radius=8)

    def _show_off(self, canvas: Canvas, stride: Stride, box: Box) -> None:
        """Draw the showcase as it is now. It moves in steps, to be cached."""
        if self._throw_age >= PUT_AWAY:
            return
        age = min(self._throw_age, SETTLED) if self.env.is_lively else SETTLED
        picture = int(age * PICTURES_IN_A_SECOND)
        draw = partial(self._draw_showcase, canvas, stride, box, picture / PICTURES_IN_A_SECOND)
        canvas.cached(box, (stride, picture), draw)

    def _draw_showcase(self, canvas: Canvas, stride: Stride, box: Box, age: float) -> None:
        canvas.panel("panel", box)
        canvas.outline(box, GOLD, radius=14, line=3)
        _draw_fired_tile(canvas, stride.event, box.x + TILE_INDENT, box.cy, age)
        x = box.right - GAIN_MARGIN
        note = "IN FORM" if stride.event == self._view.horse.die.in_form else "FORGED"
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
