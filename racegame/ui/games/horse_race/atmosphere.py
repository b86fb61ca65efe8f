"""What changes slowly behind a race: how far along the course it is, and how excited the crowd is."""

from racegame.sim.horse_race import LENGTH
from racegame.ui.games.horse_race.sight import Sight
from racegame.ui.gfx.easing import chase, clamp, ramp

EXCITEMENT_LAG = 0.7  # seconds that the crowd takes to catch up with the race
ROAR_LAG = 0.25  # the same, once it can see the post
RUNAWAY_LEAD = 12  # a leader this far ahead leaves the crowd in no suspense

# The leader gains in fits and starts, so the scenery follows it through two lags, and passes steadily.
SCENERY_LAG = 0.6  # of a turn, for each
SCENERY_LENGTH = 94  # less than the course, to make up for them


class Atmosphere:
    """The crowd's excitement and the scenery's progress, each from 0 to 1. Both go by what has been seen."""

    def __init__(self, lead: int) -> None:
        self.excitement = 0.0
        self.progress = lead / LENGTH
        self._half_smoothed = self.progress

    def watch(self, travelled: float, seconds: float, sight: Sight, turn_seconds: float) -> None:
        """Let time pass. `travelled` is the seconds of it for which the camera was moving."""
        crowd_lag = ROAR_LAG if sight.is_post_in_sight else EXCITEMENT_LAG
        self.excitement = chase(self.excitement, _tension(sight), seconds, crowd_lag)
        lag = SCENERY_LAG * turn_seconds
        goal = clamp(max(sight.distances.values()) / SCENERY_LENGTH, low=self._half_smoothed)
        self._half_smoothed = chase(self._half_smoothed, goal, travelled, lag)
        self.progress = chase(self.progress, self._half_smoothed, travelled, lag)


def _tension(sight: Sight) -> float:
    """Return from 0 to 1: higher the nearer the finish is, and the closer the race."""
    if sight.is_post_in_sight:
        return 1
    lead, second, *_ = sorted(sight.distances.values(), reverse=True)
    from_nearness = 0.15 + 0.85 * lead / LENGTH
    from_closeness = 0.4 + 0.7 * (1 - ramp(lead - second, 0, RUNAWAY_LEAD))
    return clamp(from_nearness * from_closeness)
