"""The countdown to the close of the betting."""

import math

from racegame.artspec.theme import CORAL, CREAM, GOLD, LOSS
from racegame.commentary.host import announcement
from racegame.ui.audio import Audio
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style

TICKING_SECONDS = 10
PADDING = 22
SIGN_RADIUS = 14

CAPTION = Style("label", scale.TITLE, CREAM, track=2)
CLOCK = Style("number", 330, GOLD)
LAST_SECONDS = Style("number", 400, CORAL)
SIGN = Style("number", 160, CREAM)


class ClosingCountdown:
    """Warns the room that selling is about to stop. It closes nothing, since counts come in after it."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._seconds_left: float | None = None  # until it is started

    @property
    def has_started(self) -> bool:
        return self._seconds_left is not None

    @property
    def has_rung(self) -> bool:
        return self._seconds_left == 0

    @property
    def is_running(self) -> bool:
        return self.has_started and not self.has_rung

    def start(self, seconds: int) -> None:
        self._seconds_left = seconds
        self._audio.say(announcement("closing"))

    def reset(self) -> None:
        self._seconds_left = None

    def ring(self) -> None:
        """Go to zero and ring the bell, unless it has been rung."""
        if not self.has_rung:
            self._seconds_left = 0
            self._audio.play("bell")
            self._audio.say(announcement("closed"))

    def update(self, seconds: float) -> None:
        if not self._seconds_left:
            return
        if seconds >= self._seconds_left:
            self.ring()
            return
        shown_before = self._shown
        self._seconds_left -= seconds
        if self._shown != shown_before and self._shown <= TICKING_SECONDS:
            self._audio.play("count")

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.cached(box, self._shown, lambda: self._paint(canvas, box))

    @property
    def _shown(self) -> int:
        return math.ceil(self._seconds_left or 0)

    def _paint(self, canvas: Canvas, box: Box) -> None:
        inside = box.inset(PADDING)
        if self.has_rung:
            canvas.fill(box, LOSS, SIGN_RADIUS)
            for words, row in zip(("NO MORE", "TICKETS"), inside.inset(0, PADDING).rows(1, 1), strict=True):
                canvas.text(words, *row.centre, SIGN, align=CENTRE, room=row.w)
            return
        caption, face = inside.rows(1, 5)
        canvas.panel("panel", box)
        canvas.text("BETTING CLOSES IN", *caption.centre, CAPTION, align=CENTRE, room=caption.w)
        if self._shown <= TICKING_SECONDS:
            canvas.text(str(self._shown), *face.centre, LAST_SECONDS, CENTRE)
        else:
            minutes, seconds = divmod(self._shown, 60)
            canvas.text(f"{minutes}:{seconds:02}", *face.centre, CLOCK, align=CENTRE, room=face.w)
