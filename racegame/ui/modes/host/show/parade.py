"""The parade before a hosted race, which is shown while the last race's winners queue to be paid."""

from functools import partial

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.ui.common.hall import menu_button
from racegame.ui.control import Control
from racegame.ui.games.horse_race.parade import ParadeScene
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.modes.host.show.fitting import draw_fitted
from racegame.ui.modes.host.show.number import draw_number
from racegame.ui.modes.host.show.room import Room, draw_last_winner
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env

# Each y is from the window's top edge.
LAST_WINNER = Box(40, 16, 1496, 100)
BANNER = Box(40, 16, 1496, 132)
BANNER_DROP = 108  # under the last winner, if there is one
ON_BUTTON = Box(1560, 16, 320, 100)
BACK_BUTTON, MENU_BUTTON = Box(1560, 128, 320, 56).columns(1, 1, gap=12)
BANNER_PADDING = (22, 8)
NUMBER_WIDTH = 150
TITLE_SIZE = 72

PLATE = Box(40, 264, 1840, 160)
PLATE_PADDING = 14
NAME_GAP = 26
PLATE_ROWS = (1.5, 1)  # the name, and the line about the horse

RACE_CAPTION = Style("label", scale.BODY, SAGE, track=3)
RACE_NUMBER = Style("number", 100, GOLD)
NAME = Style("title", 92, CREAM)
INTRODUCTION = Style("label", 54, GOLD)


class HostParade(ParadeScene):
    """Introduces each horse with its owner and its jockey, under the last winner and the race's name."""

    def __init__(self, env: Env, bill: Bill, room: Room, steps: Steps) -> None:
        self._billing = bill.billing
        super().__init__(env, self._billing, steps.on)
        self._room = room
        self._steps = steps

    def buttons(self) -> list[Control]:
        top = self.env.view.bounds.y
        return [
            self._steps.on_button(ON_BUTTON.moved(0, top)),
            self._steps.back_button(BACK_BUTTON.moved(0, top)),
            menu_button(self.env, MENU_BUTTON.moved(0, top)),
        ]

    def draw_titles(self, canvas: Canvas, lane: int) -> None:
        top = self.env.view.bounds.y
        banner = BANNER.moved(0, top + BANNER_DROP if self._room.last else top)
        draw_last_winner(canvas, LAST_WINNER.moved(0, top), self._room)
        canvas.cached(banner, None, partial(self._paint_banner, canvas, banner))
        canvas.cached(PLATE, lane, partial(self._paint_plate, canvas, lane))

    def _paint_banner(self, canvas: Canvas, banner: Box) -> None:
        inside = banner.inset(*BANNER_PADDING)
        caption, number = inside.left_part(NUMBER_WIDTH).rows(1, 2.4)
        caption_words, number_words = self._billing.number
        canvas.panel("panel", banner)
        canvas.text(caption_words, *caption.centre, RACE_CAPTION, CENTRE)
        canvas.text(number_words, *number.centre, RACE_NUMBER, CENTRE)
        self._billing.draw_title(canvas, inside.right_part(inside.w - NUMBER_WIDTH), TITLE_SIZE)

    def _paint_plate(self, canvas: Canvas, lane: int) -> None:
        inside = PLATE.inset(PLATE_PADDING)
        name, introduction = inside.right_part(inside.w - inside.h - NAME_GAP).rows(*PLATE_ROWS)
        canvas.panel("panel", PLATE)
        draw_number(canvas, lane, inside.left_part(inside.h))
        draw_fitted(canvas, self._billing.preview.names[lane - 1], name.moved(0, -6), NAME)
        draw_fitted(canvas, self._billing.introductions[lane - 1], introduction, INTRODUCTION)
