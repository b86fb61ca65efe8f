"""The registry of games, with what Classic offers on each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from racegame.betting.prices import Price, price_for
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer
from racegame.errors import BadInput
from racegame.sim.dice_duel import DiceDuel
from racegame.sim.horse_race import LANES, HorseRace
from racegame.sim.rules import AnyRules
from racegame.sim.tortoise_hare import Squares, TortoiseHare

HORSE_PRICE, DUEL_PRICE = Price(6, 1), Price(1, 1)


@dataclass(frozen=True)
class Game:
    rules: AnyRules
    title: str
    board: Callable[[], Board]


def _horse_board() -> Board:
    """6/1 favours the player, so backing all six would be free money: one horse a race."""
    return Board(tuple(Offer("win", (lane,), HORSE_PRICE) for lane in LANES), one_bet=True)


def _duel_board() -> Board:
    return Board((Offer("duel", ("win",), DUEL_PRICE),), needs_bet=True)


@cache
def _meadow_board() -> Board:
    from racegame.odds.tortoise_hare import chances  # numpy is slow to import, so it waits until needed

    prices = {result: price_for(chance) for result, chance in chances(Squares()).items()}
    return Board(tuple(Offer("win", (result,), price) for result, price in prices.items() if price))


GAMES = {
    game.rules.name: game
    for game in (
        Game(HorseRace(), "Horse Race", _horse_board),
        Game(DiceDuel(), "Dice Duel", _duel_board),
        Game(TortoiseHare(), "Tortoise & Hare", _meadow_board),
    )
}


def game_called(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise BadInput(f"the games are {', '.join(GAMES)}, not {name!r}")
    return GAMES[name]
