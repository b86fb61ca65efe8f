"""The registry of games. The commands, saves, round codes and records all ask it, and name no game."""

from typing import Any

import msgspec

from racegame.errors import BadInput
from racegame.games import dice_duel, horse_race, tortoise_hare
from racegame.games.game import Game
from racegame.sim.rules import AnyRules

EIGHT_HORSES_CODE_NUMBER = 3  # stands in round codes for the Classic horse race with eight lanes
CODE_NUMBERS = frozenset(range(16)) - {EIGHT_HORSES_CODE_NUMBER}  # those that a game may have
FULL_CARD = "full-card"  # stands for the horse race wherever Classic and the Full card keep separate things

GAMES: dict[str, Game[Any, Any]] = {}  # by name, in the order of their tabs


def register(game: Game[Any, Any]) -> None:
    """Add a game. Raises ValueError if it would be mistaken for another."""
    if game.rules.name in tables():
        raise ValueError(f"there is a game called {game.rules.name} already")
    free = CODE_NUMBERS - {other.code_number for other in GAMES.values()}
    if game.code_number not in free:
        raise ValueError(f"{game.rules.name} needs a code_number of its own, such as {min(free)}")
    if msgspec.to_builtins(game.rules).get("type") != game.rules.name:
        raise ValueError(f"the rules of {game.rules.name} need that name as their tag, which saves go by")
    GAMES[game.rules.name] = game


def tables() -> dict[str, str]:
    """Return the title of each table by its name. Each game is a table, and so is the Full card."""
    return {name: game.title for name, game in GAMES.items()} | {FULL_CARD: "Full card"}


def game_called(name: object) -> Game[Any, Any]:
    """Return a game by its name, or raise BadInput."""
    if not isinstance(name, str) or name not in GAMES:
        raise BadInput(f"the games are {', '.join(GAMES)}, not {name!r}")
    return GAMES[name]


def rules_from(fields: object) -> AnyRules:
    """Return the rules that a save describes. Raises ValueError if they are no game's."""
    if not isinstance(fields, dict):
        raise BadInput("a round's setup is not that of a game")
    rules: AnyRules = msgspec.convert(fields, type(game_called(fields.get("type")).rules))
    return rules


register(horse_race.GAME)
register(dice_duel.GAME)
register(tortoise_hare.GAME)
