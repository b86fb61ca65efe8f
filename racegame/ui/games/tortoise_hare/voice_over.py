"""Calls the race of the tortoise and the hare aloud."""

from collections import Counter
from collections.abc import Collection, Sequence

from racegame.commentary import meadow
from racegame.commentary.clips import Energy, utterance_of
from racegame.sim.tortoise_hare import Squares
from racegame.ui.audio import Audio
from racegame.ui.common.announcer import Announcer, Spoken, Weight
from racegame.ui.games.tortoise_hare.story import NEARLY_HOME, situation

LULL_SECONDS = 1.5  # of silence, after which a move is worth a word


class MeadowVoiceOver:
    """Names each new leader, reads the captions out in between, and fills a lull with the latest move.

    It is told only what has been shown.
    """

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._announcer = Announcer(audio)
        self._named_leader: str | None = None  # that the voice last said was in front
        self._times_named: Counter[str] = Counter()  # each leader, and each move
        self._read_out: set[object] = set()
        self._silent_for = 0.0

    def at_the_start(self, speed: int) -> None:
        self._announcer.offer(_line(meadow.ON_YOUR_MARKS, Energy.CALM, Weight.REMARK), 0, speed)

    def at_the_off(self, speed: int) -> None:
        self._announcer.offer(_line(meadow.OFF, Energy.URGENT, Weight.CUTS_IN), 0, speed)

    def at_the_tape(self, result: str, speed: int) -> None:
        self._announcer.offer(_line(meadow.ENDINGS[result], Energy.PEAK, Weight.CUTS_IN), 0, speed)

    def follow(self, told: Squares, drawn: Squares, caption: str | None, seconds: float, speed: int) -> None:
        """Let real time pass. `told` is the last turn seen to land, and `caption` is any that is up."""
        self._silent_for = 0 if self._audio.is_speaking else self._silent_for + seconds
        leader = _leader(told) if _leader(told) == _leader(drawn) else None
        if leader and leader != self._named_leader:
            self._name(leader, told, speed)
        elif caption and caption not in self._read_out:
            self._announcer.offer(
                _line(caption, meadow.energy_of(situation(told)), Weight.REMARK), seconds, speed
            )
            self._read_out.add(self._announcer.last_spoken)
        else:
            self._announcer.offer(None, seconds, speed)

    def fill_a_lull(self, moves: Collection[str], told: Squares, speed: int) -> None:
        """Speak of one of the moves that have just been acted, if nothing has been said for a while."""
        move = next((move for move in meadow.MOVES if move in moves), None)
        if move and self._silent_for >= LULL_SECONDS and not self._audio.is_speaking:
            self._announcer.offer(self._in_turn(move, meadow.MOVES[move], told, Weight.REMARK), 0, speed)
            if self._audio.is_speaking:
                self._times_named[move] += 1

    def _name(self, leader: str, told: Squares, speed: int) -> None:
        """A lead is true for as long as it is offered, so it never goes stale."""
        line = self._in_turn(leader, meadow.NEW_LEADER[leader], told, Weight.NEWS)
        self._announcer.offer(line, 0, speed)
        if self._announcer.last_spoken == line.occasion:
            self._named_leader = leader
            self._times_named[leader] += 1

    def _in_turn(self, subject: str, lines: Sequence[str], told: Squares, weight: Weight) -> Spoken:
        """Return whichever of a subject's lines comes next."""
        times = self._times_named[subject]
        energy = Energy.URGENT if max(told) >= NEARLY_HOME else Energy.CALM
        return Spoken((subject, times), utterance_of(lines[times % len(lines)], energy), weight)


def _line(words: str, energy: Energy, weight: Weight) -> Spoken:
    return Spoken(words, utterance_of(words, energy), weight)


def _leader(squares: Squares) -> str | None:
    if squares.tortoise == squares.hare:
        return None
    return "tortoise" if squares.tortoise > squares.hare else "hare"
