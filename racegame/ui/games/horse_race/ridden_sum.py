"""A ridden horse's turn as a sum, whose terms always come to the distance that it ran. No pygame."""

from typing import NamedTuple

from racegame.sim.horse_race import Race, Stride
from racegame.sim.mount import BAD, BLANK
from racegame.sim.ridden import LONGEST_MOVE, RiddenRace, face_gain, tack_gain
from racegame.ui.games.horse_race.acting import RECOVERS
from racegame.words import spoken

SHORT_NAMES = {"finds_stride": "Stride", "breaks_stride": "Broken", "stumbles": "Stumble"}
OVER_THE_LIMIT = "Over limit"  # names what is cut from a move that would be too long
BIG_GAIN = 10  # from the face and the tack together, which is shown off


class Term(NamedTuple):
    """One part of a move."""

    name: str
    amount: int


class Boost(NamedTuple):
    """What the face and the tack gave in one turn. It says nothing of the dice that were thrown."""

    event: str
    sources: str  # such as "Kick and tack"
    amount: int
    is_over_the_limit: bool


def boost_of(rules: RiddenRace, before: Race, stride: Stride) -> Boost:
    assert stride.ride
    horse = before.horses[rules.lane - 1]
    from_face = face_gain(rules.mount, horse, stride, rules.is_soft)
    from_tack = tack_gain(rules.mount, horse, stride, rules.is_soft)
    sources = _face_name(stride.event, from_face)
    if from_face <= 0:
        sources = "Tack"
    elif from_tack:
        sources += " and tack"
    amount = from_face + from_tack
    return Boost(stride.event, sources, amount, amount + stride.ride.order_gain >= LONGEST_MOVE)


def terms_of(rules: RiddenRace, before: Race, stride: Stride) -> tuple[Term, ...]:
    """Return the dice, and then whichever of the face, the tack, the order and a limit changed the move."""
    ride = stride.ride
    assert ride
    horse = before.horses[rules.lane - 1]
    from_face = face_gain(rules.mount, horse, stride, rules.is_soft)
    from_tack = tack_gain(rules.mount, horse, stride, rules.is_soft)
    from_limit = ride.moved - (ride.dice_total + stride.offset + ride.order_gain)
    changes = (
        Term(_face_name(stride.event, from_face), from_face),
        Term("Tack", from_tack),
        Term(spoken(ride.order), ride.order_gain),
        Term("Stops at 0" if from_limit > 0 else OVER_THE_LIMIT, from_limit),
    )
    return Term("Dice", sum(stride.dice)), *(term for term in changes if term.amount)


def _face_name(event: str, amount: int) -> str:
    if event == BLANK:
        return "Held back"
    if event in BAD and amount > 0:
        return spoken(RECOVERS)
    return SHORT_NAMES.get(event, spoken(event))
