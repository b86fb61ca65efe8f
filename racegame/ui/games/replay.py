"""Shows a past round again. It has no purse, so it can move no money."""

from racegame.games.registry import GAMES
from racegame.modes.free_play.records import PastRound
from racegame.rounds.full_card import FullCardField
from racegame.rounds.replay import replay
from racegame.sim.forged import ForgedRace
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.director import Director
from racegame.ui.common.payout import ReplayNote
from racegame.ui.common.replay_title import ReplayTitle
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.control import Choice
from racegame.ui.games.registry import SCREENS
from racegame.ui.scene import Env


class ReplayDirector(Director):
    """Plays a round again from its code, and then offers to show it once more or to go back."""

    def __init__(
        self,
        env: Env,
        code: str,
        way_out: Choice,
        past: PastRound | None = None,
        *,
        preview: RoundPreview | None = None,
    ) -> None:
        """`past` is the player's record of the round, with the names and the weather that a code lacks.

        `preview` replaces the one that is worked out from those, for a caller that knows how it looked.
        """
        super().__init__(env)
        self._code = code
        self._way_out = way_out
        self._past = past
        self._preview = _preview_of(code, past) if preview is None else preview

    def first_rules(self) -> str:
        return replay(self._code).round.rules.name

    def exits(self) -> list[Choice]:
        return [self._way_out]

    def show_next(self) -> None:
        played = replay(self._code).round
        played.finish()
        name = played.rules.name
        art = SCREENS[name].scene.art(self._preview)
        title = GAMES[name].title
        self.scenes.show(ReplayTitle(self.env, title, played.code, art, go_on=self._play, skip=self._skip))

    def _skip(self) -> None:
        self._play()
        self._show_result()

    def _play(self) -> None:
        played = replay(self._code).round
        context = RoundContext(played, self._preview, seat=None, end=self._show_result, heading="Replay")
        self.scenes.show(SCREENS[played.rules.name].scene(self.env, context))

    def _show_result(self) -> None:
        scene = self.scenes.base
        assert isinstance(scene, RoundScene)
        scene.context.round.finish()
        note = ReplayNote(scene, self._past, self._way_out, again=self._play)
        self.scenes.show(scene.result(note, self._preview))


def _preview_of(code: str, past: PastRound | None) -> RoundPreview:
    replayed = replay(code)
    rules = replayed.round.rules
    names = past.names if past and past.names else replayed.names
    is_wet = isinstance(rules, ForgedRace) and rules.is_soft
    return RoundPreview(
        number=past.number if past else 1,
        names=names,
        card=FullCardField(names, recorded_form={}) if replayed.field else None,
        weather="wet" if is_wet else "",
    )
