"""The Your play page: the purse over time, results by game, the best wins and recent rounds."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from racegame.artspec.theme import CREAM, FADED, LOSS, NIGHT, PINE, PROFIT, SAGE
from racegame.betting.money import rough
from racegame.games.registry import FULL_CARD, tables
from racegame.modes.free_play.records import BEST, PastRound, Records, Results
from racegame.ui.control import Control, Mood
from racegame.ui.games.registry import SCREENS
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, LEFT, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.free_play.records.purse_chart import PurseChart
from racegame.ui.widgets import pager
from racegame.ui.widgets.controls import Painted
from racegame.ui.widgets.paper import ADVICE, RULE, SMALL, draw_paper, page_of
from racegame.ui.widgets.slip import PAPER

PaintRound: TypeAlias = Callable[[Canvas, PastRound, Box], None]

# Three cards are on the left, and the recent rounds are on the paper at the right.
PURSE = Box(40, 196, 1340, 368)
BY_GAME, BEST_WINS = Box(40, 582, 1340, 308).columns(1.55, 1, gap=18)
CARD_MARGIN = 26
TITLE_DY = 38
TABLE_HEIGHT = 230
RULE_THICKNESS = 1.5
ICON_DX = 16  # from the left of a row
TITLE = Style("title", scale.SUBHEADING, NIGHT)
FIGURE = Style("number", scale.BODY, NIGHT)

# The purse.
PLOT = Box(PURSE.x + 110, PURSE.y + 78, PURSE.w - 146, PURSE.h - 124)
PEAK = Style("label", scale.SMALL, SAGE, track=1.4)
INVITATION = Style("voice", scale.LARGE, SAGE)

# The results by game.
RESULTS = BY_GAME.inset(CARD_MARGIN, 12).bottom_part(TABLE_HEIGHT)
_, ROUNDS, WON, STAKED, NET = RESULTS.columns(1.75, 1, 1, 1.25, 1.3, gap=12)
COLUMN_HEADING_Y = BY_GAME.y + 44
GAME_X = RESULTS.x + 44
GAME = Style("label", scale.BODY, NIGHT)

# A row that replays a past round, whether it is a best win or a recent one.
ROW_MARGIN = 14
PLAY_DX = -24  # from the right of the row
PLAY_WIDTH = 36
NET_WIDTH = 140
HOVER = "#ecdcb4"

# The best wins.
WIN_ROWS = BEST_WINS.inset(12).bottom_part(TABLE_HEIGHT).rows(*[1] * BEST)
NO_WINS_AT = (BEST_WINS.cx, BEST_WINS.cy + 20)
WIN_DX = NET_WIDTH + 10
WIN = Style("label", scale.NOTE, NIGHT)

# The recent rounds.
RECENT_SHOWN = 8
FIRST_RECENT_ROW = page_of(PAPER).inset(-ROW_MARGIN, 6).top_part(66)
NO_ROUNDS = page_of(PAPER).inset(30, 240)
PAGER = page_of(PAPER).inset(0, 10).bottom_part(pager.HEIGHT)
RECENT_DX = 46
RECENT_GAME_DY = 23
ROUND_NUMBER_DY = 49
ROUND_NUMBER_WIDTH = 170
RECENT_GAME = Style("label", 27, NIGHT)


class Overview:
    """The page that shows how a player's bets have gone. A click on any round listed there replays it."""

    def __init__(self, records: Records, watch: Callable[[PastRound], None]) -> None:
        self._records = records
        self._watch = watch
        self._chart = PurseChart(records.purse, PLOT) if records.purse else None
        self._pager = pager.Pager(RECENT_SHOWN, "round")

    def controls(self) -> list[Control]:
        recent = self._records.recent
        controls = []
        for place, (past, box) in enumerate(zip(self._records.best, WIN_ROWS, strict=False), start=1):
            controls.append(self._row(f"best-win-{place}", past, box, _paint_win))
        for row, index in enumerate(self._pager.visible(len(recent))):
            box = FIRST_RECENT_ROW.moved(0, row * FIRST_RECENT_ROW.h)
            controls.append(self._row(f"recent-round-{index + 1}", recent[index], box, _paint_recent))
        return [*controls, *self._pager.controls(PAGER, len(recent))]

    def draw(self, canvas: Canvas) -> None:
        self._draw_purse(canvas)
        self._draw_by_game(canvas)
        self._draw_best_wins(canvas)
        self._draw_recent_rounds(canvas)

    def _row(self, control_id: str, past: PastRound, box: Box, paint_round: PaintRound) -> Control:
        def paint(canvas: Canvas, mood: Mood) -> None:
            inner = box.inset(ROW_MARGIN, 0)
            if mood.hovered:
                canvas.fill(box.inset(2) if mood.pressed else box, HOVER, radius=10)
            canvas.fill(inner.top_part(RULE_THICKNESS), RULE)
            canvas.icon("play", box.right + PLAY_DX, box.cy, size=0.62, tint=PINE)
            paint_round(canvas, past, inner.left_part(inner.w - PLAY_WIDTH))

        return Painted(control_id, box, partial(self._watch, past), paint=paint, hint="Watch it again")

    def _draw_purse(self, canvas: Canvas) -> None:
        canvas.panel("panel", PURSE)
        _draw_title(canvas, "Your purse", PURSE, colour=CREAM)
        if self._chart is None:
            canvas.text("Play a round, and its story begins here.", *PURSE.centre, INVITATION, CENTRE)
            return
        self._chart.draw(canvas)
        words = f"HIGHEST {rough(self._chart.peak_cents)}"
        if self._chart.is_logarithmic:
            words += ", IN POWERS OF TEN"
        canvas.text(words, PLOT.right, PURSE.y + TITLE_DY, PEAK, RIGHT)

    def _draw_by_game(self, canvas: Canvas) -> None:
        canvas.panel("card", BY_GAME)
        _draw_title(canvas, "By game", BY_GAME)
        for heading, column in (("ROUNDS", ROUNDS), ("WON", WON), ("STAKED", STAKED), ("UP OR DOWN", NET)):
            canvas.text(heading, column.right, COLUMN_HEADING_Y, SMALL, RIGHT)
        titles = tables()
        for (table, title), row in zip(titles.items(), RESULTS.rows(*[1] * len(titles)), strict=True):
            canvas.fill(row.top_part(RULE_THICKNESS), RULE)
            _draw_icon(canvas, table, row)
            canvas.text(title, GAME_X, row.cy, GAME)
            _draw_results(canvas, self._records.results.get(table, Results()), row)

    def _draw_best_wins(self, canvas: Canvas) -> None:
        """Draw the card. Its rows are controls, which draw themselves."""
        canvas.panel("card", BEST_WINS)
        _draw_title(canvas, "Best wins", BEST_WINS)
        if not self._records.best:
            canvas.text("None yet. Your luck will turn.", *NO_WINS_AT, ADVICE, CENTRE)

    def _draw_recent_rounds(self, canvas: Canvas) -> None:
        """Draw the paper. Its rows are controls, which draw themselves."""
        draw_paper(canvas, PAPER, "Recent Rounds", PINE)
        if not self._records.recent:
            words = "Each round is listed here. Click one to watch it again."
            canvas.paragraph(words, NO_ROUNDS, ADVICE, CENTRE)
        self._pager.draw(canvas, PAGER, len(self._records.recent), FADED)


