"""What free play keeps between visits. The format is described in docs/formats.md."""

from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from racegame.betting.money import NEW_PURSE
from racegame.betting.tickets import Ticket
from racegame.errors import require
from racegame.games.registry import tables
from racegame.modes.free_play.fairness import TRIALS
from racegame.modes.free_play.records import Records
from racegame.modes.free_play.tally import Tally
from racegame.names import CLASSIC_NAMES, is_storable
from racegame.rounds import codes
from racegame.rounds.roster import field_with
from racegame.rounds.round import MOST, Cents, Count, SavedRound, checked, require_six_lanes
from racegame.sim.horse_race import LANES, HorseRace
from racegame.storage.store import Store

HOUSE_LIMIT = 10**1000  # cents; no bet is taken that could lift a purse over it, so a save always fits

Place: TypeAlias = Annotated[int, Meta(ge=1, le=len(LANES))]


class Save(Struct, frozen=True):
    """The whole state of free play.

    The purse and the open round share one file, so a stake is never in both or in neither.
    """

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
        require(self._has_six_names(), "the names are not those of six horses")
        for game, recent in self.recent_codes.items():
            for code in recent:
                _check_recent_code(code, game)
        require(self._tables_are_known(), "a record is of no known game")
        require(self._trials_are_known(), "a count of rolls is of no known die")
        require(self._sums_are_in_range(), "the purse or a sum in the records is more than the game allows")
        if self.open_round:
            self._check_open_round(self.open_round)
        else:
            require(not self.open_field, "there is an open field but no open race")

    def _check_open_round(self, saved: SavedRound) -> None:
        require_six_lanes(saved.setup)
        field = field_with(saved.setup.dice) if isinstance(saved.setup, HorseRace) else ()
        require(self.open_field == field, "the open field is not the one in the open race")
        played = checked(saved)
        has_one_player = all(ticket.seat == 0 for ticket in played.tickets)
        require(has_one_player, "an open ticket is another player's")
        best_purse_cents = self.purse_cents + sum(ticket.pays_cents for ticket in played.riding)
        require(best_purse_cents <= HOUSE_LIMIT, "the open tickets could pay more than the game allows")

    def _has_six_names(self) -> bool:
        return len(self.names) == len(CLASSIC_NAMES) and all(map(is_storable, self.names))

    def _tables_are_known(self) -> bool:
        rounds = self.records.best + self.records.recent
        named = self.records.results.keys() | {past.table for past in rounds}
        return named.issubset(tables())

    def _trials_are_known(self) -> bool:
        rolled = self.records.rolled
        return all(len(counts.seen) == len(TRIALS.get(trial, ())) for trial, counts in rolled.items())

    def _sums_are_in_range(self) -> bool:
        sums = (self.tally.best_win_cents, self.tally.peak_cents, *self.records.sums_cents())
        return self.purse_cents <= HOUSE_LIMIT and max(sums) <= HOUSE_LIMIT * MOST


def save_in(folder: Path) -> Store[Save]:
    """Return the store of free play in a folder of saves."""
    return Store(
        folder / "save.json", Save, "your purse", needs=("purse_cents", "open_round"), check=Save.check
    )


def _check_recent_code(code: str, game: str) -> None:
    rules, _ = codes.decode(code)
    require(rules.name == game, f"a recent round of {game} is from another game")
    require_six_lanes(rules)
