"""Times the tortoise and the hare beat by beat, and says how much of the race has been shown."""

from racegame.rounds.pacer import Pacer
from racegame.rounds.round import Round
from racegame.sim.tortoise_hare import Squares, Turn
from racegame.ui.games.tortoise_hare.beats import Beat, play_beat
from racegame.ui.games.tortoise_hare.camera import LANDED

ACTING_SHARE = 0.88  # of a beat; for the rest of it the animals stand where they have landed


class MeadowPacer(Pacer[Squares, Turn]):
    """Plays each turn of a beat in an equal share of that beat's time.

    A stretch is acted as one move, which must know where it ends. So each beat is first played on a copy
    of the round, which has the same draws.
    """

    def __init__(self, round_: Round[Squares, Turn]) -> None:
        super().__init__(round_)
        self._rehearsal: Round[Squares, Turn] = Round.resume(round_.saved())
        self._turns_since_stretch = 0
        self.beat: Beat | None = None  # that is showing, or None before the first turn
        if round_.turns:  # a resumed race stands at the end of its latest turn
            self.beat = Beat(round_.tick - 1, self.before, (round_.turns[-1],))

    def time_turn(self) -> float:
        if self.beat is None or self.round.tick > self.beat.last_tick:
            self.beat = play_beat(self._rehearsal, self._turns_since_stretch)
            self._turns_since_stretch = 0 if self.beat.is_stretch else self._turns_since_stretch + 1
        return self.beat.seconds / len(self.beat.turns)

    @property
    def turn_acted(self) -> float:
        """How far the latest turn has been acted out. It is 1 at the end of the move, and runs on."""
        return self.progress / ACTING_SHARE

    @property
    def beat_acted(self) -> float:
        """The same for the whole beat."""
        if self.beat is None:
            return 0
        turns_done = self.round.tick - 1 - self.beat.first_tick
        return (turns_done + self.progress) / len(self.beat.turns) / ACTING_SHARE

    @property
    def shown_tick(self) -> int:
        """How many turns have been seen to land."""
        return self.round.tick if self.turn_acted >= LANDED else self.round.tick - 1

    @property
    def told_tick(self) -> int:
        """The same, but it waits for the end of a stretch, so that the caption does not flicker."""
        if self.beat is None or self.shown_tick == self.beat.last_tick:
            return self.shown_tick
        return self.beat.first_tick
