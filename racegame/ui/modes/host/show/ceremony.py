"""The winner's circle as the stage for a night's welcome, its interval and its finale."""

from collections.abc import Mapping, Sequence

from racegame.ui.audio import MUSIC
from racegame.ui.common.hall import menu_button
from racegame.ui.control import Control
from racegame.ui.games.horse_race.setting import BY_WEATHER
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.modes.host.show.room import Room
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env, Scene

HEADING = Box(40, 20, 824, 150)  # above the arch
PLAQUE = Box(220, 300, 640, 600)  # inside it
BOARD = Box(880, 20, 1000, 908)  # beside it
LAST_WINNER = Box(40, 944, 1264, 116)
PADDING = (24, 12)

DESK_PADDING = 14
BUTTON_WIDTHS = (1, 1, 2.2)  # of Menu, Back and the way on, in proportion
LESSER_BUTTON_MARGIN = 14


class Ceremony(Scene):
    """A screen that is only for the room to read. A subclass draws its panels after calling `draw`."""

    weather = "golden"
    desk = Box(1320, 944, 560, 116)  # the panel with the host's buttons

    def __init__(self, env: Env, room: Room, steps: Steps) -> None:
        super().__init__(env)
        self.room = room
        self.focus = steps.on.id
        self._steps = steps

    @classmethod
    def backdrop(cls) -> SheetFile:
        return BY_WEATHER[cls.weather].circle

    def needs(self) -> Sequence[AnyAsset]:
        return (self.backdrop(),)

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 1}

    def controls(self) -> list[Control]:
        menu, back, on = self.desk.inset(DESK_PADDING).columns(*BUTTON_WIDTHS, gap=DESK_PADDING)
        return [
            menu_button(self.env, menu.inset(0, LESSER_BUTTON_MARGIN)),
            self._steps.back_button(back.inset(0, LESSER_BUTTON_MARGIN)),
            self._steps.on_button(on),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.backdrop())
        canvas.panel("panel", self.desk)
