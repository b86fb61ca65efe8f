"""What a hosted night keeps. The format is described in docs/formats.md."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from racegame.cardfile.card import LONGEST, MOST_CENTS, MOST_RACES, CardRace
from racegame.errors import require
from racegame.modes.host import running_order
from racegame.modes.host.counts import Sold, none_sold
from racegame.modes.host.held_race import HeldRace, VoidRace
from racegame.modes.host.terms import Terms
from racegame.names import is_storable
from racegame.rounds.round import Count, SavedRound, Seed, checked
from racegame.sim.horse_race import FIELD_SIZES
from racegame.storage.store import Fields, Store

Step: TypeAlias = Literal[
    "setup",
    "welcome",
    "how to bet",
    "auction",
    "parade",
    "selling",
    "closed",
    "racing",
    "result",
    "interval",
    "finale",
    "accounts",
]
ENDED: tuple[Step, ...] = ("finale", "accounts")
MOST_OTHER_LINES = 12


class OtherLine(Struct, frozen=True):
    """Money that has nothing to do with a race, such as the door, a raffle or the hire of the hall."""

    label: str
    cents: Annotated[int, Meta(ge=0, le=MOST_CENTS)] = 0
    is_cost: bool = False


class HostSave(Struct, frozen=True):
    """The whole state of a hosted night: its terms, its card, and the races that have been started."""

    step: Step = "setup"
    terms: Terms = Terms()
    card: tuple[CardRace, ...] = ()  # as the host gave it; a name that is empty is filled in
    other_lines: Annotated[tuple[OtherLine, ...], Meta(max_length=MOST_OTHER_LINES)] = ()
    seed: Seed = 0
    held: tuple[HeldRace, ...] = ()  # the last may still be running
    void: tuple[VoidRace, ...] = ()
    lot: int = 1  # that is being called, in an auction
    sold: Sold = none_sold(Terms().runners)  # on the race that is yet to start
    confirmed: tuple[str, ...] = ()  # the queries about that race to which the host has said yes
    tick: Count = 0  # how much of a running race has been shown
    races_dropped: Annotated[int, Meta(ge=0, lt=MOST_RACES)] = 0  # from the terms, by ending early
    keeps_dropped_fees: bool = False  # if not, what was paid for those races is handed back
    counts_fees_late: bool = False  # a night from version 1 counts a race's fees only once it has been run

    @property
    def number(self) -> int:
        """The number of the race that is on, or is next. Once the night has ended, it is the last."""
        started = len(self.held)
        return started if self.step in ("racing", "result", *ENDED) else started + 1

    @property
    def has_sold_tickets(self) -> bool:
        return bool(self.held or self.void) or any(self.sold)

    def race(self, number: int) -> CardRace:
        """Return a race as it was run, or else as the card has it now, with any gaps filled."""
        if number <= len(self.held):
            return self.held[number - 1].card
        return running_order.filled(self.card, number, self.terms.runners)

    def as_given(self, number: int) -> CardRace:
        """Return a race as the host gave it, with nothing in its gaps."""
        return running_order.as_given(self.card, number, self.terms.runners)

    def check(self) -> None:
        """Refuse what has the right types but could not have been written by the game."""
        require(self._card_is_within_limits(), "the card has too many races or horses")
        require(self._names_are_storable(), "a name on the card is too long, or is not text")
        require(self._started_races_are_full(), "a race was run without all its horses")
        require(self._counts_fit_the_lanes(), "a race does not have one count for each horse")
        require(self._races_fit_the_step(), "the races do not fit the step that the night is at")
        require(self.lot in self.terms.lanes, "the auction is at a lot that the race does not have")
        require(self._void_races_have_numbers(), "a void race has a number that no night has")
        require(self._tick_is_within_the_race(), "a race has been shown further than it could have been")

    def _started(self) -> tuple[HeldRace, ...]:
        return (*self.held, *(void.race for void in self.void))

    def _card_is_within_limits(self) -> bool:
        if len(self.card) > MOST_RACES:
            return False
        return all(len(race.horses) <= max(FIELD_SIZES) for race in self.card)

    def _names_are_storable(self) -> bool:
        races = (*self.card, *(race.card for race in self._started()))
        names = [name for race in races for name in race.names() if name]
        names += [line.label for line in self.other_lines]
        return all(is_storable(name, LONGEST) for name in names)

    def _started_races_are_full(self) -> bool:
        fields = (race.card.horses for race in self._started())
        return all(len(field) == self.terms.runners and all(each.name for each in field) for field in fields)

    def _counts_fit_the_lanes(self) -> bool:
        counts = [self.sold]
        for race in self._started():
            counts += [race.sold, race.sold if race.corrected is None else race.corrected, *race.withdrawn]
        return all(len(sold) == self.terms.runners for sold in counts)

    def _races_fit_the_step(self) -> bool:
        started = len(self.held)
        if self.step in ENDED:
            return started == self.terms.races
        if self.step in ("racing", "result"):
            return 1 <= started <= self.terms.races
        if self.step == "interval":
            return 1 <= started < self.terms.races
        return started < self.terms.races

    def _void_races_have_numbers(self) -> bool:
        return all(1 <= void.number <= MOST_RACES for void in self.void)

    def _tick_is_within_the_race(self) -> bool:
        if self.tick == 0:
            return True
        if self.step != "racing":
            return False
        race = self.held[-1]
        return not checked(SavedRound(race.rules, race.seed, tick=self.tick)).is_over


def host_in(folder: Path) -> Store[HostSave]:
    """Return the store of the hosted night in a folder of saves."""
    return Store(
        folder / "host.json",
        HostSave,
        "the hosted night",
        needs=("step", "terms", "held"),
        check=HostSave.check,
        migrations=[_from_version_1],
    )


def _from_version_1(fields: Fields) -> Fields:
    """A night in version 1 had six runners and no interval, and by default six races."""
    terms = {"races": 6, **fields["terms"], "runners": 6, "interval_after": 0}
    has_begun = fields["step"] != "setup" or bool(fields["held"])
    return {"sold": none_sold(6), **fields, "terms": terms, "counts_fees_late": has_begun}
