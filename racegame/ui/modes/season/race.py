"""A season's race: the broadcast follows the player's horse, and shows its die at work."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.view import SeasonView
from racegame.sim.horse_race import KICK, Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.common.context import RoundContext
from racegame.ui.games.horse_race import hud
from racegame.ui.games.horse_race.scene import CAPTION_BESIDE_CHIPS, HorseScene
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import ease_out, lerp, ramp
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.story import voice_for
from racegame.ui.modes.season.yard import PROPS, draw_tile
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import caption
from racegame.ui.widgets.particles import EFFECTS
from racegame.words import with_sign

STEP, SMALL, LARGE = 50, 0.38, 1.3
GROWN, COOLED, SETTLED = 0.15, 0.4, 0.8  # shares of a turn
STEPS = 30  # pictures of a fired face in a turn


class SeasonRace(HorseScene):
    no_bet = "None: you run for the prize."

    def __init__(
        self,
        env: Env,
        context: RoundContext[Race, tuple[Stride, ...]],
        view: SeasonView,
        race: SeasonRaceCard,
    ) -> None:
        self._view, self._race, self._lane = view, race, race.own.lane
        super().__init__(env, context, voice_for(view, race))
        self._slot: int | None = None  # that came up in this turn
        self._fired: Stride | None = None  # if it was bought, and did something

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), PROPS)

    def followed(self) -> set[Pick]:
        return {self._lane, *self.context.picks()}

    def pinned(self) -> set[Pick]:
        return {self._lane}

    talked_of = pinned

    def marks(self) -> dict[Pick, str]:
        return super().marks() | {self._lane: "YOUR HORSE"}

    def begin_turn(self, strides: Sequence[Stride]) -> None:
        super().begin_turn(strides)
        stride, horse = strides[self._lane - 1], self._view.horse
        assert stride.face is not None
        self._slot = horse.slot_of(stride.face)
        self._fired = stride if self._slot in horse.bought and stride.event != "none" else None
        if self._fired:
            self.env.audio.play("anvil", 0.55, 300)

    def draw_graphics(self, canvas: Canvas, field: Sequence[hud.ShownHorse]) -> None:
        self.draw_progress(canvas, field, f"Day {self._view.day}, {self._race.going} going")
        hud.draw_cards(canvas, self.cards, field)
        die = Box(40, self.top + 94, 4 * STEP + 20, 4 * STEP + 20)
        canvas.cached(die, self._slot, partial(self._draw_die, canvas, die))
        beside = die.moved(die.w + 10, 0)._replace(w=290)
        if self._fired and self.pacer.progress < 1.2:
            progress = min(self.pacer.progress, SETTLED) if self.env.is_lively else SETTLED
            looks = (self._fired, int(progress * STEPS))
            canvas.cached(
                beside, looks, partial(self._show_off, canvas, self._fired, beside, looks[1] / STEPS)
            )
        elif self._slot is not None and self._view.horse.faces[self._slot] == KICK and not self._fired:
            caption(canvas, "Too soon to kick", beside.cx - 10, beside.y + 30, size=26)
        if self.caller.line:
            caption(
                canvas, self.caller.line, CAPTION_BESIDE_CHIPS[0], self.top + 122, CAPTION_BESIDE_CHIPS[1]
            )

    def _draw_die(self, canvas: Canvas, box: Box) -> None:
        horse = self._view.horse
        canvas.panel("panel", box)
        for slot, event in enumerate(horse.faces):
            x, y = box.x + 10 + STEP * (slot % 4 + 0.5), box.y + 10 + STEP * (slot // 4 + 0.5)
            draw_tile(canvas, event, x, y, SMALL, slot in horse.bought)
            if slot == self._slot:
                canvas.outline(Box.around(x, y, STEP + 4, STEP + 4), CREAM, 10, 4)
            elif self._slot is not None:
                canvas.fill(Box.around(x, y, STEP, STEP), "#14262e80", 8)

    def _show_off(self, canvas: Canvas, stride: Stride, box: Box, progress: float) -> None:
        x, y, size = box.x + 100, box.cy, round(lerp(0.5, LARGE, ease_out(ramp(progress, 0, GROWN))), 1)
        canvas.panel("panel", box)
        canvas.outline(box, GOLD, 14, 3)
        if progress < COOLED:
            canvas.picture(canvas.assets[PROPS].picture(f"tile_{stride.event}", 0, size), x, y)
            canvas.picture(
                canvas.assets[PROPS].picture("tile_hot", 0, size), x, y, 1 - ramp(progress, 0, COOLED)
            )
        else:
            draw_tile(canvas, stride.event, x, y, LARGE, True)
        if progress < SETTLED:
            canvas.picture(
                canvas.assets[EFFECTS].picture("sparkle", int(progress / SETTLED * 6), 1.4), x + 62, y - 70
            )
        is_in_form = stride.event == self._view.horse.die.in_form
        canvas.text(with_sign(stride.offset), box.right - 54, y - 6, Style("number", 68, GOLD), CENTRE, 96)
        canvas.text(
            "IN FORM" if is_in_form else "FORGED", box.right - 54, y + 44, Style("label", 20, SAGE, 1), CENTRE
        )
