"""The end of the night as the room sees it. Void races and corrections are left to the books."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, MINT
from racegame.modes.host.pool import Account
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.show.ceremony import HEADING, LAST_WINNER, PADDING, PLAQUE, Ceremony
from racegame.ui.modes.host.show.crest import draw_crest, is_drawable
from racegame.ui.modes.host.show.fitting import Line, draw_notice
from racegame.ui.modes.host.show.room import Room, draw_last_winner
from racegame.ui.modes.host.show.winners import WinnersBoard
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env
from racegame.ui.widgets.celebration import shower
from racegame.ui.widgets.particles import EFFECTS

CREST_HEIGHT = 170
CREST_DROP = 12

THANKS = Style("title", 68, CREAM)
CLUB = Style("label", 50, GOLD)
CAPTION = Style("voice", 68, CREAM)
TOTAL = Style("number", 180, GOLD)
CAUSE = Style("voice", 60, MINT)
FAREWELL = Style("title", 110, GOLD)


class FinaleScene(Ceremony):
    """The total that was raised, and every winner. The last payout stays up for those who are queueing."""

    weather = "night"

    def __init__(self, env: Env, room: Room, steps: Steps, accounts: Sequence[Account]) -> None:
        super().__init__(env, room, steps)
        self._winners = WinnersBoard("Tonight’s winners", accounts)
        self._confetti = shower(env, 2, PLAQUE)
        self._age = 0.0
        env.audio.play("applause")

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), EFFECTS)

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._confetti.update(seconds)

    def is_moving(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)
        canvas.cached(HEADING, None, partial(self._paint_thanks, canvas))
        canvas.cached(PLAQUE, None, partial(self._paint_total, canvas))
        self._winners.draw(canvas, self._age)
        draw_last_winner(canvas, LAST_WINNER, self.room)

    def _paint_thanks(self, canvas: Canvas) -> None:
        club = self.room.terms.club
        lines = [Line("Thank you", THANKS, height=76), Line(f"from {club}" if club else "", CLUB, height=56)]
        canvas.panel("panel", HEADING)
        draw_notice(canvas, lines, HEADING.inset(*PADDING))

    def _paint_total(self, canvas: Canvas) -> None:
        """A night that has made a loss is not told so: that is for the treasurer."""
        terms = self.room.terms
        page = PLAQUE.inset(*PADDING)
        canvas.panel("panel", PLAQUE)
        if is_drawable(self.room.crest):
            draw_crest(canvas, page.top_part(CREST_HEIGHT).moved(0, CREST_DROP), self.room.crest)
            page = page.bottom_part(page.h - CREST_HEIGHT - CREST_DROP)
        if self.room.raised_cents > 0:
            lines = [
                Line("Together we raised", CAPTION, height=90),
                Line(terms.money(self.room.raised_cents), TOTAL, height=200),
                Line(f"for {terms.cause}" if terms.cause else "", CAUSE, height=150),
            ]
        else:
            lines = [Line("Good night, and safe home", FAREWELL, height=page.h)]
        draw_notice(canvas, lines, page)
