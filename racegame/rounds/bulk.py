"""Plays many rounds of any game, and tallies their results. It imports numpy, which is slow."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from numpy.random import Generator

from racegame.games.registry import game_called
from racegame.odds import simulate
from racegame.rounds.round import Round
from racegame.sim.draws import SEEDS
from racegame.sim.rules import AnyRules

SLOW_BATCH = 1000  # rounds that are played one at a time between two reports of progress


def batches(game_name: str, rounds: int, seed: int | None) -> Iterator[Counter[str]]:
    """Return the tally of one batch after another, by winning lane or by result, until all are played.

    Any tables are built by this call and the rounds are played by iterating, so each can be timed alone.
    """
    game = game_called(game_name)
    if game.simulator:
        return simulate.batches(game.simulator(), rounds, seed)
    return simulate.batches(partial(_one_at_a_time, game.rules), rounds, seed, batch_size=SLOW_BATCH)


def _one_at_a_time(rules: AnyRules, rounds: int, random: Generator) -> Counter[str]:
    seeds = random.integers(SEEDS, size=rounds).tolist()
    return Counter(str(Round(rules, seed).finish()[0]) for seed in seeds)
