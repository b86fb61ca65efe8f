"""All that the rest of the program needs to know about a game, apart from how it looks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic

from racegame.betting.slip import Board
from racegame.errors import BadInput
from racegame.games.rulebook import Page
from racegame.sim.rules import AnyRules, Events, Pick, State
from racegame.words import spoken

if TYPE_CHECKING:
    from racegame.odds.simulate import Simulator


@dataclass(frozen=True, kw_only=True)
class History(Generic[State, Events]):
    """A finished round, as a game is given it to write out."""

    rules: AnyRules
    states: Sequence[State]  # before the first turn, and after each
    turns: Sequence[Events]
    names: Sequence[str]  # of the horses, by lane


def _own_name(pick: Pick, horse_names: Sequence[str]) -> str:
    return spoken(str(pick))


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State, Events]):
    """One entry in the registry of games.

    numpy is slow to import and every game is imported at start-up, so a function here that needs it
    imports its solver when it is called.
    """

    rules: AnyRules
    title: str
    code_number: int
    """Stands for the game in round codes. It is one of `CODE_NUMBERS`, and never changes once released."""

    board: Callable[[], Board]
    """Returns what can be bet on, with the prices."""

    chances: Callable[[AnyRules, State], Mapping[Pick, float]]
    """Returns the exact chance of each result, from a state in which the round is not yet over."""

    rules_page: Callable[[], Page]
    transcript: Callable[[History[State, Events]], Iterable[str]]
    """Yields the lines that `racegame run` prints, in plain ASCII."""

    name_of_pick: Callable[[Pick, Sequence[str]], str] = _own_name
    """Returns what a ticket calls a pick. It is also given the horses' names."""

    result_heading: str = "Result"
    """Heads the first column that `racegame simulate` prints."""

    simulator: Callable[[], "Simulator"] | None = None
    """Returns a fast way to play rounds in bulk. Without it they are played one at a time."""

    with_runners: Callable[[int], AnyRules] | None = None
    """Returns the rules for that many runners, or raises BadInput. Without it there is no such choice."""

    def setup(self, runners: int | None = None) -> AnyRules:
        """Return the rules for that many runners, or the usual rules for None. Raises BadInput."""
        if runners is None:
            return self.rules
        if self.with_runners is None:
            raise BadInput(f"{self.rules.name} has no choice of how many run")
        return self.with_runners(runners)
