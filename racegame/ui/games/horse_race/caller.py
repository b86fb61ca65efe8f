"""The race caller. No pygame: it turns what has been shown into one caption at a time.

The turns say what is worth saying. The picture says when: a line waits until it is true of the
horses as they are drawn, and is taken down the moment that it no longer is.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeAlias

from racegame.sim.horse_race import BETS_CLOSE, LANES, LENGTH, Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.games.horse_race.motion import acted_as
from racegame.ui.games.horse_race.script import LINES

Noses: TypeAlias = Mapping[int, float]  # the drawn x, by lane

READING_SECONDS = 2.0  # that a line stays up, unless it becomes untrue
URGENT_SECONDS = 1.1  # the same, when the lead has changed
LULL_SECONDS = 3.6  # without news, after which an aside is made
LONG_TURN = 3.0  # seconds, in which there is time for more than one line
SETTLED = 0.6  # share of a turn after which places are worth remarking on
A_NECK = 130  # stage units within which two horses are duelling
DAYLIGHT = 420  # stage units by which a leader is clear
LEAD_NEWS = ("lead_change", "yours_leads", "comeback")


class Voice(NamedTuple):
    """A mode's changes to what the caller says."""

    lines: Mapping[str, tuple[str, ...]] = {}  # in place of the script's, by kind
    who: Callable[[int], str] = lambda lane: ""  # for {who}
    asides: Sequence[str] = ()  # true at any moment, and used in this order


@dataclass(frozen=True)
class Moment:
    """Something that may be said: a kind of line from the script, and the horses that it names."""

    kind: str
    horse: int = 1
    other: int = 1
    holds: Callable[[Noses], bool] = lambda noses: True  # whether the picture bears it out
    animation: str | None = None  # one that the horse must be seen in first


def _ahead_of(lane: int, noses: Noses) -> int:
    return sum(1 for x in noses.values() if x > noses[lane])


def _placed(lane: int, *places: int) -> Callable[[Noses], bool]:
    return lambda noses: 1 + _ahead_of(lane, noses) in places


def moments(races: Sequence[Race], strides: Sequence[Stride], backed: Collection[Pick]) -> Iterator[Moment]:
    """Yield what is true after the latest turn, the most newsworthy first."""
    race = races[-1]
    if len(race.leaders) == 1:
        yield from _changes_of_lead(races, backed)
        yield from _landmarks(races)
    for lane in sorted(LANES, key=lambda lane: (lane not in backed, race.place(lane))):
        yield from _news_of_horse(races, lane, strides[lane - 1], is_backed=lane in backed)
    yield from _state_of_race(race, backed)


def _changes_of_lead(races: Sequence[Race], backed: Collection[Pick]) -> Iterator[Moment]:
    leader = races[-1].leaders[0]
    leading = _placed(leader, 1)
    past_leaders = [past.leaders[0] for past in races[:-1] if len(past.leaders) == 1]
    if not past_leaders:
        yield Moment("first_lead", leader, holds=leading)
    elif leader != past_leaders[-1]:
        if any(past.place(leader) == len(LANES) for past in races[2:]):
            yield Moment("comeback", leader, holds=leading)
        if leader in backed:
            yield Moment("yours_leads", leader, holds=leading)
        yield Moment("lead_change", leader, other=past_leaders[-1], holds=leading)


