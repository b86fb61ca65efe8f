"""Random draws that are the same on every computer and in every release.

Python and numpy do not promise that their generators stay the same, so each draw is a hash of a
seed, a stream's name and a tick. Round codes depend on these values: never change them.
"""

import hashlib
import itertools
import secrets
from collections.abc import Iterator

SEED_BYTES = 7
SEEDS: int = 1 << 8 * SEED_BYTES


def draw(seed: int, stream: str, tick: int, sides: int) -> int:
    """Return a number in range(sides). Give each draw within a tick a stream of its own."""
    digest = hashlib.sha256(f"{seed}/{stream}/{tick}".encode()).digest()
    return int.from_bytes(digest, "big") % sides


def two_dice(seed: int, stream: str, tick: int) -> tuple[int, int]:
    first, second = divmod(draw(seed, stream, tick, sides=36), 6)
    return first + 1, second + 1


def round_seeds(game: str, seed: int | None) -> Iterator[int]:
    """Yield seeds for one round after another, none of which gives away the next."""
    for number in itertools.count():
        yield secrets.randbelow(SEEDS) if seed is None else draw(seed, f"rounds/{game}", number, SEEDS)
