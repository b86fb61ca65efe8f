"""How the chances swung during a race."""

from collections.abc import Mapping
from typing import NamedTuple

from racegame.games.registry import GAMES
from racegame.rounds.round import AnyRound
from racegame.sim.rules import Pick


class Swing(NamedTuple):
    chances: dict[Pick, list[float]]  # before the first turn, and after each
    winner: Pick

    @property
    def deciding_turn(self) -> int:
        """The turn from which the winner was odds-on, and stayed so."""
        return 1 + max(
            (turn for turn, chance in enumerate(self.chances[self.winner]) if chance <= 0.5), default=0
        )


def chances_now(played: AnyRound, tick: int) -> Mapping[Pick, float]:
    """Each runner's chance to win, once `tick` turns have been played."""
    rules, state = played.rules, played.states[tick]
    if outcome := rules.outcome(state):
        return {pick: float(pick == outcome[0]) for pick in rules.picks}
    return GAMES[rules.name].chances(rules, state)


def swing(played: AnyRound) -> Swing:
    winner = played.finish()[0]
    turns = [chances_now(played, tick) for tick in range(played.tick + 1)]
    return Swing({pick: [turn[pick] for turn in turns] for pick in played.rules.picks}, winner)
