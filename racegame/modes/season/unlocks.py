"""What each season that ends opens for the next: first the rest of the tack, and then the stud book."""

import math
from typing import NamedTuple

from racegame.modes.season.world import NAMES
from racegame.sim.tack import PIECES, Piece

FIRST_PIECES = 12
PIECES_A_SEASON = 2
SEASONS_FOR_ALL_TACK = math.ceil((len(PIECES) - FIRST_PIECES) / PIECES_A_SEASON)


class Opened(NamedTuple):
    """Some pieces of tack, and the rivals whose pages in the stud book can be read."""

    pieces: tuple[Piece, ...]
    pages: tuple[str, ...]


def open_after(seasons: int) -> Opened:
    """Return all that is open once so many seasons have opened something."""
    pages = max(0, seasons - SEASONS_FOR_ALL_TACK)
    return Opened(PIECES[: FIRST_PIECES + PIECES_A_SEASON * seasons], NAMES[:pages])


def opened_by(season: int) -> Opened:
    """Return what was new when that season ended. They are counted from 1."""
    before = open_after(season - 1)
    after = open_after(season)
    return Opened(after.pieces[len(before.pieces) :], after.pages[len(before.pages) :])


def seasons_until_piece(piece: Piece, seasons: int) -> int:
    """Return how many more seasons will open a piece, after so many have. It is 0 if the piece is open."""
    opening = math.ceil((PIECES.index(piece) + 1 - FIRST_PIECES) / PIECES_A_SEASON)
    return max(0, opening - seasons)


def seasons_until_page(rival: str, seasons: int) -> int:
    """Return how many more seasons will open a rival's page, after so many have. It is 0 if it is open."""
    opening = SEASONS_FOR_ALL_TACK + NAMES.index(rival) + 1
    return max(0, opening - seasons)
