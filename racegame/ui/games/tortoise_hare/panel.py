"""The tortoise and the hare on the betting scene."""

from collections.abc import Sequence
from functools import partial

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
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import draw_token
from racegame.words import spoken

PORTRAITS = KitFile("meadow/portraits")
CELL_HEIGHT, PICTURE_HEIGHT = 104, 316

# Who is in each picture: the figure, its offset from the middle, and its size.
FIGURES = {
    "tortoise": (("tortoise", 0, 0.9),),
    "hare": (("hare", 0, 0.8),),
    "tie": (("hare", 112, 0.62), ("tortoise", -76, 0.58)),
}


def draw_portrait(canvas: Canvas, pick: str, box: Box, lift: float) -> None:
    kit = canvas.assets[PORTRAITS]
    with canvas.clipped(box):
        canvas.picture(kit.picture("backdrop"), box.x - 10, box.bottom - 408)
        for figure, dx, size in FIGURES[pick]:
            canvas.picture(kit.picture(figure, 0, size), box.cx + dx, box.bottom - 24 - lift)


class MeadowPanel(BettingPanel):
    icon = "carrot"
    first_step = "Click an animal, or the tie,"

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return (PORTRAITS,)

    def controls(self) -> list[Control]:
        offers = self.rail.slip.board.offers
        return [
            self.rail.spot(
                str(offer.selection[0]),
                [offer],
                box,
                self.rail.pile_point(box.bottom_part(CELL_HEIGHT)),
                partial(self._paint, offer, box),
                offers.index(offer) + 1,
            )
            for offer, box in zip(offers, BOARD.columns(*[1] * len(offers), gap=16), strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        used = canvas.text(f"FIRST TO SQUARE {FINISH}", BOARD.x + 2, HEADING_Y, HEADING)
        canvas.text("Back one of the three, or several.", BOARD.x + used + 24, HEADING_Y, NOTE)
        last = self.context.recent[-5:]
        for number, past in enumerate(reversed(last)):
            draw_token(canvas, past.state.result, BOARD.right - 18 - number * 40, HEADING_Y, 0.9)
        if last:
            canvas.text("LAST WINNERS", BOARD.right - len(last) * 40 - 10, HEADING_Y, HEADING, RIGHT)

    def _paint(self, offer: Offer, box: Box, canvas: Canvas, mood: Mood) -> None:
        pick = str(offer.selection[0])
        card = box.top_part(box.h - CELL_HEIGHT - 12)
        if self.rail.slip.pile(offer):
            canvas.panel("glow", card)
        canvas.panel("card_hover" if mood.hovered else "card", card)
        picture = card.inset(8).top_part(PICTURE_HEIGHT)
        draw_portrait(canvas, pick, picture, 5 * mood.hovered)
        canvas.text(f"The {spoken(pick)}", card.cx, picture.bottom + 32, Style("title", 40, NIGHT), CENTRE)
        notes = Box(card.x + 56, picture.bottom + 62, card.w - 112, 29)
        if pick in MOVES:
            for number, (move, chance, squares) in enumerate(move_rows(pick)):
                y = notes.cy + number * notes.h
                canvas.text(move, notes.x, y, Style("body", 22, NIGHT))
                canvas.text(chance, notes.cx + 70, y, Style("body", 22, FADED), RIGHT)
                canvas.text(squares, notes.right, y, Style("number", 25, NIGHT), RIGHT)
        else:
            words = f"Both reach square {FINISH} in the very same turn. It is rare, and so it pays well."
            canvas.paragraph(words, notes, Style("body", 22, NIGHT), CENTRE)
        self.rail.draw_cell(canvas, offer, box.bottom_part(CELL_HEIGHT), mood)
