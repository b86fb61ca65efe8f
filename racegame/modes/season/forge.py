"""The faces on offer, in words, and what one would do."""

from typing import NamedTuple

from racegame.modes.season import terms
from racegame.modes.season.horse import OwnHorse
from racegame.modes.season.races import SeasonRaceCard
from racegame.sim.forged import offsets_of
from racegame.sim.horse_race import KICK, KICKS_PAST
from racegame.words import with_sign


class FaceOffer(NamedTuple):
    """A face that can be bought this morning."""

    number: int  # from 0
    kind: str
    price_cents: int
    is_prize: bool  # from last night's fair: free, for this morning only
    is_sold: bool
    is_in_form: bool  # whether it would be, once forged

    @property
    def name(self) -> str:
        return terms.FACE_NAMES[self.kind]

    @property
    def words(self) -> str:
        return face_words(self.kind, self.is_in_form)


class Preview(NamedTuple):
    """The morning as it would be with one face forged."""

    slot: int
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


def suggested_slot(horse: OwnHorse, kind: str, cup: SeasonRaceCard) -> int:
    """Return the slot of the worst face.

    With no bad face or blank left, that is the one that would be least missed in the Cup.
    """
    for worst in terms.WORST_FIRST:
        if worst in horse.faces:
            return horse.faces.index(worst)
    slots = sorted({horse.faces.index(face) for face in horse.faces if face != kind})
    if not slots:
        return 0
    return max(slots, key=lambda slot: cup.with_own(horse.forged(slot, kind).die).chances().win)


def _span(offsets: tuple[int, ...]) -> str:
    if not offsets:
        return "no event"
    link = "or" if len(offsets) == 2 else "to"
    return f"{with_sign(offsets[0])} {link} {with_sign(offsets[-1])}"
