"""A past round, from its code."""

from typing import NamedTuple

from racegame.names import CLASSIC_NAMES
from racegame.rounds import codes
from racegame.rounds.roster import field_with
from racegame.rounds.round import AnyRound, Round
from racegame.sim.horse_race import HorseRace


class Replay(NamedTuple):
    round: AnyRound  # yet to be played, and with no bets
    field: tuple[str, ...]  # empty unless it was a Full card

    @property
    def names(self) -> tuple[str, ...]:
        return self.field or CLASSIC_NAMES


def replay(code: str) -> Replay:
    """A code has no names, but a horse of the stable is known by its die. Raises BadInput."""
    setup, seed = codes.decode(code)
    return Replay(Round(setup, seed), field_with(setup.dice) if isinstance(setup, HorseRace) else ())
