"""The chances that a purchase would give, solved a race at a time so that no frame is late."""

from collections.abc import Sequence

from racegame.modes.season.forge import Preview
from racegame.modes.season.races import SeasonRaceCard


class Forecast:
    """Follows the preview that is on screen. Each race keeps its last figure until its turn comes."""

    def __init__(self) -> None:
        self._preview: Preview | None = None
        self._unsolved: Sequence[SeasonRaceCard] = ()
        self._chances: dict[str, float] = {}  # by grade

    def chance(self, race: SeasonRaceCard) -> float | None:
        """Return what the chance of winning that race would become, or None if nothing is previewed."""
        return self._chances.get(race.grade)

    def is_behind(self, preview: Preview | None) -> bool:
        return preview is not self._preview or bool(self._unsolved)

    def follow(self, preview: Preview | None) -> None:
        """Take one frame's step toward the chances of that preview."""
        if preview is not self._preview:
            self._preview = preview
            self._unsolved = (*preview.races, preview.cup) if preview else ()
        if preview is None:
            self._chances = {}
        elif self._unsolved:
            race, *self._unsolved = self._unsolved
            self._chances[race.grade] = race.chances().win
