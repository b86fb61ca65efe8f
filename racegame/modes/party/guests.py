"""Who can be at a party, what they can play, and for how many races."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from racegame.errors import BadInput
from racegame.names import is_storable
from racegame.rounds.round import Count

SEATS = range(2, 9)
RACES = range(3, 9)
COLOURS = ("red", "blue", "yellow", "green", "purple", "orange", "pink", "white")
SYMBOLS = ("star", "heart", "moon", "clover", "bolt", "diamond", "drop", "bell")

Game: TypeAlias = Literal["pick", "full-card"]
Temperament: TypeAlias = Literal["careful", "bold", "studious", "copycat"]
TEMPERAMENTS: tuple[Temperament, ...] = get_args(Temperament)


class Phone(Struct, frozen=True):
    """The phone that a seat is played from."""

    fingerprint: str = ""  # of its secret, or empty while the seat is on offer to any phone in the room
    commands_done: Count = 0  # the number of the last command that was carried out


class Guest(Struct, frozen=True):
    """A player at a party: a person at the mouse, a person with a phone, or the computer."""

    name: str
    colour: str
    symbol: str
    temperament: Temperament | None = None  # None for a person
    phone: Phone | None = None

    def __post_init__(self) -> None:
        if not is_storable(self.name) or self.colour not in COLOURS or self.symbol not in SYMBOLS:
            raise BadInput("a player has no proper name, colour or symbol")
        if self.temperament and self.phone:
            raise BadInput("a computer player has a phone")

    @property
    def is_person(self) -> bool:
        return self.temperament is None

    @property
    def has_phone(self) -> bool:
        """Whether a phone has taken the seat, though it may not be connected just now."""
        return self.phone is not None and bool(self.phone.fingerprint)

    @property
    def is_on_offer(self) -> bool:
        """Whether the seat is waiting for a phone to take it."""
        return self.phone is not None and not self.phone.fingerprint

    @property
    def is_at_the_screen(self) -> bool:
        """Whether this is a person who has only the mouse and the keyboard."""
        return self.is_person and not self.has_phone


FIRST_GUESTS = (Guest("Player 1", COLOURS[0], SYMBOLS[0]), Guest("Player 2", COLOURS[1], SYMBOLS[1]))
