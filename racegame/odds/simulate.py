"""Plays rounds in bulk and tallies their results: a check on the exact chances that shares only the rules."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeAlias

from numpy.random import SFC64, Generator

from racegame.errors import BadInput
from racegame.odds.simulate_games import DiceDuels, HorseRaces, TortoiseHareRaces
from racegame.sim.dice_duel import DiceDuel
from racegame.sim.horse_race import HorseRace
from racegame.sim.tortoise_hare import TortoiseHare

Simulator: TypeAlias = Callable[[int, Generator], Counter[str]]

BATCH = 1 << 17  # rounds: enough to hide the cost of a numpy call, and few enough to stay in the cache

_SIMULATORS: dict[str, Callable[[], Simulator]] = {
    HorseRace.name: lambda: HorseRaces(HorseRace()),
    DiceDuel.name: DiceDuels,
    TortoiseHare.name: TortoiseHareRaces,
}


def batches(game: str, rounds: int, seed: int | None) -> Iterator[Counter[str]]:
    """The tally of one batch after another, by winning lane or by result, until `rounds` are played.

    The tables are built by this call and the rounds are played by iterating, so each can be timed alone.
    """
    if game not in _SIMULATORS:
        raise BadInput(f"the games are {', '.join(_SIMULATORS)}, not {game!r}")
    play = _SIMULATORS[game]()
    # numpy takes no negative seed, so the sign is a word of its own.
    random = Generator(SFC64(None if seed is None else [int(seed < 0), abs(seed)]))
    return (play(min(BATCH, rounds - played), random) for played in range(0, rounds, BATCH))
