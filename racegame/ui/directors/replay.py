"""Shows a past round again. It has no purse, so it can move no money."""

from collections.abc import Callable

from racegame.modes.full_card import Card
from racegame.modes.games import TABLES
from racegame.modes.records import PastRound
from racegame.modes.replay import replay
from racegame.sim.forged import ForgedRace
from racegame.ui.directors.base import Choices, Director
from racegame.ui.scene import Env
from racegame.ui.scenes.games import SCREENS
from racegame.ui.scenes.papers import ReplayNote
from racegame.ui.scenes.running import RoundScene
from racegame.ui.scenes.show import Programme, Show


class ReplayDirector(Director):
    """`past` is the player's own record of it, which has the names and the weather that a code lacks."""

    def __init__(
        self, env: Env, code: str, way_out: tuple[str, Callable[[], None]], past: PastRound | None = None
    ) -> None:
        super().__init__(env)
        self._code, self._way_out, self._past = code, way_out, past
        known = replay(code)
        names = (past and past.names) or known.names
        weather = "wet" if isinstance(rules := known.round.rules, ForgedRace) and rules.is_soft else ""
        card = Card(names, {}) if known.field else None
        self._programme = Programme(past.number if past else 1, names, card, weather=weather)

    def first_rules(self) -> str:
        return TABLES[replay(self._code).round.rules.name]

    def exits(self) -> Choices:
        return dict([self._way_out])

    def show_next(self) -> None:
        played = replay(self._code).round
        show = Show(played, self._programme, None, self._end, heading="Replay")
        self.scenes.show(SCREENS[played.rules.name].scene(self.env, show))

    def _end(self) -> None:
        scene = self.scenes.base
        assert isinstance(scene, RoundScene)
        scene.show.round.finish()
        note = ReplayNote(scene.paper_corner, self._past, self._way_out, self.show_next)
        self.scenes.show(scene.result(note, self._programme))
