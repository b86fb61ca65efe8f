"""A season's own horse as it goes to the post: a face in each slot of its die, and its tack."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from racegame.errors import require
from racegame.sim import grid, tack
from racegame.sim.forged import EVENTS, FORGED, ForgedDie, offsets_of
from racegame.sim.horse_race import FACES, KICK, KICKS_PAST, PLAIN
from racegame.sim.orders import GAMBLES, Gamble, Order
from racegame.sim.tack import PIECES, Piece

GOOD = tuple(FORGED)  # a Kick is good even while it sleeps
BAD = ("breaks_stride", "stumbles")
BLANK = "none"
IN_FORM_AT = 5  # faces of the trainer's kind


class Face(NamedTuple):
    """What one slot of a mount's die does, at some distance and on some going."""

    event: str  # BLANK for a Kick that is still asleep
    offsets: tuple[int, ...]  # all equally likely; with none, the horse's carry stands in
    bonus: int  # from tack
    times: int  # multiplies the offset and the bonus, if they come to more than 0

    @property
    def mean(self) -> float:
        """What its offset and its bonus come to on average, with no carry and before any multiplying."""
        return self.bonus + sum(self.offsets) / max(1, len(self.offsets))


class Dice(NamedTuple):
    """What a mount makes of its two plain dice."""

    total: int
    times: int  # multiplies the face, as `Face.times` does
    slot: int | None  # that comes up instead of the one that was thrown, if any


class Mount(Struct, frozen=True):
    """A horse whose faces each have a place, so that tack can reward how they are laid out."""

    faces: tuple[str, ...] = tuple(PLAIN.faces())  # by slot
    trainer: str = GOOD[0]  # the kind of face that can come into form
    tack: frozenset[Piece] = frozenset()
    gold_level: int = 0  # what a Gold bit adds, if it wears one
    carries_weights: bool = False  # if so, nothing is in form

    def __post_init__(self) -> None:
        require(len(self.faces) == FACES and set(self.faces) <= set(EVENTS), "a die has sixteen known faces")
        require(self.trainer in GOOD, f"{self.trainer!r} cannot be in form")
        require(self.tack <= set(PIECES), "there is no such tack")
        require(self.gold_level in tack.GOLD_BIT_LEVELS, "a Gold bit has no such level")

    @property
    def die(self) -> ForgedDie:
        """How many faces it has of each kind. That leaves out their places and its tack."""
        return ForgedDie.of(self.faces, self.trainer if self.is_in_form(self.trainer) else "")

    @property
    def kicks_past(self) -> int:
        return tack.EARLY_CALL if "early_call" in self.tack else KICKS_PAST

    @property
    def feels_the_going(self) -> bool:
        return "mud" in self.faces and "mud_boots" not in self.tack

    def is_in_form(self, kind: str) -> bool:
        if self.carries_weights or kind not in GOOD:
            return False
        count = self.faces.count(kind)
        if "second_string" in self.tack and count >= tack.SECOND_STRING:
            return True
        return kind == self.trainer and count >= IN_FORM_AT

    def bonus(self, slot: int) -> int:
        """Return what its tack adds to one face, wherever the horse is on the course."""
        total = 0
        for piece in self.tack:
            total += _bonus(piece, self, slot)
        return total

    def times(self, slot: int) -> int:
        """Return what its tack multiplies one face by."""
        return tack.PLUME if slot == grid.TOP_LEFT and "plume" in self.tack else 1

    def faces_at(self, distance: int, is_soft: bool) -> tuple[Face, ...]:
        """Return what each slot does in a turn that starts at that distance."""
        are_kicks_awake = distance > self.kicks_past
        do_blinkers_work = "blinkers" in self.tack and distance <= tack.BLINKERS_UNTIL
        return _faces(self, are_kicks_awake, do_blinkers_work, is_soft)

    def dice(self, thrown: tuple[int, int], order: Order) -> Dice:
        """Return what two plain dice come to. They are filed before sevens and doubles are judged."""
        worn = self.tack
        first, second = (tack.FILED_ONE if pips == 1 and "filed_dice" in worn else pips for pips in thrown)
        is_seven = first + second == 7
        is_double = first == second or ("loose_girth" in worn and abs(first - second) == 1)

        total = first + second
        if "snaffle" in worn and order == "sit":
            total = max(total, tack.SNAFFLE)
        if "seventh_nail" in worn and is_seven:
            total += tack.SEVENTH_NAIL
        if "loose_girth" in worn and is_double:
            total += tack.LOOSE_GIRTH
        return Dice(
            total,
            times=tack.TWIN_BELLS if "twin_bells" in worn and is_double else 1,
            slot=grid.BOTTOM_RIGHT if "lucky_shoe" in worn and is_seven else None,
        )

    def gamble(self, order: Order) -> Gamble | None:
        """Return what an order does with the third die, or None for Sit, which throws none."""
        gamble = GAMBLES.get(order)
        if gamble and "breastplate" in self.tack:
            gamble = gamble._replace(miss=tack.BREASTPLATE_MISS)
        if gamble and "horn" in self.tack and order == "gap":
            gamble = gamble._replace(hit=tack.HORN_HIT)
        return gamble


