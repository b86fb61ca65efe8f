"""All that the window needs to know about a game."""

from dataclasses import dataclass
from typing import Any

from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BettingPanel
from racegame.ui.common.round_scene import RoundScene


@dataclass(frozen=True)
class GameScreens:
    """The classes that show one game. Each game has one of these in `racegame.ui.games.registry`."""

    panel: type[BettingPanel]  # where its bets are chosen
    scene: type[RoundScene[Any, Any]]  # where a round of it is played out
    full_card_panel: type[BettingPanel] | None = None  # replaces `panel` when the runners have their own dice
    tab_width: float = 1  # the width of its tab in the betting hall, in proportion to the others

    def panel_for(self, preview: RoundPreview) -> type[BettingPanel]:
        """Return the panel on which the coming round is bet on."""
        if self.full_card_panel and preview.card:
            return self.full_card_panel
        return self.panel
