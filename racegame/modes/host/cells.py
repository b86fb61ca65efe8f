"""The cells of a race on the host's card: how each is shown, and how what is typed in it is read."""

from typing import Literal, NamedTuple, TypeAlias

import msgspec

from racegame.betting.amounts import read_cents
from racegame.cardfile.card import MOST_CENTS, Amount, CardRace, buyer, tidy
from racegame.errors import BadInput
from racegame.modes.host.sums import read_sum
from racegame.modes.host.terms import Terms
from racegame.names import is_among
from racegame.structs import replace

Detail: TypeAlias = Literal[
    "name", "sponsor", "sponsor_cents", "owner", "owner_cents", "jockey", "jockey_cents"
]


class Cell(NamedTuple):
    """One thing that can be typed on the card. `detail` is a field of the race, or of a lane's horse."""

    number: int  # of the race
    lane: int | None
    detail: Detail

    @property
    def is_amount(self) -> bool:
        return self.detail.endswith("cents")

    def written(self, race: CardRace, terms: Terms) -> str:
        """Return what the cell shows. An amount that is left to the usual fee is empty."""
        value = self._value(race)
        if isinstance(value, int):
            return terms.money(value)
        return value or ""

    def with_typed(self, race: CardRace, terms: Terms, text: str) -> CardRace:
        """Return the race with this cell read from what the host typed. Raises BadInput."""
        change = {self.detail: self._read(text, race, terms)}
        if self.lane is None:
            return msgspec.structs.replace(race, **change)
        before = race.horses[: self.lane - 1]
        after = race.horses[self.lane :]
        horse = msgspec.structs.replace(race.horses[self.lane - 1], **change)
        rivals = (other.name for other in before + after)
        if self.detail == "name" and horse.name and is_among(horse.name, rivals):
            raise BadInput(f"Another horse in this race is called {horse.name} already.")
        return replace(race, horses=(*before, horse, *after))

    def _value(self, race: CardRace) -> str | Amount:
        holder = race if self.lane is None else race.horses[self.lane - 1]
        value: str | Amount = getattr(holder, self.detail)
        return value

    def _read(self, text: str, race: CardRace, terms: Terms) -> str | Amount:
        so_far = self._value(race)
        if not isinstance(so_far, str):
            return read_amount(text, terms, so_far) if text.strip() else None
        return tidy(text) if self.detail == "name" else buyer(text)


def read_amount(text: str, terms: Terms, so_far: Amount) -> int:
    """Read an amount that somebody has paid, in the night's currency. It may be a sum, as a count may."""
    cents = read_sum(text, lambda figure: read_cents(figure, terms.sign), so_far)
    if not 0 <= cents <= MOST_CENTS:
        raise BadInput(f"An amount can be from {terms.money(0)} to {terms.money(MOST_CENTS)}.")
    return cents
