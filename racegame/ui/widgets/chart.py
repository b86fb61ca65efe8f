"""The chart of how a race's chances swung."""

from collections.abc import Mapping
from functools import partial

from racegame.artspec.theme import SAGE, SLATE
from racegame.rounds.swing import Swing
from racegame.sim.rules import Pick
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import draw_token

BOX = Box(1420, 850, 460, 210)
HEADING_LINE = BOX.inset(18, 0).top_part(46)
PLOT = Box(BOX.x + 64, BOX.y + 52, BOX.w - 92, BOX.h - 72)
AXIS_LABELS_RIGHT = PLOT.x - 15
GRID_LINE = 1.5
WINNER_LINE = 5
LOSER_LINE = 2.5
TOKEN_SIZE = 0.6
TOKEN_ROOM = 30  # the least distance between two tokens, either across or down

TITLE = Style("label", scale.SMALLER, SAGE, track=1.6)
LABEL = Style("label", 18, SAGE)


class Chart:
    """A line for each runner's chance to win, turn by turn."""

    def __init__(self, swing: Swing, colours: Mapping[Pick, str]) -> None:
        self._swing = swing
        self._colours = colours
        self._last_turn = len(swing.chances[swing.winner]) - 1
        losers = [pick for pick in swing.chances if pick != swing.winner]
        self._lines = {pick: self._line_of(pick) for pick in (*losers, swing.winner)}  # the last lies on top
        self._tokens = _place_tokens(self._lines)

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(BOX, self, partial(self._paint, canvas))

    def _paint(self, canvas: Canvas) -> None:
        canvas.panel("panel", BOX)
        canvas.text("CHANCE TO WIN, TURN BY TURN", HEADING_LINE.x, HEADING_LINE.cy, TITLE)
        _draw_grid(canvas)
        for pick, points in self._lines.items():
            width = WINNER_LINE if pick == self._swing.winner else LOSER_LINE
            canvas.curve(points, self._colours[pick], width)
        for pick, point in self._tokens.items():
            draw_token(canvas, pick, *point, TOKEN_SIZE)

    def _line_of(self, pick: Pick) -> tuple[Point, ...]:
        chances = self._swing.chances[pick]
        return tuple((self._x_after(turn), _y_of(chance)) for turn, chance in enumerate(chances))

    def _x_after(self, turn: int) -> float:
        return PLOT.x + PLOT.w * turn / self._last_turn


def _y_of(chance: float) -> float:
    return PLOT.bottom - PLOT.h * chance


def _draw_grid(canvas: Canvas) -> None:
    for chance in (0, 0.5, 1):
        y = _y_of(chance)
        canvas.fill(Box(PLOT.x, y - GRID_LINE / 2, PLOT.w, GRID_LINE), SLATE)
        canvas.text(f"{chance:.0%}", AXIS_LABELS_RIGHT, y, LABEL, RIGHT)


def _place_tokens(lines: Mapping[Pick, tuple[Point, ...]]) -> dict[Pick, Point]:
    """Put each runner's token at the highest point of its line that is still free, if any is.

    The line that lies on top chooses first.
    """
    tokens: dict[Pick, Point] = {}
    for pick in reversed(list(lines)):
        highest_first = sorted(lines[pick][1:], key=lambda point: point[1])
        for point in highest_first:
            if all(_are_apart(point, taken) for taken in tokens.values()):
                tokens[pick] = point
                break
    return tokens


def _are_apart(one: Point, other: Point) -> bool:
    return abs(one[0] - other[0]) >= TOKEN_ROOM or abs(one[1] - other[1]) >= TOKEN_ROOM
