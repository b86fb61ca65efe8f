"""The places and distances that go with the picture. They are read from where the horses are drawn."""

from typing import NamedTuple

from racegame.sim.horse_race import LENGTH, Race, Stride
from racegame.ui.games.horse_race.motion import Field
from racegame.ui.gfx.easing import clamp, lerp, ramp

LEVEL = 0.03  # two horses whose distances are this near share a place
PASSING_CM = 165  # in which a horse's distance counts up to its last, once its nose is past the post


class ShownHorse(NamedTuple):
    """One horse as the picture has it now."""

    lane: int
    name: str
    distance: float
    place: int | None  # level horses share one; None until the first turn is half run
    stride: Stride | None  # in the last turn that has been acted out, if there is one
    is_pinned: bool
    mark: str  # on its card, such as "YOUR BET"
    chance: float | None  # to win, after that same turn; None while a photograph is being judged


def drawn_place(lane: int, field: Field) -> int:
    distance = field.runners[lane].distance
    return 1 + sum(1 for rival in field.runners.values() if rival.distance > distance + LEVEL)


def counted_distance(lane: int, field: Field, before: Race, after: Race, line: float | None) -> float:
    """Return a horse's distance part way through a turn, which is never over 100 until it is past the post.

    In the last turn all that is run beyond the old lead is squeezed into what was left to run. Every horse
    is treated alike, so the figures stay in the order of the noses.
    """
    runner = field.runners[lane]
    distance = clamp(runner.distance, before.distance(lane), after.distance(lane))
    if line is None:
        return distance
    if distance > before.lead:
        distance = lerp(before.lead, LENGTH, ramp(distance, before.lead, after.lead))
    return lerp(distance, after.distance(lane), ramp(runner.nose, line, line + PASSING_CM))
