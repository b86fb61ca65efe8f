"""The choice between Race Night's two modes."""

from functools import partial

from racegame.errors import GameError
from racegame.games.rulebook import Page
from racegame.modes.host.mode import Host
from racegame.modes.host.rulebook import host_page
from racegame.modes.host.save import host_in
from racegame.modes.host.terms import Terms
from racegame.modes.party.rulebook import party_page
from racegame.ui.common.director import Director
from racegame.ui.common.navigation import Navigation
from racegame.ui.common.rules import RulesTab
from racegame.ui.control import Choice
from racegame.ui.modes.lobby.scene import LobbyChoice, LobbyScene
from racegame.ui.scene import Env


class LobbyDirector(Director):
    """Offers Race Night's two modes. It has no save of its own."""

    def __init__(self, env: Env, navigation: Navigation) -> None:
        super().__init__(env)
        self._navigation = navigation

    def show_next(self) -> None:
        party = self._choice_of("party")
        host = self._choice_of("host")
        self.scenes.show(LobbyScene(self.env, party, host, back=self._navigation.go_back))

    def rules(self) -> list[RulesTab]:
        return [RulesTab("party", "Party", party_page), RulesTab("host", "Host", self._host_page)]

    def exits(self) -> list[Choice]:
        return [Choice("free-play", "Free play", self._navigation.go_back)]

    def _host_page(self) -> Page:
        """Return Host's rules on the night's own terms, or on the usual ones if its save cannot be opened."""
        try:
            terms = self._navigation.saved_modes.open(Host, host_in).terms
        except GameError:
            terms = Terms()
        return host_page(terms)

    def _choice_of(self, mode_name: str) -> LobbyChoice:
        enter = partial(self._navigation.enter, mode_name)
        return LobbyChoice(enter, progress=self._navigation.progress(mode_name))
