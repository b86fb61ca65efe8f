"""The tortoise and the hare, on two lanes of 70 squares."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from racegame.errors import BadInput
from racegame.sim.draws import draw
from racegame.sim.rules import Pick, items

START = 1
FINISH = 70
RESULTS = ("tortoise", "hare", "tie")


class Move(NamedTuple):
    """Something that an animal can do in a turn. Its chance is its share of that animal's weights."""

    name: str
    weight: int
    squares: int


MOVES = {
    "tortoise": (Move("fast_plod", 5, 3), Move("slip", 2, -6), Move("slow_plod", 3, 1)),
    "hare": (
        Move("sleep", 2, 0),
        Move("big_hop", 2, 9),
        Move("big_slip", 1, -12),
        Move("small_hop", 3, 1),
        Move("small_slip", 2, -2),
    ),
}
ANIMALS = tuple(MOVES)


class Moves(NamedTuple):
    """What each animal does in one turn."""

    tortoise: Move
    hare: Move


class Squares(NamedTuple):
    """Where the two animals are."""

    tortoise: int = START
    hare: int = START

    @property
    def result(self) -> str | None:
        """The winner or "tie", or None while neither is home."""
        if self.tortoise >= FINISH and self.hare >= FINISH:
            return "tie"
        if self.tortoise >= FINISH:
            return "tortoise"
        if self.hare >= FINISH:
            return "hare"
        return None


class Turn(NamedTuple):
    """The moves of one turn, and where they left the animals."""

    moves: Moves
    squares: Squares


def moved(square: int, move: Move) -> int:
    """Return the square after a move. Nobody slips below the start, but a move may pass the finish."""
    return max(START, square + move.squares)


def total_weight(animal: str) -> int:
    return sum(move.weight for move in MOVES[animal])


class TortoiseHare(Struct, frozen=True, tag="tortoise-hare"):
    """The rules of the race between the tortoise and the hare."""

    name: ClassVar[str] = "tortoise-hare"
    tick_seconds: ClassVar[float] = 0.5
    picks: ClassVar[tuple[Pick, ...]] = RESULTS
    bets: ClassVar[tuple[str, ...]] = ("win",)

    def start(self) -> Squares:
        return Squares()

    def roll(self, seed: int, tick: int) -> Moves:
        def pick(animal: str) -> Move:
            tickets = [move for move in MOVES[animal] for _ in range(move.weight)]
            return tickets[draw(seed, animal, tick, len(tickets))]

        return Moves(*map(pick, ANIMALS))

    def given(self, rolls: Any, seed: int, tick: int) -> Moves:
        return Moves(*map(_named_move, ANIMALS, items(rolls, 2, "the tortoise's move and the hare's")))

    def step(self, state: Squares, rolls: Moves) -> tuple[Squares, Turn]:
        squares = Squares(*map(moved, state, rolls))
        return squares, Turn(rolls, squares)

    def outcome(self, state: Squares) -> tuple[str] | None:
        return (state.result,) if state.result else None

    def takes_bets(self, state: Squares) -> bool:
        return state.result is None

    def report(self, state: Squares, turns: Sequence[Turn]) -> dict[str, Any]:
        return {
            "result": state.result,
            "turns": [
                {
                    animal: {"move": move.name, "position": square}
                    for animal, move, square in zip(ANIMALS, *turn, strict=True)
                }
                for turn in turns
            ],
        }


def _named_move(animal: str, name: object) -> Move:
    for move in MOVES[animal]:
        if move.name == name:
            return move
    known = ", ".join(move.name for move in MOVES[animal])
    raise BadInput(f"the {animal}'s moves are {known}, not {name!r}")
