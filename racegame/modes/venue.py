"""The modes beside free play. Each has its own save, which is opened when it is first asked for."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from racegame.errors import GameError
from racegame.modes.mode import Mode
from racegame.storage.shelf import Shelf

if TYPE_CHECKING:
    from racegame.modes.night.host import Host
    from racegame.modes.night.party import Party
    from racegame.modes.season.season import Season


class Venue:
    """Asking for a mode raises GameError if its save is from a newer Racegame."""

    def __init__(self, shelf: Shelf, seed: int | None) -> None:
        self.shelf, self._seed = shelf, seed

    def progress(self, mode: str) -> str | None:
        """In a few words, if it is under way. A save that cannot be opened says so later."""
        try:
            opened: Mode[Any] = getattr(self, mode)
            return opened.progress
        except GameError:
            return None

    @cached_property
    def party(self) -> "Party":
        from racegame.modes.night.party import Party
        from racegame.modes.night.party_save import party_in

        return Party(self.shelf.keep(party_in(self.shelf.folder)), self._seed)

    @cached_property
    def host(self) -> "Host":
        from racegame.modes.night.host import Host
        from racegame.modes.night.host_save import host_in

        return Host(self.shelf.keep(host_in(self.shelf.folder)), self._seed)

    @cached_property
    def season(self) -> "Season":
        from racegame.modes.season.save import season_in
        from racegame.modes.season.season import Season

        return Season(self.shelf.keep(season_in(self.shelf.folder)), self._seed)
