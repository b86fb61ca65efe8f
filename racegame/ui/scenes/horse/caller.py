"""The race caller. No pygame: it turns what has been shown into one caption at a time.

The turns say what is worth saying. The picture says when: a line waits until it is true of the
horses as they are drawn, and is taken down the moment that it no longer is.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from racegame.sim.horse_race import BETS_CLOSE, LANES, LENGTH, Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.scenes.horse.script import LINES

Noses: TypeAlias = Mapping[int, float]  # the drawn x, by lane

READING_SECONDS = 2.0  # that a line stays up, unless it becomes untrue
URGENT_SECONDS = 1.1  # the same, when the lead has changed
SETTLED = 0.6  # share of a turn after which places are worth remarking on
A_NECK, DAYLIGHT = 130, 420  # stage units
LEAD_NEWS = ("lead_change", "yours_leads", "comeback")


@dataclass(frozen=True)
class Moment:
    kind: str
    horse: int = 1
    other: int = 1
    holds: Callable[[Noses], bool] = lambda noses: True
    cue: str | None = None  # an animation that the horse must be seen in first


def _ahead_of(lane: int, noses: Noses) -> int:
    return sum(x > noses[lane] for x in noses.values())


def _placed(lane: int, *places: int) -> Callable[[Noses], bool]:
    return lambda noses: 1 + _ahead_of(lane, noses) in places


def moments(races: Sequence[Race], strides: Sequence[Stride], backed: Collection[Pick]) -> Iterator[Moment]:
    """What is true after the latest turn, the most newsworthy first."""
    race, before = races[-1], races[-2]
    first, second, *_, last = sorted(LANES, key=race.distance, reverse=True)
    margin, leading = race.lead - race.distance(second), _placed(first, 1)
    past_leaders = [past.leaders[0] for past in races[:-1] if len(past.leaders) == 1]
    if margin and not past_leaders:
        yield Moment("first_lead", first, holds=leading)
    elif margin and first != past_leaders[-1]:
        if any(past.place(first) == len(LANES) for past in races[2:]):
            yield Moment("comeback", first, holds=leading)
        if first in backed:
            yield Moment("yours_leads", first, holds=leading)
        yield Moment("lead_change", first, past_leaders[-1], leading)
    for kind, mark in (("straight", BETS_CLOSE), ("halfway", LENGTH // 2)):
        if margin and races[-3 if len(races) > 2 else 0].lead <= mark < before.lead:
            yield Moment(kind, first, holds=leading)
    for lane in sorted(LANES, key=lambda lane: (lane not in backed, race.place(lane))):
        event = strides[lane - 1].event
        if event in LINES and (lane in backed or before.place(lane) <= 3):
            yield Moment(event, lane, cue=event)
        if any(past.leaders == [lane] for past in races[-4:-1]) and race.place(lane) > max(
            2, before.place(lane)
        ):
            yield Moment("fading", lane, holds=_placed(lane, 3, 4, 5, 6))
        passed = [
            o
            for o in LANES
            if before.distance(o) > before.distance(lane) and race.distance(o) < race.distance(lane)
        ]
        if len(passed) >= 2:
            yield Moment("climbing", lane, holds=_beyond(lane, passed))
    if margin <= 1:
        yield Moment("duel", first, second, _duelling(first, second))
    if margin >= 8:
        yield Moment("clear", first, holds=_beyond(first, set(LANES) - {first}, DAYLIGHT))
    for lane in LANES:
        for kind, places in (("yours_chasing", (2, 3)), ("yours_behind", (5, 6))):
            if lane in backed and race.place(lane) in places:
                yield Moment(kind, lane, holds=_placed(lane, *places))
    if margin and race.place(second) == 2:
        yield Moment("order", first, second, lambda noses: leading(noses) and _placed(second, 2)(noses))
    if race.place(last) == len(LANES):
        yield Moment("last", last, holds=_placed(last, len(LANES)))


def _beyond(lane: int, others: Collection[int], by: float = 0) -> Callable[[Noses], bool]:
    return lambda noses: all(noses[lane] - noses[other] > by for other in others)


def _duelling(one: int, other: int) -> Callable[[Noses], bool]:
    def holds(noses: Noses) -> bool:
        return abs(noses[one] - noses[other]) < A_NECK and max(noses[one], noses[other]) == max(
            noses.values()
        )

    return holds


class Caller:
    def __init__(self, names: Sequence[str], backed: Callable[[], Collection[Pick]], random: Random) -> None:
        self._names, self._backed = names, backed
        self._unused = {kind: random.sample(lines, len(lines)) for kind, lines in LINES.items()}
        self._waiting: list[Moment] = []
        self._last: Moment | None = None
        self._age = 0.0
        self.line = ""

    def announce(self, moment: Moment) -> None:
        """Say it now, and nothing more until the next turn."""
        self.line = (
            self._unused[moment.kind]
            .pop()
            .format(horse=self._names[moment.horse - 1], other=self._names[moment.other - 1])
        )
        self._last, self._age, self._waiting = moment, 0, []

    def announce_winner(self, lane: int) -> None:
        self.announce(Moment("yours_wins" if lane in self._backed() else "winner", lane))

    def begin_turn(self, races: Sequence[Race], strides: Sequence[Stride]) -> None:
        if races[-1].order:
            self.announce(Moment("final"))
            return
        if len(races) == 2:
            self.announce(Moment("off"))
        repeat = self._last and (self._last.kind, self._last.horse)
        news = moments(races, strides, self._backed())
        self._waiting = [m for m in news if self._unused[m.kind] and (m.kind, m.horse) != repeat]

    def watch(self, seconds: float, progress: float, noses: Noses, animations: Mapping[int, str]) -> None:
        self._age += seconds
        if self._last and not self._is_true(self._last, noses):
            self.line = ""
        for moment in self._waiting:
            urgent = moment.kind in LEAD_NEWS
            if self.line and self._age < (URGENT_SECONDS if urgent else READING_SECONDS):
                return
            seen = animations[moment.horse] == moment.cue if moment.cue else urgent or progress >= SETTLED
            if seen and self._is_true(moment, noses):
                self.announce(moment)
                return
            if urgent:
                return  # it will be true before the turn is out, and nothing matters more

    def _is_true(self, moment: Moment, noses: Noses) -> bool:
        """A horse stops being the player's when its ticket is cashed out."""
        return moment.holds(noses) and (moment.horse in self._backed() or not moment.kind.startswith("yours"))
