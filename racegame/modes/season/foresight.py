"""Works out the next screen's chances ahead of time, since the solver keeps its answers."""

from collections.abc import Iterator

from racegame.modes.season import terms
from racegame.modes.season.forge import Preview
from racegame.modes.season.mode import Season
from racegame.modes.season.save import SeasonSave
from racegame.modes.season.view import SeasonView
from racegame.storage.store import InMemory


def solve_next_morning(save: SeasonSave) -> None:
    """Solve what the stable will next show, races first. It changes nothing, and may run on any thread."""
    mornings = list(_next_mornings(save))
    for morning in mornings:
        for race in (*morning.races, morning.cup):
            race.chances()
        for race in morning.races:
            for name in race.names:
                morning.form(name)
    for morning in mornings:
        for preview in _first_previews(morning):
            for race in (*preview.races, preview.cup):
                race.chances()


def price_todays_races(save: SeasonSave) -> None:
    """Price every bet on each race that may be entered. It changes nothing, and may run on any thread."""
    for race in Season(InMemory(save)).view.races:
        race.board()


def _first_previews(morning: SeasonView) -> Iterator[Preview]:
    """Yield the previews that pointing at an offer shows, before any slot or hook is chosen."""
    if morning.suggests_slots:
        yield from (morning.preview(offer.number) for offer in morning.offers)
    if morning.has_free_hook:
        yield from (morning.preview_tack(offer.number) for offer in morning.tack_offers)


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
