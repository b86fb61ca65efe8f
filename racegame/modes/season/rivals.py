"""What sets one rival's die apart from another's, and how a rival gains faces."""

from functools import lru_cache
from typing import NamedTuple

from racegame.modes.season import terms
from racegame.sim.forged import ForgedDie
from racegame.sim.horse_race import KICK

_GIVEN_UP_FIRST = (*terms.WORST_FIRST, "finds_stride", "mud", KICK, "burst")


class Style(NamedTuple):
    """A way of running, as the die that a rival starts from. Each is about as good as the Classic die."""

    title: str
    die: ForgedDie


# Every field has one rival of each style.
STYLES = (
    Style("Honest", ForgedDie(finds_stride=3, breaks_stride=3)),
    Style("Wild", ForgedDie(burst=2, stumbles=2, finds_stride=1)),
    Style("Closer", ForgedDie(kick=1, stumbles=2)),
    Style("Mudlark", ForgedDie(mud=2, burst=0, finds_stride=1)),
    Style("Steady", ForgedDie(finds_stride=4, breaks_stride=3, stumbles=0, burst=0)),
)


@lru_cache(256)
def with_faces(die: ForgedDie, kind: str, count: int) -> ForgedDie:
    """Return a rival's die with that many of its worst faces turned into that kind."""
    kept = sorted(die.faces(), key=_GIVEN_UP_FIRST.index)[count:]
    return ForgedDie.of([kind] * count + kept, die.in_form)


def with_bursts(die: ForgedDie, bursts: int) -> ForgedDie:
    return with_faces(die, "burst", bursts)
