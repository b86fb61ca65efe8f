"""The window's size, full screen and the Picture, as settings."""

from racegame.structs import replace
from racegame.ui.settings import Preferences
from racegame.ui.shell.display import Display

REST_SECONDS = 0.5  # that a window must keep a size for it to be remembered
RETURN_SECONDS = 1.0  # that a window manager may take to end full screen


class Sizing:
    """Shows the window as the settings say, and keeps in them the size that the player gives it."""

    def __init__(self, display: Display, preferences: Preferences) -> None:
        self._display = display
        self._preferences = preferences
        display.picture = preferences.picture
        display.show(preferences.now.window_size)
        self._seen_size = display.size
        self._rested_for = 0.0
        # The first size that it rests at is not the player's: a window manager may have imposed it.
        self._settled_size: tuple[int, int] | None = None
        self._is_full = False
        self._returning_for = 0.0
        self.follow_full_screen()

    def follow_full_screen(self) -> None:
        """Enter or leave full screen, if the setting has changed."""
        wants_full = self._preferences.now.full_screen
        if wants_full == self._is_full:
            return
        if wants_full and self._returning_for <= 0:
            self.remember()
            self._display.note_size()
        self._is_full = wants_full
        self._returning_for = RETURN_SECONDS
        self._display.set_full_screen(wants_full)

    def update(self, seconds: float) -> None:
        """Let time pass, and remember a size that the window has rested at."""
        self._display.picture = self._preferences.picture
        if self._is_full:
            return
        if self._returning_for > 0:
            # It comes back late, and at the wrong size if it was maximised or on the original pygame.
            self._returning_for -= seconds
            self._display.regain_size()
            return
        size = self._display.size
        self._rested_for = self._rested_for + seconds if size == self._seen_size else 0
        self._seen_size = size
        if self._rested_for >= REST_SECONDS:
            self.remember()
            self._settled_size = size

    def remember(self) -> None:
        """Put the window's size in the settings now, if the player has changed it."""
        if self._settled_size is not None and self._settled_size != self._seen_size:
            self._settled_size = self._seen_size
            self._preferences.change(replace(self._preferences.now, window_size=self._seen_size))
