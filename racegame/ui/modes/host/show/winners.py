"""The board of a night's winners, which turns its own pages if there are too many for one."""

import math
from collections.abc import Sequence
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, SAGE, SLATE
from racegame.modes.host.pool import Account
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.ceremony import BOARD, PADDING
from racegame.ui.modes.host.show.fitting import draw_fitted
from racegame.ui.modes.host.show.number import draw_number

MOST_ROWS = 8
PAGE_SECONDS = 8

HEADING_HEIGHT = 84
TALLEST_ROW = 180
TWO_LINES_FROM = 120  # a row that is this high has the owner under the horse, and not beside it
RULE_HEIGHT = 2
RACE_WIDTH = 124
CLOTH_MARGIN = 8
LARGEST_CLOTH = 120
GAP = 18
NAME_AND_OWNER = (1.5, 1)  # their shares of a row
NAME_SHARE = 0.78  # of its height, which keeps the tails of its letters off an owner under it

TITLE = Style("title", 68, GOLD)
PAGE_NOTE = Style("label", scale.LARGE, SAGE)
RACE = Style("number", scale.HEADING, SAGE)
NAME = Style("label", 62, CREAM)
TALL_NAME = NAME._replace(size=80)
OWNER = Style("label", scale.HEADING, GOLD)
TALL_OWNER = OWNER._replace(size=54)
NO_RACES = Style("voice", scale.TITLE, CREAM)


class WinnersBoard:
    """Lists each race's winner with its owner. The pages are as nearly equal as they can be."""

    def __init__(self, title: str, accounts: Sequence[Account]) -> None:
        self._title = title
        self._accounts = accounts
        self._pages = max(1, math.ceil(len(accounts) / MOST_ROWS))
        self._rows = math.ceil(len(accounts) / self._pages)

    def page_at(self, seconds: float) -> int:
        """Return which page, counted from 0, is open when the board has been up for that long."""
        return int(seconds / PAGE_SECONDS) % self._pages

    def draw(self, canvas: Canvas, seconds: float) -> None:
        page = self.page_at(seconds)
        canvas.cached(BOARD, page, partial(self._paint, canvas, page))

    def _paint(self, canvas: Canvas, page: int) -> None:
        inside = BOARD.inset(*PADDING)
        heading = inside.top_part(HEADING_HEIGHT)
        table = inside.bottom_part(inside.h - HEADING_HEIGHT)
        canvas.panel("panel", BOARD)
        canvas.text(self._title, heading.x, heading.cy, TITLE)
        if not self._accounts:
            canvas.text("No races were run.", *table.centre, NO_RACES, CENTRE)
            return
        if self._pages > 1:
            canvas.text(f"{page + 1} of {self._pages}", heading.right, heading.cy, PAGE_NOTE, RIGHT)
        first_row = table.top_part(min(TALLEST_ROW, table.h / self._rows))
        first = page * self._rows
        for index, account in enumerate(self._accounts[first : first + self._rows]):
            _draw_winner(canvas, first_row.moved(0, index * first_row.h), account)


def _draw_winner(canvas: Canvas, row: Box, account: Account) -> None:
    horse = account.winning_horse
    side = min(LARGEST_CLOTH, row.h - 2 * CLOTH_MARGIN)
    cloth = Box(row.x + RACE_WIDTH + GAP, row.cy - side / 2, side, side)
    words = row.right_part(row.right - cloth.right - GAP).inset(0, RULE_HEIGHT)
    is_tall = row.h >= TWO_LINES_FROM
    canvas.fill(row.top_part(RULE_HEIGHT), SLATE)
    canvas.text(f"RACE {account.number}", row.x, row.cy, RACE, room=RACE_WIDTH)
    draw_number(canvas, account.winner, cloth)
    if not horse.owner:
        draw_fitted(canvas, horse.name, words, TALL_NAME if is_tall else NAME)
    elif is_tall:
        upper, lower = words.inset(0, CLOTH_MARGIN / 2).rows(*NAME_AND_OWNER, gap=CLOTH_MARGIN)
        draw_fitted(canvas, horse.name, upper, NAME._replace(size=int(NAME_SHARE * upper.h)))
        draw_fitted(canvas, horse.owner, lower, TALL_OWNER)
    else:
        left, right = words.columns(*NAME_AND_OWNER, gap=GAP)
        draw_fitted(canvas, horse.name, left, NAME)
        draw_fitted(canvas, horse.owner, right, OWNER, RIGHT)
