"""The horses of a race, as the bytes that its round code has for them.

Each kind of race has a length of its own, and its bytes are one number in mixed bases. docs/formats.md has
the digits. Released codes must decode to the same round for ever.
"""

import itertools
import math

from msgspec.structs import astuple

from racegame.sim.forged import EVENTS, FORGED, GOINGS, ForgedDie, ForgedRace
from racegame.sim.horse_race import FACES, LANES, PLAIN, EventDie, HorseRace
from racegame.sim.mount import GOOD, Mount
from racegame.sim.orders import CALLS, ORDERS
from racegame.sim.ridden import RiddenRace
from racegame.sim.rules import AnyRules
from racegame.sim.tack import GOLD_BIT_LEVELS, PIECES

_DICE_BYTES = 13  # for the six dice of a Full card
_FORGED_BYTES = 15  # for the going and the six dice of a season's race
_RIDDEN_BYTES = 22  # for one in which a horse is ridden

_COUNTS_A_DIE = 4
_FORMS = ("", *FORGED)  # the kinds of face that can be in form, or none
_CUTS = len(EVENTS) - 1
_MIXES = math.comb(FACES + _CUTS, _CUTS)  # ways to share the faces among the events
_NO_OR_YES = (False, True)


class _Digits:
    """A whole number, to which digits of any base are added and from which the last are taken."""

    def __init__(self, data: bytes = b"") -> None:
        self.number = int.from_bytes(data, "big")

    def add(self, digit: int, base: int) -> None:
        self.number = self.number * base + digit

    def take(self, base: int) -> int:
        self.number, digit = divmod(self.number, base)
        return digit

    def take_several(self, count: int, base: int) -> list[int]:
        """Take the last digits, and return them in the order that they were added."""
        return [self.take(base) for _ in range(count)][::-1]

    def as_bytes(self, length: int) -> bytes:
        return self.number.to_bytes(length, "big")


def packed(setup: AnyRules) -> bytes:
    """Return the bytes for a round's horses. There are none for Classic horses, or for another game."""
    if isinstance(setup, RiddenRace):
        return _packed_ridden(setup)
    if isinstance(setup, ForgedRace):
        return _packed_forged(setup)
    if isinstance(setup, HorseRace) and set(setup.dice) != {PLAIN}:
        return _packed_card(setup)
    return b""


def unpacked(data: bytes) -> HorseRace | None:
    """Return the race that has those bytes, or None if this release knows no such race."""
    readers = {_DICE_BYTES: _unpacked_card, _FORGED_BYTES: _unpacked_forged, _RIDDEN_BYTES: _unpacked_ridden}
    return readers[len(data)](_Digits(data)) if len(data) in readers else None


def _packed_card(race: HorseRace) -> bytes:
    digits = _Digits()
    for die in race.dice:
        for count in astuple(die):
            digits.add(count, FACES + 1)
    return digits.as_bytes(_DICE_BYTES)


def _unpacked_card(digits: _Digits) -> HorseRace | None:
    last_first = [EventDie(*digits.take_several(_COUNTS_A_DIE, FACES + 1)) for _ in LANES]
    return HorseRace(tuple(reversed(last_first)))


def _packed_forged(race: ForgedRace) -> bytes:
    digits = _Digits()
    digits.add(GOINGS.index(race.going), len(GOINGS))
    for die in race.dice:
        _add_die(digits, die)
    return digits.as_bytes(_FORGED_BYTES)


def _unpacked_forged(digits: _Digits) -> HorseRace | None:
    dice = _take_dice(digits, len(LANES))
    return ForgedRace(dice, GOINGS[digits.number]) if digits.number < len(GOINGS) else None


def _packed_ridden(race: RiddenRace) -> bytes:
    """An order that was never given is written as Sit, since no turn was run on it."""
    digits = _Digits()
    digits.add(GOINGS.index(race.going), len(GOINGS))
    for lane, die in zip(race.lanes, race.dice, strict=True):
        if lane != race.lane:
            _add_die(digits, die)
    digits.add(LANES.index(race.lane), len(LANES))
    _add_mount(digits, race.mount)
    for order in race.orders:
        digits.add(ORDERS.index(order or "sit"), len(ORDERS))
    return digits.as_bytes(_RIDDEN_BYTES)


def _unpacked_ridden(digits: _Digits) -> HorseRace | None:
    first, second, third = (ORDERS[digit] for digit in digits.take_several(len(CALLS), len(ORDERS)))
    mount = _take_mount(digits)
    lane = LANES[digits.take(len(LANES))]
    rivals = _take_dice(digits, len(LANES) - 1)
    if digits.number >= len(GOINGS):
        return None
    return RiddenRace.of(mount, lane, rivals, GOINGS[digits.number], orders=(first, second, third))


def _add_mount(digits: _Digits, mount: Mount) -> None:
    for face in mount.faces:
        digits.add(EVENTS.index(face), len(EVENTS))
    digits.add(GOOD.index(mount.trainer), len(GOOD))
    for piece in PIECES:
        digits.add(_NO_OR_YES.index(piece in mount.tack), len(_NO_OR_YES))
    digits.add(GOLD_BIT_LEVELS.index(mount.gold_level), len(GOLD_BIT_LEVELS))
    digits.add(_NO_OR_YES.index(mount.carries_weights), len(_NO_OR_YES))


def _take_mount(digits: _Digits) -> Mount:
    carries_weights = _NO_OR_YES[digits.take(len(_NO_OR_YES))]
    gold_level = GOLD_BIT_LEVELS[digits.take(len(GOLD_BIT_LEVELS))]
    worn = frozenset(itertools.compress(PIECES, digits.take_several(len(PIECES), len(_NO_OR_YES))))
    trainer = GOOD[digits.take(len(GOOD))]
    faces = tuple(EVENTS[digit] for digit in digits.take_several(FACES, len(EVENTS)))
    return Mount(faces, trainer, worn, gold_level, carries_weights)


def _add_die(digits: _Digits, die: EventDie) -> None:
    digits.add(_rank_of(die), _MIXES)
    digits.add(_FORMS.index(die.in_form) if isinstance(die, ForgedDie) else 0, len(_FORMS))


def _take_dice(digits: _Digits, count: int) -> tuple[ForgedDie, ...]:
    last_first = []
    for _ in range(count):
        in_form = _FORMS[digits.take(len(_FORMS))]
        last_first.append(ForgedDie.of(_faces_with_rank(digits.take(_MIXES)), in_form))
    return tuple(reversed(last_first))


def _rank_of(die: EventDie) -> int:
    """Return a die's place among all mixes of faces, by the combinatorial number system.

    Writing its counts as digits would make the code longer.
    """
    totals = itertools.accumulate(die.counts().get(event, 0) for event in EVENTS[:-1])
    return sum(math.comb(total + cut, cut + 1) for cut, total in enumerate(totals))


def _faces_with_rank(rank: int) -> list[str]:
    """Undo `_rank_of`, finding the running totals of the counts from the last to the first."""
    totals = [FACES]
    for cut in reversed(range(_CUTS)):
        total = max(count for count in range(FACES + 1) if math.comb(count + cut, cut + 1) <= rank)
        totals.append(total)
        rank -= math.comb(total + cut, cut + 1)
    spans = zip(EVENTS, itertools.pairwise([0, *reversed(totals)]), strict=True)
    return [event for event, (low, high) in spans for _ in range(low, high)]
