"""The dice duel's chances, by counting every throw."""

import itertools
from collections import Counter
from fractions import Fraction
from functools import cache

from racegame.sim.dice_duel import PIPS, RESULTS, Hand, Throw


@cache
def chances() -> dict[str, Fraction]:
    hands = [Hand(*dice) for dice in itertools.product(PIPS, repeat=2)]
    counts = Counter(Throw(player, house).result for player in hands for house in hands)
    return {result: Fraction(counts[result], counts.total()) for result in RESULTS}
