"""A race of a hosted night that has been started, and the tickets that were sold on it."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from racegame.cardfile.card import CardRace
from racegame.rounds.round import Seed
from racegame.sim.horse_race import LANES

MOST_TICKETS = 9_999  # on one horse

Sold: TypeAlias = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=MOST_TICKETS)], ...],
    Meta(min_length=len(LANES), max_length=len(LANES)),
]
NONE_SOLD = (0,) * len(LANES)


class HeldRace(Struct, frozen=True):
    """A race as it stood at the off."""

    card: CardRace  # with a name, and all six horses
    seed: Seed
    sold: Sold
    corrected: Sold | None = None  # if the count was changed afterwards
