"""The sixteen slots of a season's die, which are laid out as a square and numbered along its rows."""

from racegame.sim.horse_race import FACES

SIDE = 4
SLOTS = range(FACES)
TOP_ROW = range(SIDE)
TOP_LEFT = SLOTS[0]
BOTTOM_RIGHT = SLOTS[-1]
CORNERS = (TOP_LEFT, SIDE - 1, FACES - SIDE, BOTTOM_RIGHT)


def _beside(slot: int) -> tuple[int, ...]:
    return tuple(other for other in (slot - 1, slot + 1) if other // SIDE == slot // SIDE)


def _above_and_below(slot: int) -> tuple[int, ...]:
    return tuple(other for other in (slot - SIDE, slot + SIDE) if other in SLOTS)


# Each of these is indexed by slot. Neighbours share an edge.
NEIGHBOURS = tuple((*_beside(slot), *_above_and_below(slot)) for slot in SLOTS)
OPPOSITE_NEIGHBOURS = tuple(
    tuple(pair for pair in (_beside(slot), _above_and_below(slot)) if len(pair) == 2) for slot in SLOTS
)
