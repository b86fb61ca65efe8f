"""Which faces the careful bot buys under rules 1: first for form, and then by its exact Cup chance."""

import itertools
import math

from racegame.betting.money import DOLLAR
from racegame.modes.season import terms
from racegame.modes.season.bots.simple import FaceChoice, affordable_faces, days_left
from racegame.modes.season.forge import FaceOffer, suggested_slot
from racegame.modes.season.view import SeasonView
from racegame.sim.forged import offsets_of
from racegame.sim.horse_race import KICK

IN_HAND = 40 * DOLLAR  # beyond the keep
SPARE_A_DAY = 50 * DOLLAR  # saved for each day to come before a face that is not good is bought
GOOD_FACE = 0.8  # by `_merit`
FAIR_FACE = 0.4
POOR_FACE_CAUTION = 4  # times as much is saved before a face that is not even fair is bought
KICK_AWAKE = 0.45  # the share of a race in which a Kick counts


def next_face(view: SeasonView) -> FaceChoice | None:
    """Return the next face to buy this morning, or None to stop."""
    faces = affordable_faces(view)
    if view.day == terms.CUP_DAY:
        return _best_for_the_cup(view, faces)
    merits = {face: _merit(view, face) for face in faces}
    prize_then_best = sorted(faces, key=lambda face: (not face.is_prize, -merits[face]))
    for face in prize_then_best:
        can_spare_it = view.purse_cents - face.price_cents >= _reserve_cents(view, merits[face])
        if merits[face] > 0 and (face.is_prize or can_spare_it):
            return FaceChoice(face.number)
    return None


def _reserve_cents(view: SeasonView, merit: float) -> int:
    """Return what must be left in the purse after buying a face of that merit."""
    reserve = view.keep_cents + IN_HAND
    if merit >= GOOD_FACE:
        return reserve
    savings = SPARE_A_DAY * days_left(view)
    if merit >= FAIR_FACE:
        return reserve + savings
    return reserve + POOR_FACE_CAUTION * savings


def strength(view: SeasonView, kind: str) -> float:
    """Return roughly what a face adds to a roll in the Cup, if the horse is in form by then."""
    offsets = offsets_of(kind, is_soft=view.cup_going == "soft", is_in_form=kind == view.trainer)
    mean = sum(offsets) / len(offsets)
    return mean * KICK_AWAKE if kind == KICK else mean


def _merit(view: SeasonView, face: FaceOffer) -> float:
    """Return how good a face is, where one more of the trainer's kind counts as 1.

    Once the horse is in form, the measure is what each adds to its chance in the Cup.
    """
    if view.horse.short_of_form:
        return 1 if face.kind == view.trainer else strength(view, face.kind) / 10
    now = view.cup.chances().win
    usual_gain = _cup_chance(view, [view.trainer]) - now
    gain = _cup_chance(view, [face.kind]) - now
    return gain / max(usual_gain, 1e-6)


def _cup_chance(view: SeasonView, kinds: list[str]) -> float:
    horse = view.horse
    for kind in kinds:
        horse = horse.forged(suggested_slot(horse, kind, view.cup), kind)
    return view.cup.with_own(horse).chances().win


def _best_for_the_cup(view: SeasonView, faces: list[FaceOffer]) -> FaceChoice | None:
    """Find the set of faces that can be paid for and gives the best chance, and return its first."""

    def chance(chosen: tuple[FaceOffer, ...]) -> float:
        paid = [face.price_cents for face in chosen if not face.is_prize]
        cost = sum(paid) + terms.PRICE_RISE * math.comb(len(paid), 2)
        return _cup_chance(view, [face.kind for face in chosen]) if cost <= view.purse_cents else 0

    sets = (chosen for size in range(len(faces) + 1) for chosen in itertools.combinations(faces, size))
    best = max(sets, key=chance)
    return FaceChoice(best[0].number) if best else None
