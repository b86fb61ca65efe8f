"""What every game provides, so that one driver can play them all."""

from collections.abc import Sequence
from typing import Any, ClassVar, Protocol, TypeAlias, TypeVar

from racegame.errors import BadInput

Pick: TypeAlias = int | str  # a lane, or a named result such as "hare"
Outcome: TypeAlias = tuple[Pick, ...]  # a finishing order, or the one result of a duel

State = TypeVar("State")
Rolls = TypeVar("Rolls")
Events = TypeVar("Events")


class Rules(Protocol[State, Rolls, Events]):
    """A game with its setup. `roll` holds all of its chance, so `step` is pure."""

    name: ClassVar[str]
    tick_seconds: ClassVar[float]
    bets: ClassVar[tuple[str, ...]]  # the kinds of bet that make sense of its outcome

    @property
    def picks(self) -> tuple[Pick, ...]:
        """All that can be bet on."""

    def start(self) -> State:
        """Return the state before the first turn."""

    def roll(self, seed: int, tick: int) -> Rolls:
        """Draw all the chance of one turn from the seed.

        The first turn is tick 1.
        """

    def given(self, rolls: Any, seed: int, tick: int) -> Rolls:
        """Turn one tick's rolls, as a program wrote them, into this game's own. Raises BadInput."""

    def step(self, state: State, rolls: Rolls) -> tuple[State, Events]:
        """Play one turn.

        Return the state after it, and what
        happened in it.
        """

    def outcome(self, state: State) -> Outcome | None:
        """Return how the game ended, or None if it has not."""

    def takes_bets(self, state: State) -> bool:
        """Return whether a bet or a cash-out may still be made in this state."""

    def report(self, state: State, turns: Sequence[Events]) -> dict[str, Any]:
        """Return the game so far, as `racegame run --json` prints it."""


AnyRules: TypeAlias = Rules[Any, Any, Any]


def items(value: object, count: int, what: str) -> Sequence[Any]:
    """Return a list or tuple that has that many items. Raises BadInput, naming `what`, for all else."""
    if not isinstance(value, list | tuple) or len(value) != count:
        raise BadInput(f"expected {what}, not {value!r}")
    return value


def checked_dice(value: object) -> tuple[int, int]:
    """Return two dice that a program wrote. Raises BadInput unless each shows 1 to 6."""
    first, second = items(value, 2, "two dice")
    for face in (first, second):
        if type(face) is not int or not 1 <= face <= 6:
            raise BadInput(f"a die shows 1 to 6, not {face!r}")
    return first, second
