"""Tack as an owner meets it: what each piece is called and does, and which faces it bears on."""

from collections.abc import Collection
from typing import NamedTuple, TypeAlias

from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.sim import grid, tack
from racegame.sim.horse_race import KICKS_PAST, LENGTH
from racegame.sim.mount import BAD, BLANK, GOOD, Mount
from racegame.sim.orders import GAMBLES, MISS
from racegame.sim.ridden import LONGEST_MOVE
from racegame.sim.tack import Piece
from racegame.structs import replace
from racegame.words import with_sign

Link: TypeAlias = tuple[int, int]  # two slots that share an edge, the lower first

# A distance in each stretch of the course in which a face may do something else.
_DISTANCES = (0, KICKS_PAST, LENGTH)


class Label(NamedTuple):
    """A piece's name, and the one sentence that says what it does."""

    name: str
    sentence: str


_LESS_GOLD, _MORE_GOLD = map(dollars, terms.GOLD_BIT_PURSES)
LABELS: dict[Piece, Label] = {
    "studs": Label("Studs", f"Good faces in the corners get +{tack.STUDS}."),
    "matched_shoes": Label(
        "Matched shoes", f"A good face gets +{tack.MATCHED_SHOES} for each of its own kind beside it."
    ),
    "long_reins": Label("Long reins", f"A good face gets +{tack.LONG_REINS} for each Blank beside it."),
    "spring_shoes": Label("Spring shoes", f"Bad faces give +{tack.SPRING_SHOES} instead."),
    "blanket": Label("Blanket", f"Blanks get +{tack.BLANKET}."),
    "twin_bells": Label(
        "Twin bells", f"On doubles, a face that helps counts twice. No move is over {LONGEST_MOVE}."
    ),
    "seventh_nail": Label("Seventh nail", f"When you throw seven, add {tack.SEVENTH_NAIL}."),
    "filed_dice": Label(
        "Filed dice", "Your ones become threes: 3 and 1 is doubles, but 6 and 1 is no seven."
    ),
    "mud_boots": Label("Mud boots", f"Mud always runs as on soft, and gets +{tack.MUD_BOOTS}."),
    "blinkers": Label("Blinkers", f"Strides get +{tack.BLINKERS} until you pass {tack.BLINKERS_UNTIL}."),
    "snaffle": Label(
        "Snaffle", f"While you Sit, a throw under {tack.SNAFFLE} moves {tack.SNAFFLE}, but is not a seven."
    ),
    "sponsors_cloth": Label(
        "Sponsor’s cloth", f"After each race, earn {dollars(terms.SPONSOR_PAYS)} for each Blank."
    ),
    "burr": Label("Burr", f"A good face gets +{tack.BURR} for each bad face beside it."),
    "lead_rope": Label("Lead rope", f"A Blank in a line between two good faces gets +{tack.LEAD_ROPE}."),
    "loose_girth": Label(
        "Loose girth", f"Dice one apart are doubles too, and doubles add {tack.LOOSE_GIRTH}."
    ),
    "early_call": Label("Early call", f"Kicks work once you pass {tack.EARLY_CALL}, not {KICKS_PAST}."),
    "plume": Label(
        "Plume", f"The top left face counts four times, if it helps. No move is over {LONGEST_MOVE}."
    ),
    "lucky_shoe": Label(
        "Lucky shoe", f"The bottom right face gets +{tack.LUCKY_SHOE}, and comes up on every seven."
    ),
    "breastplate": Label(
        "Breastplate", f"A missed Push or Gap is {with_sign(tack.BREASTPLATE_MISS)}, not {with_sign(MISS)}."
    ),
    "horn": Label("Horn", f"A successful Gap is +{tack.HORN_HIT}, not +{GAMBLES['gap'].hit}."),
    "patchwork": Label(
        "Patchwork", f"A good face gets +{tack.PATCHWORK} for each other good kind beside it."
    ),
    "second_string": Label("Second string", "Any good kind of which you have two is in form."),
    "farriers_token": Label("Farrier’s token", f"Faces cost {dollars(terms.FARRIERS_DISCOUNT)} less."),
    "gold_bit": Label(
        "Gold bit", f"Good faces get +1 if you leave the forge with {_LESS_GOLD}, or +2 with {_MORE_GOLD}."
    ),
}


# Like `terms.RIDING_TACK`, these bear on no face, however the die is laid out.
FOR_ANY_DIE: tuple[Piece, ...] = ("seventh_nail", "filed_dice", "snaffle", "loose_girth", "farriers_token")

# The sentences of these say "beside".
FOR_NEIGHBOURS: tuple[Piece, ...] = ("matched_shoes", "long_reins", "burr", "patchwork")


class TackOffer(NamedTuple):
    """A piece that can be bought this morning."""

    number: int  # from 0
    piece: Piece
    price_cents: int
    is_sold: bool
    raises_costs: bool

    @property
    def name(self) -> str:
        return LABELS[self.piece].name

    @property
    def words(self) -> str:
        return LABELS[self.piece].sentence


def changed_slots(before: Mount, after: Mount) -> frozenset[int]:
    """Return the slots that do something else after a change, anywhere on the course and on any going."""
    changed: set[int] = set()
    for distance in _DISTANCES:
        for is_soft in (False, True):
            pairs = zip(before.faces_at(distance, is_soft), after.faces_at(distance, is_soft), strict=True)
            changed.update(slot for slot, (old, new) in enumerate(pairs) if old != new)
    return frozenset(changed)


def slots_touched(piece: Piece, mount: Mount) -> frozenset[int]:
    """Return the slots that a piece bears on, whether or not the mount is wearing it yet."""
    if piece == "twin_bells":
        faces = mount.faces_at(LENGTH, is_soft=False)
        return frozenset(
            slot for slot in grid.SLOTS if max(faces[slot].offsets or (0,)) + faces[slot].bonus > 0
        )
    if piece == "sponsors_cloth":
        return frozenset(slot for slot in grid.SLOTS if mount.faces[slot] == "none")
    return changed_slots(replace(mount, tack=mount.tack - {piece}), replace(mount, tack=mount.tack | {piece}))


def links(piece: Piece, mount: Mount) -> frozenset[Link]:
    """Return the pairs of faces that a piece rewards for being beside each other."""
    return frozenset(
        (min(slot, other), max(slot, other))
        for slot in grid.SLOTS
        for other in _helpers(piece, mount.faces, slot)
    )


def _helpers(piece: Piece, faces: tuple[str, ...], slot: int) -> list[int]:
    """Return the neighbours that earn a slot its bonus from a piece."""
    kind = faces[slot]
    if piece == "lead_rope" and kind == BLANK:
        lines = grid.OPPOSITE_NEIGHBOURS[slot]
        return [other for line in lines if all(faces[end] in GOOD for end in line) for other in line]
    if kind not in GOOD:
        return []
    wanted_by_piece: dict[Piece, Collection[str]] = {
        "matched_shoes": {kind},
        "long_reins": {BLANK},
        "burr": BAD,
        "patchwork": set(GOOD) - {kind},
    }
    return [other for other in grid.NEIGHBOURS[slot] if faces[other] in wanted_by_piece.get(piece, ())]
