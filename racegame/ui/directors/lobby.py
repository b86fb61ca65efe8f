"""The choice between Race Night's two modes."""

from collections.abc import Callable
from functools import partial

from racegame.modes.night import rulebook
from racegame.modes.rulebook import Page
from racegame.modes.venue import Venue
from racegame.ui.directors.base import Choices, Director
from racegame.ui.scene import Env
from racegame.ui.scenes.lobby import LobbyScene, Way


class LobbyDirector(Director):
    def __init__(
        self, env: Env, venue: Venue, enter: Callable[[str], object], leave: Callable[[], None]
    ) -> None:
        super().__init__(env)
        self._venue, self._enter, self._leave = venue, enter, leave

    def show_next(self) -> None:
        party, host = (
            Way(partial(self._enter, mode), self._venue.progress(mode)) for mode in ("party", "host")
        )
        self.scenes.show(LobbyScene(self.env, party, host, self._leave))

    def rules(self) -> dict[str, Callable[[], Page]]:
        return {"Party": rulebook.party, "Host": rulebook.host}

    def exits(self) -> Choices:
        return {"Free play": self._leave}
