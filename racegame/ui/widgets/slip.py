"""The betting slip, on paper."""

from collections.abc import Sequence
from functools import lru_cache, partial

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import PROFIT
from racegame.betting.boxes import grouped
from racegame.betting.money import dollars
from racegame.betting.slip import Slip
from racegame.betting.tickets import Ticket
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.paper import (
    ADVICE,
    Ledger,
    LedgerRow,
    draw_paper,
    draw_perforation,
    draw_row,
    page_of,
)
from racegame.ui.widgets.wording import Wording

PAPER = Box(1420, 196, SLIP_WIDTH, 676)
SHADOWED = PAPER.inset(-20, -28)  # with its shadow and its torn foot
PAGE = page_of(PAPER)
TOTALS = PAGE.bottom_part(172)
STAKE_ROW, PURSE_ROW, RETURN_ROW = TOTALS.inset(0, 10).rows(1, 1, 1.6)
LINE = 32  # the height of a line of advice
EMBLEM_AT = (PAGE.cx, PAGE.y + 130)
EMBLEM_ROOM = 150  # from the top of the page
BAND_COLOUR = "#c23b27"
EMBLEM_COLOUR = "#e2d0a6"

FIRST_ADVICE = ADVICE._replace(size=27)  # on an empty slip
BEST_RETURN = Style("number", 60, PROFIT)


class SlipPaper:
    """The sheet beside a betting table that lists the bets so far, with some advice and their totals."""

    def __init__(self, slip: Slip, title: str = "Betting Slip") -> None:
        self._slip = slip
        self._title = title
        self._ledger = Ledger(room=TOTALS.y - PAGE.y, heading="WOULD PAY")
        self._tickets_seen = slip.tickets

    def update(self) -> None:
        """If the bets have changed, turn to the page that has the one that was changed last."""
        tickets = self._slip.tickets
        if tickets == self._tickets_seen:
            return
        self._tickets_seen = tickets
        changed = {index for index, ticket in enumerate(tickets) if ticket.offer in self._slip.target}
        rows = [row for row, entry in enumerate(_entries(tickets)) if changed & entry.ticket.lines.keys()]
        self._ledger.pager.reveal(rows[0] if rows else 0)

    def controls(self) -> list[Control]:
        """Return the arrows that turn the pages of bets, if there is more than one."""
        return self._ledger.controls(PAGE, len(_entries(self._slip.tickets)))

    def draw(self, canvas: Canvas, wording: Wording, advice: Sequence[str], emblem: str) -> None:
        """`advice` is printed if there is room. `emblem` names the sprite that decorates an empty slip."""
        slip = self._slip
        page = self._ledger.pager.visible(len(_entries(slip.tickets)))
        looks = (self._title, slip.tickets, slip.purse_cents, slip.held_cents, page, wording.odds, emblem)
        words = (*wording.names, *advice)
        canvas.cached_with_ground(
            SHADOWED, (looks, words), partial(self._paint, canvas, wording, advice, emblem)
        )

    def _paint(self, canvas: Canvas, wording: Wording, advice: Sequence[str], emblem: str) -> None:
        entries = _entries(self._slip.tickets)
        draw_paper(canvas, PAPER, self._title, BAND_COLOUR)
        if entries:
            self._ledger.draw(canvas, PAGE, entries, wording)
            _draw_advice(canvas, advice, ADVICE, top=PAGE.y + self._ledger.height(len(entries)))
        else:
            canvas.icon(emblem, *EMBLEM_AT, size=3.4, tint=EMBLEM_COLOUR)
            _draw_advice(canvas, advice, FIRST_ADVICE, top=PAGE.y + EMBLEM_ROOM)
        self._draw_totals(canvas)

    def _draw_totals(self, canvas: Canvas) -> None:
        slip = self._slip
        draw_perforation(canvas, PAGE, TOTALS.y)
        draw_row(canvas, "Total stake", dollars(slip.total_cents + slip.held_cents), STAKE_ROW)
        draw_row(canvas, "Left in purse", dollars(slip.spare_cents - slip.held_cents), PURSE_ROW)
        label = "Best return" if len(slip.tickets) > 1 else "A win pays"
        draw_row(canvas, label, dollars(slip.best_return_cents), RETURN_ROW, BEST_RETURN)


@lru_cache(1)
def _entries(tickets: tuple[Ticket, ...]) -> list[LedgerRow]:
    return [LedgerRow(group, group.best_pays_cents) for group in grouped(dict(enumerate(tickets)))]


def _draw_advice(canvas: Canvas, lines: Sequence[str], style: Style, top: float) -> None:
    """Centre the lines between `top` and the totals, or leave them out if they do not fit."""
    spare_height = TOTALS.y - top - LINE * len(lines)
    if spare_height <= 0:
        return
    first_y = top + spare_height / 2 + LINE / 2
    for number, line in enumerate(lines):
        canvas.text(line, PAGE.cx, first_y + number * LINE, style, align=CENTRE, room=PAGE.w)
