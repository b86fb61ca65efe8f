"""Where the animals are drawn, worked out without pygame."""

from collections.abc import Collection
from dataclasses import dataclass

from racegame.sim.tortoise_hare import FINISH
from racegame.ui.gfx.easing import chase, clamp, ease, lerp, ramp

# Both noses stay between these.
LEFT_X = 400
RIGHT_X = 1780
WIDEST_SQUARE = 56  # stage units
SPARE_SQUARES = 16  # of room for the next moves
LAG_SECONDS = 0.8

PLODS = ("fast_plod", "slow_plod")  # which go at an even pace, where other moves start and stop

# These are shares of a move.
SETS_OFF = 0.12
AT_THE_LINE = 0.7  # a winner reaches the finish
LANDED = 0.82


def square_at(before: int, after: int, move: str, progress: float) -> float:
    """Return where to draw an animal that is `progress` through its move, from 0 to 1.

    In a tie both reach the line together, and nobody is drawn more than a square past it.
    """
    if after >= FINISH:
        run_in = ramp(progress, start=SETS_OFF, end=AT_THE_LINE)
        run_on = ramp(progress, start=AT_THE_LINE, end=1)
        return lerp(before, FINISH, run_in) + run_on
    gone = ramp(progress, start=SETS_OFF, end=LANDED)
    return lerp(before, after, gone if move in PLODS else ease(gone))


@dataclass
class Camera:
    """Keeps both animals in view at any gap, by panning and by narrowing the squares."""

    middle: float  # the square in the middle of the picture
    pitch: float = WIDEST_SQUARE  # the width of a square
    panned: float = 0  # stage units that the ground has passed

    def x(self, square: float) -> float:
        """Return where a square is on the stage."""
        return (LEFT_X + RIGHT_X) / 2 + (square - self.middle) * self.pitch

    def follow(self, squares: Collection[float], seconds: float) -> None:
        """Drift toward the best view of these squares, but jump as far as it takes to keep them in sight."""
        last = min(squares)
        first = max(squares)
        room = RIGHT_X - LEFT_X

        best_pitch = min(WIDEST_SQUARE, room / (first - last + SPARE_SQUARES))
        widest_that_fits = room / max(1, first - last)
        self.pitch = min(chase(self.pitch, best_pitch, seconds, LAG_SECONDS), widest_that_fits)

        squares_each_side = room / 2 / self.pitch
        middle = chase(self.middle, (last + first) / 2, seconds, LAG_SECONDS)
        self.pan(clamp(middle, first - squares_each_side, last + squares_each_side))

    def pan(self, middle: float) -> None:
        """Put this square in the middle of the picture, and move the ground to match."""
        self.panned += (middle - self.middle) * self.pitch
        self.middle = middle
