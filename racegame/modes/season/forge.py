"""The faces on offer, in words, and what one would do."""

from functools import lru_cache
from typing import NamedTuple

from racegame.modes.season import terms
from racegame.modes.season.horse import OwnHorse
from racegame.modes.season.races import SeasonRaceCard
from racegame.sim import grid
from racegame.sim.forged import offsets_of
from racegame.sim.horse_race import FACES, KICK, KICKS_PAST, LENGTH
from racegame.sim.mount import Mount
from racegame.words import with_sign

SEVENS = 1 / 6  # of all throws
STRETCHES = {0: 0.35, KICKS_PAST: 0.2, LENGTH: 0.45}  # a distance in each, and its share of a race's turns
CUP_SHARE = 0.75  # of the weight that a suggestion gives to the Cup


class FaceOffer(NamedTuple):
    """A face that can be bought this morning."""

    number: int  # from 0
    kind: str
    price_cents: int
    is_prize: bool  # from last night's fair: free, for this morning only
    is_sold: bool
    is_in_form: bool  # whether it would be, once forged

    @property
    def raises_costs(self) -> bool:
        return not self.is_prize

    @property
    def name(self) -> str:
        return terms.FACE_NAMES[self.kind]


class Preview(NamedTuple):
    """The morning as it would be with one face forged, or with one piece of tack bought."""

    slot: int | None  # that the face goes into
    lit: frozenset[int]  # the slots that it would bear on
    horse: OwnHorse
    races: tuple[SeasonRaceCard, ...]
    cup: SeasonRaceCard


def face_words(kind: str, is_in_form: bool = False) -> str:
    """Return what a face does, such as "+8 to +10 once past 50"."""
    good = _span(offsets_of(kind, is_soft=False, is_in_form=is_in_form))
    soft = _span(offsets_of(kind, is_soft=True, is_in_form=is_in_form))
    if good != soft:
        return f"{soft} on soft, {good} on good"
    return f"{good} once past {KICKS_PAST}" if kind == KICK else good


@lru_cache(32)  # since it takes milliseconds, and the stable asks again for each thing that it shows
def suggested_slot(horse: OwnHorse, kind: str, cup: SeasonRaceCard) -> int:
    """Return a good slot for a new face.

    On a ridden horse it is the one that adds most to its pace. On another it is that of the worst face, or
    with no bad face or blank left, the one that would be least missed in the Cup.
    """
    if horse.is_ridden:
        return _slot_for_most_pace(horse, kind, cup)
    for worst in terms.WORST_FIRST:
        if worst in horse.faces:
            return horse.faces.index(worst)
    slots = sorted({horse.faces.index(face) for face in horse.faces if face != kind})
    if not slots:
        return 0
    return max(slots, key=lambda slot: cup.with_own(horse.forged(slot, kind)).chances().win)


def pace(mount: Mount, is_soft: bool) -> float:
    """Return roughly what a mount's faces add to a turn, over a whole race. It is only a guide."""
    shares = [1 / FACES] * FACES
    if "lucky_shoe" in mount.tack:
        shares = [share * (1 - SEVENS) for share in shares]
        shares[grid.BOTTOM_RIGHT] += SEVENS
    total = 0.0
    for distance, share_of_race in STRETCHES.items():
        for face, share in zip(mount.faces_at(distance, is_soft), shares, strict=True):
            mean = face.mean
            total += share_of_race * share * (mean * face.times if mean > 0 else mean)
    return total


def _slot_for_most_pace(horse: OwnHorse, kind: str, cup: SeasonRaceCard) -> int:
    """The pace in the Cup counts, and so does that in other races, where no twist bears on it."""
    is_soft = cup.going == "soft"

    def paces(slot: int) -> float:
        mount = horse.forged(slot, kind).mount
        in_the_cup = cup.twist.own(mount)
        if in_the_cup == mount:
            return pace(mount, is_soft)
        return CUP_SHARE * pace(in_the_cup, is_soft) + (1 - CUP_SHARE) * pace(mount, is_soft)

    return max((slot for slot in grid.SLOTS if horse.faces[slot] != kind), key=paces, default=0)


def _span(offsets: tuple[int, ...]) -> str:
    if not offsets:
        return "no event"
    link = "or" if len(offsets) == 2 else "to"
    return f"{with_sign(offsets[0])} {link} {with_sign(offsets[-1])}"
