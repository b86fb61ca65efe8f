"""All that the window needs to know about a game."""

from dataclasses import dataclass
from typing import Any

from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BettingPanel
from racegame.ui.common.round_scene import RoundScene


@dataclass(frozen=True)
class GameScreens:
    """One entry in the window's registry of games."""

    panel: type[BettingPanel]
    scene: type[RoundScene[Any, Any]]
    full_card_panel: type[BettingPanel] | None = None
    tab_width: float = 1  # in proportion to the others

    def panel_for(self, preview: RoundPreview) -> type[BettingPanel]:
        return self.full_card_panel if self.full_card_panel and preview.card else self.panel
