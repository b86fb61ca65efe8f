"""A betting table: one game's panel, a slip and the rail of chips. A mode adds its heading and its button."""

from collections.abc import Mapping, Sequence

from racegame.betting.money import dollars
from racegame.ui.audio import MUSIC
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.scene import Env, Scene
from racegame.ui.scenes.panel import Counter, Panel
from racegame.ui.widgets.control import Control
from racegame.ui.widgets.rail import Rail
from racegame.ui.widgets.slip import SlipPaper


class TableScene(Scene):
    def __init__(self, env: Env, counter: Counter, panel: type[Panel], main_label: str = "") -> None:
        super().__init__(env)
        self.counter = counter
        self.focus = self.main_label = main_label or panel.start_label
        self.rail = Rail(env, counter.slip, counter.ask_to_leave, self.main_label)
        self.paper = SlipPaper(counter.slip)
        self.panel = panel(self.rail, counter)

    def heading_controls(self) -> list[Control]:
        raise NotImplementedError

    def main_button(self) -> Control:
        raise NotImplementedError

    def draw_heading(self, canvas: Canvas) -> None:
        """With the backdrop."""
        raise NotImplementedError

    def table_controls(self) -> list[Control]:
        return self.panel.controls()

    def advice(self) -> list[str]:
        if self.counter.slip.tickets:
            return ["Click again to add a chip.", "Right-click to take one back."]
        return [self.panel.first_step, f"to bet {dollars(self.rail.next_stake)}."]

    def needs(self) -> Sequence[AnyAsset]:
        return (ROOM, *self.panel.art(self.counter.programme()))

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
        self.paper.draw(canvas, self.env.wording(self.counter.programme()), self.advice(), self.panel.icon)
        self.rail.draw(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.rail.draw_flights(canvas)
