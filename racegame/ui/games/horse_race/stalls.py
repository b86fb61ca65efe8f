"""The slant at which the starting gate is seen. No pygame.

Level horses are drawn one above another, but stalls that were drawn so would look like shelves. So the gate
is seen on a slant, and the horses come out of that slant as they leave it.
"""

from racegame.artspec.course import STALL_SLANT_CM
from racegame.ui.games.horse_race.motion import Field
from racegame.ui.gfx.easing import ease, ramp

STRAIGHTENING = (0, 0.42)  # seconds from the off, which end before any horse is a whole unit ahead


def stall_cm(lane: int, lanes: int) -> float:
    """Return how far ahead of the middle of the gate a lane's stall is drawn."""
    middle_lane = (1 + lanes) / 2
    return STALL_SLANT_CM * (middle_lane - lane)


def out_of_stalls(field: Field) -> Field:
    """Return the horses as they are drawn, each moved by what is left of its stall's slant."""
    slant = 1 - ease(ramp(field.running, *STRAIGHTENING))
    if not slant:
        return field
    lanes = len(field.runners)
    runners = {
        lane: runner._replace(nose=runner.nose + slant * stall_cm(lane, lanes))
        for lane, runner in field.runners.items()
    }
    return field._replace(runners=runners)
