"""The band of prices along the foot of a Full card race: three tabs, and a large price for each horse."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CORAL, CREAM, GOLD, MINT, SAGE
from racegame.betting.tickets import Offer
from racegame.rounds.full_card import SINGLES
from racegame.sim.horse_race import LANES
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import Wording, draw_token

BAND = Box(500, -148, 1380, 136)  # its y is from the window's bottom edge
TABS_WIDTH = 124
TAB_GAP = 2
PRICE_GAP = 8

# Each y in a price is measured from its top.
MARGIN = 10
NAME_Y = 25
TOKEN_X = 25
TOKEN_SIZE = 0.75
NAME_X = 47
FIGURE_Y = 73
REMARK_Y = 116
ARROW_ROOM = 22
ARROW_SIZE = 0.55
ARROW_DROPS = {"pointer_up": 4, "pointer": -4}  # an arrow's anchor is on its base
PRESSED_DROP = 2
RADIUS = 14
RIM = 2.5  # round a price that is live, or is pointed at
NO_FIGURE = "–"

NAME = Style("label", scale.NOTE, CREAM)
FIGURE = Style("number", 60, CREAM)
UNSETTLED_FIGURE = FIGURE.coloured("#8fa5a3")
REMARK = Style("label", scale.SMALLER, SAGE, track=1)


class Remark(NamedTuple):
    """The small line under a price."""

    words: str = ""
    colour: str = SAGE
    arrow: str | None = None  # the name of a sprite in the kit


def tab_boxes(bottom: float) -> Sequence[Box]:
    """Return the place of the tab for each kind of bet, given the y of the window's bottom edge."""
    return BAND.moved(0, bottom).left_part(TABS_WIDTH).rows(*[1] * len(SINGLES), gap=TAB_GAP)


def price_boxes(bottom: float) -> Sequence[Box]:
    """Return the place of each lane's price, given the y of the window's bottom edge."""
    row = BAND.moved(0, bottom).right_part(BAND.w - TABS_WIDTH - PRICE_GAP)
    return row.columns(*[1] * len(LANES), gap=PRICE_GAP)


def price_change(before: Offer | None, now: Offer | None, wording: Wording) -> Remark:
    """Return a remark that points up if a price has lengthened, and down if it has shortened."""
    if not before or not now or before.price == now.price:
        return Remark()
    words = f"WAS {wording.price(before)}"
    if now.price.multiple > before.price.multiple:
        return Remark(words, MINT, "pointer_up")
    return Remark(words, CORAL, "pointer")


def price_got(offer: Offer, wording: Wording) -> Remark:
    """Return the remark that says at what price a bet has just been taken."""
    return Remark(f"YOU GOT {wording.price(offer)}", GOLD)


@dataclass(kw_only=True)
class PriceButton(Control):
    """One horse's price. It is bright while it is live, and grey while the horses move."""

    lane: int
    name: str
    figure: str | None  # None if the bet has no price
    remark: Remark
    is_settled: bool
    radius: float = RADIUS

    def draw(self, canvas: Canvas, mood: Mood) -> None:
        looks = (self.figure, self.remark, self.is_settled, bool(self.refusal), mood)
        canvas.cached(self.box, looks, partial(self._paint, canvas, mood))

    def _paint(self, canvas: Canvas, mood: Mood) -> None:
        is_live = self.is_settled and not self.refusal
        canvas.panel("panel", self.box)
        if mood.hovered and not self.refusal:
            canvas.outline(self.box, CREAM, RADIUS, RIM)
        elif is_live:
            canvas.outline(self.box, SAGE + "90", RADIUS, RIM)
        face = self.box.moved(0, PRESSED_DROP) if mood.pressed else self.box
        draw_token(canvas, self.lane, face.x + TOKEN_X, face.y + NAME_Y, TOKEN_SIZE)
        canvas.elided_text(self.name, face.x + NAME_X, face.y + NAME_Y, NAME, room=face.w - NAME_X - MARGIN)
        style = FIGURE if is_live else UNSETTLED_FIGURE
        room = face.w - 2 * MARGIN
        canvas.text(self.figure or NO_FIGURE, face.cx, face.y + FIGURE_Y, style, align=CENTRE, room=room)
        self._draw_remark(canvas, face.cx, face.y + REMARK_Y)

    def _draw_remark(self, canvas: Canvas, middle: float, y: float) -> None:
        words, colour, arrow = self.remark
        if not arrow:
            canvas.text(words, middle, y, REMARK.coloured(colour), CENTRE)
            return
        width = canvas.text(words, middle + ARROW_ROOM / 2, y, REMARK.coloured(colour), CENTRE)
        canvas.icon(arrow, middle - width / 2, y + ARROW_DROPS[arrow], ARROW_SIZE, tint=colour)
