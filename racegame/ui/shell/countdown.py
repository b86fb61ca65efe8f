"""Timers that run on the frame loop's time."""

from collections.abc import Callable


class Countdown:
    """A timer that is either stopped, or running down to nothing."""

    def __init__(self, on_end: Callable[[], None] | None) -> None:
        self.is_running = False
        self._seconds_left = 0.0
        self._on_end = on_end

    def start(self, seconds: float) -> None:
        self.is_running = True
        self._seconds_left = seconds

    def stop(self) -> None:
        """Stop it early, without calling `on_end`."""
        self.is_running = False

    def advance(self, seconds: float) -> bool:
        """Let time pass for it. Returns whether that has made it run out."""
        if not self.is_running:
            return False
        self._seconds_left -= seconds
        if self._seconds_left > 0:
            return False
        self.is_running = False
        if self._on_end:
            self._on_end()
        return True


class Countdowns:
    """Makes timers, and lets time pass for all of them at once."""

    def __init__(self) -> None:
        self._all: list[Countdown] = []

    def new(self, on_end: Callable[[], None] | None = None) -> Countdown:
        """Return a timer that is stopped. `on_end` is called whenever it runs out."""
        countdown = Countdown(on_end)
        self._all.append(countdown)
        return countdown

    def advance(self, seconds: float) -> bool:
        """Returns whether any has run out."""
        any_ended = False
        for countdown in self._all:
            if countdown.advance(seconds):
                any_ended = True
        return any_ended
