"""Which horse is in which slot of the running order, as they slide past one another. It has no pygame."""

from collections.abc import Mapping
from itertools import accumulate

from racegame.ui.gfx.easing import ease, lerp, ramp

SLIDE_SECONDS = 0.1
STEADY_SECONDS = 0.25  # from one change to the next at the least, so that a bobbing nose causes no flicker

Places = Mapping[int, int | None]  # by lane; None until the horses have spread out


class Slots:
    """The lanes in running order. Slot 0 is the leader's, and a sliding horse is between two slots."""

    def __init__(self) -> None:
        self.places: Places = {}  # those that the slots were last sorted by
        self._order: list[int] = []
        self._slid_from: dict[int, float] = {}
        self._changed_at = 0.0
        self._clock = 0.0

    def follow(
        self, places: Places, clock: float, is_finished: bool = False, clear_leader: int | None = None
    ) -> None:
        """Take up the horses' places, unless the last change was only a moment ago.

        A horse that is plainly in front is not kept waiting, since the caller may be naming it.

        Level horses stay as they were, so that drawing level moves nothing. The finish is taken up at once,
        and there level horses go by lane: the order that they came in would give away a photograph.
        """
        self._clock = clock
        if not self._order:
            self._order = sorted(places, key=lambda lane: places[lane] or 0)
            self.jump_to(places)
        is_steady = clock - self._changed_at >= STEADY_SECONDS
        has_new_leader = clear_leader is not None and clear_leader != self._order[0]
        if is_finished:
            self._change(places, sorted(self._order))
        elif is_steady or has_new_leader:
            self._change(places, self._order)

    def jump_to(self, places: Places) -> None:
        """Take up the horses' places now, with no slide."""
        self._change(places, self._order)
        self.end_slide()

    def end_slide(self) -> None:
        self._slid_from = {lane: slot for slot, lane in enumerate(self._order)}

    @property
    def is_sliding(self) -> bool:
        has_moved = any(self._slid_from.get(lane, slot) != slot for slot, lane in enumerate(self._order))
        return has_moved and self._clock - self._changed_at < SLIDE_SECONDS

    def positions(self) -> dict[int, float]:
        """Return each lane's slot, with the leader first."""
        slid = ease(ramp(self._clock - self._changed_at, 0, SLIDE_SECONDS))
        return {
            lane: lerp(self._slid_from.get(lane, slot), slot, slid) for slot, lane in enumerate(self._order)
        }

    def in_order(self, distances: Mapping[int, float]) -> dict[int, float]:
        """Hold each horse's distance back to that of the slot ahead, until its own tile has moved up."""
        if not any(self.places.values()):  # the slots are still in the order of the lanes
            return dict(distances)
        held = accumulate((distances[lane] for lane in self._order), min)
        return dict(zip(self._order, held, strict=True))

    def _change(self, places: Places, order_if_level: list[int]) -> None:
        order = sorted(order_if_level, key=lambda lane: places[lane] or 0)
        if (places, order) != (self.places, self._order):
            self._slid_from = self.positions()
            self._changed_at = self._clock
            self._order = order
            self.places = places
