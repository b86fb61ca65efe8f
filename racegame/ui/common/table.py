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
    def __init__(
        self, env: Env, context: BettingContext, panel: type[BettingPanel], main_id: str = "start"
    ) -> None:
        super().__init__(env)
        self.context = context
        self.focus = main_id
        self.rail = Rail(env, context.slip, context.ask_to_leave, main_id)
        self.paper = SlipPaper(context.slip)
        self.panel = panel(self.rail, context)

    @abstractmethod
    def heading_controls(self) -> list[Control]: ...

    @abstractmethod
    def main_button(self) -> Control: ...

    @abstractmethod
    def draw_heading(self, canvas: Canvas) -> None:
        """With the backdrop."""

    def table_controls(self) -> list[Control]:
        return self.panel.controls()

    def wording(self) -> Wording:
        return Wording(self.context.game, self.context.preview().names, self.env.settings.odds)

    def advice(self) -> list[str]:
        if self.context.slip.tickets:
            return ["Click again to add a chip.", "Right-click to take one back."]
        return [self.panel.first_step, f"to bet {dollars(self.rail.next_stake)}."]

    def needs(self) -> Sequence[AnyAsset]:
        return (ROOM, *self.panel.art(self.context.preview()))

    def controls(self) -> list[Control]:
        table = (*self.table_controls(), *self.paper.controls(), *self.rail.controls())
        return [*self.heading_controls(), *table, self.main_button()]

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
