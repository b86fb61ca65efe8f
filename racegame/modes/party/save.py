"""What a party keeps. The format is described in docs/formats.md."""

from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from racegame.betting.tickets import Ticket
from racegame.errors import BadInput
from racegame.modes.party.guests import FIRST_GUESTS, RACES, SEATS, Guest
from racegame.modes.party.standings import standings
from racegame.rounds.roster import STABLE, field_with, rules_for
from racegame.rounds.round import Count, SavedRound, Seed, checked
from racegame.sim.horse_race import LANES, HorseRace
from racegame.storage.store import Store

Step: TypeAlias = Literal["setup", "betting", "racing", "standings"]


class PartySave(Struct, frozen=True):
    step: Step = "setup"
    guests: tuple[Guest, ...] = FIRST_GUESTS
    races: int = 5
    seed: Seed = 0
    past: tuple[SavedRound, ...] = ()
    field: tuple[str, ...] = ()  # of the race that is being bet on or run
    turns_taken: Count = 0
    placed: tuple[Ticket, ...] = ()  # in those turns
    open_round: SavedRound | None = None

    @property
    def number(self) -> int:
        """The number of the race that is on, or is next."""
        return len(self.past) + 1

    @property
    def is_decider(self) -> bool:
        return self.number == self.races

    def check(self) -> None:
        """Refuse what has the right types but could not have been written by the game."""
        is_live = self.step in ("betting", "racing")
        if len(self.guests) not in SEATS or self.races not in RACES or self.turns_taken > len(self.guests):
            raise BadInput("there are too few or too many players, races or turns")
        counts = {"setup": (0,), "standings": range(1, self.races + 1)}.get(self.step, range(self.races))
        if len(self.past) not in counts or (self.step == "racing") != bool(self.open_round):
            raise BadInput("the races do not fit the step that the party is at")
        if not len(self.field) == len(STABLE.keys() & self.field) == len(LANES) * is_live:
            raise BadInput("the field is not six horses of the stable")
        if self.placed and self.step != "betting":
            raise BadInput("there are bets on no race")
        now = [self.open_round or SavedRound(rules_for(self.field), 0, self.placed)] if is_live else []
        for number, race in enumerate((*self.past, *now)):
            self._check_race(race, self.past[:number])
        if now and now[0].setup != rules_for(self.field):
            raise BadInput("the field is not the one in the open race")

    def _check_race(self, saved: SavedRound, earlier: tuple[SavedRound, ...]) -> None:
        if not (isinstance(saved.setup, HorseRace) and field_with(saved.setup.dice)):
            raise BadInput("a race is not a Full card")
        left = {standing.seat: standing.next_cents for standing in standings(len(self.guests), earlier)}
        for ticket in checked(saved).tickets:
            left[ticket.seat] = left.get(ticket.seat, 0) - ticket.stake_cents
        if min(left.values()) < 0:
            raise BadInput("a bet is more than its player had")


def party_in(folder: Path) -> Store[PartySave]:
    return Store(
        folder / "party.json", PartySave, "the party", needs=("step", "guests", "past"), check=PartySave.check
    )
