"""What a hosted night keeps. The format is described in docs/formats.md."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from racegame.cardfile.card import LONGEST, MOST_RACES, CardRace
from racegame.errors import require
from racegame.modes.host.held_race import NONE_SOLD, HeldRace, Sold
from racegame.modes.host.terms import Terms
from racegame.names import is_storable
from racegame.rounds.round import Count, SavedRound, Seed, checked
from racegame.sim.horse_race import LANES, HorseRace
from racegame.storage.store import Store

Step: TypeAlias = Literal["setup", "parade", "selling", "closed", "racing", "result", "accounts"]


class HostSave(Struct, frozen=True):
    """The whole state of a hosted night: its terms, its card, and the races that have been started."""

    step: Step = "setup"
    terms: Terms = Terms()
    card: tuple[CardRace, ...] = ()  # as the host gave it; a name that is empty is filled in
    seed: Seed = 0
    held: tuple[HeldRace, ...] = ()  # the last may still be running
    sold: Sold = NONE_SOLD  # on the race that is yet to start
    races_dropped: Annotated[int, Meta(ge=0, lt=MOST_RACES)] = 0  # from the terms, by ending early
    tick: Count = 0  # how much of a running race has been shown

    def check(self) -> None:
        """Refuse what has the right types but could not have been written by the game."""
        require(self._card_is_within_limits(), "the card has too many races or horses")
        require(self._names_are_storable(), "a name on the card is too long, or is not text")
        require(self._held_races_are_full(), "a race was run without six horses")
        require(self._races_fit_the_step(), "the races do not fit the step that the night is at")
        require(self._tick_is_within_the_race(), "a race has been shown further than it could have been")

    def _all_races(self) -> tuple[CardRace, ...]:
        return (*self.card, *(race.card for race in self.held))

    def _card_is_within_limits(self) -> bool:
        if len(self.card) > MOST_RACES:
            return False
        return all(len(race.horses) <= len(LANES) for race in self._all_races())

    def _names_are_storable(self) -> bool:
        names = (name for race in self._all_races() for name in _names_in(race) if name)
        return all(is_storable(name, LONGEST) for name in names)

    def _held_races_are_full(self) -> bool:
        fields = ([horse for horse in race.card.horses if horse.name] for race in self.held)
        return all(len(field) == len(LANES) for field in fields)

    def _races_fit_the_step(self) -> bool:
        started = len(self.held)
        if self.step == "accounts":
            return started == self.terms.races
        if self.step in ("racing", "result"):
            return 1 <= started <= self.terms.races
        return started < self.terms.races

    def _tick_is_within_the_race(self) -> bool:
        if self.tick == 0:
            return True
        if self.step != "racing":
            return False
        shown = checked(SavedRound(HorseRace(), self.held[-1].seed, tick=self.tick))
        return not shown.is_over


def host_in(folder: Path) -> Store[HostSave]:
    """Return the store of the hosted night in a folder of saves."""
    return Store(
        folder / "host.json",
        HostSave,
        "the hosted night",
        needs=("step", "terms", "held"),
        check=HostSave.check,
    )


def _names_in(race: CardRace) -> Iterator[str]:
    yield race.name
    yield race.sponsor
    for horse in race.horses:
        yield horse.name
        yield horse.owner
