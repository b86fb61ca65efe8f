"""The kinds of bet in words, and the lines that picked horses make."""

import itertools
from collections.abc import Sequence

from racegame.betting.tickets import Selection

MEANINGS = {
    "win": "first",
    "place": "top two",
    "show": "top three",
    "exacta": "the first two, in order",
    "quinella": "the first two, in any order",
    "trifecta": "the first three, in order",
}
EXOTICS = {"exacta": 2, "quinella": 2, "trifecta": 3}  # and how many horses each names


def lines(kind: str, picks: Sequence[int], boxed: bool) -> list[Selection]:
    """Empty until enough are picked. A box is every way of choosing from them."""
    horses = EXOTICS[kind]
    chosen = sorted(picks) if boxed or kind == "quinella" else picks
    if not boxed:
        return [tuple(chosen)] if len(chosen) == horses else []
    return list((itertools.combinations if kind == "quinella" else itertools.permutations)(chosen, horses))


def picked(kind: str, picks: Sequence[int], lane: int, boxed: bool) -> list[int]:
    """After a click on a horse, which unpicks a picked one, and starts afresh once the bet is full."""
    if lane in picks:
        return [pick for pick in picks if pick != lane]
    return [*picks, lane] if boxed or len(picks) < EXOTICS[kind] else [lane]
