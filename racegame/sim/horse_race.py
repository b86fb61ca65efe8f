"""Six horses or eight, each with an event die and two plain dice."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from racegame.errors import BadInput
from racegame.sim.draws import draw, two_dice
from racegame.sim.orders import Ride, Throw
from racegame.sim.rules import Pick, checked_dice, items

LENGTH = 100  # a horse is home when its distance is more than this
BETS_CLOSE = 80  # and no bet is taken once a horse's distance is more than this
LANES = (1, 2, 3, 4, 5, 6)  # of a usual race; a race's own are `HorseRace.lanes`
FIELD_SIZES = {6: "six", 8: "eight"}  # how many horses a race may have, and that number as a word
FACES = 16
KICK = "kick"  # a forged face, which counts as "none" early in a race
KICKS_PAST = 50  # it works once the horse's distance is more than this

# The offsets that each event can set, all equally likely. "none" keeps what the horse carries.
OFFSETS: dict[str, tuple[int, ...]] = {
    "breaks_stride": (-1, -2),
    "finds_stride": (1, 2),
    "stumbles": (-4, -5, -6),
    "burst": (4, 5, 6),
    "none": (),
}


class EventDie(Struct, frozen=True):
    """A horse's die, as how many of its 16 faces show each event. The rest show "none"."""

    breaks_stride: int = 2
    finds_stride: int = 2
    stumbles: int = 1
    burst: int = 1

    def __post_init__(self) -> None:
        if min(self.counts().values()) < 0:
            raise BadInput(f"an event die has {FACES} faces, which cannot be {self}")

    def counts(self) -> dict[str, int]:
        events = (self.breaks_stride, self.finds_stride, self.stumbles, self.burst)
        return dict(zip(OFFSETS, (*events, FACES - sum(events)), strict=True))

    def faces(self) -> list[str]:
        return [event for event, count in self.counts().items() for _ in range(count)]

    def offsets(self, event: str, is_soft: bool = False) -> tuple[int, ...]:
        return OFFSETS[event]


PLAIN = EventDie()


class Roll(NamedTuple):
    """All that chance gives one horse in one turn."""

    event: str
    offset: int | None  # None when the event is "none"
    dice: tuple[int, int]
    face: int | None = None  # which of the die's `faces()` came up; None if the roll was given


class Rolls(NamedTuple):
    """All that chance gives the whole field in one turn."""

    horses: tuple[Roll, ...]
    photo: tuple[int, ...]  # the lanes in the order that splits level horses, should this turn be the last
    throw: Throw | None = None  # of a horse that is ridden, in place of its roll


class Horse(NamedTuple):
    """Where one horse is, and the negative offset that it carries into its next turn, if any."""

    distance: int = 0
    carry: int = 0


class Stride(NamedTuple):
    """One horse's turn. `offset` was added to its dice, and `carry` is what is left of it."""

    event: str
    offset: int
    dice: tuple[int, int]
    distance: int
    carry: int
    face: int | None = None  # as in its Roll; a Kick that came too early has the event "none"
    ride: Ride | None = None  # if the horse is ridden; `face` is then a slot of its die

    @property
    def gain(self) -> int:
        if self.ride:
            return self.ride.moved
        return max(0, sum(self.dice) + self.offset)


class Race(NamedTuple):
    """Where all the horses are between turns. Once it is over, `order` has the lanes as they finished."""

    horses: tuple[Horse, ...]
    order: tuple[int, ...] | None = None

    @property
    def lanes(self) -> range:
        return range(1, len(self.horses) + 1)

    @property
    def lead(self) -> int:
        return max(horse.distance for horse in self.horses)

    @property
    def leaders(self) -> list[int]:
        """The lanes at the greatest distance, before any photo has split them."""
        return [lane for lane in self.lanes if self.distance(lane) == self.lead]

    @property
    def photo_finish(self) -> bool:
        """Whether first place needed the photo."""
        return self.order is not None and len(self.leaders) > 1

    def distance(self, lane: int) -> int:
        return self.horses[lane - 1].distance

    def place(self, lane: int) -> int:
        """Return a horse's place, from 1. Level horses share a place until the finish."""
        if self.order:
            return self.order.index(lane) + 1
        distance = self.distance(lane)
        ahead = [horse for horse in self.horses if horse.distance > distance]
        return len(ahead) + 1


def stride(horse: Horse, roll: Roll) -> Stride:
    """Move one horse for one turn. An event replaces a carried offset; a negative total is carried."""
    if roll.event == KICK and horse.distance <= KICKS_PAST:
        roll = roll._replace(event="none", offset=None)
    offset = horse.carry if roll.offset is None else roll.offset
    total = sum(roll.dice) + offset
    distance = horse.distance + total if total > 0 else horse.distance
    carry = total if total < 0 else 0
    return Stride(roll.event, offset, roll.dice, distance, carry, face=roll.face)


