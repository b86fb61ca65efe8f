"""What a party keeps. The format is described in docs/formats.md."""

from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from racegame.betting.tickets import Ticket
from racegame.errors import require
from racegame.modes.party.guests import FIRST_GUESTS, RACES, SEATS, Game, Guest
from racegame.modes.party.picks import is_pick
from racegame.modes.party.room import Room
from racegame.modes.party.standings import Comeback, Standing, finished, standings
from racegame.rounds.roster import STABLE, field_with, rules_for
from racegame.rounds.round import AnyRound, SavedRound, Seed, checked, require_six_lanes
from racegame.sim.horse_race import LANES, HorseRace
from racegame.storage.store import Fields, Store

Step: TypeAlias = Literal["setup", "betting", "racing", "standings"]


class PartySave(Struct, frozen=True):
    """The whole state of a party: its guests, the races that are settled, and the one that is on."""

    step: Step = "setup"
    guests: tuple[Guest, ...] = FIRST_GUESTS
    game: Game = "pick"
    races: int = 5
    seed: Seed = 0
    past: tuple[SavedRound, ...] = ()
    field: tuple[str, ...] = ()  # of the race that is being bet on or run
    placed: tuple[Ticket, ...] = ()  # on that race before its start, by people
    ready: tuple[int, ...] = ()  # the seats that have said that they have finished betting
    comeback_lane: int | None = None  # of the last race's long shot, from when its betting opens
    open_round: SavedRound | None = None
    room: Room = Room()

    @property
    def number(self) -> int:
        """The number of the race that is on, or is next."""
        return len(self.past) + 1

    @property
    def is_decider(self) -> bool:
        """Whether the race that is on, or is next, is the last."""
        return self.number == self.races

    @property
    def is_over(self) -> bool:
        return self.number > self.races

    @property
    def heading(self) -> str:
        """What the race that is on, or is next, is called."""
        return "The decider" if self.is_decider else f"Race {self.number} of {self.races}"

    @property
    def comeback(self) -> Comeback | None:
        if self.comeback_lane is None:
            return None
        return Comeback(self.races, self.comeback_lane, self.game)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Each seat's standing after the last race that was settled, in the order of the seats."""
        return standings(len(self.guests), self.past, self.comeback)

    def check(self) -> None:
        """Refuse what has the right types but could not have been written by the game."""
        require(self._counts_are_in_range(), "there are too few or too many players or races")
        require(self._races_fit_the_step(), "the races do not fit the step that the party is at")
        require(self._field_fits_the_step(), "the field is not six horses of the stable")
        require(self.step == "betting" or not self.placed, "there are bets on no race")
        require(set(self.ready) <= set(range(len(self.guests))), "a player who is ready has no seat")
        require(self.comeback_lane in (None, *LANES), "the comeback horse has no lane")
        for index, race in enumerate(self.past):
            _require_full_card(race)
            self._check_bets(finished(race), earlier=self.past[:index])
        if self.field:
            rules = rules_for(self.field)
            race = self.open_round or SavedRound(rules, seed=0, tickets=self.placed)
            _require_full_card(race)
            self._check_bets(checked(race), earlier=self.past)
            require(race.setup == rules, "the field is not the one in the open race")

    def _check_bets(self, race: AnyRound, earlier: tuple[SavedRound, ...]) -> None:
        require(self._stakes_are_covered(race, earlier), "a bet is more than its player had")
        require(self.game != "pick" or _has_only_picks(race), "a bet is not one pick of a horse")

    def _counts_are_in_range(self) -> bool:
        return len(self.guests) in SEATS and self.races in RACES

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

    def _stakes_are_covered(self, race: AnyRound, earlier: tuple[SavedRound, ...]) -> bool:
        """What was cashed out may be staked again while the race runs."""
        table = standings(len(self.guests), earlier, self.comeback)
        left = {standing.seat: standing.next_cents for standing in table}
        cashed_out = race.cashed_out
        for index, ticket in enumerate(race.tickets):
            if ticket.seat not in left:
                return False
            left[ticket.seat] += cashed_out.get(index, 0) - ticket.stake_cents
        return min(left.values()) >= 0


def party_in(folder: Path) -> Store[PartySave]:
    """Return the store of the party in a folder of saves."""
    return Store(
        folder / "party.json",
        PartySave,
        "the party",
        needs=("step", "guests", "past"),
        check=PartySave.check,
        migrations=[_without_turns],
    )


def _without_turns(fields: Fields) -> Fields:
    """Version 1 took turns to bet, and had only the Full card. A party that has not begun is a new one."""
    kept = dict(fields)
    require(kept.pop("turns_taken", 0) <= len(fields["guests"]), "there are more turns than players")
    return {**kept, "game": "pick" if fields["step"] == "setup" else "full-card"}


def _require_full_card(race: SavedRound) -> None:
    require_six_lanes(race.setup)
    is_full_card = isinstance(race.setup, HorseRace) and bool(field_with(race.setup.dice))
    require(is_full_card, "a race is not a Full card")


def _has_only_picks(race: AnyRound) -> bool:
    tickets = race.tickets
    has_one_each = len({ticket.seat for ticket in tickets}) == len(tickets)
    return has_one_each and all(map(is_pick, tickets)) and not race.commands
