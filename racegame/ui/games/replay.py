"""Shows a past round again. It has no purse, so it can move no money."""

from racegame.modes.free_play.records import PastRound
from racegame.rounds.full_card import FullCardField
from racegame.rounds.replay import replay
from racegame.sim.forged import ForgedRace
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.director import Director
from racegame.ui.common.payout import ReplayNote
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.control import Choice
from racegame.ui.games.registry import SCREENS
from racegame.ui.scene import Env


class ReplayDirector(Director):
    """`past` is the player's own record of it, which has the names and the weather that a code lacks."""

    def __init__(self, env: Env, code: str, way_out: Choice, past: PastRound | None = None) -> None:
        super().__init__(env)
        self._code, self._way_out, self._past = code, way_out, past
        known = replay(code)
        names = (past and past.names) or known.names
        weather = "wet" if isinstance(rules := known.round.rules, ForgedRace) and rules.is_soft else ""
        card = FullCardField(names, {}) if known.field else None
        self._preview = RoundPreview(past.number if past else 1, names, card, weather=weather)

    def first_rules(self) -> str:
        return replay(self._code).round.rules.name

    def exits(self) -> list[Choice]:
        return [self._way_out]

    def show_next(self) -> None:
        played = replay(self._code).round
        context = RoundContext(played, self._preview, None, self._end, heading="Replay")
        self.scenes.show(SCREENS[played.rules.name].scene(self.env, context))

    def _end(self) -> None:
        scene = self.scenes.base
        assert isinstance(scene, RoundScene)
        scene.context.round.finish()
        note = ReplayNote(scene.paper_corner, self._past, self._way_out, self.show_next)
        self.scenes.show(scene.result(note, self._preview))
