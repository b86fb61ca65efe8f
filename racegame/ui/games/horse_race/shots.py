"""Chooses which camera is on air, from what has been seen so far. No pygame."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from racegame.sim.horse_race import KICK
from racegame.sim.rules import Pick
from racegame.ui.games.horse_race.motion import gap_cm
from racegame.ui.games.horse_race.sight import Sight

START_SECONDS = 1.15  # from the off, by when the horses have run across the start's picture

# The rest are seconds as the player feels them, so a race at 4x is cut less often.
SHORTEST_WIDE = 3.0
LONG_WIDE = 4.5  # after which a lesser story will do for a close shot
SHORTEST_CLOSE = 2.0
LONGEST_CLOSE = 3.6

# These are in the rules' distance.
SETTLED_LEAD = 18  # before the leader is here, nobody is worth a close shot
LAST_CLOSE_LEAD = 82  # after it is here, a close shot would be cut short by the line
LINE_LEAD = 91  # from here the next throw is likely to be the last
A_DUEL = 2.5
WITHIN_REACH = 6  # of the horse ahead, for a charge; two that are further apart do not fit a close shot
IN_CONTENTION = 12  # behind the leader
TORN_APART = 13  # from the leader to a subject, when a ridden race's close shot is left at once
CHARGE_GAIN = 6  # on the leader, over the last turn and this one

# These are from the middle of a close shot's subjects.
IN_FRAME_CM = 650  # on either side
MOST_AHEAD_CM = 400  # of the leader, without whom another horse would seem to be winning
ALONGSIDE_CM = 300

MOST_ALONGSIDE = 3
MOST_IN_FRAME = 4

CHARGING_EVENTS = ("burst", KICK)


class Shot(Enum):
    """One of the broadcast's cameras."""

    START = auto()  # locked on the gate, as the horses break and run across
    WIDE = auto()  # travels with the whole field
    CLOSE = auto()  # travels with two horses, or with a leader that is clear
    LINE = auto()  # looks ahead up the straight, and stops at the post
    PHOTOGRAPH = auto()  # the instant at which the winner's nose met the line
    REPLAY = auto()  # the last strides again, close and slow
    WINNER = auto()  # travels with the winner as it gallops on, for as long as the result is awaited


class Take(NamedTuple):
    """A shot, from one cut to the next."""

    shot: Shot
    subjects: tuple[int, ...] = ()  # the lanes that a close lens is on


