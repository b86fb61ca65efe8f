"""The places and distances that go with the picture. They are read from where the horses are drawn."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from racegame.sim.horse_race import LENGTH, Race, Stride
from racegame.ui.games.horse_race.motion import Field
from racegame.ui.games.horse_race.story import A_HEAD
from racegame.ui.gfx.easing import clamp, lerp, ramp

LEVEL = 0.03  # two horses whose distances are this near share a place
POST = LENGTH + 1  # the least distance that is home
PAST_CM = 0.01  # beyond the line, so that a nose in the photograph is not yet home
AT_POST_CM = 80  # short of the line, from where a horse may be counted as on 100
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


def drawn_places(field: Field) -> dict[int, int]:
    """Return each lane's place, which is one more than the number of horses that are clearly ahead of it."""
    distances = sorted(runner.distance for runner in field.runners.values())
    return {
        lane: 1 + len(distances) - bisect_right(distances, runner.distance + LEVEL)
        for lane, runner in field.runners.items()
    }


def clear_leader(horses: Sequence[ShownHorse]) -> int | None:
    """Return the lane of the horse that leads by a head or more, if one does."""
    *_, second, first = sorted(horses, key=lambda horse: horse.distance)
    return first.lane if first.distance - second.distance >= A_HEAD else None


def unseen_overrun(field: Field, before: Race, after: Race) -> float:
    """Return how much of what has been run in the last turn lies beyond the line, and so is not seen."""
    if not after.order:
        return 0
    return (after.lead - LENGTH) * ramp(field.lead, before.lead, after.lead)


def counted_distances(field: Field, before: Race, after: Race, line: float | None) -> dict[int, float]:
    """Return each horse's distance part way through a turn. None is over 100 until it is past the post.

    In the last turn, what the winner runs beyond the line is held back from every horse, so that the gaps
    are those in the picture. A figure reaches 100 only at the post. None goes down, or falls below that of
    a horse behind.
    """
    overrun = unseen_overrun(field, before, after)
    distances = {}
    behind = 0.0
    for lane in reversed(field.order):
        runner = field.runners[lane]
        distance = clamp(runner.distance - overrun, before.distance(lane), after.distance(lane))
        if line is not None:
            is_at_post = runner.nose > line - AT_POST_CM
            most = LENGTH if is_at_post else max(LENGTH - 1, before.distance(lane))
            distance = behind = max(behind, min(distance, most))
            if runner.nose > line + PAST_CM:
                at_post = POST if after.distance(lane) >= POST else distance
                distance = lerp(at_post, after.distance(lane), ramp(runner.nose, line, line + PASSING_CM))
        distances[lane] = distance
    return distances
