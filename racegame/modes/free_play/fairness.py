"""What was rolled against what was expected, and whether the gap is ordinary luck."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from racegame.errors import BadInput
from racegame.games.registry import GAMES
from racegame.rounds.round import AnyRound
from racegame.sim.dice_duel import PIPS, RESULTS, DiceDuel
from racegame.sim.horse_race import LANES, OFFSETS, HorseRace
from racegame.sim.rules import Pick
from racegame.sim.tortoise_hare import ANIMALS, MOVES, TortoiseHare
from racegame.words import plural

# What is counted, and the ways that each can fall, in the order that they are saved.
TRIALS: dict[str, tuple[Pick, ...]] = {
    "faces": tuple(PIPS),
    "events": tuple(OFFSETS),
    "lanes": LANES,
    "duels": RESULTS,
    **{animal: tuple(move.name for move in MOVES[animal]) for animal in ANIMALS},
}
LEAST_EXPECTED = 5  # of each way, below which the chi-squared test is not to be trusted
UNUSUAL = 0.01
VERY_UNUSUAL = 0.0001
# Every look at the charts is another chance to be unlucky. This share of players sees an odd verdict
# on at least one chart if they look after each of LOOKS races. A test checks it by simulation.
EVER_UNUSUAL = Fraction(2, 5)
LOOKS = 1000
MOST = 10**15


class Counts(Struct, frozen=True):
    """How often something random has fallen each way, beside how often it was expected to."""

    seen: tuple[Annotated[int, Meta(ge=0, le=MOST)], ...]
    expected: tuple[Annotated[float, Meta(ge=0, le=MOST)], ...]  # the sum of each way's exact chances

    def __post_init__(self) -> None:
        has_same_ways = len(self.seen) == len(self.expected)
        has_same_total = math.isclose(self.total, sum(self.expected), rel_tol=1e-6)
        if not (has_same_ways and has_same_total):
            raise BadInput("what was rolled and what was expected do not add up alike")

    @property
    def total(self) -> int:
        return sum(self.seen)

    @property
    def luck(self) -> float | None:
        """How often fair dice stray at least this far, by Pearson's test. None if it is too early to say."""
        if min(self.expected) < LEAST_EXPECTED:
            return None
        gap = sum((seen - due) ** 2 / due for seen, due in zip(self.seen, self.expected, strict=True))
        return chi_squared_tail(gap, len(self.seen) - 1)


class Finding(NamedTuple):
    """What the player is told about one chart of counts."""

    verdict: str
    reason: str
    is_odd: bool = False


def finding(counts: Counts) -> Finding:
    """Judge whether the gap between what was seen and what was expected is ordinary luck."""
    luck = counts.luck
    if luck is None:
        return Finding("Too few to judge", f"Each bar needs {LEAST_EXPECTED} or more expected. Play on.")
    if luck >= UNUSUAL:
        times = min(99, round(100 * luck))
        return Finding("Ordinary luck", f"Fair dice stray this far {times} {plural('time', times)} in 100.")
    if luck >= VERY_UNUSUAL:
        return Finding(
            "Unusual luck", f"Fair dice stray this far 1 time in {round(1 / luck):,}.", is_odd=True
        )
    return Finding(
        "Hard to put down to luck", f"That is rarer than 1 time in {1 / VERY_UNUSUAL:,.0f}.", is_odd=True
    )


def chi_squared_tail(value: float, freedom: int) -> float:
    """Return the chance that a chi-squared variable is at least that value.

    This is the closed form for whole degrees of freedom, which spares a dependency on scipy.
    """
    half = value / 2
    is_odd = freedom % 2 == 1
    first_power = 0.5 if is_odd else 0.0
    powers = (first_power + step for step in range(freedom // 2))
    series = math.exp(-half) * sum(half**power / math.gamma(power + 1) for power in powers)
    return math.erfc(math.sqrt(half)) + series if is_odd else series


def counts_of(rolled: Mapping[str, Counts], trial: str) -> Counts:
    """Return a trial's counts, which are all zero if it has never been made."""
    if trial in rolled:
        return rolled[trial]
    ways = len(TRIALS[trial])
    return Counts(seen=(0,) * ways, expected=(0.0,) * ways)


def counted(rolled: Mapping[str, Counts], played: AnyRound) -> dict[str, Counts]:
    """Return the counts with all the rolls of a finished round added."""
    totals = dict(rolled)
    for trial, results, weights in _trials(played):
        before = counts_of(totals, trial)
        seen = Counter(results)
        share = len(results) / sum(weights.values())
        ways = TRIALS[trial]
        totals[trial] = Counts(
            tuple(count + seen[way] for count, way in zip(before.seen, ways, strict=True)),
            tuple(due + share * weights[way] for due, way in zip(before.expected, ways, strict=True)),
        )
    return totals


def _trials(played: AnyRound) -> Iterator[tuple[str, list[Pick], Mapping[Pick, float]]]:
    """Yield each trial in a round: its name, how it fell each time, and the weight of each way."""
    winner = played.finish()[0]
    rules = played.rules
    turns = played.turns
    even: Mapping[Pick, float] = dict.fromkeys(PIPS, 1)
    if isinstance(rules, HorseRace):
        yield "faces", [face for turn in turns for stride in turn for face in stride.dice], even
        for index, die in enumerate(rules.dice):
            yield "events", [turn[index].event for turn in turns], dict[Pick, float](die.counts().items())
        is_classic = rules == HorseRace()
        chances = even if is_classic else GAMES[rules.name].chances(rules, rules.start())
        yield "lanes", [winner], chances
    elif isinstance(rules, DiceDuel):
        yield "faces", [face for hand in turns[0] for face in hand], even
        yield "duels", [winner], GAMES[rules.name].chances(rules, rules.start())
    elif isinstance(rules, TortoiseHare):
        for index, animal in enumerate(ANIMALS):
            weights: Mapping[Pick, float] = {move.name: move.weight for move in MOVES[animal]}
            yield animal, [turn.moves[index].name for turn in turns], weights
