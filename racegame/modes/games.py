"""The registry of games, with what Classic offers on each.

The race solvers need numpy, which is slow to import, so they are imported where they are used.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from racegame.betting.prices import Price, price_for
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer
from racegame.errors import BadInput
from racegame.odds import dice_duel
from racegame.sim.dice_duel import DiceDuel
from racegame.sim.horse_race import LANES, HorseRace, Race
from racegame.sim.rules import AnyRules, Pick
from racegame.sim.tortoise_hare import Squares, TortoiseHare

HORSE_PRICE, DUEL_PRICE = Price(6, 1), Price(1, 1)


@dataclass(frozen=True)
class Game:
    rules: AnyRules
    title: str
    board: Callable[[], Board]
    chances: Callable[[Any, Any], Mapping[Pick, float]]  # to win, from its rules and an unfinished state


def _horse_board() -> Board:
    """6/1 favours the player, so backing all six would be free money: one horse a race."""
    return Board(tuple(Offer("win", (lane,), HORSE_PRICE) for lane in LANES), one_bet=True)


def _duel_board() -> Board:
    return Board((Offer("duel", ("win",), DUEL_PRICE),), needs_bet=True)


@cache
def _meadow_board() -> Board:
    chances = _meadow_chances(TortoiseHare(), Squares()).items()
    priced = {
        Offer("win", (result,), price): chance for result, chance in chances if (price := price_for(chance))
    }
    return Board(tuple(priced), chances=priced)


def _horse_chances(rules: HorseRace, race: Race) -> Mapping[Pick, float]:
    from racegame.odds.horse_race import wins

    return dict(zip(LANES, wins(rules, race), strict=True))


def _duel_chances(rules: DiceDuel, state: None) -> Mapping[Pick, float]:
    return {result: float(chance) for result, chance in dice_duel.chances().items()}


def _meadow_chances(rules: TortoiseHare, squares: Squares) -> Mapping[Pick, float]:
    from racegame.odds.tortoise_hare import chances

    return dict[Pick, float](chances(squares).items())


GAMES = {
    game.rules.name: game
    for game in (
        Game(HorseRace(), "Horse Race", _horse_board, _horse_chances),
        Game(DiceDuel(), "Dice Duel", _duel_board, _duel_chances),
        Game(TortoiseHare(), "Tortoise & Hare", _meadow_board, _meadow_chances),
    )
}
FULL_CARD = "full-card"  # stands for the horse race wherever the two keep separate things
TABLES = {**{name: game.title for name, game in GAMES.items()}, FULL_CARD: "Full card"}


def game_called(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise BadInput(f"the games are {', '.join(GAMES)}, not {name!r}")
    return GAMES[name]
