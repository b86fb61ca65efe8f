"""Whole seasons played by a computer player, with no save."""

from collections.abc import Iterator

from racegame.modes.season import terms
from racegame.modes.season.bots import Greedy, Random
from racegame.modes.season.careful import Careful
from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.modes.season.save import SeasonSave
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.view import SeasonView
from racegame.sim.draws import round_seeds
from racegame.storage.store import InMemory

BOTS: dict[str, type[Greedy]] = {"random": Random, "greedy": Greedy, "careful": Careful}

_ALL_OPEN = TrophyRoom(len(terms.LEVELS), (1,) * len(terms.LEVELS))


def play_season(bot: Greedy, seed: int, level: int = 1, trainer: str | None = None) -> SeasonView:
    season = Season(InMemory(SeasonSave(room=_ALL_OPEN)), seed)
    season.begin("Clockwork", Colours(), level)
    if trainer:
        season.choose_trainer(trainer)
    while season.step != "over":
        move(season, bot)
    return season.view


def move(season: Season, bot: Greedy) -> None:
    """One move of a season that has begun and is not over."""
    view = season.view
    if season.round:
        season.settle()
    elif view.step == "trainer":
        season.choose_trainer(bot.trainer(view))
    elif view.step == "stable":
        if (face := bot.face(view)) and not season.why_not_buy(*face):
            season.buy(*face)
        else:
            season.enter(bot.race(view))
    elif view.step == "bet" and view.race:
        if bot.may_whisper and not season.why_not_whisper() and bot.wants_whisper(view, view.race):
            season.start_duel()
        else:
            ticket = bot.bet(view, view.race) if bot.may_bet else None
            season.start_race([ticket] if ticket else [])
    elif view.step == "fair" and (animal := bot.animal(view)) and not season.why_not_fair(animal):
        season.start_fair(animal)
    else:
        season.go_on()


def seasons(
    bot: str,
    seed: int | None,
    level: int = 1,
    trainer: str | None = None,
    may_bet: bool = True,
    may_whisper: bool = True,
) -> Iterator[SeasonView]:
    """Endless. Each bot meets the same seasons for the same seed, so that rows can be compared."""
    for season_seed, luck in zip(round_seeds("season", seed), round_seeds("bot", seed), strict=True):
        yield play_season(BOTS[bot](luck, may_bet, may_whisper), season_seed, level, trainer)