def _landmarks(races: Sequence[Race]) -> Iterator[Moment]:
    """Yield a point on the course that was passed in the turn before this, unless the next has been too."""
    if len(races) < 3:
        return
    earlier, before, race = races[-3:]
    leader = race.leaders[0]
    for kind, mark, next_mark in (("straight", BETS_CLOSE, LENGTH), ("halfway", LENGTH // 2, BETS_CLOSE)):
        if earlier.lead <= mark < before.lead and race.lead <= next_mark:
            yield Moment(kind, leader, holds=_placed(leader, 1))


def _news_of_horse(races: Sequence[Race], lane: int, stride: Stride, is_backed: bool) -> Iterator[Moment]:
    before, race = races[-2:]
    if stride.event in LINES and (is_backed or before.place(lane) <= 3):
        yield Moment(stride.event, lane, animation=acted_as(stride))
    led_lately = any(past.leaders == [lane] for past in races[-4:-1])
    if led_lately and race.place(lane) > max(2, before.place(lane)):
        yield Moment("fading", lane, holds=_placed(lane, 3, 4, 5, 6))
    passed = [
        rival
        for rival in LANES
        if before.distance(rival) > before.distance(lane) and race.distance(rival) < race.distance(lane)
    ]
    if len(passed) >= 2:
        yield Moment("climbing", lane, holds=_beyond(lane, passed))


def _state_of_race(race: Race, backed: Collection[Pick]) -> Iterator[Moment]:
    """Yield what can be said of the order as it stands, whether or not it has changed."""
    first, second, *_, last = sorted(LANES, key=race.distance, reverse=True)
    margin = race.lead - race.distance(second)
    if margin <= 1:
        yield Moment("duel", first, other=second, holds=_duelling(first, second))
    if margin >= 8:
        yield Moment("clear", first, holds=_beyond(first, set(LANES) - {first}, by=DAYLIGHT))
    for lane in LANES:
        for kind, places in (("yours_chasing", (2, 3)), ("yours_behind", (5, 6))):
            if lane in backed and race.place(lane) in places:
                yield Moment(kind, lane, holds=_placed(lane, *places))
    if margin > 0 and race.place(second) == 2:
        yield Moment("order", first, other=second, holds=_first_and_second(first, second))
    if race.place(last) == len(LANES):
        yield Moment("last", last, holds=_placed(last, len(LANES)))


def _first_and_second(first: int, second: int) -> Callable[[Noses], bool]:
    return lambda noses: _ahead_of(first, noses) == 0 and _ahead_of(second, noses) == 1


def _beyond(lane: int, others: Collection[int], by: float = 0) -> Callable[[Noses], bool]:
    return lambda noses: all(noses[lane] - noses[other] > by for other in others)


def _duelling(one: int, other: int) -> Callable[[Noses], bool]:
    def holds(noses: Noses) -> bool:
        either_leads = max(noses[one], noses[other]) == max(noses.values())
        return either_leads and abs(noses[one] - noses[other]) < A_NECK

    return holds


class Caller:
    """The commentator, whose `line` is the caption to show now. No line is used twice in a race.

    `backed` returns the horses that the "yours" lines are about.
    """

    def __init__(
        self,
        names: Sequence[str],
        backed: Callable[[], Collection[Pick]],
        random: Random,
        voice: Voice | None = None,
    ) -> None:
        self._names = names
        self._backed = backed
        self._voice = voice or Voice()
        script = {**LINES, **self._voice.lines}
        self._unused = {kind: random.sample(lines, len(lines)) for kind, lines in script.items()}
        self._asides = list(self._voice.asides)
        self._waiting: list[Moment] = []
        self._last: Moment | None = None
        self._who = ""
        self._age = 0.0
        self._is_long = self._is_final = False
        self.line = ""

    def announce(self, moment: Moment) -> None:
        """Say it now, and nothing more until the next turn, unless this one is long."""
        horse = self._names[moment.horse - 1]
        other = self._names[moment.other - 1]
        self._who = self._voice.who(moment.horse)
        self.line = self._unused[moment.kind].pop().format(horse=horse, other=other, who=self._who)
        said = LEAD_NEWS if moment.kind in LEAD_NEWS else (moment.kind,)
        self._waiting = [m for m in self._waiting if self._is_long and m.kind not in said]
        self._last = moment
        self._age = 0

    def announce_winner(self, lane: int) -> None:
        self.announce(Moment("yours_wins" if lane in self._backed() else "winner", lane))

    def begin_turn(self, races: Sequence[Race], strides: Sequence[Stride], seconds: float) -> None:
        """Gather what may be said in a turn of this many seconds. `races` has every state so far."""
        self._is_long = seconds > LONG_TURN
        self._is_final = bool(races[-1].order)
        self._waiting = []
        if self._is_final:
            self.announce(Moment("final"))
            return
        if len(races) == 2:
            self.announce(Moment("off"))
        repeat = (self._last.kind, self._last.horse) if self._last else None
        news = moments(races, strides, self._backed())
        self._waiting = [m for m in news if self._unused[m.kind] and (m.kind, m.horse) != repeat]

    def watch(self, seconds: float, progress: float, noses: Noses, animations: Mapping[int, str]) -> None:
        """Let time pass: take down a line that is no longer true, and say the next if it is due."""
        self._age += seconds
        last = self._last
        if last and not (self._is_true(last, noses) and self._who == self._voice.who(last.horse)):
            self.line = ""
        news = self._news(progress, noses, animations)
        if news:
            self.announce(news)
        elif self._asides and self._age > LULL_SECONDS and not self._is_final:
            self.line = self._asides.pop(0)
            self._last = None
            self._age = 0

    def _news(self, progress: float, noses: Noses, animations: Mapping[int, str]) -> Moment | None:
        reading = READING_SECONDS * (1.4 if self._is_long else 1)
        for moment in self._waiting:
            urgent = moment.kind in LEAD_NEWS
            if self.line and self._age < (URGENT_SECONDS if urgent else reading):
                if not self._is_long:
                    return None
                continue
            is_due = urgent or self._is_long or progress >= SETTLED
            seen = animations[moment.horse] == moment.animation if moment.animation else is_due
            if seen and self._is_true(moment, noses):
                return moment
            if urgent and not self._is_long:
                return None  # it will be true before the turn is out, and nothing matters more
        return None

    def _is_true(self, moment: Moment, noses: Noses) -> bool:
        """A horse stops being the player's when its ticket is cashed out."""
        return moment.holds(noses) and (moment.horse in self._backed() or not moment.kind.startswith("yours"))
