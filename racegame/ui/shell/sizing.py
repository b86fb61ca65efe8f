"""The window's size and full screen, as settings."""

from racegame.structs import replace
from racegame.ui.settings import Preferences
from racegame.ui.shell.display import Display

REST_SECONDS = 0.5  # that a window must keep a size for it to be remembered
RETURN_SECONDS = 1.0  # that a window manager may take to end full screen


class Sizing:
    """Shows the window as the settings say, and keeps in them the size that the player gives it."""

    def __init__(self, display: Display, preferences: Preferences) -> None:
        self._display, self._preferences = display, preferences
        display.show(preferences.now.window_size)
        self._seen, self._rested = display.size, 0.0
        # The first size that it rests at is not the player's: a window manager may have imposed it.
        self._settled: tuple[int, int] | None = None
        self._is_full, self._returning_for = False, 0.0
        self.follow_full_screen()

    def follow_full_screen(self) -> None:
        if self._preferences.now.full_screen != self._is_full:
            if not self._is_full and self._returning_for <= 0:
                self.remember()
                self._display.note_size()
            self._is_full, self._returning_for = not self._is_full, RETURN_SECONDS
            self._display.set_full_screen(self._is_full)

    def update(self, seconds: float) -> None:
        if self._is_full:
            return
        if self._returning_for > 0:
            # It comes back late, and at the wrong size if it was maximised or on the original pygame.
            self._returning_for -= seconds
            self._display.regain_size()
        else:
            size = self._display.size
            self._seen, self._rested = size, self._rested + seconds if size == self._seen else 0
            if self._rested >= REST_SECONDS:
                self.remember()
                self._settled = size

    def remember(self) -> None:
        if self._settled not in (None, self._seen):
            self._settled = self._seen
            self._preferences.change(replace(self._preferences.now, window_size=self._seen))
