"""Pressing a control, whether with the mouse or with a key."""

from racegame.ui.audio import Audio
from racegame.ui.control import Control
from racegame.ui.shell.countdown import Countdowns
from racegame.ui.shell.text_entry import TextEntry
from racegame.ui.shell.tooltips import Tooltips
from racegame.ui.widgets.controls import TextField

KEY_PRESS_SECONDS = 0.1  # that a control looks pressed after its key


class Presses:
    """Knows which control is held down, and carries out what a control does."""

    def __init__(
        self, audio: Audio, tooltips: Tooltips, text_entry: TextEntry, countdowns: Countdowns
    ) -> None:
        self.held: Control | None = None  # as it was when pressed, so that a click means what was seen
        self._audio = audio
        self._tooltips = tooltips
        self._text_entry = text_entry
        self._key_press = countdowns.new(on_end=self.let_go)

    @property
    def is_click_unfinished(self) -> bool:
        """Whether a button of the mouse has gone down on a control, and has yet to come up."""
        return self.held is not None and not self._key_press.is_running

    def hold(self, control: Control) -> None:
        """Show the control as pressed until `let_go`."""
        self.held = control
        self._key_press.stop()

    def let_go(self) -> None:
        self.held = None

    def tap(self, control: Control) -> None:
        """Press the control as its key does: it acts at once, and springs back by itself."""
        self.held = control
        self._key_press.start(KEY_PRESS_SECONDS)
        self.play_sound(control)
        self.activate(control)

    def play_sound(self, control: Control) -> None:
        if control.sound and not control.refusal:
            self._audio.play(control.sound, x=control.box.cx)

    def activate(self, control: Control) -> None:
        """Do what the control is for, or say why that cannot be done."""
        spot = control.speaks_from or control.box
        if control.refusal:
            self._tooltips.refuse(control.refusal, spot, control.refusal_seconds)
            return
        is_done = self._tooltips.attempt(control.action, spot, control.refusal_seconds)
        if is_done and isinstance(control, TextField):
            self._text_entry.open(control)

    def undo(self, control: Control) -> None:
        """Take back what the control did, if it has a way to."""
        if control.undo:
            self._tooltips.attempt(control.undo, control.box)
