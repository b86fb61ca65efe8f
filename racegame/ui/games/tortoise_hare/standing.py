"""What the map at the foot of the meadow says of each animal. No pygame.

The rules have every turn shown on a drawn track, so in a stretch the map still goes through them all.
"""

from typing import NamedTuple

from racegame.sim.tortoise_hare import ANIMALS, FINISH, START
from racegame.ui.games.tortoise_hare.beats import could_finish
from racegame.ui.games.tortoise_hare.camera import LANDED, SETS_OFF, square_at
from racegame.ui.games.tortoise_hare.pacer import MeadowPacer


class Standing(NamedTuple):
    """One animal on the map."""

    square: float  # of its token, which may be between two
    reached: int  # the square that is written beside it
    move: str  # that it is making or has just made; empty if there is none to name


def standing(pacer: MeadowPacer, animal: str) -> Standing:
    """Return how an animal stands. It is not counted as home until it is at the tape."""
    if not pacer.round.turns:
        return Standing(START, START, move="")
    lane = ANIMALS.index(animal)
    before = pacer.before[lane]
    after = pacer.after[lane]
    move = pacer.round.turns[-1].moves[lane].name
    square = square_at(before, after, move, pacer.turn_acted)
    if pacer.turn_acted >= LANDED:
        return Standing(square, after, move)
    if pacer.turn_acted < SETS_OFF:
        earlier_turns = pacer.round.turns[-2:-1]
        return Standing(square, before, earlier_turns[0].moves[lane].name if earlier_turns else "")
    reached = FINISH if square >= FINISH else min(round(square), FINISH - 1)
    return Standing(square, reached, "" if could_finish(animal, before) else move)
