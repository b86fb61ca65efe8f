"""What each face of the player's die gives, and how its tack adds up to that."""

from typing import NamedTuple

from racegame.modes.season import terms
from racegame.modes.season.tack_room import LABELS
from racegame.sim import tack
from racegame.sim.forged import offsets_of
from racegame.sim.horse_race import KICK, LENGTH
from racegame.sim.mount import Face, Mount
from racegame.sim.ridden import LONGEST_MOVE
from racegame.sim.tack import PIECES, Piece
from racegame.structs import replace
from racegame.words import with_sign

PIPS = range(1, 7)


class FaceWorth(NamedTuple):
    """What one face gives, in the part of a race in which it does most."""

    kind: str
    amounts: tuple[int, ...]  # all equally likely, with the tack included
    when: str  # such as "past 50", or empty if it gives the same everywhere
    is_helped: bool  # whether tack changes the amounts

    @property
    def words(self) -> str:
        return span_words(self.amounts)


def span_words(amounts: tuple[int, ...]) -> str:
    """Return amounts as "+4", "+1 or +2" or "+4 to +6"."""
    least = with_sign(min(amounts, key=abs))
    most = with_sign(max(amounts, key=abs))
    if least == most:
        return least
    link = "or" if len(amounts) == 2 else "to"
    return f"{least} {link} {most}"


def worths(mount: Mount, is_soft: bool) -> tuple[FaceWorth, ...]:
    """Return what the face in each slot gives on that going."""
    bare = replace(mount, tack=frozenset())
    found = []
    for slot, kind in enumerate(mount.faces):
        amounts = _amounts(_at_its_best(mount, slot, is_soft))
        is_helped = amounts != _amounts(_at_its_best(bare, slot, is_soft))
        found.append(FaceWorth(kind, amounts, _when(mount, kind, is_soft), is_helped))
    return tuple(found)


def offer_lines(kind: str, is_in_form: bool, mount: Mount) -> list[str]:
    """Return what a new face would give in any slot, with the tack that is worn, in one or two lines."""
    has_boots = kind == "mud" and "mud_boots" in mount.tack
    bonus = mount.gold_level if "gold_bit" in mount.tack else 0
    if has_boots:
        bonus += tack.MUD_BOOTS

    def gives(is_soft: bool, extra: int = 0) -> str:
        return span_words(tuple(offset + bonus + extra for offset in offsets_of(kind, is_soft, is_in_form)))

    on_soft = gives(is_soft=True)
    on_good = gives(is_soft=False)
    if kind == KICK:
        return [on_good, f"once past {mount.kicks_past}"]
    if kind == "finds_stride" and "blinkers" in mount.tack:
        early = gives(is_soft=False, extra=tack.BLINKERS)
        return [f"{early} until {tack.BLINKERS_UNTIL}", f"then {on_good}"]
    if on_soft == on_good or has_boots:
        return [on_soft]
    return [f"{on_soft} on soft", f"{on_good} on good"]


def sum_words(mount: Mount, slot: int, is_soft: bool) -> str:
    """Spell out what a face gives, such as "Burst: +4 to +6, +3 from Studs, makes +7 to +9"."""
    kind = mount.faces[slot]
    face = _at_its_best(mount, slot, is_soft)
    when = _when(mount, kind, is_soft)
    name = terms.FACE_NAMES[kind]
    if mount.is_in_form(kind):
        name += " in form"
    if when:
        name += f", {when}"
    steps = [span_words(face.offsets) if face.offsets else "nothing"]
    for piece in PIECES:
        if piece in mount.tack and (bonus := _bonus_from(piece, mount, slot)):
            steps.append(f"{with_sign(bonus)} from {LABELS[piece].name}")
    if _amounts(face) != _amounts(face._replace(times=1)):
        steps.append(f"times {face.times} for the Plume")
    total = f", makes {span_words(_amounts(face))}" if steps[1:] else ""
    limit = f" No move is over {LONGEST_MOVE}." if _longest_sum(mount, slot, face) > LONGEST_MOVE else ""
    return f"{name}: {', '.join(steps)}{total}.{_otherwise(mount, slot, is_soft)}{limit}"


def _longest_sum(mount: Mount, slot: int, face: Face) -> int:
    """Return the most that a face and the two dice can come to, on Sit."""
    most = max(_amounts(face))
    throws = (mount.dice((first, second), "sit") for first in PIPS for second in PIPS)
    return max(dice.total + most * dice.times for dice in throws if dice.slot in (None, slot))


def _best_distance(kind: str) -> int:
    """A Kick wakes late in a race, and Blinkers work early. No other face cares."""
    return LENGTH if kind == KICK else 0


def _at_its_best(mount: Mount, slot: int, is_soft: bool) -> Face:
    return mount.faces_at(_best_distance(mount.faces[slot]), is_soft)[slot]


def _amounts(face: Face) -> tuple[int, ...]:
    totals = (offset + face.bonus for offset in face.offsets or (0,))
    return tuple(total * face.times if total > 0 else total for total in totals)


def _bonus_from(piece: Piece, mount: Mount, slot: int) -> int:
    return _at_its_best(replace(mount, tack=frozenset({piece})), slot, is_soft=False).bonus


def _when(mount: Mount, kind: str, is_soft: bool) -> str:
    if kind == KICK:
        return f"past {mount.kicks_past}"
    if kind == "mud" and mount.feels_the_going:
        return "on soft" if is_soft else "on good"
    if kind == "finds_stride" and "blinkers" in mount.tack:
        return f"to {tack.BLINKERS_UNTIL}"
    return ""


def _otherwise(mount: Mount, slot: int, is_soft: bool) -> str:
    """Return a sentence on what a face gives at other times, if that differs."""
    kind = mount.faces[slot]
    if not _when(mount, kind, is_soft):
        return ""
    if kind == KICK:
        lead, face = "Before that", mount.faces_at(0, is_soft)[slot]
    elif kind == "mud":
        lead, face = "On good" if is_soft else "On soft", _at_its_best(mount, slot, not is_soft)
    else:
        lead, face = "After that", mount.faces_at(LENGTH, is_soft)[slot]
    amounts = _amounts(face)
    return f" {lead}, {span_words(amounts) if any(amounts) else 'nothing'}."
