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
    """Return the selections that the picked horses make, which is none until enough are picked.

    A box is every way of choosing from them.
    """
    horses = EXOTICS[kind]
    if kind == "quinella" and (boxed or len(picks) == horses):
        return list(itertools.combinations(sorted(picks), horses))
    if boxed:
        return list(itertools.permutations(sorted(picks), horses))
    return [tuple(picks)] if len(picks) == horses else []


def picked(kind: str, picks: Sequence[int], lane: int, boxed: bool) -> list[int]:
    """Return the picks after a click on a horse.

    A click unpicks a horse that is picked, and starts afresh once the bet is full.
    """
    if lane in picks:
        return [pick for pick in picks if pick != lane]
    return [*picks, lane] if boxed or len(picks) < EXOTICS[kind] else [lane]
