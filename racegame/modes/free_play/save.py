"""What free play keeps between visits. The format is described in docs/formats.md."""

from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from racegame.betting.money import NEW_PURSE
from racegame.betting.tickets import Ticket
from racegame.errors import BadInput
from racegame.games.registry import tables
from racegame.modes.free_play.fairness import TRIALS
from racegame.modes.free_play.records import PastRound, Records
from racegame.modes.free_play.tally import Tally
from racegame.names import CLASSIC_NAMES, is_storable
from racegame.rounds import codes
from racegame.rounds.roster import field_with
from racegame.rounds.round import MOST, Cents, Count, SavedRound, checked
from racegame.sim.horse_race import LANES, HorseRace
from racegame.storage.store import Store

HOUSE_LIMIT = 10**1000  # cents; no bet is taken that could lift a purse over it, so a save always fits

Place: TypeAlias = Annotated[int, Meta(ge=1, le=len(LANES))]


class Save(Struct, frozen=True):
    """Purse and open round share one file, so a stake is never in both or in neither."""

    purse_cents: Cents = NEW_PURSE
    names: tuple[str, ...] = CLASSIC_NAMES
    open_round: SavedRound | None = None
    rounds_played: Count = 0
    tally: Tally = Tally()
    last_bets: dict[str, tuple[Ticket, ...]] = {}
    recent_codes: dict[str, tuple[str, ...]] = {}  # by game, oldest first
    full_card: bool = False  # whether the horse tab offers it, and not Classic
    full_cards_run: Count = 0
    open_field: tuple[str, ...] = ()  # the horses of an open Full card round
    form: dict[str, tuple[Place, ...]] = {}  # of the stable's horses
    records: Records = Records()

    def check(self) -> None:
        """Refuse what has the right types but could not have been written by the game."""
        if len(self.names) != len(CLASSIC_NAMES) or not all(map(is_storable, self.names)):
            raise BadInput("the names are not those of six horses")
        for game, recent in self.recent_codes.items():
            if any(codes.decode(code)[0].name != game for code in recent):
                raise BadInput(f"a recent round of {game} is from another game")
        if not self.records.results.keys() | {past.table for past in self._past} <= tables().keys():
            raise BadInput("a record is of no known game")
        if any(len(counts.seen) != len(TRIALS.get(name, ())) for name, counts in self.records.rolled.items()):
            raise BadInput("a count of rolls is of no known die")
        sums = (self.tally.best_win_cents, self.tally.peak_cents, *self.records.sums_cents())
        if self.purse_cents > HOUSE_LIMIT or max(sums) > HOUSE_LIMIT * MOST:
            raise BadInput("the purse or a sum in the records is more than the game allows")
        if self.open_round:
            self._check_open(self.open_round)
        elif self.open_field:
            raise BadInput("there is an open field but no open race")

    @property
    def _past(self) -> tuple[PastRound, ...]:
        return self.records.best + self.records.recent

    def _check_open(self, saved: SavedRound) -> None:
        setup = saved.setup
        if self.open_field != (field_with(setup.dice) if isinstance(setup, HorseRace) else ()):
            raise BadInput("the open field is not the one in the open race")
        played = checked(saved)
        if any(ticket.seat for ticket in played.tickets):
            raise BadInput("an open ticket is another player's")
        if self.purse_cents + sum(ticket.pays_cents for ticket in played.riding) > HOUSE_LIMIT:
            raise BadInput("the open tickets could pay more than the game allows")


def save_in(folder: Path) -> Store[Save]:
    return Store(
        folder / "save.json", Save, "your purse", needs=("purse_cents", "open_round"), check=Save.check
    )
