"""Prices, and the ladder that they are chosen from."""

from bisect import bisect_right
from fractions import Fraction
from functools import cache

from msgspec import Struct

from racegame.errors import BadInput

MOST_RETURNED = Fraction(98, 100)  # of each dollar staked, on average
LEAST_RETURNED = Fraction(88, 100)
LARGEST_TERM = 100_000  # as in the top rung, 100000/1

_RUNGS = """
    1/100 1/66 1/50 1/40 1/33 1/28 1/25 1/22 1/20 1/18 1/16 1/14 1/12 1/11 1/10 1/9 1/8 2/15 1/7 2/13 1/6
    2/11 1/5 2/9 1/4 2/7 3/10 1/3 4/11 2/5 4/9 1/2 8/15 4/7 8/13 4/6 8/11 4/5 5/6 10/11 1/1 11/10 6/5 5/4
    11/8 6/4 13/8 7/4 15/8 2/1 9/4 5/2 11/4 3/1 10/3 7/2 4/1 9/2 5/1 11/2 6/1 13/2 7/1 15/2 8/1 17/2 9/1
    10/1 11/1 12/1 13/1 14/1 15/1 16/1 17/1 18/1 20/1 22/1 24/1 25/1 27/1 28/1 30/1 33/1 36/1 40/1 44/1
    45/1 50/1 55/1 60/1 66/1 70/1 75/1 80/1 85/1 90/1 100/1 110/1 120/1 125/1 135/1 150/1 165/1 180/1
    200/1 220/1 225/1 250/1 275/1 300/1 330/1 360/1 400/1 440/1 480/1 500/1
"""
# Past 500/1, these figures times 10, 100 and 1,000: round steps of at most 10%.
_DECADE = (11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24, 26, 28, 30, 33, 36, 39, 42, 45, 48, 50)
_DECADE_END = (55, 60, 65, 70, 75, 80, 85, 90, 95, 100)


class Price(Struct, frozen=True, array_like=True):
    """Odds at which a win adds `wins` for every `per` staked. They keep their written form: 4/6, not 2/3."""

    wins: int
    per: int

    def __post_init__(self) -> None:
        if not (1 <= self.wins <= LARGEST_TERM and 1 <= self.per <= LARGEST_TERM):
            raise BadInput(f"each side of a price is from 1 to {LARGEST_TERM:,}")

    def __str__(self) -> str:
        return f"{self.wins}/{self.per}"

    @property
    def multiple(self) -> Fraction:
        """What a winning dollar returns, itself included."""
        return Fraction(self.wins, self.per) + 1

    def pays(self, stake_cents: int) -> int:
        """Return what a winning stake brings back, itself included, rounded down to the cent."""
        return stake_cents * (self.wins + self.per) // self.per


@cache
def ladder() -> tuple[Price, ...]:
    """Return every price that the house quotes, shortest first."""
    written = [Price(*map(int, rung.split("/"))) for rung in _RUNGS.split()]
    long = [figure * scale for scale in (10, 100, 1000) for figure in _DECADE + _DECADE_END]
    return (*written, *(Price(wins, 1) for wins in long if wins > written[-1].wins))


def price_for(chance: float | Fraction) -> Price | None:
    """Return the longest rung that gives back at most 98% on average.

    Returns None if there is none, or if it gives back under 88%.
    """
    ways, out_of = chance.as_integer_ratio()

    def excess(rung: Price, share: Fraction) -> int:
        """Return a number with the sign of chance × multiple − share, in integers since they are quick."""
        return ways * (rung.wins + rung.per) * share.denominator - share.numerator * out_of * rung.per

    rungs_within = bisect_right(ladder(), 0, key=lambda rung: excess(rung, MOST_RETURNED))
    if rungs_within == 0:
        return None
    longest = ladder()[rungs_within - 1]
    return longest if excess(longest, LEAST_RETURNED) >= 0 else None


def house_keeps(price: Price, chance: float) -> float:
    """Return the share of a stake that does not come back, on average."""
    return 1 - chance * price.multiple