class HorseRace(Struct, frozen=True, tag="horse-race"):
    """The rules of the horse race, with the event die of each lane.

    It has as many lanes as dice. Six horses may each have any die, but eight are always Classic.
    """

    dice: tuple[EventDie, ...] = (PLAIN,) * len(LANES)

    name: ClassVar[str] = "horse-race"
    tick_seconds: ClassVar[float] = 1.5
    bets: ClassVar[tuple[str, ...]] = ("win", "place", "show", "exacta", "quinella", "trifecta")

    def __post_init__(self) -> None:
        _check_field_size(len(self.dice))
        if not self.has_six_lanes and set(self.dice) != {PLAIN}:
            raise BadInput("only a race of six horses may have other event dice than the Classic one")

    @staticmethod
    def classic(runners: int) -> "HorseRace":
        """Return the race in which that many horses all have the Classic die. Raises BadInput."""
        _check_field_size(runners)
        return HorseRace((PLAIN,) * runners)

    @property
    def lanes(self) -> range:
        return range(1, len(self.dice) + 1)

    @property
    def has_six_lanes(self) -> bool:
        return len(self.dice) == len(LANES)

    @property
    def picks(self) -> tuple[Pick, ...]:
        return tuple(self.lanes)

    @property
    def is_soft(self) -> bool:
        return False

    def start(self) -> Race:
        return Race((Horse(),) * len(self.lanes))

    def roll(self, seed: int, tick: int) -> Rolls:
        def roll_for(lane: int, die: EventDie) -> Roll:
            face = draw(seed, f"event/{lane}", tick, FACES)
            event = _faces(die)[face]
            offsets = die.offsets(event, self.is_soft)
            offset = offsets[draw(seed, f"offset/{lane}", tick, len(offsets))] if offsets else None
            return Roll(event, offset, two_dice(seed, f"dice/{lane}", tick), face)

        return Rolls(tuple(map(roll_for, self.lanes, self.dice)), self._photo(seed, tick))

    def given(self, rolls: Any, seed: int, tick: int) -> Rolls:
        runners = len(self.lanes)
        horses = items(rolls, runners, f"a roll for each of {FIELD_SIZES[runners]} horses")
        return Rolls(tuple(map(_given_roll, horses)), self._photo(seed, tick))

    def strides(self, state: Race, rolls: Rolls) -> tuple[Stride, ...]:
        """Return each horse's turn."""
        return tuple(map(stride, state.horses, rolls.horses))

    def step(self, state: Race, rolls: Rolls) -> tuple[Race, tuple[Stride, ...]]:
        strides = self.strides(state, rolls)
        race = Race(tuple(Horse(taken.distance, taken.carry) for taken in strides))
        if race.lead > LENGTH:
            # The sort is stable, so level horses keep the photo's order.
            race = race._replace(order=tuple(sorted(rolls.photo, key=race.distance, reverse=True)))
        return race, strides

    def outcome(self, state: Race) -> tuple[int, ...] | None:
        return state.order

    def takes_bets(self, state: Race) -> bool:
        return state.lead <= BETS_CLOSE

    def report(self, state: Race, turns: Sequence[tuple[Stride, ...]]) -> dict[str, Any]:
        return {
            "order": list(state.order) if state.order else None,
            "photo_finish": state.photo_finish,
            "turns": [list(map(_reported, turn)) for turn in turns],
        }

    def _photo(self, seed: int, tick: int) -> tuple[int, ...]:
        """Draw one of all the orders of the lanes, each as likely as any other."""
        orders = math.factorial(len(self.lanes))
        return _order_numbered(draw(seed, "photo", tick, orders), self.lanes)


def _check_field_size(runners: int) -> None:
    if runners not in FIELD_SIZES:
        raise BadInput(f"a race has {' or '.join(map(str, FIELD_SIZES))} horses, not {runners}")


def _order_numbered(number: int, lanes: range) -> tuple[int, ...]:
    """Return the order of the lanes that has this number, when all orders are sorted and counted from 0."""
    waiting = list(lanes)
    order = []
    while waiting:
        index, number = divmod(number, math.factorial(len(waiting) - 1))
        order.append(waiting.pop(index))
    return tuple(order)


@lru_cache(64)
def _faces(die: EventDie) -> list[str]:
    return die.faces()


def _reported(stride: Stride) -> dict[str, Any]:
    event, offset, dice, distance, carry, _, ride = stride
    report = {"event": event, "offset": offset, "dice": list(dice), "distance": distance, "carry": carry}
    if ride:
        third_die = None if ride.order == "sit" else ride.throw.third_die
        report |= {
            "dice_total": ride.dice_total,
            "order": ride.order,
            "third_die": third_die,
            "order_gain": ride.order_gain,
        }
    return report


def _given_roll(roll: object) -> Roll:
    """Read a roll that a program wrote: either two dice, or (event, offset, two dice)."""
    if not (isinstance(roll, list | tuple) and len(roll) == 3):
        return Roll("none", offset=None, dice=checked_dice(roll))
    event, offset, dice = roll
    if not isinstance(event, str) or event not in OFFSETS:
        raise BadInput(f"the events are {', '.join(OFFSETS)}, not {event!r}")
    allowed = OFFSETS[event] or (None,)
    if offset not in allowed or isinstance(offset, bool | float):
        raise BadInput(f"the offset of {event} is {' or '.join(map(str, allowed))}, not {offset!r}")
    return Roll(event, offset, checked_dice(dice))
