"""The betting scene, where the game opens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from racegame.betting.money import dollars
from racegame.betting.slip import Board, Slip
from racegame.modes.games import GAMES
from racegame.ui.audio import MUSIC
from racegame.ui.box import Box
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.scene import Env, Scene
from racegame.ui.scenes.games import SCREENS
from racegame.ui.scenes.panel import Counter
from racegame.ui.scenes.show import Programme
from racegame.ui.view import View
from racegame.ui.widgets.control import Button, Control
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.purse import draw_purse
from racegame.ui.widgets.rail import MAIN, Rail
from racegame.ui.widgets.slip import SlipPaper

TABS, MENU = Box(40, 92, 850, 62), Box(1420, 102, 460, 52)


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


class BettingScene(Scene):
    def __init__(self, env: Env, game: str, counter: Counter) -> None:
        super().__init__(env)
        self.game, self._screens, self._counter = game, SCREENS[game], counter
        self._rail = Rail(env, counter.slip, counter.ask_to_leave)
        self._paper = SlipPaper(counter.slip)
        self._panel = self._screens.panel_for(counter.programme())(self._rail, counter)
        self.focus = self._panel.start_label

    def needs(self) -> Sequence[AnyAsset]:
        return (ROOM, *self._panel.art(self._counter.programme()))

    def wants(self) -> Sequence[AnyAsset]:
        return (*map(_Prices, GAMES), *self._screens.scene.art(self._counter.programme()))

    def controls(self) -> list[Control]:
        counter, slip, start = self._counter, self._counter.slip, self._panel.start_label
        tabs = zip(GAMES, TABS.columns(1, 0.95, 1.25, gap=12), strict=True)
        menu = zip(
            counter.menu.items(),
            MENU.columns(*(len(label) + 4 for label in counter.menu), gap=8),
            strict=True,
        )
        refusal = slip.why_not_start()
        note = refusal or (
            None
            if slip.tickets
            else "to watch, or bet in running"
            if slip.board.outcomes
            else "with no bet, just to watch"
        )
        return [
            *(self._tab(game, box) for game, box in tabs),
            *(Button(label, box, action) for (label, action), box in menu),
            *self._panel.controls(),
            *self._paper.controls(),
            *self._rail.controls(start),
            Button(start, MAIN, counter.start, primary=True, refusal=refusal, note=note),
        ]

    def update(self, seconds: float) -> None:
        self._rail.update(seconds)
        self._paper.update()

    def is_moving(self) -> bool:
        return self._rail.is_moving

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 1}

    def draw(self, canvas: Canvas) -> None:
        slip = self._counter.slip
        draw_masthead(canvas, "Racegame", "Play money, fair dice")
        draw_purse(canvas, slip.purse_cents)
        self._panel.draw(canvas)
        wording = self.env.wording(self._counter.programme())
        self._paper.draw(canvas, wording, self._advice(slip), self._panel.icon)
        self._rail.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self._rail.draw_flights(canvas)

    def _tab(self, game: str, box: Box) -> Control:
        choose, icon = partial(self._counter.choose_game, game), SCREENS[game].panel.icon
        return Button(GAMES[game].title, box, choose, selected=game == self.game, icon=icon, sound="tab")

    def _advice(self, slip: Slip) -> list[str]:
        if slip.tickets:
            return ["Click again to add a chip.", "Right-click to take one back."]
        return [self._panel.first_step, f"to bet {dollars(self._rail.next_stake)}."]
