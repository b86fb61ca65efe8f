"""The purse over time, results by game, the best wins and recent rounds."""

from collections.abc import Callable
from functools import partial

from racegame.artspec.theme import CREAM, FADED, LOSS, NIGHT, PINE, PROFIT, SAGE
from racegame.betting.money import rough
from racegame.games.registry import FULL_CARD, tables
from racegame.modes.free_play.records import BEST, PastRound, Records, Results
from racegame.ui.control import Control, Mood
from racegame.ui.games.registry import SCREENS
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, LEFT, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.free_play.records.purse_chart import PurseChart
from racegame.ui.widgets import pager
from racegame.ui.widgets.controls import Painted
from racegame.ui.widgets.paper import ADVICE, RULE, SMALL, draw_paper, page_of
from racegame.ui.widgets.slip import PAPER

CHART = Box(40, 196, 1340, 368)
BY_GAME, BEST_WINS = Box(40, 582, 1340, 308).columns(1.55, 1, gap=18)
RECENT_ROWS, RECENT_ROW = 8, 66
COLUMNS = (1.75, 1, 1, 1.25, 1.3)
TITLE, FIGURE = Style("title", 34, NIGHT), Style("number", 28, NIGHT)
HOVER = "#ecdcb4"


class Overview:
    def __init__(self, records: Records, watch: Callable[[PastRound], None]) -> None:
        self._records, self._watch = records, watch
        plot = Box(CHART.x + 110, CHART.y + 78, CHART.w - 146, CHART.h - 124)
        self._chart = PurseChart(records.purse, plot) if records.purse else None
        self._pager = pager.Pager(RECENT_ROWS, "round")

    def controls(self) -> list[Control]:
        recent, first = self._records.recent, page_of(PAPER).inset(-14, 6).top_part(RECENT_ROW)
        wins = zip(self._records.best, BEST_WINS.inset(12).bottom_part(230).rows(*[1] * BEST), strict=False)
        return [
            *(
                self._row(f"best-win-{place}", past, box, _paint_win)
                for place, (past, box) in enumerate(wins, 1)
            ),
            *(
                self._row(f"recent-round-{n + 1}", recent[n], first.moved(0, row * RECENT_ROW), _paint_recent)
                for row, n in enumerate(self._pager.visible(len(recent)))
            ),
            *self._pager.controls(self._pager_box, len(recent)),
        ]

    def draw(self, canvas: Canvas) -> None:
        records = self._records
        canvas.panel("panel", CHART)
        canvas.text("Your purse", CHART.x + 26, CHART.y + 38, TITLE.coloured(CREAM))
        if self._chart:
            self._chart.draw(canvas)
            peak = max(stretch.high_cents for stretch in records.purse)
            words = f"HIGHEST {rough(peak)}{', IN POWERS OF TEN' * self._chart.is_logarithmic}"
            canvas.text(words, CHART.right - 36, CHART.y + 38, Style("label", 22, SAGE, 1.4), RIGHT)
        else:
            canvas.text(
                "Play a round, and its story begins here.", *CHART.centre, Style("voice", 36, SAGE), CENTRE
            )
        self._draw_results(canvas)
        canvas.panel("card", BEST_WINS)
        canvas.text("Best wins", BEST_WINS.x + 26, BEST_WINS.y + 38, TITLE)
        if not records.best:
            canvas.text("None yet. Your luck will turn.", BEST_WINS.cx, BEST_WINS.cy + 20, ADVICE, CENTRE)
        page = draw_paper(canvas, PAPER, "Recent Rounds", PINE)
        if not records.recent:
            canvas.paragraph(
                "Each round is listed here. Click one to watch it again.", page.inset(30, 240), ADVICE, CENTRE
            )
        self._pager.draw(canvas, self._pager_box, len(records.recent), FADED)

    @property
    def _pager_box(self) -> Box:
        return page_of(PAPER).inset(0, 10).bottom_part(pager.HEIGHT)

    def _row(
        self, control_id: str, past: PastRound, box: Box, paint: Callable[[Canvas, PastRound, Box], None]
    ) -> Control:
        def paint_row(canvas: Canvas, mood: Mood) -> None:
            if mood.hovered:
                canvas.fill(box.inset(2 * mood.pressed), HOVER, 10)
            canvas.fill(box.inset(14, 0).top_part(1.5), RULE)
            canvas.icon("play", box.right - 24, box.cy, 0.62, PINE)
            paint(canvas, past, box.inset(14, 0).left_part(box.w - 64))

        return Painted(control_id, box, partial(self._watch, past), paint=paint_row, hint="Watch it again")

    def _draw_results(self, canvas: Canvas) -> None:
        canvas.panel("card", BY_GAME)
        canvas.text("By game", BY_GAME.x + 26, BY_GAME.y + 38, TITLE)
        cells = BY_GAME.inset(26, 0).columns(*COLUMNS, gap=12)[1:]
        for heading, cell in zip(("ROUNDS", "WON", "STAKED", "UP OR DOWN"), cells, strict=True):
            canvas.text(heading, cell.right, BY_GAME.y + 44, SMALL, RIGHT)
        rows = BY_GAME.inset(26, 12).bottom_part(230).rows(*[1] * len(tables()))
        for (table, title), row in zip(tables().items(), rows, strict=True):
            results = self._records.results.get(table, Results())
            canvas.fill(row.top_part(1.5), RULE)
            canvas.icon(_icon(table), row.x + 16, row.cy, 0.9, PINE)
            canvas.text(title, row.x + 44, row.cy, Style("label", 28, NIGHT))
            figures = (f"{results.rounds:,}", f"{results.won:,}", rough(results.staked_cents))
            for figure, cell in zip(figures, cells, strict=False):
                canvas.text(figure, cell.right, row.cy, FIGURE, RIGHT, cell.w)
            _draw_net(canvas, results.net_cents, row.right, row.cy, RIGHT, cells[-1].w)


def _icon(table: str) -> str:
    return "flag" if table == FULL_CARD else SCREENS[table].panel.icon


def _draw_net(canvas: Canvas, cents: int, x: float, y: float, align: float, room: float) -> None:
    sign, ink = ("+", PROFIT) if cents > 0 else ("−", LOSS) if cents else ("", FADED)
    canvas.text(sign + rough(abs(cents)), x, y, FIGURE.coloured(ink), align, room)


def _paint_win(canvas: Canvas, past: PastRound, box: Box) -> None:
    _draw_net(canvas, past.net_cents, box.x, box.cy, LEFT, 140)
    words = f"{tables()[past.table]}, for {rough(past.staked_cents)}"
    canvas.text(words, box.x + 150, box.cy, Style("label", 24, NIGHT), room=box.w - 150)


def _paint_recent(canvas: Canvas, past: PastRound, box: Box) -> None:
    canvas.icon(_icon(past.table), box.x + 16, box.cy, 0.9, PINE)
    canvas.text(tables()[past.table], box.x + 46, box.y + 23, Style("label", 27, NIGHT))
    canvas.text(f"ROUND {past.number:,}", box.x + 46, box.y + 49, SMALL, room=170)
    if past.staked_cents:
        _draw_net(canvas, past.net_cents, box.right, box.cy, RIGHT, 140)
    else:
        canvas.text("WATCHED", box.right, box.cy, SMALL, RIGHT)
