"""Whole seasons played by a computer player, with no save."""

from collections.abc import Iterator

from racegame.modes.season import terms
from racegame.modes.season.bots.careful import Careful
from racegame.modes.season.bots.simple import Greedy, Macro, Random
from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.modes.season.save import SeasonSave
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.unlocks import SEASONS_FOR_ALL_TACK
from racegame.modes.season.view import SeasonView
from racegame.sim.draws import round_seeds
from racegame.storage.store import InMemory

BOTS: dict[str, type[Greedy]] = {"random": Random, "macro": Macro, "greedy": Greedy, "careful": Careful}

# Any level can be played from this room, with all the tack and any twist.
# A season's draws depend on how many seasons the room has seen, so that must never change.
_ALL_OPEN = TrophyRoom(
    seasons=len(terms.LEVELS), cups=(1,) * len(terms.LEVELS), openings=SEASONS_FOR_ALL_TACK
)


def play_season(
    bot: Greedy, seed: int, level: int = 1, trainer: str | None = None, rules: terms.Rules = 1
) -> SeasonView:
    """Let a bot play one whole season, and return the view at its end."""
    season = Season(InMemory(SeasonSave(room=_ALL_OPEN)), seed)
    season.begin("Clockwork", Colours(), level, rules=rules)
    if trainer:
        season.choose_trainer(trainer)
    while season.step != "over":
        move(season, bot)
    return season.view


def move(season: Season, bot: Greedy) -> None:
    """Let a bot make one move of a season that has begun and is not over."""
    if season.round:
        _ride_or_settle(season, bot)
    elif season.step == "trainer":
        season.choose_trainer(bot.trainer(season.view))
    elif season.step == "stable":
        _buy_or_enter(season, bot)
    elif season.step == "bet":
        _duel_or_race(season, bot)
    elif season.step == "fair":
        _bet_or_leave_the_fair(season, bot)
    else:
        season.go_on()


def _ride_or_settle(season: Season, bot: Greedy) -> None:
    if call := season.run_to_call():
        season.give_order(bot.order(call) if bot.may_order else "sit")
    else:
        season.settle()


def _buy_or_enter(season: Season, bot: Greedy) -> None:
    view = season.view
    piece = bot.tack(view) if view.is_ridden and bot.may_buy_tack else None
    if piece:
        season.buy_tack(piece.offer, piece.replacing)
        return
    face = bot.face(view)
    if face:
        slot = view.suggested_slot(face.offer) if face.slot is None else face.slot
        if not season.why_not_buy(face.offer, slot):
            season.buy(face.offer, slot)
            return
    season.enter(bot.race(view))


def _duel_or_race(season: Season, bot: Greedy) -> None:
    view = season.view
    assert view.race
    if bot.may_whisper and not season.why_not_whisper() and bot.wants_whisper(view, view.race):
        season.start_duel()
    else:
        ticket = bot.bet(view, view.race) if bot.may_bet else None
        season.start_race([ticket] if ticket else [])


def _bet_or_leave_the_fair(season: Season, bot: Greedy) -> None:
    animal = bot.animal(season.view)
    if animal and not season.why_not_fair(animal):
        season.start_fair(animal)
    else:
        season.go_on()


def seasons(
    bot: str,
    seed: int | None,
    level: int = 1,
    trainer: str | None = None,
    may_bet: bool = True,
    *,
    may_whisper: bool = True,
    may_order: bool = True,
    may_buy_tack: bool = True,
    rules: terms.Rules = 1,
) -> Iterator[SeasonView]:
    """Yield finished seasons without end.

    Each bot meets the same seasons for the same seed, so that their results can be compared.
    """
    for season_seed, luck in zip(round_seeds("season", seed), round_seeds("bot", seed), strict=True):
        player = BOTS[bot](
            luck, may_bet=may_bet, may_whisper=may_whisper, may_order=may_order, may_buy_tack=may_buy_tack
        )
        yield play_season(player, season_seed, level, trainer, rules)
