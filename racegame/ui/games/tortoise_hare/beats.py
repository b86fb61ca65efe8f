"""Divides a race into beats. A beat is the time for which each animal keeps to one pose.

A beat is either one turn, or a stretch of dull turns that is acted as one move, so a race can be hurried
without its poses getting shorter. What kind of beat comes next depends only on what has been shown.
"""

from typing import NamedTuple

from racegame.rounds.round import Round
from racegame.sim.tortoise_hare import ANIMALS, FINISH, MOVES, Move, Squares, Turn

TURN_SECONDS = 1.0
STRETCH_SECONDS = 1.2
TENSE_TURN_SECONDS = 1.5  # for every turn that could end the race, whether or not it does

OPENING_TURNS = 4  # are shown one by one
TURNS_BETWEEN_STRETCHES = 2  # are shown one by one too, unless the race is one-sided or long
ONE_SIDED_GAP = 18  # squares
LONG_RACE_TURNS = 50
CLOSE_FINISH_SQUARE = 56  # no stretch begins while both have got this far

# A stretch has this many turns, and more as the race goes on.
FIRST_STRETCH_TURNS = 5
MOST_STRETCH_TURNS = 10
TURNS_TO_GROW_BY_ONE = 15


class Beat(NamedTuple):
    """One or more turns that are acted out together."""

    first_tick: int  # how many turns were played before it
    before: Squares
    turns: tuple[Turn, ...]

    @property
    def after(self) -> Squares:
        return self.turns[-1].squares

    @property
    def last_tick(self) -> int:
        return self.first_tick + len(self.turns)

    @property
    def is_stretch(self) -> bool:
        return len(self.turns) > 1

    @property
    def seconds(self) -> float:
        if _could_end(self.before):
            return TENSE_TURN_SECONDS
        return STRETCH_SECONDS if self.is_stretch else TURN_SECONDS

    def squares_of(self, animal: str) -> tuple[int, int]:
        """Return where an animal is as the beat begins, and as it ends."""
        lane = ANIMALS.index(animal)
        return self.before[lane], self.after[lane]

    def pose(self, animal: str) -> Move:
        """Return the move to act: of those that the animal makes, the one most like their sum."""
        before, after = self.squares_of(animal)
        gain = after - before
        made = [turn.moves[ANIMALS.index(animal)] for turn in self.turns]
        the_same_way = [move for move in made if move.squares * gain > 0]
        candidates = the_same_way if the_same_way else made
        return min(candidates, key=lambda move: abs(move.squares - gain))


def could_finish(animal: str, square: int) -> bool:
    """Return whether one move could take an animal home from that square."""
    return square + max(move.squares for move in MOVES[animal]) >= FINISH


def play_beat(race: Round[Squares, Turn], turns_since_stretch: int) -> Beat:
    """Play the turns of an unfinished race's next beat, and return it.

    A stretch stops as soon as either animal is within one move of home, so it never holds the last turn.
    """
    first_tick = race.tick
    before = race.state
    turns = [race.advance()]
    if _is_dull(before, first_tick, turns_since_stretch):
        length = min(MOST_STRETCH_TURNS, FIRST_STRETCH_TURNS + first_tick // TURNS_TO_GROW_BY_ONE)
        while len(turns) < length and not _could_end(race.state):
            turns.append(race.advance())
    return Beat(first_tick, before, tuple(turns))


def _could_end(squares: Squares) -> bool:
    return any(could_finish(animal, square) for animal, square in zip(ANIMALS, squares, strict=True))


def _is_dull(squares: Squares, tick: int, turns_since_stretch: int) -> bool:
    """Return whether a stretch should begin here."""
    if tick < OPENING_TURNS or _could_end(squares) or min(squares) >= CLOSE_FINISH_SQUARE:
        return False
    if tick >= LONG_RACE_TURNS:
        return True
    if abs(squares.tortoise - squares.hare) >= ONE_SIDED_GAP:
        return turns_since_stretch > 0
    return turns_since_stretch >= TURNS_BETWEEN_STRETCHES
