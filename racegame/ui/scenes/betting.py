"""The betting scene, where the game opens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from racegame.betting.slip import Board
from racegame.modes.games import GAMES
from racegame.ui.box import Box
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.scene import Env
from racegame.ui.scenes.games import SCREENS
from racegame.ui.scenes.panel import Counter
from racegame.ui.scenes.show import Programme
from racegame.ui.scenes.table import TableScene
from racegame.ui.view import View
from racegame.ui.widgets.control import Button, Control
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.purse import draw_purse
from racegame.ui.widgets.rail import MAIN

TABS, DOORS, MENU = Box(40, 92, 850, 62), Box(930, 92, 450, 62), Box(1420, 102, 460, 52)


@dataclass(frozen=True)
class _Prices:
    """Working out a game's first chances takes a moment, so it is done along with loading art."""

    game: str

    def load(self, view: View) -> Board:
        game = GAMES[self.game]
        game.chances(game.rules, game.rules.start())
        return game.board()


def hall_art(programme: Programme) -> list[AnyAsset]:
    """Small enough to keep loaded, so that coming back here is instant."""
    return [ROOM, *(art for screens in SCREENS.values() for art in screens.panel.art(programme))]


class Door(NamedTuple):
    """To another mode."""

    title: str
    icon: str
    hint: str
    enter: Callable[[], object]


class Ways(NamedTuple):
    """Where a player can go from here."""

    start: Callable[[], None]
    choose_game: Callable[[str], None]
    doors: Sequence[Door]
    menu: Mapping[str, Callable[[], None]]


class BettingScene(TableScene):
    def __init__(self, env: Env, game: str, counter: Counter, ways: Ways) -> None:
        super().__init__(env, counter, SCREENS[game].panel_for(counter.programme()))
        self.game, self._scene, self._ways = game, SCREENS[game].scene, ways

    def wants(self) -> Sequence[AnyAsset]:
        return (*map(_Prices, GAMES), *self._scene.art(self.counter.programme()))

    def heading_controls(self) -> list[Control]:
        ways = self._ways
        tabs = zip(GAMES, TABS.columns(1, 0.95, 1.25, gap=12), strict=True)
        doors = zip(
            ways.doors, DOORS.columns(*(len(door.title) + 8 for door in ways.doors), gap=12), strict=True
        )
        menu = zip(
            ways.menu.items(), MENU.columns(*(len(label) + 4 for label in ways.menu), gap=8), strict=True
        )
        return [
            *(self._tab(game, box) for game, box in tabs),
            *(Button(door.title, box, door.enter, icon=door.icon, hint=door.hint) for door, box in doors),
            *(Button(label, box, action) for (label, action), box in menu),
        ]

    def main_button(self) -> Control:
        slip, refusal = self.counter.slip, self.counter.slip.why_not_start()
        unbacked = "to watch, or bet in running" if slip.board.outcomes else "with no bet, just to watch"
        note = refusal or (None if slip.tickets else unbacked)
        return Button(self.main_label, MAIN, self._ways.start, primary=True, refusal=refusal, note=note)

    def draw_heading(self, canvas: Canvas) -> None:
        draw_masthead(canvas, "Racegame", "Play money, fair dice")
        draw_purse(canvas, self.counter.slip.purse_cents)

    def _tab(self, game: str, box: Box) -> Control:
        choose, icon = partial(self._ways.choose_game, game), SCREENS[game].panel.icon
        return Button(GAMES[game].title, box, choose, selected=game == self.game, icon=icon, sound="tab")
