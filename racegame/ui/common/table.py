"""A betting table: one game's panel, a slip and the rail of chips. A mode adds its heading and its button."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from racegame.betting.money import dollars
from racegame.ui.audio import MUSIC
from racegame.ui.common.panel import BettingContext, BettingPanel
from racegame.ui.control import Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.rail import Rail
from racegame.ui.widgets.slip import SlipPaper
from racegame.ui.widgets.wording import Wording


class TableScene(Scene, ABC):
    """The scene in which a player puts bets together before a round.

    It joins a game's `BettingPanel` to the betting slip and the `Rail` of chips. A mode subclasses it, and
    must provide `heading_controls`, `main_button` and `draw_heading`. It may override `table_controls`,
    `wording` and `advice`. All of these are called for every frame.
    """

    def __init__(
        self, env: Env, context: BettingContext, panel: type[BettingPanel], main_id: str = "start"
    ) -> None:
        """`main_id` is the id of the main button, which has the focus at first and after a stake is typed."""
        super().__init__(env)
        self.context = context
        self.focus = main_id
        self.rail = Rail(env, context.slip, context.ask_to_leave, main_id)
        self.paper = SlipPaper(context.slip)
        self.panel = panel(self.rail, context)

    @abstractmethod
    def heading_controls(self) -> list[Control]:
        """Return the mode's controls above the table, such as tabs and Menu. They come first in Tab order."""

    @abstractmethod
    def main_button(self) -> Control:
        """Return the button that ends the betting. Its id is `rail.main_id`, and its place is `MAIN`."""

    @abstractmethod
    def draw_heading(self, canvas: Canvas) -> None:
        """Draw the room and what is above the table, usually with `draw_masthead`. It is drawn first."""

    def table_controls(self) -> list[Control]:
        """Return the controls on the felt, which are the panel's unless this is overridden."""
        return self.panel.controls()

    def wording(self) -> Wording:
        """Return what writes the bets on the slip."""
        return Wording(self.context.game, self.context.preview().names, self.env.settings.odds)

    def advice(self) -> list[str]:
        """Return the lines of help that are printed on the slip, under any bets."""
        if self.context.slip.tickets:
            return ["Click again to add a chip.", "Right-click to take one back."]
        return [self.panel.first_step, f"to bet {dollars(self.rail.next_stake)}."]

    def needs(self) -> Sequence[AnyAsset]:
        return (ROOM, *self.panel.art(self.context.preview()))

    def controls(self) -> list[Control]:
        return [
            *self.heading_controls(),
            *self.table_controls(),
            *self.paper.controls(),
            *self.rail.controls(),
            self.main_button(),
        ]

    def update(self, seconds: float) -> None:
        self.rail.update(seconds)
        self.paper.update()

    def is_moving(self) -> bool:
        return self.rail.is_moving

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 1}

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas)
        self.panel.draw(canvas)
        self.paper.draw(canvas, self.wording(), self.advice(), self.panel.icon)
        self.rail.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.rail.draw_flights(canvas)
