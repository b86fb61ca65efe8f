"""How the chances swung during a race."""

from collections.abc import Mapping
from typing import NamedTuple

from racegame.games.registry import GAMES
from racegame.rounds.round import AnyRound
from racegame.sim.rules import Pick


class Swing(NamedTuple):
    """Each runner's chance of winning at every turn of a finished race."""

    chances: dict[Pick, list[float]]  # before the first turn, and after each
    winner: Pick


def chances_now(played: AnyRound, tick: int) -> Mapping[Pick, float]:
    """Return each runner's chance to win, once `tick` turns have been played."""
    rules = played.rules
    state = played.states[tick]
    if outcome := rules.outcome(state):
        return {pick: 1.0 if pick == outcome[0] else 0.0 for pick in rules.picks}
    return GAMES[rules.name].chances(rules, state)


def swing(played: AnyRound) -> Swing:
    winner = played.finish()[0]
    turns = [chances_now(played, tick) for tick in range(played.tick + 1)]
    return Swing({pick: [turn[pick] for turn in turns] for pick in played.rules.picks}, winner)
