"""What free play keeps between visits. The format is described in docs/formats.md."""

from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from racegame.betting.money import NEW_PURSE
from racegame.betting.tickets import Ticket
from racegame.errors import BadInput, NotAllowed
from racegame.modes.names import CLASSIC_NAMES, is_storable
from racegame.modes.round import Count, Round, SavedRound
from racegame.modes.stable import STABLE
from racegame.modes.tally import Tally
from racegame.sim import codes
from racegame.sim.horse_race import LANES, HorseRace
from racegame.storage.store import Store

VERSION = 1

Place: TypeAlias = Annotated[int, Meta(ge=1, le=len(LANES))]


class Save(Struct, frozen=True):
    """Purse and open round share one file, so a stake is never in both or in neither."""

    purse_cents: Count = NEW_PURSE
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

    def __post_init__(self) -> None:
        """Refuse what has the right types but could not have been written by the game."""
        if len(self.names) != len(CLASSIC_NAMES) or not all(map(is_storable, self.names)):
            raise BadInput("the names are not those of six horses")
        for game, recent in self.recent_codes.items():
            if any(codes.decode(code)[0].name != game for code in recent):
                raise BadInput(f"a recent round of {game} is from another game")
        is_race = self.open_round and isinstance(self.open_round.setup, HorseRace)
        if self.open_field and not (
            is_race and len(self.open_field) == len(STABLE.keys() & self.open_field) == len(LANES)
        ):
            raise BadInput("the open field is not six of the stable in an open race")
        try:
            if self.open_round:
                Round.resume(self.open_round)
        except NotAllowed as error:
            raise BadInput(f"the open round cannot have been played ({error})") from error


def save_in(folder: Path) -> Store[Save]:
    return Store(folder / "save.json", Save, VERSION)
