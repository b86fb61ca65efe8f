"""Who can be at a party, and how many races it can have."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from racegame.errors import BadInput
from racegame.names import is_storable

SEATS = range(2, 9)
RACES = range(3, 9)
COLOURS = ("red", "blue", "yellow", "green", "purple", "orange", "pink", "white")
SYMBOLS = ("star", "heart", "moon", "clover", "bolt", "diamond", "drop", "bell")

Temperament: TypeAlias = Literal["careful", "bold", "studious", "copycat"]
TEMPERAMENTS: tuple[Temperament, ...] = get_args(Temperament)


class Guest(Struct, frozen=True):
    """A player at a party, who is a person or the computer."""

    name: str
    colour: str
    symbol: str
    temperament: Temperament | None = None  # None for a person

    def __post_init__(self) -> None:
        if not is_storable(self.name) or self.colour not in COLOURS or self.symbol not in SYMBOLS:
            raise BadInput("a player has no proper name, colour or symbol")


FIRST_GUESTS = (Guest("Player 1", COLOURS[0], SYMBOLS[0]), Guest("Player 2", COLOURS[1], SYMBOLS[1]))
