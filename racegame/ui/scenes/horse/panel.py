"""The race card on the betting scene."""

from collections.abc import Sequence
from functools import partial

from racegame.betting.tickets import Offer
from racegame.modes.names import LONGEST_NAME
from racegame.sim.horse_race import LANES
from racegame.ui.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.horses import HorseFile, Outfit
from racegame.ui.gfx.lettering import Style
from racegame.ui.scenes.horse.art import setting_for
from racegame.ui.scenes.panel import BOARD, HEADING, HEADING_Y, Panel
from racegame.ui.scenes.show import Programme
from racegame.ui.theme import CREAM, FADED, GOLD, NIGHT, PINE
from racegame.ui.widgets.control import Control, Field, Mood
from racegame.ui.widgets.paper import draw_token

ROWS = BOARD.rows(*[1] * len(LANES), gap=9)
CELL_WIDTH, NAME_X, NAME_WIDTH, FORM_X, SILKS_X = 290, 340, 410, 884, 1028
FORM_RACES = 5
NAME = Style("title", 38, NIGHT)


def _pictures(programme: Programme, animation: str, size: float) -> HorseFile:
    return HorseFile(
        animation, tuple(Outfit(look, lane, size) for lane, look in enumerate(programme.looks, 1))
    )


class HorsePanel(Panel):
    icon = "horseshoe"
    first_step = "Click a horse"

    @staticmethod
    def art(programme: Programme) -> Sequence[HorseFile]:
        return _pictures(programme, "portrait", 1.0), _pictures(programme, "silks", 0.95)

    def controls(self) -> list[Control]:
        controls: list[Control] = []
        for lane, offer, row in zip(LANES, self.rail.slip.board.offers, ROWS, strict=True):
            paint, pile_at = partial(self._paint_row, lane, offer, row), self.rail.pile_point(row)
            controls += [self.rail.spot(f"Horse {lane}", offer, row, pile_at, paint), self._pencil(lane, row)]
        return controls

    def draw(self, canvas: Canvas) -> None:
        race = setting_for(self.programme()).race
        used = canvas.text(race.upper(), BOARD.x + 2, HEADING_Y, HEADING)
        words = f"Every horse has the same chance: 1 in {len(LANES)}."
        canvas.text(words, BOARD.x + used + 24, HEADING_Y, Style("body", 22, CREAM))
        canvas.text("LAST PLACES", FORM_X, HEADING_Y, HEADING, CENTRE)
        canvas.text("SILKS", SILKS_X, HEADING_Y, HEADING, CENTRE)
        canvas.text("TO WIN", BOARD.right - CELL_WIDTH / 2, HEADING_Y, HEADING, CENTRE)

    def _pencil(self, lane: int, row: Box) -> Control:
        box = Box.around(NAME_X + NAME_WIDTH - 14, row.y + 35, 46, 46)

        def paint(canvas: Canvas, mood: Mood) -> None:
            canvas.fill(box.inset(2 * mood.pressed), PINE if mood.hovered else "#e6d6b0", 23)
            canvas.icon("pencil", *box.centre, 0.75, CREAM if mood.hovered else PINE)

        return Field(
            f"Rename horse {lane}",
            box,
            lambda: None,
            hint="Rename this horse",
            radius=23,
            paint=paint,
            text=self.programme().names[lane - 1],
            commit=partial(self.rename, lane),
            longest=LONGEST_NAME,
            editor_box=Box(NAME_X - 12, row.y + 9, NAME_WIDTH - 32, 52),
            style=NAME,
            then_focus=self.start_label,
        )

    def _paint_row(self, lane: int, offer: Offer, row: Box, canvas: Canvas, mood: Mood) -> None:
        programme, card = self.programme(), row.left_part(row.w - CELL_WIDTH - 12)
        look = programme.looks[lane - 1]
        portrait, silks = (canvas.assets[art][lane - 1].frames[0] for art in self.art(programme))
        if self.rail.slip.pile(offer):
            canvas.panel("glow", card)
        canvas.panel("card_hover" if mood.hovered else "card", card)
        canvas.icon("window", card.x + 5, card.y + 5)
        with canvas.clipped(card.inset(5)):
            canvas.picture(portrait, card.x + 204 + 6 * mood.hovered, card.y + 212)
        draw_token(canvas, lane, NAME_X - 36, row.y + 35)
        canvas.text(programme.names[lane - 1], NAME_X, row.y + 35, NAME, room=NAME_WIDTH - 46)
        canvas.text(
            f"{look.coat.name}, in {look.silks.name}", NAME_X - 56, row.y + 77, Style("body", 22, FADED)
        )
        places = [past.state.place(lane) for past in self.recent]
        for number, place in enumerate(([None] * FORM_RACES + places)[-FORM_RACES:]):
            disc = Box.around(FORM_X + (number - FORM_RACES // 2) * 34, row.cy, 30, 30)
            if place:
                canvas.fill(disc, GOLD if place == 1 else "#e6d6b0", 15)
                canvas.text(str(place), *disc.centre, Style("number", 23, NIGHT), CENTRE)
            else:
                canvas.outline(disc, "#dccba3", 15, 1.5)
        canvas.picture(silks, SILKS_X, row.cy)
        self.rail.draw_cell(canvas, offer, row.right_part(CELL_WIDTH), mood)
