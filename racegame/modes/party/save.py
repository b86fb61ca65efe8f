"""What a party keeps. The format is described in docs/formats.md."""

from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from racegame.betting.tickets import Ticket
from racegame.errors import require
from racegame.modes.party.guests import FIRST_GUESTS, RACES, SEATS, Guest
from racegame.modes.party.standings import standings
from racegame.rounds.roster import STABLE, field_with, rules_for
from racegame.rounds.round import Count, SavedRound, Seed, checked, require_six_lanes
from racegame.sim.horse_race import LANES, HorseRace
from racegame.storage.store import Store

Step: TypeAlias = Literal["setup", "betting", "racing", "standings"]


class PartySave(Struct, frozen=True):
    """The whole state of a party: its guests, the races that are settled, and the one that is on."""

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
        """Whether the race that is on, or is next, is the last."""
        return self.number == self.races

    def check(self) -> None:
        """Refuse what has the right types but could not have been written by the game."""
        require(self._counts_are_in_range(), "there are too few or too many players, races or turns")
        require(self._races_fit_the_step(), "the races do not fit the step that the party is at")
        require(self._field_fits_the_step(), "the field is not six horses of the stable")
        require(self.step == "betting" or not self.placed, "there are bets on no race")
        for index, race in enumerate(self.past):
            self._check_race(race, earlier=self.past[:index])
        if self.field:
            rules = rules_for(self.field)
            race = self.open_round or SavedRound(rules, seed=0, tickets=self.placed)
            self._check_race(race, earlier=self.past)
            require(race.setup == rules, "the field is not the one in the open race")

    def _check_race(self, race: SavedRound, earlier: tuple[SavedRound, ...]) -> None:
        require_six_lanes(race.setup)
        require(_is_full_card(race), "a race is not a Full card")
        require(self._stakes_are_covered(race, earlier), "a bet is more than its player had")

    def _counts_are_in_range(self) -> bool:
        return len(self.guests) in SEATS and self.races in RACES and self.turns_taken <= len(self.guests)

    def _races_fit_the_step(self) -> bool:
        has_open_race = self.open_round is not None
        if has_open_race != (self.step == "racing"):
            return False
        settled = len(self.past)
        if self.step == "setup":
            return settled == 0
        if self.step == "standings":
            return 1 <= settled <= self.races
        return settled < self.races

    def _field_fits_the_step(self) -> bool:
        if self.step not in ("betting", "racing"):
            return not self.field
        different_horses = STABLE.keys() & self.field
        return len(self.field) == len(different_horses) == len(LANES)

    def _stakes_are_covered(self, race: SavedRound, earlier: tuple[SavedRound, ...]) -> bool:
        left = {standing.seat: standing.next_cents for standing in standings(len(self.guests), earlier)}
        for ticket in checked(race).tickets:
            left[ticket.seat] = left.get(ticket.seat, 0) - ticket.stake_cents
        return min(left.values()) >= 0


def party_in(folder: Path) -> Store[PartySave]:
    """Return the store of the party in a folder of saves."""
    return Store(
        folder / "party.json", PartySave, "the party", needs=("step", "guests", "past"), check=PartySave.check
    )


def _is_full_card(race: SavedRound) -> bool:
    return isinstance(race.setup, HorseRace) and bool(field_with(race.setup.dice))
