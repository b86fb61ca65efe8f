"""Two dice against the house's two."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from racegame.sim.draws import two_dice
from racegame.sim.rules import Pick, checked_dice, items

RESULTS = ("win", "lose", "push")
PIPS = range(1, 7)


class Hand(NamedTuple):
    """The two dice that one side has thrown."""

    first: int
    second: int

    @property
    def is_pair(self) -> bool:
        return self.first == self.second

    @property
    def total(self) -> int:
        return self.first + self.second

    @property
    def rank(self) -> tuple[bool, int]:
        """What hands are compared by: any pair beats any non-pair, and then totals decide."""
        return self.is_pair, self.total

    def __str__(self) -> str:
        return f"pair of {self.first}s" if self.is_pair else str(self.total)


class Throw(NamedTuple):
    """Both sides' dice. Its result is "win", "lose" or "push", as the player sees it."""

    player: Hand
    house: Hand

    @property
    def result(self) -> str:
        if self.player.rank == self.house.rank:
            return "push"
        return "win" if self.player.rank > self.house.rank else "lose"

    @property
    def reason(self) -> str:
        """Why it ended as it did, such as "Pair of 5s beats 10"."""
        low, high = sorted(self, key=lambda hand: hand.rank)
        if self.result == "push":
            return f"Both threw a {high}" if high.is_pair else f"Both threw {high}"
        return f"{high} beats {low}".capitalize()

    @property
    def hangs_on_last_die(self) -> bool:
        """Whether, with three dice down, the house's second could still change the result."""
        return len({Throw(self.player, Hand(self.house.first, last)).result for last in PIPS}) > 1


class DiceDuel(Struct, frozen=True, tag="dice-duel"):
    """The rules of the duel. Its state is None before the one throw, and that throw after it."""

    name: ClassVar[str] = "dice-duel"
    tick_seconds: ClassVar[float] = 2.4
    picks: ClassVar[tuple[Pick, ...]] = ("win",)
    bets: ClassVar[tuple[str, ...]] = ("duel",)

    def start(self) -> Throw | None:
        return None

    def roll(self, seed: int, tick: int) -> Throw:
        return Throw(Hand(*two_dice(seed, "player", tick)), Hand(*two_dice(seed, "house", tick)))

    def given(self, rolls: Any, seed: int, tick: int) -> Throw:
        player, house = items(rolls, 2, "the player's dice and the house's")
        return Throw(Hand(*checked_dice(player)), Hand(*checked_dice(house)))

    def step(self, state: Throw | None, rolls: Throw) -> tuple[Throw | None, Throw]:
        return rolls, rolls

    def outcome(self, state: Throw | None) -> tuple[str] | None:
        return (state.result,) if state else None

    def takes_bets(self, state: Throw | None) -> bool:
        return state is None

    def report(self, state: Throw | None, turns: Sequence[Throw]) -> dict[str, Any]:
        if state is None:
            return {"player": None, "house": None, "result": None}
        return {"player": list(state.player), "house": list(state.house), "result": state.result}
