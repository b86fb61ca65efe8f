"""Which turn's prices the player was looking at when they pressed."""

from racegame.rounds.round import AnyRound

REACTION_SECONDS = 0.12


class SeenTick:
    """The round's tick, delayed by the time that a player takes to react.

    A press just after the prices change was meant for the old ones, so it still carries their tick.
    """

    def __init__(self, round_: AnyRound) -> None:
        self._round = round_
        self.tick = round_.tick
        self._unseen_seconds = 0.0

    def update(self, seconds: float, is_held: bool) -> None:
        if self.tick != self._round.tick:
            self._unseen_seconds += seconds
        if is_held or self._unseen_seconds > REACTION_SECONDS:
            self.tick = self._round.tick
            self._unseen_seconds = 0
