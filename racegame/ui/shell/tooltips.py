"""The bubble beside a control, which gives a hint or says why something was refused."""

import math
from collections.abc import Callable

from racegame.errors import GameError
from racegame.ui.audio import Audio
from racegame.ui.control import WARNING_SECONDS, Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.shell.countdown import Countdowns
from racegame.ui.widgets.bubbles import tooltip

HINT_SECONDS = 0.45  # that the player must stay on a control before its hint shows


class Tooltips:
    """Decides which bubble shows, and for how long. A warning takes the place of any hint."""

    def __init__(self, audio: Audio, countdowns: Countdowns) -> None:
        self.warning: tuple[str, Box] | None = None  # its words, and what it points at
        self.follows_focus = False  # rather than the pointer, because the keyboard was used last
        self._audio = audio
        self._hint_delay = countdowns.new()
        self._warning_time = countdowns.new(on_end=self.clear_warning)

    def arrive_at(self, control: Control) -> None:
        """The pointer or the focus has come to a control. It ticks, and its hint shows after a moment."""
        self._hint_delay.start(HINT_SECONDS)
        self._audio.play("hover", x=control.box.cx)

    def hide_hint(self) -> None:
        """Show no hint until the next `arrive_at`."""
        self._hint_delay.start(math.inf)

    def warn(self, words: str, box: Box, seconds: float) -> None:
        self.warning = words, box
        self._warning_time.start(seconds)

    def clear_warning(self) -> None:
        self.warning = None

    def refuse(self, reason: str, box: Box, seconds: float = WARNING_SECONDS) -> None:
        """Show a warning, with the sound of a refusal."""
        self.warn(reason, box, seconds)
        self._audio.play("refuse", x=box.cx)

    def attempt(self, action: Callable[[], object], box: Box, seconds: float = WARNING_SECONDS) -> bool:
        """Call the action. If it raises GameError, show that as a refusal and return False."""
        try:
            action()
        except GameError as error:
            self.refuse(str(error), box, seconds)
            return False
        return True

    def draw(self, canvas: Canvas, control: Control | None) -> None:
        """Draw the warning if there is one, or else this control's hint if it is due."""
        if self.warning:
            tooltip(canvas, *self.warning, is_warning=True)
        elif control and not self._hint_delay.is_running:
            words = control.refusal or control.hint
            if words:
                tooltip(canvas, words, control.speaks_from or control.box)
