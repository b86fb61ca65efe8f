"""A game's part of the betting scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from racegame.betting.slip import Slip
from racegame.modes.round import AnyRound
from racegame.ui.box import Box
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.scenes.show import Programme
from racegame.ui.theme import CREAM
from racegame.ui.widgets.control import Control
from racegame.ui.widgets.rail import Rail

BOARD = Box(40, 232, 1340, 656)
HEADING_Y = 207
HEADING = Style("label", 22, CREAM, 2.2)
NOTE = Style("body", 22, CREAM)


@dataclass(frozen=True)
class Counter:
    """What a mode lets the betting scene see and ask for."""

    slip: Slip
    programme: Callable[[], Programme]
    recent: Sequence[AnyRound] = ()
    rename: Callable[[int, str], None] | None = None
    choose_full_card: Callable[[bool], None] | None = None
    ask_to_leave: Callable[[], None] | None = None  # on a stake of 0


class Panel:
    icon = ""  # on its tab
    start_label = "Start the race"
    first_step = ""  # what the empty slip tells a new player to do

    def __init__(self, rail: Rail, counter: Counter) -> None:
        self.rail, self.counter = rail, counter

    @staticmethod
    def art(programme: Programme) -> Sequence[AnyAsset]:
        raise NotImplementedError

    def controls(self) -> list[Control]:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError
