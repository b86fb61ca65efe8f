"""The purse, which counts up to a win."""

from racegame.artspec.theme import GOLD, NIGHT, SAGE
from racegame.betting.money import DOLLAR, dollars
from racegame.ui.audio import Audio
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.easing import ease_out, ramp
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.chips import draw_lying

BOX = Box(1570, 18, 310, 76)
COUNT_FROM, COUNT_UNTIL, TICKS = 0.35, 1.35, 14


def draw_purse(canvas: Canvas, cents: int, box: Box = BOX) -> None:
    canvas.panel("panel", box)
    for height, chip in enumerate((25, 5, 100)):
        draw_lying(canvas, chip * DOLLAR, box.x + 46, box.cy + 6 - 7 * height, 0.68, height)
    canvas.text("$", box.x + 46, box.cy - 8, Style("number", 20, NIGHT), CENTRE)
    canvas.text("PURSE", box.right - 20, box.y + 19, Style("label", 19, SAGE, 2), RIGHT)
    canvas.text(dollars(cents), box.right - 20, box.y + 50, Style("number", 40, GOLD), RIGHT, box.w - 104)


class CountingPurse:
    def __init__(self, audio: Audio, from_cents: int, to_cents: int) -> None:
        self._audio, self._from, self._to = audio, from_cents, to_cents
        self._age = 0.0

    @property
    def cents(self) -> int:
        """It counts in whole dollars."""
        left = (self._to - self._from) * (TICKS - self._ticks) // TICKS
        return self._to - (left - left % DOLLAR if self._ticks and left > DOLLAR else left)

    @property
    def _ticks(self) -> int:
        return round(TICKS * ease_out(ramp(self._age, COUNT_FROM, COUNT_UNTIL)))

    def update(self, seconds: float) -> None:
        before = self.cents
        self._age += seconds
        if self.cents != before:
            self._audio.play("count", x=BOX.cx)

    def finish(self) -> None:
        self._age = COUNT_UNTIL
