"""How the racecourse looks through each of the cameras' lenses, in stage units.

The cameras stand far off, so every lane is drawn at one size. Horses that are level are then one above
another, and a line across the track is upright.
"""

from functools import cache
from typing import NamedTuple

RIDER_CM = 200  # from the ground to the top of a rider's cap, at a gallop


class Lens(NamedTuple):
    """One way of seeing the track: how large the horses are, and where their hooves touch."""

    is_close: bool
    scale: float  # stage units to a centimetre
    verge_y: float  # where posts and markers stand, beyond the far lane
    far_y: float  # of the far lane
    near_y: float  # of the near lane

    def lane_y(self, lane: int, lanes: int) -> float:
        """Return where hooves touch in a lane, when that many lanes share the track evenly."""
        return self.far_y + (self.near_y - self.far_y) * (lane - 1) / (lanes - 1)


CLOSE = Lens(is_close=True, scale=1.75, verge_y=640, far_y=715, near_y=905)


@cache
def wide(lanes: int) -> Lens:
    """Return the lens that takes in a whole field. No rider is tall enough in it to hide another's number."""
    if lanes <= 6:
        return Lens(is_close=False, scale=0.8, verge_y=492, far_y=540, near_y=905)
    return Lens(is_close=False, scale=0.64, verge_y=492, far_y=522, near_y=912)
