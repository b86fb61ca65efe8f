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
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.rail import Rail

BOARD = Box(40, 232, 1340, 656)  # the part of the felt that a panel may fill
HEADING_Y = 207  # the line of column headings, just above the board

HEADING = Style("label", scale.SMALL, CREAM, track=2.2)
NOTE = Style("body", scale.SMALL, CREAM)


@dataclass(frozen=True)
class BettingContext:
    """What a mode lets a betting table see and ask for. An action that the mode does not offer is None."""

    game: str  # its name in the registry of games
    slip: Slip  # the bets that the player is putting together
    preview: Callable[[], RoundPreview]  # describes the coming round, as it stands now
    recent: Sequence[AnyRound] = ()  # this game's last few rounds, oldest first
    rename: Callable[[int, str], None] | None = None  # takes a horse's lane and its new name
    choose_full_card: Callable[[bool], None] | None = None  # takes True for Full Card, False for Classic
    ask_to_leave: Callable[[], None] | None = None  # is called if the player types a stake of 0 or less


class BettingPanel(ABC):
    """The part of a betting table that belongs to one game: what can be backed, and at what prices.

    A `TableScene` makes one when it opens, and surrounds it with the slip, the rail of chips and the
    button that starts the round. The panel has `BOARD` to itself.

    A subclass must provide `art`, `controls` and `draw`, and should set the three attributes below.
    `rail.spot` makes a place to bet, and `rail.draw_cell` draws one, so a panel never handles chips itself.
    tests/examples/high_card.py has a small one.
    """

    icon = ""  # the name of the sprite on the game's tab, and on its empty slip
    start_label = "Start the race"  # the words on the button that starts a round
    first_step = ""  # starts the advice on the empty slip, as in "Click a horse", before "to bet $5."

    def __init__(self, rail: Rail, context: BettingContext) -> None:
        self.rail = rail
        self.context = context

    @staticmethod
    @abstractmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        """Return the art that the panel draws, which is loaded before the table is shown."""

    @abstractmethod
    def controls(self) -> list[Control]:
        """Return the places to bet and any other controls, in Tab order.

        It is called for every frame and every input, and builds them anew from the slip as it stands.
        """

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the controls, such as headings. It is called after the room is drawn."""
