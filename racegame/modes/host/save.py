"""What a hosted night keeps. The format is described in docs/formats.md."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from racegame.cardfile.card import LONGEST, MOST_RACES, CardRace
from racegame.errors import BadInput
from racegame.modes.host.held_race import NONE_SOLD, HeldRace, Sold
from racegame.modes.host.terms import Terms
from racegame.names import is_storable
from racegame.rounds.round import Count, SavedRound, Seed, checked
from racegame.sim.horse_race import LANES, HorseRace
from racegame.storage.store import Store

Step: TypeAlias = Literal["setup", "parade", "selling", "closed", "racing", "result", "accounts"]


class HostSave(Struct, frozen=True):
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
        races = (*self.card, *(race.card for race in self.held))
        texts = [
            text
            for r in races
            for text in (r.name, r.sponsor, *(t for h in r.horses for t in (h.name, h.owner)))
        ]
        if len(self.card) > MOST_RACES or any(len(race.horses) > len(LANES) for race in races):
            raise BadInput("the card has too many races or horses")
        if not all(is_storable(text, LONGEST) for text in texts if text):
            raise BadInput("a name on the card is too long, or is not text")
        if any(sum(bool(horse.name) for horse in race.card.horses) != len(LANES) for race in self.held):
            raise BadInput("a race was run without six horses")
        count, most = len(self.held), self.terms.races
        allowed = {"racing": range(1, most + 1), "result": range(1, most + 1), "accounts": (most,)}
        if count not in allowed.get(self.step, range(most)):
            raise BadInput("the races do not fit the step that the night is at")
        is_running = self.step == "racing"
        if self.tick and not (
            is_running and not checked(SavedRound(HorseRace(), self.held[-1].seed, tick=self.tick)).is_over
        ):
            raise BadInput("a race has been shown further than it could have been")


def host_in(folder: Path) -> Store[HostSave]:
    return Store(
        folder / "host.json",
        HostSave,
        "the hosted night",
        needs=("step", "terms", "held"),
        check=HostSave.check,
    )
