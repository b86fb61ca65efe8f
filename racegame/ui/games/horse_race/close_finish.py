"""The timing of what follows a close finish: the photograph and the replay. No pygame."""

from dataclasses import dataclass

from racegame.sim.horse_race import Race

VERDICT_SECONDS = 1.3  # from the taking of a photograph until it names the winner
PHOTOGRAPH_SECONDS = 3.0  # that it is shown in all

# The replay. Its start and end are in seconds from when the winner reaches the line.
CLOSE_FINISH = 3  # the greatest margin that gets one
REPLAY_START = -1.15
REPLAY_END = 0.12
REPLAY_SPEED = 0.4  # share of the usual speed
REPLAY_FREEZE = 0.7  # seconds for which it stops with the nose on the line
FASTEST_REPLAY = 2  # it is no quicker at 4x than at this speed


@dataclass
class Photograph:
    """The picture of a finish that is too close to call. The race stands still while it is shown."""

    race: Race
    age: float = 0  # in seconds

    @property
    def has_verdict(self) -> bool:
        return self.age >= VERDICT_SECONDS


@dataclass
class Replay:
    """The last strides of a close finish, shown again slowly, with a stop at the line."""

    race: Race
    age: float = 0  # in seconds

    @property
    def past_line(self) -> float:
        """The moment that is being shown, in the race's seconds from when the winner reached the line."""
        unstopped = REPLAY_START + self.age * REPLAY_SPEED
        if unstopped <= 0:
            return unstopped
        return max(0, unstopped - REPLAY_FREEZE * REPLAY_SPEED)
