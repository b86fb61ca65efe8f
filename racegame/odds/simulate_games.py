"""Each game in bulk: tables filled in by the core's own rules, and the results read off the finishes."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from racegame.odds.simulate_engine import Positions, RunnerTable, draw_tickets, finishes, rows_for
from racegame.sim import dice_duel, horse_race, tortoise_hare
from racegame.sim.dice_duel import PIPS, Hand, Throw
from racegame.sim.horse_race import LANES, EventDie, Horse, HorseRace, Roll
from racegame.sim.tortoise_hare import ANIMALS, Squares

DICE = tuple(itertools.product(PIPS, PIPS))


class HorseRaces:
    """Plays horse races in bulk, and tallies the winning lanes.

    A horse's position is its distance times the number of rows, plus the row of its carry.
    """

    def __init__(self, rules: HorseRace) -> None:
        rolls = {die: _rolls(die) for die in set(rules.dice)}
        self._carries = _carries(set().union(*rolls.values()))
        self._rows = rows_for(len(self._carries))
        runners = {die: self._runner(rolls[die]) for die in rolls}
        self.runners = [runners[die] for die in rules.dice]

    def __call__(self, rounds: int, random: Generator) -> Counter[str]:
        wins: Counter[str] = Counter()
        for leaders, races in self.leaders(rounds, random).items():
            # The photo: each of these races goes to one of its leaders, all equally likely.
            shares = random.multinomial(races, [1 / len(leaders)] * len(leaders))
            wins.update({str(lane): int(share) for lane, share in zip(leaders, shares, strict=True)})
        return wins

    def leaders(self, rounds: int, random: Generator) -> dict[tuple[int, ...], int]:
        """How many races ended with each set of lanes level in front."""
        distances = _joined(finishes(self.runners, rounds, random)) // self._rows
        in_front = distances == distances.max(axis=0)
        bits = 1 << np.arange(len(LANES), dtype=np.uint8)
        sets = np.bincount((in_front * bits[:, None]).sum(axis=0, dtype=np.uint8))
        return {
            tuple(itertools.compress(LANES, bits & lanes)): int(sets[lanes]) for lanes in sets.nonzero()[0]
        }

    def _runner(self, rolls: list[Roll]) -> RunnerTable:
        gains = np.zeros((self._rows, len(rolls)), np.int64)
        for row, carry in enumerate(self._carries):
            # A stride is the same anywhere on the track, so those from 0 serve for every distance.
            strides = (horse_race.stride(Horse(0, carry), roll) for roll in rolls)
            gains[row] = [self._position(stride.distance, stride.carry) - row for stride in strides]
        return RunnerTable(gains, start=self._position(*Horse()), home=(horse_race.LENGTH + 1) * self._rows)

    def _position(self, distance: int, carry: int) -> int:
        return distance * self._rows + self._carries.index(carry)


class DiceDuels:
    """Plays duels in bulk, by drawing from the results of every possible throw."""

    def __init__(self) -> None:
        results = [Throw(Hand(*player), Hand(*house)).result for player in DICE for house in DICE]
        self._results = np.array(results)

    def __call__(self, rounds: int, random: Generator) -> Counter[str]:
        throws = np.bincount(draw_tickets(random, self._results.size, rounds), minlength=self._results.size)
        return Counter({result: int(throws[self._results == result].sum()) for result in dice_duel.RESULTS})


class TortoiseHareRaces:
    """Plays the animals' races in bulk, and tallies the results. An animal's position is its square."""

    def __init__(self) -> None:
        self.runners = [self._runner(animal) for animal in ANIMALS]

    def __call__(self, rounds: int, random: Generator) -> Counter[str]:
        squares = _joined(finishes(self.runners, rounds, random)).astype(np.intp)
        # The core judges each pair of final squares once, however many races ended on it.
        width = int(squares.max()) + 1
        pairs = np.bincount(squares[0] * width + squares[1])
        results: Counter[str] = Counter()
        for pair in pairs.nonzero()[0].tolist():
            results[str(Squares(*divmod(pair, width)).result)] += int(pairs[pair])
        return results

    @staticmethod
    def _runner(animal: str) -> RunnerTable:
        moves = [move for move in tortoise_hare.MOVES[animal] for _ in range(move.weight)]
        squares = range(rows_for(tortoise_hare.FINISH))
        gains = [[tortoise_hare.moved(square, move) - square for move in moves] for square in squares]
        return RunnerTable(np.array(gains), start=tortoise_hare.START, home=tortoise_hare.FINISH)


def _rolls(die: EventDie) -> list[Roll]:
    """The shortest list in which every roll appears in proportion to its chance."""
    offsets = {event: choices or (None,) for event, choices in horse_race.OFFSETS.items()}
    share = math.lcm(*map(len, offsets.values()))  # of one face, to be split evenly among its offsets
    weights: Counter[tuple[str, int | None]] = Counter()
    for event in die.faces():
        for offset in offsets[event]:
            weights[event, offset] += share // len(offsets[event])
    common = math.gcd(*weights.values())
    return [
        Roll(event, offset, dice)
        for (event, offset), weight in weights.items()
        for dice in DICE * (weight // common)
    ]


def _carries(rolls: set[Roll]) -> list[int]:
    """Every carry that those rolls can lead to."""
    carries = [Horse().carry]
    for carry in carries:  # it grows until nothing new turns up
        carries += sorted({horse_race.stride(Horse(0, carry), roll).carry for roll in rolls} - set(carries))
    return carries


def _joined(turns: Iterable[list[Positions]]) -> Positions:
    """At [runner, race]: where it stood when that race ended."""
    return np.concatenate(list(turns), axis=1)
