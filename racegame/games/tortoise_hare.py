"""The tortoise and the hare, as the registry of games has it."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from racegame.betting.prices import price_for
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer
from racegame.games.game import Game, History
from racegame.games.rulebook import Page, Table
from racegame.games.track import lane_line
from racegame.sim.rules import AnyRules, Pick
from racegame.sim.tortoise_hare import (
    ANIMALS,
    FINISH,
    MOVES,
    START,
    Squares,
    TortoiseHare,
    Turn,
    total_weight,
)
from racegame.words import percent, spoken, with_sign

if TYPE_CHECKING:
    from racegame.odds.simulate import Simulator


@cache
def _board() -> Board:
    chances = {}
    for result, chance in _chances(TortoiseHare(), Squares()).items():
        if price := price_for(chance):
            chances[Offer("win", (result,), price)] = chance
    return Board(tuple(chances), chances=chances)


def _chances(rules: AnyRules, squares: Squares) -> Mapping[Pick, float]:
    from racegame.odds.tortoise_hare import chances

    return dict[Pick, float](chances(squares).items())


def _simulator() -> "Simulator":
    from racegame.odds.simulate_games import TortoiseHareRaces

    return TortoiseHareRaces()


def move_rows(animal: str) -> list[tuple[str, ...]]:
    """Return each of an animal's moves in words, with its chance and its squares."""
    total = total_weight(animal)
    return [
        (spoken(move.name), percent(Fraction(move.weight, total)), with_sign(move.squares))
        for move in MOVES[animal]
    ]


def _rules_page() -> Page:
    chances = _chances(TortoiseHare(), Squares())
    bets = [
        f"{offer.selection[0]} {offer.price} ({percent(chances[offer.selection[0]])})"
        for offer in _board().offers
    ]
    return Page(
        {
            "Each turn": f"Both start on square {START}, and both make one move from their own table. "
            f"Neither can slip below square {START}.",
            "The finish": f"The first to reach square {FINISH} wins. If both get there in the same turn "
            "it is a tie, however far past each is.",
            "Your bet": "Back the tortoise, the hare or the tie, or several. A tie loses bets on either "
            f"animal. The prices, with their exact chances, are {', '.join(bets)}.",
        },
        [Table((spoken(animal), "Chance", "Squares"), move_rows(animal)) for animal in ANIMALS],
    )


def _transcript(history: History[Squares, Turn]) -> Iterator[str]:
    for number, (moves, squares) in enumerate(history.turns, 1):
        yield f"Turn {number}: {_who_leads(squares)}"
        for animal, move, square in zip(ANIMALS, moves, squares, strict=True):
            track = lane_line(square - 1, FINISH - 1, animal[0].upper())
            yield f"  {track} {square:>2}  {move.name.replace('_', ' ')}"
    result = history.states[-1].result
    yield "It is a tie." if result == "tie" else f"The {result} wins."


def _who_leads(squares: Squares) -> str:
    if squares.tortoise == squares.hare:
        return "level"
    return "the tortoise leads" if squares.tortoise > squares.hare else "the hare leads"


GAME = Game(
    rules=TortoiseHare(),
    title="Tortoise & Hare",
    code_number=2,
    board=_board,
    chances=_chances,
    rules_page=_rules_page,
    transcript=_transcript,
    simulator=_simulator,
)
