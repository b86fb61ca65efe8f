"""The pieces of tack that a season's horse can wear, and their numbers. `mount` applies them.

Round codes depend on their order and on these numbers: once released, never change them.
"""

from typing import Literal, TypeAlias, get_args

Piece: TypeAlias = Literal[
    "studs",
    "matched_shoes",
    "long_reins",
    "spring_shoes",
    "blanket",
    "twin_bells",
    "seventh_nail",
    "filed_dice",
    "mud_boots",
    "blinkers",
    "snaffle",
    "sponsors_cloth",
    "burr",
    "lead_rope",
    "loose_girth",
    "early_call",
    "plume",
    "lucky_shoe",
    "breastplate",
    "horn",
    "patchwork",
    "second_string",
    "farriers_token",
    "gold_bit",
]
PIECES: tuple[Piece, ...] = get_args(Piece)  # in the order that they are opened
MOST_WORN = 3

STUDS = 3  # on a good face in a corner
MATCHED_SHOES = 1  # on a good face, for each neighbour of its kind
LONG_REINS = 1  # on a good face, for each blank neighbour
SPRING_SHOES = 4  # is a bad face's offset
BLANKET = 2  # on a blank
TWIN_BELLS = 2  # times the face, on doubles
SEVENTH_NAIL = 5  # on a seven
FILED_ONE = 3  # is what a one counts as
MUD_BOOTS = 2  # on Mud
BLINKERS = 4  # on a Stride
BLINKERS_UNTIL = 50  # they work until the horse's distance is more than this
SNAFFLE = 7  # is the least that the dice total
BURR = 3  # on a good face, for each bad neighbour
LEAD_ROPE = 4  # on a blank between two good faces
LOOSE_GIRTH = 1  # on doubles
EARLY_CALL = 30  # Kicks work once the horse's distance is more than this
PLUME = 4  # times the top left face
LUCKY_SHOE = 2  # on the bottom right face
BREASTPLATE_MISS = -3
HORN_HIT = 32  # of a Gap
PATCHWORK = 1  # on a good face, for each other good kind among its neighbours
SECOND_STRING = 2  # faces of a kind bring it into form
GOLD_BIT_LEVELS = (0, 1, 2)  # on every good face, by the owner's purse
