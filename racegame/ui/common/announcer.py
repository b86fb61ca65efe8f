"""Decides which of a race's lines are spoken aloud, and when. Lines never queue."""

from enum import Enum, auto
from typing import NamedTuple

from racegame.commentary.clips import Utterance
from racegame.ui.audio import Audio


class Weight(Enum):
    """How much a line matters to somebody who is only listening."""

    REMARK = auto()
    NEWS = auto()  # a new leader, or that the race is waiting for an order
    CUTS_IN = auto()  # the off, a photograph and the winner, which wait for nothing


# The real seconds for which a line may wait for the voice to be free, after which it is stale.
PATIENCE = {Weight.REMARK: 0.6, Weight.NEWS: 2.0}
# The fastest that a race may be shown for a line to be spoken. Faster, it would be untrue before it was over.
FASTEST = {Weight.REMARK: 1, Weight.NEWS: 2}


class Spoken(NamedTuple):
    """A line that is true now, and might be spoken."""

    occasion: object  # which tells it from another time that the same words came up
    utterance: Utterance
    weight: Weight


class Announcer:
    """Is offered the line that is true in each frame, and speaks it once if the voice is free in time."""

    def __init__(self, audio: Audio) -> None:
        self.last_spoken: object = None  # the occasion of the line that was last begun
        self._audio = audio
        self._occasion: object = None  # of the line that is on offer
        self._waited = 0.0

    def offer(self, line: Spoken | None, seconds: float, speed: int) -> None:
        """Let real time pass, with this as the line to speak, or with none."""
        occasion = line.occasion if line else None
        self._waited = self._waited + seconds if occasion == self._occasion else 0
        self._occasion = occasion
        if line and line.utterance and occasion != self.last_spoken and self._is_due(line.weight, speed):
            self.last_spoken = occasion
            self._audio.say(line.utterance)

    def _is_due(self, weight: Weight, speed: int) -> bool:
        if weight is Weight.CUTS_IN:
            return True
        return speed <= FASTEST[weight] and self._waited <= PATIENCE[weight] and not self._audio.is_speaking
