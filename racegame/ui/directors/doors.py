"""The ways between free play and the other modes, whose code is imported only when they are entered."""

from collections.abc import Callable
from functools import partial

from racegame.betting.chips import FIRST_CHOSEN
from racegame.modes.free_play import FreePlay
from racegame.modes.venue import Venue
from racegame.ui.departure import Departure
from racegame.ui.directors.base import Director
from racegame.ui.directors.free_play import FreePlayDirector
from racegame.ui.scene import Env
from racegame.ui.scenes.betting import Door


class Doors:
    def __init__(
        self, env: Env, play: FreePlay, venue: Venue, departure: Departure, game: str | None
    ) -> None:
        self._env, self._venue, self._is_game_wanted = env, venue, bool(game or play.progress)
        doors = [
            Door(
                "Season",
                "cup",
                "Own a horse, forge its die, and win the Gold Cup",
                partial(self._enter, "season"),
            ),
            Door(
                "Race Night", "people", "A party at one screen, or a night to host for a cause", self._lobby
            ),
        ]
        self._free_play = FreePlayDirector(env, play, game, doors, departure)
        self._modes: dict[str, Callable[[], Director]] = {
            "party": self._party,
            "host": self._host,
            "season": self._season,
        }

    def open_first(self) -> None:
        """Whatever was under way when the game stopped, unless a game was asked for."""
        mode = self._env.settings.mode
        if mode in self._modes and not self._is_game_wanted and self._venue.progress(mode):
            self._enter(mode)
        else:
            self._go_to(self._free_play)

    def _enter(self, mode: str) -> None:
        self._go_to(self._modes[mode](), mode)

    def _go_to(self, director: Director, mode: str = "") -> None:
        """The mode is noted last, so that one that cannot be shown is not tried again at each start."""
        self._env.preferences.change(mode="")
        self._env.chosen_chip = FIRST_CHOSEN
        director.carry_on()
        self._env.preferences.change(mode=mode)
        for store in self._venue.shelf.stores:
            director.report(store)

    def _leave(self) -> None:
        self._env.director.leave()
        self._go_to(self._free_play)

    def _lobby(self) -> None:
        from racegame.ui.directors.lobby import LobbyDirector

        self._env.director.leave()
        self._go_to(LobbyDirector(self._env, self._venue, self._enter, self._leave))

    def _party(self) -> Director:
        from racegame.ui.directors.party import PartyDirector

        return PartyDirector(self._env, self._venue.party, self._lobby)

    def _host(self) -> Director:
        from racegame.ui.directors.host import HostDirector

        return HostDirector(self._env, self._venue.host, self._venue.shelf.folder, self._lobby)

    def _season(self) -> Director:
        from racegame.ui.directors.season import SeasonDirector

        return SeasonDirector(self._env, self._venue.season, self._leave)
