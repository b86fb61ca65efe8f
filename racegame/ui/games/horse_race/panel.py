"""The Classic race card on the betting scene."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.theme import CREAM, FADED, NIGHT, PINE
from racegame.betting.tickets import Offer
from racegame.names import LONGEST_NAME
from racegame.sim.horse_race import LANES, LENGTH
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BOARD, HEADING, NOTE, BettingPanel
from racegame.ui.control import Control, Mood
from racegame.ui.games.horse_race import entry
from racegame.ui.games.horse_race.entry import (
    HEADING_X,
    HEADING_Y,
    NAME_X,
    NAME_Y,
    NOTE_X,
    NOTE_Y,
    ROWS,
    SWITCH,
)
from racegame.ui.games.horse_race.setting import setting_for
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import TextField

HOW_TO_WIN = f"Each turn, every horse runs two dice. Once one passes {LENGTH}, the furthest wins."
HOW_TO_WIN_AT = (SWITCH.right + 24, SWITCH.cy)
ADVICE = Style("body", scale.BODY, CREAM)
HEADING_GAP = 24

# Across a row: the horse's card, with its name, pencil, form and silks, and then its price.
PRICE_WIDTH = 290
CARD_WIDTH = BOARD.w - PRICE_WIDTH - 12
NAME_WIDTH = 400
NAME_EDITOR = Box(NAME_X - 8, 6, NAME_WIDTH + 22, 50)  # its y counts from the top of the row
PENCIL_X = NAME_X + NAME_WIDTH + 46
PENCIL_RADIUS = 23
RESTING_PENCIL = "#8a7d5c"
FORM_X = 880
PRICE_X = BOARD.right - PRICE_WIDTH / 2
NAME = Style("title", 38, NIGHT)
LOOKS = Style("body", scale.SMALL, FADED)


class HorsePanel(BettingPanel):
    """Six equal horses, each on a row that backs it to win and has a pencil for renaming it."""

    icon = "horseshoe"
    first_step = "Click a horse"

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return entry.PICTURES

    def controls(self) -> list[Control]:
        controls = entry.card_switch(self.context)
        for lane, offer, row in zip(LANES, self.rail.slip.board.offers, ROWS, strict=True):
            controls += [self._horse(lane, offer, row), self._pencil(lane, row)]
        return controls

    def draw(self, canvas: Canvas) -> None:
        entry.draw_switch_ground(canvas, self.context)
        canvas.text(HOW_TO_WIN, *HOW_TO_WIN_AT, ADVICE)
        race = setting_for(self.context.preview()).race
        chances_x = HEADING_X + canvas.text(race.upper(), HEADING_X, HEADING_Y, HEADING) + HEADING_GAP
        canvas.text(f"Each has the same chance: 1 in {len(LANES)}.", chances_x, HEADING_Y, NOTE)
        if self.context.recent:
            canvas.text("LAST PLACES", FORM_X, HEADING_Y, HEADING, CENTRE)
        canvas.text("TO WIN", PRICE_X, HEADING_Y, HEADING, CENTRE)

    def _horse(self, lane: int, offer: Offer, row: Box) -> Control:
        paint = partial(self._paint_row, lane, offer, row)
        return self.rail.spot(f"horse-{lane}", [offer], row, self.rail.pile_point(row), paint, digit=lane)

    def _pencil(self, lane: int, row: Box) -> Control:
        assert self.context.rename
        box = Box.around(PENCIL_X, row.cy, 2 * PENCIL_RADIUS, 2 * PENCIL_RADIUS)
        return TextField(
            f"rename-horse-{lane}",
            box,
            action=lambda: None,
            hint="Rename this horse",
            radius=PENCIL_RADIUS,
            paint=partial(_paint_pencil, box),
            text=self.context.preview().names[lane - 1],
            commit=partial(self.context.rename, lane),
            longest=LONGEST_NAME,
            editor_box=NAME_EDITOR.moved(0, row.y),
            style=NAME,
            then_focus=self.rail.main_id,
        )

    def _paint_row(self, lane: int, offer: Offer, row: Box, canvas: Canvas, mood: Mood) -> None:
        preview = self.context.preview()
        look = preview.looks[lane - 1]
        is_backed = bool(self.rail.slip.pile(offer))
        entry.draw_entry(canvas, preview, lane, row.left_part(CARD_WIDTH), mood, is_chosen=is_backed)
        canvas.text(preview.names[lane - 1], NAME_X, row.y + NAME_Y, NAME, room=NAME_WIDTH)
        canvas.text(f"{look.coat.name}, in {look.silks.name}", NOTE_X, row.y + NOTE_Y, LOOKS)
        if self.context.recent:
            entry.draw_form(canvas, [past.state.place(lane) for past in self.context.recent], FORM_X, row.cy)
        self.rail.draw_cell(canvas, offer, row.right_part(PRICE_WIDTH), mood)


def _paint_pencil(box: Box, canvas: Canvas, mood: Mood) -> None:
    if mood.hovered or mood.pressed:
        canvas.fill(box.inset(2) if mood.pressed else box, PINE, radius=PENCIL_RADIUS)
    canvas.icon("pencil", *box.centre, size=0.75, tint=CREAM if mood.hovered else RESTING_PENCIL)
