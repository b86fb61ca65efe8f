"""Figures that a host types as sums, such as two sellers' counts or a second bucket from the raffle."""

from collections.abc import Callable

from racegame.betting.amounts import LONGEST_AMOUNT
from racegame.errors import BadInput

FULL_WIDTH_PLUS = "\uff0b"


def read_sum(text: str, read_figure: Callable[[str], int], so_far: int | None) -> int:
    """Read "21", or "12+9". "+9" adds to the figure so far, and is refused if there is none."""
    if len(text) > LONGEST_AMOUNT:
        raise BadInput(f"That is too long: {LONGEST_AMOUNT} characters at most.")
    first, *others = text.replace(FULL_WIDTH_PLUS, "+").split("+")
    if not all(part.strip() for part in others):
        raise BadInput("A number must follow each plus sign, as in 12+9.")
    added = sum(map(read_figure, others))
    if first.strip() or not others:
        return read_figure(first) + added
    if so_far is None:
        raise BadInput("There is no figure here to add to. Type the whole of it.")
    return so_far + added