@lru_cache(256)
def _faces(mount: Mount, are_kicks_awake: bool, do_blinkers_work: bool, is_soft: bool) -> tuple[Face, ...]:
    offsets = {kind: _offsets(mount, kind, is_soft) for kind in set(mount.faces)}
    bonuses = _bonuses(mount)
    faces = []
    for slot, kind in enumerate(mount.faces):
        event = BLANK if kind == KICK and not are_kicks_awake else kind
        bonus = bonuses[slot]
        if do_blinkers_work and kind == "finds_stride":
            bonus += tack.BLINKERS
        faces.append(Face(event, () if event == BLANK else offsets[kind], bonus, mount.times(slot)))
    return tuple(faces)


@lru_cache(16)  # since a mount is asked about several stretches in a row
def _bonuses(mount: Mount) -> tuple[int, ...]:
    return tuple(map(mount.bonus, grid.SLOTS))


def _offsets(mount: Mount, kind: str, is_soft: bool) -> tuple[int, ...]:
    if kind in BAD and "spring_shoes" in mount.tack:
        return (tack.SPRING_SHOES,)
    return offsets_of(kind, is_soft or "mud_boots" in mount.tack, mount.is_in_form(kind))


def _bonus(piece: Piece, mount: Mount, slot: int) -> int:
    """Return what one piece adds to one face, wherever the horse is on the course."""
    if piece == "lucky_shoe":
        return tack.LUCKY_SHOE if slot == grid.BOTTOM_RIGHT else 0
    if mount.faces[slot] in GOOD:
        return _bonus_on_good_face(piece, mount, slot)
    if mount.faces[slot] == BLANK:
        return _bonus_on_blank(piece, mount, slot)
    return 0


def _bonus_on_good_face(piece: Piece, mount: Mount, slot: int) -> int:
    kind = mount.faces[slot]
    neighbours = [mount.faces[other] for other in grid.NEIGHBOURS[slot]]
    match piece:
        case "studs" if slot in grid.CORNERS:
            return tack.STUDS
        case "matched_shoes":
            return tack.MATCHED_SHOES * neighbours.count(kind)
        case "long_reins":
            return tack.LONG_REINS * neighbours.count(BLANK)
        case "mud_boots" if kind == "mud":
            return tack.MUD_BOOTS
        case "burr":
            return tack.BURR * len([other for other in neighbours if other in BAD])
        case "patchwork":
            return tack.PATCHWORK * len({other for other in neighbours if other in GOOD and other != kind})
        case "gold_bit":
            return mount.gold_level
    return 0


def _bonus_on_blank(piece: Piece, mount: Mount, slot: int) -> int:
    if piece == "blanket":
        return tack.BLANKET
    if piece == "lead_rope":
        for one, other in grid.OPPOSITE_NEIGHBOURS[slot]:
            if mount.faces[one] in GOOD and mount.faces[other] in GOOD:
                return tack.LEAD_ROPE
    return 0
