"""A past round, from its code."""

from typing import NamedTuple

from racegame.rounds import codes
from racegame.rounds.roster import classic_names, field_with
from racegame.rounds.round import AnyRound, Round
from racegame.sim.horse_race import HorseRace


class Replay(NamedTuple):
    """A past round that is ready to be shown again, and the horses that ran in it."""

    round: AnyRound  # yet to be played, and with no bets
    field: tuple[str, ...]  # empty unless it was a Full card

    @property
    def names(self) -> tuple[str, ...]:
        return self.field or classic_names(self.round.rules)


def replay(code: str) -> Replay:
    """Return the round that a code stands for, or raise BadInput.

    A code has no names, but a horse of the stable is known by its die.
    """
    setup, seed = codes.decode(code)
    field = field_with(setup.dice) if isinstance(setup, HorseRace) else ()
    return Replay(Round(setup, seed), field)
