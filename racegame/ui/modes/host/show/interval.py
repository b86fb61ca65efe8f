"""The interval: how long is left of it, how the night stands, and what comes next."""

import math
from collections.abc import Sequence
from functools import partial
from time import monotonic

from racegame.artspec.theme import CREAM, GOLD, MINT, SAGE
from racegame.modes.host.pool import Account
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.modes.host.show.ceremony import HEADING, LAST_WINNER, PADDING, PLAQUE, Ceremony
from racegame.ui.modes.host.show.fitting import Line, draw_notice
from racegame.ui.modes.host.show.room import Room, draw_last_winner
from racegame.ui.modes.host.show.winners import WinnersBoard
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env

NEXT = Style("number", 52, GOLD, track=1)
NEXT_TITLE = Style("title", 64, CREAM)
TITLE = Style("title", 110, CREAM)
CLOCK = Style("number", 200, GOLD)
SUMMONS = Style("number", 92, GOLD)
CAPTION = Style("label", 54, SAGE, track=1.5)
RAISED = Style("number", 124, MINT)


class IntervalClock:
    """Times the interval by the computer's clock, so that it runs on while the host is in the books."""

    def __init__(self) -> None:
        self._began: float | None = None

    def reset(self) -> None:
        self._began = None

    def seconds_gone(self) -> int:
        """Return the whole seconds since it was first asked, after any reset."""
        if self._began is None:
            self._began = monotonic()
        return math.floor(monotonic() - self._began)


class IntervalScene(Ceremony):
    """Counts the interval down, and then calls the guests back. Only the host ends it."""

    def __init__(
        self,
        env: Env,
        room: Room,
        steps: Steps,
        accounts: Sequence[Account],
        coming: Bill,
        clock: IntervalClock,
    ) -> None:
        super().__init__(env, room, steps)
        self._winners = WinnersBoard("The winners so far", accounts)
        self._coming = coming
        self._clock = clock
        self._seconds_gone = clock.seconds_gone()  # as the screen has it

    def update(self, seconds: float) -> None:
        self._seconds_gone = self._clock.seconds_gone()

    def is_moving(self) -> bool:
        return self._seconds_gone != self._clock.seconds_gone()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        seconds_left = max(0, 60 * self.room.terms.interval_minutes - self._seconds_gone)
        canvas.cached(HEADING, None, partial(self._paint_what_is_next, canvas))
        canvas.cached(PLAQUE, seconds_left, partial(self._paint_plaque, canvas, seconds_left))
        self._winners.draw(canvas, self._seconds_gone)
        draw_last_winner(canvas, LAST_WINNER, self.room)

    def _paint_what_is_next(self, canvas: Canvas) -> None:
        bill = self._coming
        auction = ", an auction" if bill.race.is_auction else ""
        lines = [
            Line(f"Next: {bill.heading}{auction}".upper(), NEXT, height=58),
            Line(bill.title, NEXT_TITLE, height=72),
        ]
        canvas.panel("panel", HEADING)
        draw_notice(canvas, lines, HEADING.inset(*PADDING))

    def _paint_plaque(self, canvas: Canvas, seconds_left: int) -> None:
        lines = [Line("Interval", TITLE, height=130)]
        if seconds_left:
            minutes, seconds = divmod(seconds_left, 60)
            lines.append(Line(f"{minutes}:{seconds:02}", CLOCK, height=220))
        else:
            lines.append(Line("Please take your seats", SUMMONS, height=220))
        if self.room.raised_cents > 0:
            lines.append(Line("RAISED SO FAR", CAPTION, height=64))
            lines.append(Line(self.room.terms.money(self.room.raised_cents), RAISED, height=136))
        canvas.panel("panel", PLAQUE)
        draw_notice(canvas, lines, PLAQUE.inset(*PADDING))
