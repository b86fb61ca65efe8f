"""A screen in the betting hall that is not a betting table."""

from collections.abc import Mapping, Sequence

from racegame.ui.audio import MUSIC
from racegame.ui.control import Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button

FELT = Box(40, 196, 1840, 696)
MENU_BUTTON = Box(1740, 102, 140, 52)


def rail_boxes(count: int) -> list[Box]:
    """For lesser buttons, from the left of the rail."""
    return [Box(40 + 340 * number, 954, 320, 84) for number in range(count)]


def menu_button(env: Env, box: Box = MENU_BUTTON) -> Control:
    return Button("menu", box, env.director.open_menu, label="Menu")


class HallScene(Scene):
    def needs(self) -> Sequence[AnyAsset]:
        return (ROOM,)

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 1}
