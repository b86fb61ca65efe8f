"""The tortoise and the hare on the betting scene."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import FADED, NIGHT
from racegame.betting.tickets import Offer
from racegame.games.tortoise_hare import move_rows
from racegame.sim.tortoise_hare import FINISH, MOVES
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BOARD, HEADING, HEADING_Y, NOTE, BettingPanel
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.sheets import KitFile
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import draw_token
from racegame.words import spoken

PORTRAITS = KitFile("meadow/portraits")

# The line above the board.
HEADING_X = BOARD.x + 2
HEADING_GAP = 24
HOW_TO_WIN = f"Both make a move each turn, and the first to square {FINISH} wins. Back one, or several."
WINNERS_SHOWN = 5
LATEST_WINNER_X = BOARD.right - 18
WINNER_STEP = 40
WINNERS_GAP = 10  # between their heading and the oldest of them

# Each bet has a column: a card with a picture, a name and some notes, above the price.
PRICE_HEIGHT = 104
PRICE_GAP = 12
PICTURE_MARGIN = 8
PICTURE_HEIGHT = 316
NAME_DY = 32  # from the foot of the picture
NOTES_DY = 62
NOTES_MARGIN = 56
NOTE_HEIGHT = 29
CHANCE_DX = 70  # from the middle of the card
NAME = Style("title", 40, NIGHT)
WORDS = Style("body", scale.SMALL, NIGHT)
CHANCE = Style("body", scale.SMALL, FADED)
SQUARES = Style("number", 25, NIGHT)

# Inside a picture, from its bottom left corner.
BACKDROP_DX = -10
BACKDROP_DY = -408
FEET_DY = -24
HOVER_LIFT = 5


class Figure(NamedTuple):
    """An animal standing in a picture."""

    animal: str
    dx: float  # from the middle of the picture
    size: float


FIGURES = {
    "tortoise": (Figure("tortoise", dx=0, size=0.9),),
    "hare": (Figure("hare", dx=0, size=0.8),),
    "tie": (Figure("hare", dx=112, size=0.62), Figure("tortoise", dx=-76, size=0.58)),
}


def draw_portrait(canvas: Canvas, pick: str, box: Box, lift: float) -> None:
    """Fill a box with a picture of an animal, or of both for the tie, raised `lift` above the ground."""
    portraits = canvas.assets[PORTRAITS]
    with canvas.clipped(box):
        canvas.picture(portraits.picture("backdrop"), box.x + BACKDROP_DX, box.bottom + BACKDROP_DY)
        for figure in FIGURES[pick]:
            picture = portraits.picture(figure.animal, size=figure.size)
            canvas.picture(picture, box.cx + figure.dx, box.bottom + FEET_DY - lift)


class MeadowPanel(BettingPanel):
    """Three cards to bet on: each animal with its table of moves, and the tie."""

    icon = "carrot"
    first_step = "Click an animal, or the tie,"

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return (PORTRAITS,)

    def controls(self) -> list[Control]:
        offers = self.rail.slip.board.offers
        columns = BOARD.columns(*[1] * len(offers), gap=16)
        return [
            self.rail.spot(
                str(offer.selection[0]),
                [offer],
                column,
                pile_at=self.rail.pile_point(column.bottom_part(PRICE_HEIGHT)),
                paint=partial(self._paint_column, offer, column),
                digit=digit,
            )
            for digit, (offer, column) in enumerate(zip(offers, columns, strict=True), start=1)
        ]

    def draw(self, canvas: Canvas) -> None:
        heading_width = canvas.text("HOW TO WIN", HEADING_X, HEADING_Y, HEADING)
        advice_x = BOARD.x + heading_width + HEADING_GAP
        canvas.text(HOW_TO_WIN, advice_x, HEADING_Y, NOTE)
        if self.context.recent:
            self._draw_last_winners(canvas)

    def _draw_last_winners(self, canvas: Canvas) -> None:
        races = self.context.recent[-WINNERS_SHOWN:]
        for number, race in enumerate(reversed(races)):
            draw_token(canvas, race.state.result, LATEST_WINNER_X - number * WINNER_STEP, HEADING_Y, size=0.9)
        heading_end = BOARD.right - len(races) * WINNER_STEP - WINNERS_GAP
        canvas.text("LAST WINNERS", heading_end, HEADING_Y, HEADING, RIGHT)

    def _paint_column(self, offer: Offer, column: Box, canvas: Canvas, mood: Mood) -> None:
        card = column.top_part(column.h - PRICE_HEIGHT - PRICE_GAP)
        if self.rail.slip.pile(offer):
            canvas.panel("glow", card)
        _draw_card(canvas, str(offer.selection[0]), card, mood)
        self.rail.draw_cell(canvas, offer, column.bottom_part(PRICE_HEIGHT), mood)


def _draw_card(canvas: Canvas, pick: str, card: Box, mood: Mood) -> None:
    picture = card.inset(PICTURE_MARGIN).top_part(PICTURE_HEIGHT)
    first_note = Box(card.x, picture.bottom + NOTES_DY, card.w, NOTE_HEIGHT).inset(NOTES_MARGIN, 0)
    canvas.panel("card_hover" if mood.hovered else "card", card)
    draw_portrait(canvas, pick, picture, lift=HOVER_LIFT if mood.hovered else 0)
    canvas.text(f"The {spoken(pick)}", card.cx, picture.bottom + NAME_DY, NAME, CENTRE)
    if pick in MOVES:
        _draw_moves(canvas, pick, first_note)
    else:
        words = f"Both reach square {FINISH} in the very same turn. It is rare, and so it pays well."
        canvas.paragraph(words, first_note, WORDS, CENTRE)


def _draw_moves(canvas: Canvas, animal: str, first_row: Box) -> None:
    for number, (move, chance, squares) in enumerate(move_rows(animal)):
        y = first_row.cy + number * first_row.h
        canvas.text(move, first_row.x, y, WORDS)
        canvas.text(chance, first_row.cx + CHANCE_DX, y, CHANCE, RIGHT)
        canvas.text(squares, first_row.right, y, SQUARES, RIGHT)
