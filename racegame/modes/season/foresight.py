"""Works out the next morning's chances ahead of time, since the solver keeps its answers."""

from collections.abc import Iterator

from racegame.modes.season import terms
from racegame.modes.season.mode import Season
from racegame.modes.season.save import SeasonSave
from racegame.modes.season.view import SeasonView
from racegame.storage.store import InMemory


def solve_next_morning(save: SeasonSave) -> None:
    """Solve the races that the stable will next show. It changes nothing, and may run on any thread."""
    for morning in _next_mornings(save):
        for race in (*morning.races, morning.cup):
            race.chances()


def _next_mornings(save: SeasonSave) -> Iterator[SeasonView]:
    """Yield each morning that may come next, by playing on in a copy of the season."""
    draft = Season(InMemory(save))
    if draft.step == "trainer":
        for trainer in terms.TRAINERS:
            draft = Season(InMemory(save))
            draft.choose_trainer(trainer)
            yield draft.view
    elif draft.step in ("evening", "fair"):
        while draft.step in ("evening", "fair"):
            draft.go_on()
        yield draft.view
