"""The betting scene, where the game opens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, NIGHT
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
from racegame.ui.modes.free_play.invitation import Invitation
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead
from racegame.ui.widgets.purse import draw_purse
from racegame.ui.widgets.quiet import QuietButton
from racegame.ui.widgets.rail import MAIN

TABS = Box(40, 92, 850, 62)

# The other modes and the menu share one quiet strip, which ends under the purse.
STRIP_ROOM = Box(910, 106, 970, 46)
STRIP_GROUND = NIGHT + "f0"
DIVIDER_SIZE = (2, 22)
DIVIDER = CREAM + "40"

# A button's share of the strip goes by the letters of its label, with some more for margins and any icon.
LETTER_WIDTH = 10
MODE_PADDING = 7
MENU_PADDING = 4


@dataclass(frozen=True)
class _Prices:
    """A game's prices, loaded as if they were art because they take a moment to work out."""

    game: str

    def load(self, view: Viewport) -> Board:
        game = GAMES[self.game]
        game.chances(game.rules, game.rules.start())  # so that they are cached when a round starts
        return game.board()


def hall_art(preview: RoundPreview) -> list[AnyAsset]:
    """Return the art of every game's panel. It is small, and stays loaded so that coming back is instant."""
    return [ROOM, *(art for screens in SCREENS.values() for art in screens.panel.art(preview))]


class ModeButton(NamedTuple):
    """A button in the betting hall that leads to another mode."""

    name: str
    title: str
    icon: str
    hint: str
    enter: Callable[[], object]
    art: Sequence[AnyAsset] = ()  # to load ahead, so that the mode is quick to enter


class BettingActions(NamedTuple):
    """The ways out of the betting scene: into a round, another game, another mode or the menu."""

    start: Callable[[], None]
    choose_game: Callable[[str], None]
    modes: Sequence[ModeButton]
    menu: Sequence[Choice]
    invitation: Invitation


class BettingScene(TableScene):
    """Free play's betting table, under a tab for each game.

    The other modes and the menu are in a quiet strip beside the tabs.
    """

    def __init__(self, env: Env, game: str, context: BettingContext, actions: BettingActions) -> None:
        super().__init__(env, context, SCREENS[game].panel_for(context.preview()))
        self.game = game
        self._round_scene = SCREENS[game].scene
        self._actions = actions
        self._mode_boxes, self._menu_boxes = _strip_boxes(actions)

    def wants(self) -> Sequence[AnyAsset]:
        prices = [_Prices(game) for game in GAMES]
        return (*prices, *self._round_scene.art(self.context.preview()))

    def heading_controls(self) -> list[Control]:
        invitation = self._actions.invitation.controls(then_focus=self.rail.main_id)
        return [*self._game_tabs(), *invitation, *self._mode_buttons(), *self._menu_buttons()]

    def main_button(self) -> Control:
        refusal = self.context.slip.why_not_start()
        return Button(
            self.rail.main_id,
            MAIN,
            self._actions.start,
            label=self.panel.start_label,
            primary=True,
            refusal=refusal,
            note=refusal if refusal else self._no_bet_note(),
        )

    def draw_heading(self, canvas: Canvas) -> None:
        draw_masthead(canvas, "Racegame", "Play money, fair dice")
        draw_purse(canvas, self.context.slip.purse_cents)
        first_mode = self._mode_boxes[0]
        canvas.fill(STRIP_ROOM.right_part(STRIP_ROOM.right - first_mode.x), STRIP_GROUND, radius=12)
        canvas.fill(Box.around(self._menu_boxes[0].x, STRIP_ROOM.cy, *DIVIDER_SIZE), DIVIDER)
        self._actions.invitation.draw(canvas, points_at_x=first_mode.cx)

    def _no_bet_note(self) -> str | None:
        slip = self.context.slip
        if slip.tickets:
            return None
        return "to watch, or bet in running" if slip.board.outcomes else "with no bet, just to watch"

    def _game_tabs(self) -> list[Control]:
        boxes = TABS.columns(*(SCREENS[game].tab_width for game in GAMES), gap=12)
        return [
            Button(
                game,
                box,
                partial(self._actions.choose_game, game),
                label=GAMES[game].title,
                selected=game == self.game,
                icon=SCREENS[game].panel.icon,
                sound="tab",
            )
            for game, box in zip(GAMES, boxes, strict=True)
        ]

    def _mode_buttons(self) -> list[Control]:
        return [
            QuietButton(mode.name, box, mode.enter, label=mode.title, icon=mode.icon, hint=mode.hint)
            for mode, box in zip(self._actions.modes, self._mode_boxes, strict=True)
        ]

    def _menu_buttons(self) -> list[Control]:
        return [
            QuietButton(choice.id, box, choice.action, label=choice.label)
            for choice, box in zip(self._actions.menu, self._menu_boxes, strict=True)
        ]


def _strip_boxes(actions: BettingActions) -> tuple[list[Box], list[Box]]:
    """Return the places in the strip of the other modes, and of the menu's choices."""
    letters = [len(mode.title) + MODE_PADDING for mode in actions.modes]
    letters += [len(choice.label) + MENU_PADDING for choice in actions.menu]
    strip = STRIP_ROOM.right_part(min(STRIP_ROOM.w, sum(letters) * LETTER_WIDTH))
    boxes = strip.columns(*letters)
    return boxes[: len(actions.modes)], boxes[len(actions.modes) :]
