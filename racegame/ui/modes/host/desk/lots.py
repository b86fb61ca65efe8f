"""The boxes in which a lot's buyer, bid and name are typed, and a dialog for mending them later."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, NIGHT
from racegame.cardfile.card import LONGEST
from racegame.modes.host.cells import Cell, Detail
from racegame.ui.common.menus import BUTTON_HEIGHT, Dialog
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.desk.figures import CAPTION
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button, TextField
from racegame.ui.widgets.hall import RESTING_RIM, WELL_RADIUS

LABEL_RISE = 24  # above its box
TEXT_MARGIN = 18
DIALOG_SIZE = (1100, 270)
DIALOG_FIELDS_DROP = 50
DONE_MARGIN = 380  # on each side

LABEL = CAPTION._replace(size=scale.NOTE)
TEXT = Style("label", scale.HEADING, CREAM)


class Sale(NamedTuple):
    """The cells of an auction's race on the host's card."""

    number: int
    written: Callable[[Cell], str]
    edit: Callable[[Cell, str], None]

    def field(
        self, control_id: str, box: Box, lane: int, detail: Detail, then_focus: str | None
    ) -> TextField:
        cell = Cell(self.number, lane, detail)
        text = self.written(cell)
        return TextField(
            control_id,
            box,
            action=lambda: None,
            paint=partial(_paint_field, box, text),
            text=text,
            commit=partial(self.edit, cell),
            longest=LONGEST,
            editor_box=box,
            style=TEXT.coloured(NIGHT),
            then_focus=then_focus,
            is_in_form=True,
            radius=WELL_RADIUS,
        )


class LotDialog(Dialog):
    """Lets the host mend one lot after the auction, without calling it again."""

    has_form = True
    focus = "bid"

    def __init__(self, env: Env, sale: Sale, lane: int, done: Callable[[], None]) -> None:
        super().__init__(env, f"Lot {lane}", *DIALOG_SIZE)
        self._sale = sale
        self._lane = lane
        self._done = done
        row = self.body.top_part(BUTTON_HEIGHT).moved(0, DIALOG_FIELDS_DROP)
        self._buyer, self._bid = row.columns(2.6, 1, gap=TEXT_MARGIN)

    def controls(self) -> list[Control]:
        done = self.body.bottom_part(BUTTON_HEIGHT).inset(DONE_MARGIN, 0)
        bid = self._sale.field("bid", self._bid, self._lane, "owner_cents", then_focus=None)
        return [
            self._sale.field("buyer", self._buyer, self._lane, "owner", then_focus="bid"),
            replace(bid, then=self._done),
            Button("done", done, self._done, label="Done", primary=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_label(canvas, "Buyer", self._buyer)
        draw_label(canvas, "Bid", self._bid)


def draw_label(canvas: Canvas, words: str, field: Box) -> None:
    canvas.text(words.upper(), field.x + TEXT_MARGIN, field.y - LABEL_RISE, LABEL, room=field.w - TEXT_MARGIN)


def _paint_field(box: Box, text: str, canvas: Canvas, mood: Mood) -> None:
    canvas.panel("well", box)
    canvas.outline(box, CREAM if mood.hovered else RESTING_RIM, WELL_RADIUS, line=2)
    canvas.elided_text(text, box.x + TEXT_MARGIN, box.cy, TEXT, room=box.w - 2 * TEXT_MARGIN)
