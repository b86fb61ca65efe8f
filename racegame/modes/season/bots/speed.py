"""A quick measure of a ridden horse, for a bot that compares more builds than it could solve exactly."""

import itertools
from functools import lru_cache
from typing import NamedTuple

from racegame.modes.season.forge import STRETCHES
from racegame.sim.dice_duel import PIPS
from racegame.sim.horse_race import FACES
from racegame.sim.mount import Mount
from racegame.sim.tack import Piece

THROWS = tuple(itertools.product(PIPS, PIPS))
# What a piece adds to the worth of giving orders, as so much more in every turn.
RIDING_GAINS: dict[Piece, float] = {"breastplate": 0.6, "horn": 0.45, "snaffle": -0.1}
# A rare leap is worth less than its mean, since a move has a limit and the race an end.
LEAP_SHARE = 0.75  # of what multiplying adds to a face
MOST_USEFUL = 38  # that a multiplied face counts for


class Throws(NamedTuple):
    """What a horse's tack makes of its two plain dice, on average, while it Sits."""

    total: float
    shares: tuple[float, ...]  # by slot: how often it comes up
    multiplied_shares: tuple[float, ...]  # the same, with more weight on a throw that doubles the face


@lru_cache(256)
def throws(worn: frozenset[Piece]) -> Throws:
    mount = Mount(tack=worn)
    outcomes = [mount.dice(thrown, "sit") for thrown in THROWS]
    shares = [0.0] * FACES
    multiplied_shares = [0.0] * FACES
    for dice in outcomes:
        slots = range(FACES) if dice.slot is None else [dice.slot]
        share = 1 / len(THROWS) / len(slots)
        for slot in slots:
            shares[slot] += share
            multiplied_shares[slot] += share * _useful(dice.times)
    total = sum(dice.total for dice in outcomes) / len(THROWS)
    return Throws(total, tuple(shares), tuple(multiplied_shares))


def face_gain(mean: float, times: int, slot: int, dice: Throws) -> float:
    """Return what a face adds to the average turn, if its offset and its bonus come to that mean."""
    if mean <= 0:
        return mean * dice.shares[slot]
    return min(mean * _useful(times), MOST_USEFUL) * dice.multiplied_shares[slot]


@lru_cache(256)
def speed(mount: Mount, is_soft: bool, rides: bool) -> float:
    """Return roughly how far a mount goes in a turn, over a whole race."""
    dice = throws(mount.tack)
    from_dice = dice.total
    if rides:
        from_dice += sum(gain for piece, gain in RIDING_GAINS.items() if piece in mount.tack)
    turns = 0.0
    for distance, share_of_race in STRETCHES.items():
        faces = enumerate(mount.faces_at(distance, is_soft))
        from_faces = sum(face_gain(face.mean, face.times, slot, dice) for slot, face in faces)
        turns += share_of_race / (from_dice + from_faces)
    return 1 / turns


def _useful(times: int) -> float:
    return 1 + LEAP_SHARE * (times - 1)
