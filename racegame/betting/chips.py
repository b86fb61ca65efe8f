"""The chips that a purse is offered, and how an amount is stacked in them."""

from functools import lru_cache

from racegame.betting.money import DOLLAR

_IN_EACH_THOUSAND = (1, 5, 25, 100, 500)
BASIC = tuple(value * DOLLAR for value in _IN_EACH_THOUSAND[:4])
FIRST_CHOSEN = 5 * DOLLAR


def denominations(up_to_cents: int) -> list[int]:
    """Return the chips of $1, 5, 25, 100, 500, 1K, 5K and so on, as far as the amount reaches."""
    found = []
    scale = DOLLAR
    while scale <= up_to_cents:
        found += [value * scale for value in _IN_EACH_THOUSAND if value * scale <= up_to_cents]
        scale *= 1000
    return found


@lru_cache(8)
def tray(purse_cents: int) -> tuple[int, ...]:
    """Return the four basic chips, and the two largest others that the purse can cover."""
    larger = denominations(purse_cents)[len(BASIC) :]
    return (*BASIC, *larger[-2:])


@lru_cache(8)
def usable(offered: tuple[int, ...], chosen_cents: int, spare_cents: int) -> int:
    """Return the chosen chip, or the largest below it that can still be paid for."""
    return max((chip for chip in offered if chip <= min(chosen_cents, spare_cents)), default=offered[0])


def make_change(cents: int) -> tuple[int, ...]:
    """Return an amount in the fewest chips, largest first. Odd cents ride on the first."""
    pile: list[int] = []
    for value in reversed(denominations(cents)):
        count, cents = divmod(cents, value)
        pile += [value] * count
    return (pile[0] + cents, *pile[1:]) if pile else ()
