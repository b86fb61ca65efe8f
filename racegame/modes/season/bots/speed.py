"""A quick measure of a ridden horse, for a bot that compares more builds than it could solve exactly."""

import itertools
from functools import lru_cache
from typing import NamedTuple

from racegame.modes.season.forge import STRETCHES
from racegame.sim.dice_duel import PIPS
from racegame.sim.horse_race import FACES
from racegame.sim.mount import Mount
from racegame.sim.orders import Order
from racegame.sim.tack import Piece

THROWS = tuple(itertools.product(PIPS, PIPS))
SITTING_SHARE = 0.8  # of a rider's turns, for a horse whose tack rewards sitting
RIDING_GAINS: dict[Piece, float] = {"breastplate": 0.55, "horn": 0.6}  # as so much more in every turn
MOST_USEFUL = 36  # of a face that is multiplied, since a move has a limit and the race an end


class Throws(NamedTuple):
    """What a horse's tack makes of its two plain dice, on average."""

    total: float
    shares: tuple[float, ...]  # by slot: how often it comes up
    multiplied_shares: tuple[float, ...]  # the same, with a throw that doubles the face counted twice


@lru_cache(256)
def throws(worn: frozenset[Piece], order: Order = "sit") -> Throws:
    mount = Mount(tack=worn)
    outcomes = [mount.dice(thrown, order) for thrown in THROWS]
    shares = [0.0] * FACES
    multiplied_shares = [0.0] * FACES
    for dice in outcomes:
        slots = range(FACES) if dice.slot is None else [dice.slot]
        share = 1 / len(THROWS) / len(slots)
        for slot in slots:
            shares[slot] += share
            multiplied_shares[slot] += share * dice.times
    total = sum(dice.total for dice in outcomes) / len(THROWS)
    return Throws(total, tuple(shares), tuple(multiplied_shares))


def face_gain(mean: float, times: int, slot: int, dice: Throws) -> float:
    """Return what a face adds to the average turn, if its offset and its bonus come to that mean."""
    if mean <= 0:
        return mean * dice.shares[slot]
    return min(mean * times, MOST_USEFUL) * dice.multiplied_shares[slot]


@lru_cache(256)
def speed(mount: Mount, is_soft: bool, rides: bool) -> float:
    """Return roughly how far a mount goes in a turn, over a whole race."""
    dice = throws(mount.tack)
    from_dice = dice.total
    if rides:
        from_dice = SITTING_SHARE * dice.total + (1 - SITTING_SHARE) * throws(mount.tack, "push").total
        from_dice += sum(gain for piece, gain in RIDING_GAINS.items() if piece in mount.tack)
    turns = 0.0
    for distance, share_of_race in STRETCHES.items():
        faces = enumerate(mount.faces_at(distance, is_soft))
        from_faces = sum(face_gain(face.mean, face.times, slot, dice) for slot, face in faces)
        turns += share_of_race / (from_dice + from_faces)
    return 1 / turns
