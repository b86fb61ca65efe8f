"""The prices that are on screen, which are those of the last turn that the horses have acted out."""

from collections.abc import Sequence

from racegame.rounds.full_card import PastPrices, Prices
from racegame.rounds.round import AnyRound
from racegame.ui.games.horse_race.cues import Cue, TurnShown

REACTION_SECONDS = 0.2  # a press this soon after the prices change was meant for the old ones


class ShownPrices(Prices):
    """Prices that follow the picture, and so are a turn behind the rules while the horses move.

    They are only ever displayed. A press carries `seen_tick`, and the mode gives it the live price or none.
    """

    def __init__(self, race: AnyRound) -> None:
        super().__init__(race)
        self.seen_tick = race.tick  # of the prices that a press made now was meant for
        self._tick = race.tick
        self._seconds_shown = 0.0  # since the prices changed
        self._is_held = False

    @property
    def tick(self) -> int:
        return self._tick

    @property
    def are_settled(self) -> bool:
        """Whether these are the live prices, as they are between one move and the next."""
        return self._tick == self._race.tick

    def previous(self) -> Prices:
        """Return the prices that were shown before these. Before the first turn they are the same."""
        return PastPrices(self._race, max(0, self._tick - 1))

    def update(self, seconds: float, is_held: bool) -> None:
        """Let real time pass."""
        self._seconds_shown += seconds
        self._is_held = is_held
        self._let_player_see()

    def react(self, cues: Sequence[Cue]) -> None:
        """Move on by each turn that the broadcast has finished showing."""
        for cue in cues:
            if isinstance(cue, TurnShown):
                self.seen_tick = self._tick
                self._tick += 1
                self._seconds_shown = 0
        self._let_player_see()

    def _let_player_see(self) -> None:
        """No time passes in a scene that is held, so there the prices count as seen at once."""
        if self._is_held or self._seconds_shown > REACTION_SECONDS:
            self.seen_tick = self._tick
