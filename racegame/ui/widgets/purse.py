"""The purse, which counts up to a win."""

from racegame.artspec.theme import GOLD, NIGHT, SAGE
from racegame.betting.money import DOLLAR, dollars
from racegame.ui.audio import Audio
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.easing import ease_out, ramp
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.chips import draw_lying

BOX = Box(1570, 18, 310, 76)
PILE_DOLLARS = (25, 5, 100)  # the chips in the little pile that decorates it, from the bottom up
PILE_X = 46  # from the left
PILE_DROP = 6  # from the middle to the bottom chip
PILE_STEP = 7
TEXT_MARGIN = 20  # on the right
HEADING_Y = 19  # from the top
AMOUNT_Y = 50
AMOUNT_LEFT = 84  # the amount is shrunk if it would reach further left than this

COUNT_FROM = 0.35  # the seconds at which the count starts
COUNT_UNTIL = 1.35  # and at which it ends
TICKS = 14  # the steps that it takes

DOLLAR_SIGN = Style("number", scale.SMALLER, NIGHT)
HEADING = Style("label", scale.TINY, SAGE, track=2)
AMOUNT = Style("number", 40, GOLD)


def draw_purse(canvas: Canvas, cents: int, box: Box = BOX) -> None:
    """Draw the panel that shows how much money the player has."""
    canvas.panel("panel", box)
    for level, chip in enumerate(PILE_DOLLARS):
        top = (box.x + PILE_X, box.cy + PILE_DROP - PILE_STEP * level)
        draw_lying(canvas, chip * DOLLAR, *top, size=0.68, turned=level)
    canvas.text("$", *top, DOLLAR_SIGN, CENTRE)
    right = box.right - TEXT_MARGIN
    room = box.w - (AMOUNT_LEFT + TEXT_MARGIN)
    canvas.text("PURSE", right, box.y + HEADING_Y, HEADING, RIGHT)
    canvas.text(dollars(cents), right, box.y + AMOUNT_Y, AMOUNT, align=RIGHT, room=room)


class CountingPurse:
    """An amount that climbs from one sum to another in about a second, with a click at each step."""

    def __init__(self, audio: Audio, from_cents: int, to_cents: int) -> None:
        self._audio = audio
        self._from_cents = from_cents
        self._to_cents = to_cents
        self._age = 0.0

    @property
    def cents(self) -> int:
        """The amount to show now. Once the count has begun, it goes up in whole dollars."""
        ticks = round(TICKS * ease_out(ramp(self._age, COUNT_FROM, COUNT_UNTIL)))
        cents_to_come = (self._to_cents - self._from_cents) * (TICKS - ticks) // TICKS
        if ticks > 0 and cents_to_come > DOLLAR:
            cents_to_come -= cents_to_come % DOLLAR
        return self._to_cents - cents_to_come

    def update(self, seconds: float) -> None:
        before = self.cents
        self._age += seconds
        if self.cents != before:
            self._audio.play("count", x=BOX.cx)

    def finish(self) -> None:
        """Jump to the final sum."""
        self._age = COUNT_UNTIL
