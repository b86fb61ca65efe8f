"""The Classic race card on the betting scene."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.theme import CREAM, FADED, NIGHT, PINE
from racegame.betting.tickets import Offer
from racegame.names import LONGEST_NAME
from racegame.sim.horse_race import LANES
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BOARD, HEADING, NOTE, BettingPanel
from racegame.ui.control import Control, Mood
from racegame.ui.games.horse_race import entry
from racegame.ui.games.horse_race.art import setting_for
from racegame.ui.games.horse_race.entry import HEADING_Y, NAME_X, NAME_Y, ROWS, TOOLBAR
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import TextField

CELL_WIDTH, NAME_WIDTH, FORM_X, SILKS_X = 290, 400, 880, 1030
NAME = Style("title", 38, NIGHT)


class HorsePanel(BettingPanel):
    icon = "horseshoe"
    first_step = "Click a horse"

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return entry.pictures(preview)

    def controls(self) -> list[Control]:
        controls = entry.card_switch(self.context)
        for lane, offer, row in zip(LANES, self.rail.slip.board.offers, ROWS, strict=True):
            paint, pile_at = partial(self._paint_row, lane, offer, row), self.rail.pile_point(row)
            controls += [
                self.rail.spot(f"horse-{lane}", [offer], row, pile_at, paint, lane),
                self._pencil(lane, row),
            ]
        return controls

    def draw(self, canvas: Canvas) -> None:
        words = f"Back one horse to win. Each has the same chance: 1 in {len(LANES)}."
        canvas.text(words, TOOLBAR.x + 356, TOOLBAR.cy - 2, NOTE._replace(size=25))
        canvas.text(setting_for(self.context.preview()).race.upper(), BOARD.x + 2, HEADING_Y, HEADING)
        for heading, x in (
            ("LAST PLACES", FORM_X),
            ("SILKS", SILKS_X),
            ("TO WIN", BOARD.right - CELL_WIDTH / 2),
        ):
            canvas.text(heading, x, HEADING_Y, HEADING, CENTRE)

    def _pencil(self, lane: int, row: Box) -> Control:
        assert self.context.rename
        box = Box.around(NAME_X + NAME_WIDTH + 46, row.cy, 46, 46)

        def paint(canvas: Canvas, mood: Mood) -> None:
            canvas.fill(box.inset(2 * mood.pressed), PINE if mood.hovered else entry.WELL, 23)
            canvas.icon("pencil", *box.centre, 0.75, CREAM if mood.hovered else PINE)

        return TextField(
            f"rename-horse-{lane}",
            box,
            lambda: None,
            hint="Rename this horse",
            radius=23,
            paint=paint,
            text=self.context.preview().names[lane - 1],
            commit=partial(self.context.rename, lane),
            longest=LONGEST_NAME,
            editor_box=Box(NAME_X - 8, row.y + 6, NAME_WIDTH + 22, 50),
            style=NAME,
            then_focus=self.rail.main_id,
        )

    def _paint_row(self, lane: int, offer: Offer, row: Box, canvas: Canvas, mood: Mood) -> None:
        preview = self.context.preview()
        look = preview.looks[lane - 1]
        entry.draw_entry(
            canvas,
            preview,
            lane,
            row.left_part(row.w - CELL_WIDTH - 12),
            mood,
            bool(self.rail.slip.pile(offer)),
        )
        canvas.text(preview.names[lane - 1], NAME_X, row.y + NAME_Y, NAME, room=NAME_WIDTH)
        canvas.text(
            f"{look.coat.name}, in {look.silks.name}",
            entry.NOTE_X,
            row.y + entry.NOTE_Y,
            Style("body", 22, FADED),
        )
        entry.draw_form(canvas, [past.state.place(lane) for past in self.context.recent], FORM_X, row.cy)
        self.rail.draw_cell(canvas, offer, row.right_part(CELL_WIDTH), mood)
