"""Turns time into ticks. It changes when a round's turns run, never what they do."""

from collections.abc import Callable
from typing import Generic

from racegame.rounds.round import Round
from racegame.sim.horse_race import BETS_CLOSE, Race, Stride
from racegame.sim.ridden import RiddenRace
from racegame.sim.rules import Events, State

LONGEST_STEP = 0.1  # seconds; the rest of a stall is dropped, so nothing happens unseen


class Pacer(Generic[State, Events]):
    """Plays a round's turns as time passes.

    A turn is played as its tick begins, and the picture then moves from `before` to `after`.
    """

    def __init__(self, round_: Round[State, Events]) -> None:
        self.round = round_
        self.seconds = round_.rules.tick_seconds  # that the tick that is showing lasts
        self.progress = 1.0  # through it; this runs on past 1 after the last

    @property
    def before(self) -> State:
        return self.round.states[max(0, self.round.tick - 1)]

    @property
    def after(self) -> State:
        return self.round.state

    @property
    def is_done(self) -> bool:
        return self.round.is_over and self.progress >= 1

    @property
    def is_order_due(self) -> bool:
        """Whether the next turn cannot be played until the player has made a choice."""
        return False

    @property
    def is_waiting(self) -> bool:
        """Whether the turn that is showing has had its time, and is drawn out until an order is given."""
        return self.progress >= 1 and self.is_order_due

    def run(self, seconds: float) -> list[Events]:
        """Let game time pass. Returns the events of the turns that began."""
        self.progress += seconds / self.seconds
        begun = []
        while self.progress >= 1 and not self.round.is_over:
            if self.is_order_due:
                self.seconds *= self.progress
                self.progress = 1
                break
            begun.append(self.round.advance())
            length = self.time_turn()
            self.progress = (self.progress - 1) * (self.seconds / length)
            self.seconds = length
        return begun

    def time_turn(self) -> float:
        """Return how many seconds the turn that has just begun will last."""
        return self.seconds


class RacePacer(Pacer[Race, tuple[Stride, ...]]):
    """Times a horse race. Each turn is a move, and then a rest of as many seconds as `rest` returns.

    Every move in the straight is slower, so that the length of one does not tell that it is the last.
    """

    MOVE_SECONDS = 1.8
    STRAIGHT_SECONDS = 2.1
    BEFORE_A_CALL_SECONDS = 0.5  # of rest, in which the turn's dice are read before an order is asked for

    def __init__(
        self, round_: Round[Race, tuple[Stride, ...]], rest: Callable[[], float] = lambda: 0
    ) -> None:
        super().__init__(round_)
        self.move_seconds = self.seconds  # of the turn that is showing
        self._rest = rest

    @property
    def is_order_due(self) -> bool:
        rules = self.round.rules
        return isinstance(rules, RiddenRace) and rules.call_due(self.after) is not None

    def time_turn(self) -> float:
        self.move_seconds = self.time_move()
        if self.is_order_due:
            return self.move_seconds + self.BEFORE_A_CALL_SECONDS
        return self.move_seconds + self._rest()

    def time_move(self) -> float:
        """Return how many seconds the horses take to act out the turn that has just begun."""
        return self.STRAIGHT_SECONDS if self.before.lead > BETS_CLOSE else self.MOVE_SECONDS


class StretchedPacer(RacePacer):
    """Makes a race last about `total` seconds. It never looks ahead: the leader's distance is its clock."""

    USUAL_LEAD = 95  # the leader's distance before the last turn
    SHORTEST_LAST_TURN = 2.1  # seconds
    USUAL_LAST_TURN = 3.0
    LONGEST_LAST_TURN = 5.0
    MOST_TURNS = 30  # no turn is shorter than the total shared among this many

    def __init__(self, round_: Round[Race, tuple[Stride, ...]], total: float) -> None:
        super().__init__(round_)
        self._total = total
        self._elapsed = self._due()

    def time_move(self) -> float:
        if self.round.is_over:
            left = self._total - self._elapsed
            return max(self.SHORTEST_LAST_TURN, min(self.LONGEST_LAST_TURN, left))
        shortest = max(self.round.rules.tick_seconds, self._total / self.MOST_TURNS)
        length = max(shortest, self._due() - self._elapsed)
        self._elapsed += length
        return length

    def _due(self) -> float:
        """Return how many seconds should have passed by the time the leader is where it is."""
        return (self._total - self.USUAL_LAST_TURN) * self.after.lead / self.USUAL_LEAD
