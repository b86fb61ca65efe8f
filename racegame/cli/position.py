"""The position that `--at` and `--offsets` describe. Each BadInput names the argument at fault.

Any runner can stand still or gain a single unit in a turn, and a horse can be left with any carry
without moving. So a position can occur whenever each of its numbers can.
"""

from collections.abc import Sequence

from racegame.errors import BadInput
from racegame.odds.lone_horse import CARRIES
from racegame.sim.horse_race import LANES, LENGTH, Horse, Race
from racegame.sim.tortoise_hare import ANIMALS, FINISH, START, Squares


def race_at(distances: Sequence[int] | None, carries: Sequence[int] | None) -> Race:
    """Return the race with those distances and carries. Any that are not given are those of the start."""
    zeros = [0] * len(LANES)
    distances = distances or zeros
    carries = carries or zeros
    _check_count("--at", distances, len(LANES), "distances, one for each horse")
    _check_count("--offsets", carries, len(LANES), "offsets, one for each horse")
    for lane, distance, carry in zip(LANES, distances, carries, strict=True):
        if distance < 0:
            raise BadInput(f"argument --at: horse {lane} cannot be at {distance}: no horse moves back from 0")
        if distance > LENGTH:
            raise BadInput(f"argument --at: the race is over: horse {lane} at {distance} is past {LENGTH}")
        if carry not in CARRIES:
            limits = f"a carried offset is from {CARRIES[0]} to {CARRIES[-1]}"
            raise BadInput(f"argument --offsets: horse {lane} cannot carry {carry}: {limits}")
    return Race(tuple(map(Horse, distances, carries)))


def squares_at(squares: Sequence[int] | None) -> Squares:
    """Return the animals on those squares, or at the start if none are given."""
    squares = squares or Squares()
    _check_count("--at", squares, len(ANIMALS), "squares, the tortoise's and the hare's")
    for animal, square in zip(ANIMALS, squares, strict=True):
        if square < START:
            raise BadInput(f"argument --at: the {animal} cannot be on {square}: the first square is {START}")
        if square >= FINISH:
            raise BadInput(f"argument --at: the race is over: the {animal} on {square} has reached {FINISH}")
    return Squares(*squares)


def _check_count(argument: str, numbers: Sequence[int], count: int, what: str) -> None:
    if len(numbers) != count:
        raise BadInput(f"argument {argument}: expected {count} {what}, not {len(numbers)}")