def _draw_title(canvas: Canvas, title: str, card: Box, colour: str = NIGHT) -> None:
    canvas.text(title, card.x + CARD_MARGIN, card.y + TITLE_DY, TITLE.coloured(colour))


def _draw_icon(canvas: Canvas, table: str, row: Box) -> None:
    icon = "flag" if table == FULL_CARD else SCREENS[table].panel.icon
    canvas.icon(icon, row.x + ICON_DX, row.cy, size=0.9, tint=PINE)


def _draw_results(canvas: Canvas, results: Results, row: Box) -> None:
    figures = {ROUNDS: f"{results.rounds:,}", WON: f"{results.won:,}", STAKED: rough(results.staked_cents)}
    for column, figure in figures.items():
        canvas.text(figure, column.right, row.cy, FIGURE, RIGHT, room=column.w)
    _draw_net(canvas, results.net_cents, row.right, row.cy, RIGHT, room=NET.w)


def _draw_net(canvas: Canvas, cents: int, x: float, y: float, align: float, *, room: float) -> None:
    """Draw a gain or a loss, with its sign and in its colour."""
    if cents > 0:
        canvas.text(f"+{rough(cents)}", x, y, FIGURE.coloured(PROFIT), align, room=room)
    elif cents < 0:
        canvas.text(f"−{rough(-cents)}", x, y, FIGURE.coloured(LOSS), align, room=room)
    else:
        canvas.text(rough(0), x, y, FIGURE.coloured(FADED), align, room=room)


def _paint_win(canvas: Canvas, past: PastRound, box: Box) -> None:
    _draw_net(canvas, past.net_cents, box.x, box.cy, LEFT, room=NET_WIDTH)
    words = f"{tables()[past.table]}, for {rough(past.staked_cents)}"
    canvas.text(words, box.x + WIN_DX, box.cy, WIN, room=box.w - WIN_DX)


def _paint_recent(canvas: Canvas, past: PastRound, box: Box) -> None:
    x = box.x + RECENT_DX
    _draw_icon(canvas, past.table, box)
    canvas.text(tables()[past.table], x, box.y + RECENT_GAME_DY, RECENT_GAME)
    canvas.text(f"ROUND {past.number:,}", x, box.y + ROUND_NUMBER_DY, SMALL, room=ROUND_NUMBER_WIDTH)
    if past.staked_cents:
        _draw_net(canvas, past.net_cents, box.right, box.cy, RIGHT, room=NET_WIDTH)
    else:
        canvas.text("WATCHED", box.right, box.cy, SMALL, RIGHT)
