"""Where the careful bot puts a face, and what its die will look like with the faces that are still to come.

Every mount here is as it would run in the Cup.
"""

from functools import lru_cache
from typing import NamedTuple

from racegame.modes.season import terms
from racegame.modes.season.bots.speed import face_gain, throws
from racegame.modes.season.forge import STRETCHES
from racegame.sim import grid
from racegame.sim.forged import EVENTS
from racegame.sim.mount import IN_FORM_AT, Mount
from racegame.sim.tack import Piece
from racegame.structs import replace

BEST_KIND_TO_SECOND = 3  # faces that it expects to have of its best kind, for each of its second best
NEIGHBOURLY: frozenset[Piece] = frozenset({"matched_shoes", "long_reins", "burr", "lead_rope", "patchwork"})

# Of slots that are as good as each other, the first is taken. Tack that is bought later may reward a corner.
_SLOTS = (*reversed(grid.CORNERS), *(slot for slot in grid.SLOTS if slot not in grid.CORNERS))


class Course(NamedTuple):
    """What the Cup asks of a die."""

    is_soft: bool
    blanked: tuple[int, ...]  # slots whose faces will not count


def best_slot(mount: Mount, kind: str, course: Course) -> int | None:
    """Return the slot in which a face of that kind adds most, or None if no face is worse than it."""
    means = _means(_bare(mount), course.is_soft)
    dice = throws(mount.tack)
    are_neighbours_touched = not NEIGHBOURLY.isdisjoint(mount.tack)

    def worth(horse: Mount, slot: int) -> float:
        return face_gain(means[horse.faces[slot]] + horse.bonus(slot), horse.times(slot), slot, dice)

    before = [worth(mount, slot) for slot in grid.SLOTS]

    def gain(slot: int) -> float:
        forged = with_face(mount, slot, kind)
        touched = (slot, *grid.NEIGHBOURS[slot]) if are_neighbours_touched else (slot,)
        return round(sum(worth(forged, each) - before[each] for each in touched), ndigits=6)

    slots = [slot for slot in _SLOTS if means[mount.faces[slot]] < means[kind] and slot not in course.blanked]
    return max(slots, key=gain, default=None)


def with_face(mount: Mount, slot: int, kind: str) -> Mount:
    return replace(mount, faces=(*mount.faces[:slot], kind, *mount.faces[slot + 1 :]))


def with_faces_to_come(mount: Mount, count: int, course: Course) -> Mount:
    """Return the mount with that many more faces, of the kinds that it is likely to be given."""
    for _ in range(count):
        mount = _with_next_face(mount, course)
    return mount


def best_kinds(mount: Mount, course: Course) -> list[str]:
    """Return the kinds of face, with the one that will add most first."""
    means = _means(_bare(mount), course.is_soft)
    return sorted(terms.KINDS, key=means.__getitem__, reverse=True)


@lru_cache(512)
def _with_next_face(mount: Mount, course: Course) -> Mount:
    kind = _next_kind(mount, course)
    slot = best_slot(mount, kind, course)
    return mount if slot is None else with_face(mount, slot, kind)


def _next_kind(mount: Mount, course: Course) -> str:
    if not mount.carries_weights and mount.faces.count(mount.trainer) < IN_FORM_AT:
        return mount.trainer
    best, second, *_ = best_kinds(mount, course)
    if mount.faces.count(best) > BEST_KIND_TO_SECOND * mount.faces.count(second):
        return second
    return best


def _bare(mount: Mount) -> Mount:
    """Return the mount with the Classic die, so that all its layouts share one answer from `_means`."""
    return Mount(trainer=mount.trainer, tack=mount.tack, carries_weights=mount.carries_weights)


@lru_cache(128)
def _means(mount: Mount, is_soft: bool) -> dict[str, float]:
    """Return each kind's mean over a race, apart from `Mount.bonus`, once it has enough faces for form."""
    means = {}
    for kind in EVENTS:
        all_alike = replace(mount, faces=(kind,) * len(grid.SLOTS))
        means[kind] = -all_alike.bonus(grid.TOP_LEFT) + sum(
            share * all_alike.faces_at(distance, is_soft)[grid.TOP_LEFT].mean
            for distance, share in STRETCHES.items()
        )
    return means
