"""The chart of how a race's chances swung."""

from collections.abc import Mapping

from racegame.artspec.theme import GOLD, SAGE, SLATE
from racegame.rounds.swing import Swing
from racegame.sim.rules import Pick
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import draw_token

BOX = Box(1420, 850, 460, 210)
PLOT = Box(BOX.x + 64, BOX.y + 52, BOX.w - 92, BOX.h - 72)
LABEL = Style("label", 19, SAGE, 1)
TOKEN_SIZE, TOKEN_ROOM = 0.6, 30


class Chart:
    def __init__(self, swing: Swing, colours: Mapping[Pick, str], is_photo: bool = False) -> None:
        self._swing, self._colours, self._is_photo = swing, colours, is_photo
        picks = sorted(swing.chances, key=lambda pick: pick == swing.winner)  # the winner goes on top
        self._lines = {
            pick: tuple(self._at(*point) for point in enumerate(swing.chances[pick])) for pick in picks
        }
        self._tokens: dict[Pick, Point] = {}
        for pick in reversed(picks):  # each at its highest point that is still free
            by_height = sorted(self._lines[pick][1:], key=lambda point: point[1])
            if free := next(filter(self._is_free, by_height), None):
                self._tokens[pick] = free

    def draw(self, canvas: Canvas) -> None:
        box, plot, swing = BOX, PLOT, self._swing
        canvas.panel("panel", box)
        canvas.text("CHANCE TO WIN", box.x + 18, box.y + 23, LABEL._replace(size=20, track=1.6))
        last = len(swing.chances[swing.winner]) - 1
        turn = last if self._is_photo else swing.deciding_turn
        decided = "LEVEL: THE PHOTO DECIDED" if self._is_photo else f"DECIDED ON TURN {turn}"
        canvas.text(decided, box.right - 18, box.y + 23, Style("number", 22, GOLD, 1), RIGHT)
        left, right = self._at(turn - 1, 0)[0], self._at(turn, 0)[0]
        canvas.fill(Box(left, plot.y, right - left, plot.h), GOLD + "48")
        for share in (0, 0.5, 1):
            y = self._at(0, share)[1]
            canvas.fill(Box(plot.x, y - 0.75, plot.w, 1.5), SLATE)
            canvas.text(f"{share:.0%}", plot.x - 15, y, LABEL._replace(size=18, track=0), RIGHT)
        for pick, points in self._lines.items():
            canvas.curve(points, self._colours[pick], 5 if pick == swing.winner else 2.5)
        for pick, at in self._tokens.items():
            draw_token(canvas, pick, *at, TOKEN_SIZE)

    def _at(self, turn: int, chance: float) -> Point:
        turns = len(self._swing.chances[self._swing.winner]) - 1
        return PLOT.x + PLOT.w * turn / turns, PLOT.bottom - PLOT.h * chance

    def _is_free(self, at: Point) -> bool:
        return all(max(abs(at[0] - x), abs(at[1] - y)) >= TOKEN_ROOM for x, y in self._tokens.values())
