"""The screen that greets the guests as they find their seats."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.looks import Look
from racegame.artspec.theme import CREAM, GOLD, MINT, SAGE
from racegame.ui.games.horse_race.art import salute
from racegame.ui.games.horse_race.circle import draw_salute
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.ceremony import BOARD, Ceremony
from racegame.ui.modes.host.show.crest import draw_crest, is_drawable
from racegame.ui.modes.host.show.fitting import Line, draw_notice
from racegame.ui.modes.host.show.room import Room
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env

TRIM = BOARD.inset(16)
TRIM_RADIUS = 10
TRIM_LINE = 2
PAGE = BOARD.inset(48, 36)
CREST_HEIGHT = 230

CLUB = Style("label", 92, GOLD)
GREETING = Style("voice", 60, SAGE)
TITLE = Style("title", 160, CREAM)
CAUSE = Style("voice", 66, MINT)
DATE = Style("label", 60, CREAM)


class WelcomeScene(Ceremony):
    """The club's crest and name, the night's name, its cause and its date, beside a rider who waves."""

    desk = Ceremony.desk._replace(x=BOARD.x, w=BOARD.w)

    def __init__(self, env: Env, room: Room, steps: Steps, look: Look) -> None:
        """`look` is that of the horse that greets the room."""
        super().__init__(env, room, steps)
        self._rider = salute(look, lane=1)
        self._age = 0.0

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), self._rider)

    def update(self, seconds: float) -> None:
        if self.env.is_lively:
            self._age += seconds

    def is_moving(self) -> bool:
        return self.env.is_lively

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_salute(canvas, canvas.assets[self._rider][0].frames, self._age)
        canvas.cached(BOARD, None, partial(self._paint_board, canvas))

    def _paint_board(self, canvas: Canvas) -> None:
        terms = self.room.terms
        canvas.panel("panel", BOARD)
        canvas.outline(TRIM, GOLD, TRIM_RADIUS, TRIM_LINE)
        page = PAGE
        if is_drawable(self.room.crest):
            draw_crest(canvas, PAGE.top_part(CREST_HEIGHT), self.room.crest)
            page = PAGE.bottom_part(PAGE.h - CREST_HEIGHT)
        lines = [
            Line(terms.club, CLUB, height=160),
            Line("welcomes you to" if terms.club else "Welcome to", GREETING, height=84),
            Line(terms.title, TITLE, height=230),
            Line(f"in aid of {terms.cause}" if terms.cause else "", CAUSE, height=150),
            Line(terms.date, DATE, height=100),
        ]
        draw_notice(canvas, lines, page)
