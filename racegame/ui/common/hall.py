"""A screen in the betting hall that is not a betting table."""

from collections.abc import Mapping, Sequence

from racegame.ui.audio import MUSIC
from racegame.ui.control import Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button

FELT = Box(40, 196, 1840, 696)  # the green cloth between the masthead and the wooden rail
MENU_BUTTON = Box(1740, 102, 140, 52)
FIRST_RAIL_BUTTON = Box(40, 954, 320, 84)
RAIL_BUTTON_STEP = 340


def rail_boxes(count: int) -> list[Box]:
    """Return the places for that many lesser buttons, such as Back, from the left of the wooden rail."""
    return [FIRST_RAIL_BUTTON.moved(RAIL_BUTTON_STEP * number, 0) for number in range(count)]


def menu_button(env: Env, box: Box = MENU_BUTTON) -> Control:
    """Return a button that opens the pause menu."""
    return Button("menu", box, env.director.open_menu, label="Menu")


class HallScene(Scene):
    """A scene that is set in the betting hall. It loads the room's picture and plays the hall's music.

    A subclass provides `controls` and `draw`. Its `draw` starts with `draw_masthead`, which paints the
    room, and puts the rest on `FELT`.
    """

    def needs(self) -> Sequence[AnyAsset]:
        return (ROOM,)

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 1}
