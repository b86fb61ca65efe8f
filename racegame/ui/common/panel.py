"""A game's part of the betting scene."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from racegame.artspec.theme import CREAM
from racegame.betting.slip import Slip
from racegame.rounds.round import AnyRound
from racegame.ui.common.context import RoundPreview
from racegame.ui.control import Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.rail import Rail

BOARD = Box(40, 232, 1340, 656)
HEADING_Y = 207
HEADING = Style("label", 22, CREAM, 2.2)
NOTE = Style("body", 22, CREAM)


@dataclass(frozen=True)
class BettingContext:
    """What a mode lets the betting scene see and ask for."""

    game: str
    slip: Slip
    preview: Callable[[], RoundPreview]
    recent: Sequence[AnyRound] = ()
    rename: Callable[[int, str], None] | None = None
    choose_full_card: Callable[[bool], None] | None = None
    ask_to_leave: Callable[[], None] | None = None  # on a stake of 0


class BettingPanel(ABC):
    icon = ""  # on its tab
    start_label = "Start the race"
    first_step = ""  # what the empty slip tells a new player to do

    def __init__(self, rail: Rail, context: BettingContext) -> None:
        self.rail, self.context = rail, context

    @staticmethod
    @abstractmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]: ...

    @abstractmethod
    def controls(self) -> list[Control]: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...
