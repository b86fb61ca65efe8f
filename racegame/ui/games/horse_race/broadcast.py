"""A horse race as it unfolds in time: the gate, the turns, the finish and any photograph.

Nothing here draws or makes a sound, and nothing imports pygame. A scene steps the broadcast, acts on
the cues that come back, and draws what it then finds.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple, Protocol, TypeAlias, cast

from racegame.artspec.stage import LANE_SCALE
from racegame.rounds.pacer import Pacer
from racegame.rounds.swing import chances_now
from racegame.sim.horse_race import LANES, LENGTH, HorseRace, Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.games.horse_race.caller import Caller, Voice
from racegame.ui.games.horse_race.motion import SADDLE_CM, Motion, acted_as
from racegame.ui.games.horse_race.sight import Sight
from racegame.ui.gfx.easing import chase, clamp, ease, lerp, ramp

RacePacer: TypeAlias = Pacer[Race, tuple[Stride, ...]]

GATE_SECONDS = 2.3
VERDICT_SECONDS = 1.3  # from the taking of a photograph until it names the winner
PHOTOGRAPH_SECONDS = 3.0  # that it is shown in all
LINGER_SECONDS = 0.35  # from the last horse's passing the post to the end
SHORTEST_RUN_OUT = 1.0  # seconds of galloping from the winner's passing it to the end

# Slow motion. Each pair is a start and an end, in seconds from when the winner reaches the line.
SLOWING = (-0.55, -0.15)
RECOVERING = (0.05, 0.35)
SLOWEST = 0.3  # share of the usual speed

EXCITEMENT_LAG = 0.7  # seconds that the crowd takes to catch up with the race
RUNAWAY_LEAD = 12  # a leader this far ahead leaves the crowd in no suspense
COUNTING_SHARE = 0.85  # of a turn, in which the shown distances count up


class Signal(Enum):
    """A cue that has no details."""

    CALL_TO_POST = auto()  # the wait in the gate has begun
    OFF = auto()  # the gate has opened
    STUMBLE = auto()  # by a leader or a pinned horse
    PHOTOGRAPH = auto()  # the finish is too close to call
    WINNER = auto()  # the winner has been named
    OVER = auto()  # there is no more to see; every later step says so again


@dataclass(frozen=True)
class Waited:
    """The horses have stood in the gate for this much longer."""

    seconds: float


@dataclass(frozen=True)
class Galloped:
    """The horses have run for this much longer. In slow motion, that is less than the step."""

    seconds: float


@dataclass(frozen=True)
class TurnShown:
    """The horses have acted out a turn, so its dice may now be shown."""

    strides: Sequence[Stride]  # one for each lane


Cue: TypeAlias = Signal | Waited | Galloped | TurnShown


class Viewpoint(Protocol):
    """Which horses matter to those who are watching. The answers may change as the race is run."""

    def followed(self) -> Collection[Pick]:
        """Return the horses that the camera keeps in view."""

    def talked_of(self) -> Collection[Pick]:
        """Return the horses that the caller's "yours" lines are about."""

    def pinned(self) -> Collection[Pick]:
        """Return the horses that are pointed out on the track as the player's."""

    def marks(self) -> Mapping[Pick, str]:
        """Return the words, such as "YOUR BET", on the card of each horse that has any."""


class ShownHorse(NamedTuple):
    """One horse as the picture has it now."""

    lane: int
    name: str
    distance: float
    place: int | None  # level horses share one; None until the first turn is half run
    stride: Stride | None  # in the last turn that has been acted out, if there is one
    is_pinned: bool
    mark: str  # on its card, such as "YOUR BET"
    chance: float | None  # to win; after that same turn


@dataclass
class Photograph:
    """The picture of a close finish. The race stands still while it is shown."""

    race: Race
    age: float = 0  # in seconds

    @property
    def has_verdict(self) -> bool:
        return self.age >= VERDICT_SECONDS


