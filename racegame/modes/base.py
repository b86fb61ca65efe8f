"""What all modes share: how one is opened, changed, left and resumed."""

from abc import ABC, abstractmethod
from typing import Generic

from racegame.errors import NotAllowed
from racegame.rounds.round import AnyRound, Round, SavedRound
from racegame.storage.store import Keeper, Record


class Mode(ABC, Generic[Record]):
    """A way to play, such as free play or a season, whose whole state is one immutable record.

    A move checks the rules, works out the next record, and hands it to `commit`. Nothing has changed
    before that and everything has after it, so a move is made whole or not at all, whatever interrupts it.

    The one thing that changes outside the record is how far the open round has been shown. Making a mode
    opens its save. Call `resume` when the player comes in and `leave` when they go: coming back is then
    the same whether or not the game was closed in between.
    """

    def __init__(self, store: Keeper[Record]) -> None:
        self.store = store
        self.store.open()
        self._live: AnyRound | None = None

    @property
    def save(self) -> Record:
        return self.store.record

    @property
    @abstractmethod
    def progress(self) -> str | None:
        """Where the player has got to, in a few words, or None if nothing is under way."""

    @abstractmethod
    def saved_round(self) -> SavedRound | None:
        """Return the open round as the record has it, or None if no round is open."""

    @abstractmethod
    def resuming_at(self, tick: int) -> Record:
        """Return the record with its open round set to resume after that many turns."""

    @property
    def bets_in_running(self) -> bool:
        """Whether bets or cash-outs are taken once the open round has started."""
        return False

    @property
    def round(self) -> AnyRound | None:
        """The open round, as far as it has been shown. Its tickets and commands are the record's."""
        saved = self.saved_round()
        if saved is None:
            return None
        if self._live is None or not self._live.is_playing(saved):
            self._live = _resumed(saved)
        self._live.commands = saved.commands
        return self._live

    def resume(self) -> None:
        """Get ready to show more of any open round.

        The game does not save on every turn. So a round that takes bets in running is saved as it will be
        when betting closes, and no crash lets anybody bet on turns that they have seen.
        """
        if self.round and self.bets_in_running:
            self._save_tick(self.round.saved_past_betting().tick)

    def leave(self) -> None:
        """Save just how far any open round has been shown, and put it away."""
        if self.round:
            self._save_tick(_tick_to_resume_at(self.round))
        self._live = None

    def commit(self, record: Record, starting: AnyRound | None = None) -> None:
        """Make a change. `starting` is a round that opens with it, if the record has it further on."""
        if starting is not None:
            self._live = starting
        self.store.write(record)
        if self.round is None:  # asking also passes any new commands on to the round that is showing
            self._live = None

    def open_round(self) -> AnyRound:
        """Return `round`, or raise NotAllowed if there is none."""
        played = self.round
        if played is None:
            raise NotAllowed("No round is open.")
        return played

    def _save_tick(self, tick: int) -> None:
        record = self.resuming_at(tick)
        if record != self.save:
            self.commit(record)


def _tick_to_resume_at(played: AnyRound) -> int:
    """Return how many turns need not be shown again.

    A turn is played as its picture begins, so a round that is left in its last turn shows it again.
    """
    return played.tick - 1 if played.is_over else played.tick


def _resumed(saved: SavedRound) -> AnyRound:
    """Rebuild a saved round. One that is over but unpaid goes back to the start of its last turn."""
    played = Round.resume(saved)
    if played.is_over:
        return Round.resume(saved.at(_tick_to_resume_at(played)))
    return played
