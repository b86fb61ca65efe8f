"""The state of the stable's screen, which its controls share: what is in hand, and what is shown for it."""

from functools import cache, partial
from typing import NamedTuple

from racegame.modes.season.view import SeasonView
from racegame.ui.modes.season import coach
from racegame.ui.modes.season.stable.attention import Attention, Ware, attention_by_id
from racegame.ui.modes.season.stable.die import Tile, tiles_for
from racegame.ui.modes.season.stable.explanations import explanation
from racegame.ui.modes.season.stable.outlook import Outlook, outlook_for


class Showing(NamedTuple):
    """All that depends on what the player is attending to."""

    attention: Attention
    outlook: Outlook
    tiles: list[Tile]
    advice: str


class Morning:
    """Knows what is in hand, and remembers what was worked out for each thing that has been pointed at."""

    def __init__(self, view: SeasonView) -> None:
        self.held: Ware | None = None
        self._meanings = attention_by_id(view)
        self._showing = cache(partial(_showing, view))

    def showing(self, pointed: str | None) -> Showing:
        """Return what to show while the control with that id is pointed at."""
        attention = self._meanings.get(pointed, Attention())
        if self.held:
            attention = Attention(self.held, is_held=True, slot=attention.slot, hook=attention.hook)
        return self._showing(attention)


def _showing(view: SeasonView, attention: Attention) -> Showing:
    outlook = outlook_for(view, attention)
    advice = explanation(view, attention, outlook) or coach.in_the_stable(view)
    return Showing(attention, outlook, tiles_for(view, outlook), advice)