class Broadcast:
    """Plays a race's turns as time passes, and keeps the horses, the caller and the crowd in step with them.

    A round that has already begun is taken up where it was, with no wait in the gate.
    """

    def __init__(
        self,
        pacer: RacePacer,
        names: Sequence[str],
        viewpoint: Viewpoint,
        random: Random,
        voice: Voice | None = None,
    ) -> None:
        self.pacer = pacer
        self.round = pacer.round
        is_under_way = self.round.tick > 0
        self.motion = Motion(self.round.state, viewpoint.followed, is_under_way)
        self.caller = Caller(cast(HorseRace, self.round.rules), names, viewpoint.talked_of, random, voice)
        self.photograph: Photograph | None = None  # while it is shown
        self.clock = 0.0  # seconds in all the steps so far
        self.excitement = 0.0  # the crowd's, from 0 to 1
        self.is_home = False  # the winner has reached the line
        self.shown_tick = self.round.tick  # how many turns have been acted out in full
        self._names = names
        self._viewpoint = viewpoint
        self._waited = GATE_SECONDS if is_under_way else 0.0
        self._lingered = 0.0
        self._chances_after = lru_cache(1)(partial(chances_now, self.round))
        self._chances_after(self.round.tick)  # now, so that the first frame does not wait for the solver

    @property
    def is_in_gate(self) -> bool:
        return self._waited < GATE_SECONDS

    @property
    def is_at_finish(self) -> bool:
        """Whether the slow motion at the line has begun. It stays true from then on."""
        return self.motion.past_line > SLOWING[0]

    @property
    def landing(self) -> float:
        """From 0 to 1 in the last moments of the horses' move, while its dice tumble. Otherwise it is 0."""
        return ramp(self._share_counted(), 0.8, 1) if self.shown_tick < self.round.tick else 0

    @property
    def is_replaying(self) -> bool:
        """Whether the finish is being shown again."""
        return False

    def sight(self) -> Sight:
        counted = self._share_counted()
        strides = dict(zip(LANES, self.round.turns[-1], strict=True)) if self.round.turns else {}
        return Sight(
            races=[race for race in self.round.states[: self.shown_tick + 1] if not race.order],
            distances={lane: self._distance(lane, counted) for lane in LANES},
            acting={
                lane: stride.event
                for lane, stride in strides.items()
                if stride.event != "none" and self.motion.pose(lane).animation == acted_as(stride)
            },
            in_shot=[lane for lane in LANES if self.motion.nose(lane) > 0],
            is_post_in_sight=self.motion.past_line > -0.7,
        )

    def skip_gate(self) -> None:
        """Cut the wait short, so that the next step starts the race."""
        self._waited = GATE_SECONDS

    def step(self, seconds: float) -> list[Cue]:
        """Let less than a turn's time pass, and return what happened, in order."""
        self.clock += seconds
        self.excitement = chase(self.excitement, self._tension(), seconds, EXCITEMENT_LAG)
        if self.is_in_gate:
            return self._wait(seconds)
        if self.photograph:
            return self._develop(self.photograph, seconds)
        return self._run(seconds)

    def standings(self) -> list[ShownHorse]:
        """Return the horses in lane order. Distances count up as they move, and places change as noses do."""
        pinned = self._viewpoint.pinned()
        marks = self._viewpoint.marks()
        counted = self._share_counted()
        places = self._places(counted)
        chances = None if self._awaits_verdict else self._chances_after(self.shown_tick)
        turns = self.round.turns[: self.shown_tick]
        return [
            ShownHorse(
                lane=lane,
                name=name,
                distance=self._distance(lane, counted),
                place=place,
                stride=turns[-1][lane - 1] if turns else None,
                is_pinned=lane in pinned,
                mark=marks.get(lane, ""),
                chance=None if chances is None else chances[lane],
            )
            for lane, name, place in zip(LANES, self._names, places, strict=True)
        ]

    def _wait(self, seconds: float) -> list[Cue]:
        cues: list[Cue] = []
        if seconds > 0 and self._waited == 0:
            self.caller.announce_gate()
            cues.append(Signal.CALL_TO_POST)
        self._waited += seconds
        return [*cues, Waited(seconds)]

    def _run(self, seconds: float) -> list[Cue]:
        cues: list[Cue] = []
        galloped = seconds * self._speed()
        for strides in self.pacer.run(galloped):
            cues += self._show_up_to(self.round.tick - 1)
            cues += self._begin_turn(strides)
        self.motion.time = self.pacer.progress * self.pacer.seconds
        if self.motion.past_line >= 0 and not self.is_home:
            cues.append(self._cross_line())
        if self._share_counted() == 1:
            cues += self._show_up_to(self.round.tick)
        cues.append(Galloped(galloped))
        self.caller.watch(seconds, self.sight())
        if self._are_all_past_post():
            self._lingered += seconds
            if self._lingered > LINGER_SECONDS and self.motion.past_line > SHORTEST_RUN_OUT:
                cues.append(Signal.OVER)
        return cues

    def _show_up_to(self, tick: int) -> list[Cue]:
        turns = self.round.turns[self.shown_tick : tick]
        self.shown_tick += len(turns)
        return list(map(TurnShown, turns))

    def _speed(self) -> float:
        """Return the share of the usual speed at which the horses run now."""
        past_line = self.motion.past_line
        slowness = ease(ramp(past_line, *SLOWING)) - ease(ramp(past_line, *RECOVERING))
        return lerp(1, SLOWEST, slowness)

    def _begin_turn(self, strides: Sequence[Stride]) -> list[Cue]:
        pacer = self.pacer
        self.motion.begin_turn(pacer.before, pacer.after, strides, pacer.seconds)
        cues: list[Cue] = []
        watched = {*pacer.before.leaders, *self._viewpoint.pinned()}
        if self.round.tick == 1:
            self.caller.announce_off()
            cues.append(Signal.OFF)
        elif any(strides[lane - 1].event == "stumbles" for lane in LANES if lane in watched):
            cues.append(Signal.STUMBLE)
        return cues

    def _cross_line(self) -> Signal:
        self.is_home = True
        race = self.pacer.after
        if not race.photo_finish:
            return self._name_winner()
        self.motion.time = self.motion.seconds  # back to the instant at which the nose met the line
        self.photograph = Photograph(race)
        self.caller.announce_photo()
        return Signal.PHOTOGRAPH

    def _develop(self, photograph: Photograph, seconds: float) -> list[Cue]:
        had_verdict = photograph.has_verdict
        photograph.age += seconds
        if photograph.age >= PHOTOGRAPH_SECONDS:
            self.photograph = None
        if photograph.has_verdict and not had_verdict:
            return [self._name_winner()]
        return []

    def _name_winner(self) -> Signal:
        order = self.pacer.after.order
        assert order
        self.caller.announce_winner(order[0])
        return Signal.WINNER

    def _past_post(self, lane: int) -> float:
        """Return how far a horse's nose is beyond the finish line, in stage units."""
        return self.motion.nose(lane) - self.motion.line(LANE_SCALE[lane - 1])

    def _are_all_past_post(self) -> bool:
        return all(self._past_post(lane) > 0 for lane in LANES)

    def _tension(self) -> float:
        """Return from 0 to 1: higher the nearer the finish is, and the closer the race."""
        if self.motion.is_final:
            return 1
        lead, second, *_ = sorted((horse.distance for horse in self.pacer.before.horses), reverse=True)
        from_nearness = 0.15 + 0.85 * lead / LENGTH
        from_closeness = 0.4 + 0.7 * (1 - ramp(lead - second, 0, RUNAWAY_LEAD))
        return clamp(from_nearness * from_closeness)

    @property
    def _awaits_verdict(self) -> bool:
        return self.photograph is not None and not self.photograph.has_verdict

    def _share_counted(self) -> float:
        """Return how much of this turn's gains the standings show so far, from 0 to 1."""
        if self.motion.is_final:
            return ease(ramp(self.motion.time, 0, self.motion.seconds))
        return ease(ramp(self.pacer.progress, 0, COUNTING_SHARE))

    def _places(self, counted: float) -> Sequence[int | None]:
        race = self.pacer.after
        if self.is_home:
            level_in_front = race.leaders if self._awaits_verdict else ()
            return [1 if lane in level_in_front else race.place(lane) for lane in LANES]
        turns_shown = self.round.tick - 1 + counted
        if turns_shown <= 0.5:
            return [None for _ in LANES]
        noses = {lane: round(self.motion.nose(lane)) for lane in LANES}

        def is_ahead(one: int, other: int) -> bool:
            if counted == 1 and race.distance(one) == race.distance(other):
                return False  # they share a place, wherever they are drawn
            return noses[one] > noses[other]

        return [1 + sum(1 for rival in LANES if is_ahead(rival, lane)) for lane in LANES]

    def _distance(self, lane: int, counted: float) -> float:
        start = self.pacer.before.distance(lane)
        end = self.pacer.after.distance(lane)
        if not self.motion.is_final:
            return lerp(start, end, counted)
        # What the winner ran beyond the line is held back from each horse until it passes the post.
        overrun = self.pacer.after.lead - LENGTH
        before_post = lerp(start, max(start, end - overrun), counted)
        return lerp(before_post, end, ramp(self._past_post(lane), 0, SADDLE_CM))
