"""All that somebody who watches a race can know of it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from racegame.sim.horse_race import Race


class Sight(NamedTuple):
    """What the picture has shown so far. The rules are a turn ahead of it, and none of that is here.

    The caller and the director work from this alone, so neither can give anything away.
    """

    races: Sequence[Race]  # the start, and then the race after each turn that has been acted out in full
    distances: Mapping[int, float]  # by lane, as the horses are drawn now
    acting: Mapping[int, str]  # the event, such as "burst", of each horse that is now seen to have one
    in_shot: Collection[int]  # the lanes of the horses that are on screen
    is_post_in_sight: bool
    gambling: Collection[int] = ()  # the lane of any horse that is being ridden on a Push or a Gap
    is_ridden: bool = False  # if so, one move may take a horse far out of a close shot
