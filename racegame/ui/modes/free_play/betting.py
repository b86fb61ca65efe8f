"""The betting scene, where the game opens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from racegame.betting.slip import Board
from racegame.games.registry import GAMES
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BettingContext
from racegame.ui.common.table import TableScene
from racegame.ui.control import Choice, Control
from racegame.ui.games.registry import SCREENS
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.gfx.viewport import Viewport
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.purse import draw_purse
from racegame.ui.widgets.rail import MAIN

TABS, MODE_BUTTONS, MENU = Box(40, 92, 850, 62), Box(930, 92, 450, 62), Box(1420, 102, 460, 52)


@dataclass(frozen=True)
class _Prices:
    """Working out a game's first chances takes a moment, so it is done along with loading art."""

    game: str

    def load(self, view: Viewport) -> Board:
        game = GAMES[self.game]
        game.chances(game.rules, game.rules.start())
        return game.board()


def hall_art(preview: RoundPreview) -> list[AnyAsset]:
    """Small enough to keep loaded, so that coming back here is instant."""
    return [ROOM, *(art for screens in SCREENS.values() for art in screens.panel.art(preview))]


class ModeButton(NamedTuple):
    """A button in the betting hall that leads to another mode."""

    name: str
    title: str
    icon: str
    hint: str
    enter: Callable[[], object]


class BettingActions(NamedTuple):
    """Where a player can go from here."""

    start: Callable[[], None]
    choose_game: Callable[[str], None]
    modes: Sequence[ModeButton]
    menu: Sequence[Choice]


class BettingScene(TableScene):
    def __init__(self, env: Env, game: str, context: BettingContext, actions: BettingActions) -> None:
        super().__init__(env, context, SCREENS[game].panel_for(context.preview()))
        self.game = game
        self._scene = SCREENS[game].scene
        self._actions = actions

    def wants(self) -> Sequence[AnyAsset]:
        return (*map(_Prices, GAMES), *self._scene.art(self.context.preview()))

    def heading_controls(self) -> list[Control]:
        actions = self._actions
        tabs = zip(GAMES, TABS.columns(*(SCREENS[game].tab_width for game in GAMES), gap=12), strict=True)
        modes = zip(
            actions.modes,
            MODE_BUTTONS.columns(*(len(mode.title) + 8 for mode in actions.modes), gap=12),
            strict=True,
        )
        menu = zip(
            actions.menu,
            MENU.columns(*(len(choice.label) + 4 for choice in actions.menu), gap=8),
            strict=True,
        )
        return [
            *(self._tab(game, box) for game, box in tabs),
            *(
                Button(mode.name, box, mode.enter, label=mode.title, icon=mode.icon, hint=mode.hint)
                for mode, box in modes
            ),
            *(Button.of(choice, box) for choice, box in menu),
        ]

    def main_button(self) -> Control:
        slip, refusal = self.context.slip, self.context.slip.why_not_start()
        unbacked = "to watch, or bet in running" if slip.board.outcomes else "with no bet, just to watch"
        note = refusal or (None if slip.tickets else unbacked)
        return Button(
            self.rail.main_id,
            MAIN,
            self._actions.start,
            label=self.panel.start_label,
            primary=True,
            refusal=refusal,
            note=note,
        )

    def draw_heading(self, canvas: Canvas) -> None:
        draw_masthead(canvas, "Racegame", "Play money, fair dice")
        draw_purse(canvas, self.context.slip.purse_cents)

    def _tab(self, game: str, box: Box) -> Control:
        choose, icon = partial(self._actions.choose_game, game), SCREENS[game].panel.icon
        return Button(
            game,
            box,
            choose,
            label=GAMES[game].title,
            selected=game == self.game,
            icon=icon,
            sound="tab",
        )