class ShotDirector:
    """Cuts between the cameras while the race is live. It is told nothing that the viewers have not seen.

    `followed` returns the horses that matter most to them. `named` returns those that the caller is
    speaking of, which are not cut away from.
    """

    def __init__(
        self,
        followed: Callable[[], Collection[Pick]],
        named: Callable[[], Collection[int]],
        is_under_way: bool,
    ) -> None:
        self.take = Take(Shot.WIDE if is_under_way else Shot.START)
        self._followed = followed
        self._named = named
        self._on_air = 0.0  # seconds since the last cut, as the player feels them
        self._running = 0.0  # the race's own seconds
        self._shown_alone: set[int] = set()  # the lanes that have had a close shot to themselves

    def watch(self, seconds: float, speed: float, sight: Sight, has_close_lens: bool) -> None:
        """Let the race's seconds pass, at the speed that the player has chosen, and cut if it is time."""
        self._running += seconds
        self._on_air += seconds / speed
        take = self._choose(sight, has_close_lens)
        if take != self.take:
            self.take = take
            self._on_air = 0
            if len(take.subjects) == 1:
                self._shown_alone.update(take.subjects)

    def show_whole_field(self) -> None:
        """Cut to the wide shot, and count its time on air from now."""
        self.take = Take(Shot.WIDE)
        self._on_air = 0

    def _choose(self, sight: Sight, has_close_lens: bool) -> Take:
        shot = self.take.shot
        lead = max(sight.distances.values())
        if shot is Shot.LINE or sight.is_post_in_sight:
            return Take(Shot.LINE)
        if shot is Shot.START:
            return self.take if self._running < START_SECONDS else Take(Shot.WIDE)
        if shot is Shot.CLOSE:
            if has_close_lens and self._is_worth_staying(sight):
                return self.take
            return Take(Shot.LINE if lead > LAST_CLOSE_LEAD else Shot.WIDE)
        if self._on_air < SHORTEST_CLOSE:
            return self.take
        watched = {*self._named(), *sight.gambling}
        if lead >= LINE_LEAD and all(lead - sight.distances[lane] <= IN_CONTENTION for lane in watched):
            return Take(Shot.LINE)
        if has_close_lens and self._on_air >= SHORTEST_WIDE and SETTLED_LEAD <= lead <= LAST_CLOSE_LEAD:
            for subjects in self._stories(sight):
                if _makes_a_picture(subjects, sight) and watched <= set(subjects):
                    return Take(Shot.CLOSE, subjects)
        return self.take

    def _is_worth_staying(self, sight: Sight) -> bool:
        distances = [sight.distances[lane] for lane in self.take.subjects]
        if sight.is_ridden and max(sight.distances.values()) - min(distances) > TORN_APART:
            return False
        if self._on_air < SHORTEST_CLOSE:
            return True
        if _is_a_heap(self.take.subjects, sight):
            return False
        are_together = max(distances) - min(distances) <= WITHIN_REACH
        return self._on_air < LONGEST_CLOSE and are_together and _order(sight)[0] in sight.in_shot

    def _stories(self, sight: Sight) -> Iterator[tuple[int, ...]]:
        """Yield the subjects of each close shot that is worth making now, the best first."""
        distances = sight.distances
        order = _order(sight)
        followed = self._followed()
        lead = distances[order[0]]
        chases = [
            (ahead, lane)
            for ahead, lane in pairwise(order)
            if distances[ahead] - distances[lane] <= WITHIN_REACH and lead - distances[lane] <= IN_CONTENTION
        ]
        chases.sort(key=lambda pair: pair[1] not in followed)
        yield from (pair for pair in chases if _is_charging(pair[1], sight))
        if lead - distances[order[1]] <= A_DUEL:
            yield order[0], order[1]
        if self._on_air >= LONG_WIDE:
            yield from chases
            is_clear = lead - distances[order[1]] > WITHIN_REACH
            if is_clear and (order[0] in followed or order[0] not in self._shown_alone):
                yield (order[0],)


def _order(sight: Sight) -> list[int]:
    return sorted(sight.distances, key=lambda lane: -sight.distances[lane])


def _is_charging(lane: int, sight: Sight) -> bool:
    if sight.acting.get(lane) in CHARGING_EVENTS:
        return True
    earlier = sight.races[-2:][0]
    was_behind = earlier.lead - earlier.distance(lane)
    is_behind = max(sight.distances.values()) - sight.distances[lane]
    return was_behind - is_behind >= CHARGE_GAIN


def _others_ahead(subjects: Sequence[int], sight: Sight) -> list[float]:
    """Return how many centimetres each other horse is drawn ahead of the middle of these."""
    lead = max(sight.distances.values())
    behind = {lane: gap_cm(lead - distance) for lane, distance in sight.distances.items()}
    middle = sum(behind[lane] for lane in subjects) / len(subjects)
    return [middle - gap for lane, gap in behind.items() if lane not in subjects]


def _is_a_heap(subjects: Sequence[int], sight: Sight) -> bool:
    """Return whether so many horses are alongside these that their numbers would be hidden."""
    alongside = [gap for gap in _others_ahead(subjects, sight) if abs(gap) <= ALONGSIDE_CM]
    return len(subjects) + len(alongside) > MOST_ALONGSIDE


def _makes_a_picture(subjects: Sequence[int], sight: Sight) -> bool:
    """Return whether a close shot of these would be uncrowded, and have the leader in it."""
    ahead = _others_ahead(subjects, sight)
    others_in_frame = [gap for gap in ahead if abs(gap) <= IN_FRAME_CM]
    if len(subjects) + len(others_in_frame) > MOST_IN_FRAME or _is_a_heap(subjects, sight):
        return False
    return max(ahead) <= MOST_AHEAD_CM
