"""Turns time into ticks. It changes when a round's turns run, never what they do."""

from typing import Generic

from racegame.modes.round import Round
from racegame.sim.rules import Events, State

LONGEST_STEP = 0.1  # seconds; the rest of a stall is dropped, so nothing happens unseen


class Pacer(Generic[State, Events]):
    """A turn is played as its tick begins, and the picture then moves from `before` to `after`."""

    def __init__(self, round_: Round[State, Events]) -> None:
        self.round = round_
        self.progress = 1.0  # through the tick that is showing; it runs on past 1 after the last

    @property
    def before(self) -> State:
        return self.round.states[max(0, self.round.tick - 1)]

    @property
    def after(self) -> State:
        return self.round.state

    @property
    def is_done(self) -> bool:
        return self.round.is_over and self.progress >= 1

    def run(self, seconds: float) -> list[Events]:
        """Let game time pass. Returns the events of the turns that began."""
        self.progress += seconds / self.round.rules.tick_seconds
        begun = []
        while self.progress >= 1 and not self.round.is_over:
            self.progress -= 1
            begun.append(self.round.advance())
        return begun
