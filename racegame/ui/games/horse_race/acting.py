"""How a horse acts out its turn: the animation that it goes through, and what it is seen to have done."""

from typing import NamedTuple

from racegame.sim.horse_race import OFFSETS, Stride
from racegame.sim.mount import BAD, BLANK
from racegame.sim.orders import GAMBLES

HITS = ("push_hit", "gap_hit")
MISSES = ("push_miss", "gap_miss")
RECOVERS = "recovers"  # the event of a bad face that tack has turned to good


class Acting(NamedTuple):
    """An animation, with the event that labels and the caller may take it for."""

    animation: str
    event: str | None


def face_event(stride: Stride) -> str | None:
    """Return the event of the face that came up. A bad one that tack has made harmless is no setback."""
    if stride.ride and stride.event in BAD and stride.offset >= 0:
        return RECOVERS if stride.offset else None
    return None if stride.event == BLANK else stride.event


def acted_as(stride: Stride) -> Acting | None:
    """Return what acts out a stride, or None for a plain gallop. A Push or a Gap comes before any face.

    A horse that is held up by an offset that it carried falters as if it had broken stride.
    """
    ride = stride.ride
    if ride and ride.order in GAMBLES:
        outcome = "hit" if ride.order_gain > 0 else "miss"
        return Acting(ride.order, f"{ride.order}_{outcome}")
    event = face_event(stride)
    if event is None:
        return None if stride.gain else Acting("breaks_stride", None)
    if event in OFFSETS:
        return Acting(event, event)
    return Acting("burst" if stride.offset >= OFFSETS["burst"][0] else "finds_stride", event)
