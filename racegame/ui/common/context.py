"""What a mode hands to the scenes of a round. It never includes a purse to spend or a save."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias

from racegame.artspec.field_looks import told_apart
from racegame.artspec.looks import Look
from racegame.artspec.stable_looks import EIGHT_CLASSIC_LOOKS, STABLE_LOOKS
from racegame.betting.slip import Slip
from racegame.betting.tickets import Ticket
from racegame.rounds.full_card import LivePrices
from racegame.rounds.round import Round
from racegame.sim.horse_race import HorseRace
from racegame.sim.rules import Events, Pick, State
from racegame.ui.settings import Settings
from racegame.ui.widgets.wording import Wording


class Runners(Protocol):
    """A field of horses that each have their own die and form, as in a Full Card race or a season."""

    @property
    def names(self) -> tuple[str, ...]:
        """The horses' names, in order of lane."""

    @property
    def rules(self) -> HorseRace:
        """The rules of their race, which hold each horse's die."""

    def form(self, lane: int) -> tuple[int, ...]:
        """Return the last few places of the horse in that lane, oldest first."""


@dataclass(frozen=True)
class RoundPreview:
    """What is known of a round before it starts: who is in it, and how it will look.

    A director makes one before any bet is placed. The betting panel shows the runners from it, and the
    round's art is chosen from it and loaded while the player bets. Only the horse race uses every field.
    """

    number: int  # counts rounds from 1, and chooses the weather
    names: tuple[str, ...]  # the horses' names, in order of lane
    card: Runners | None = None  # the horses' dice and form; None in a Classic race, where all are alike
    title: str = ""  # replaces the race's usual name
    weather: str = ""  # replaces the weather that the number chooses
    own_looks: tuple[Look, ...] = ()  # replaces the horses' usual coats and silks
    own_lane: int | None = None  # of the player's own horse, whose look is never changed
    owners: tuple[str, ...] = ()  # each horse's owner in order of lane, or empty if no horse has one
    boards: str = ""  # the words on boards along the track, such as a sponsor's name

    @property
    def looks(self) -> tuple[Look, ...]:
        """Each horse's coat and silks, in order of lane. No two are alike."""
        return told_apart(self._usual_looks, self.own_lane)

    @property
    def _usual_looks(self) -> tuple[Look, ...]:
        if self.own_looks:
            return self.own_looks
        if self.card:
            return tuple(STABLE_LOOKS[name] for name in self.card.names)
        return EIGHT_CLASSIC_LOOKS[: len(self.names)]


@dataclass(frozen=True)
class Seat:
    """The player whose bets and purse are shown while a round runs."""

    number: int  # matches `Ticket.seat` on this player's tickets
    purse: Callable[[], int]  # returns the cents that are in the purse now


@dataclass(frozen=True)
class LiveBetting:
    """Lets a scene place bets and cash them out while a race is run.

    Both actions take the tick of the price that the player saw, and give the present price if it is no
    worse. A cash-out with None for its tick takes the present value, whatever that is.
    """

    prices: LivePrices
    bet: Callable[[int, str, int, int], Ticket]  # takes the tick, the kind of bet, the lane and the cents
    cash_out: Callable[[int | None, Sequence[int]], int]  # takes the tick and tickets' indexes; returns cents


@dataclass(frozen=True)
class RoundContext(Generic[State, Events]):
    """A round that has started, with all that its scenes may see and ask for.

    A director hands one to a game's `RoundScene`, which passes it on to its `ResultScene`. The scene plays
    the round's turns and then calls `end`. It is the director that pays the bets and shows the result.
    """

    round: Round[State, Events]
    preview: RoundPreview
    seat: Seat | None  # None if no one player's bets are shown, as in a replay or a party
    end: Callable[[], None]  # to be called when the last turn has been shown, or the player skips
    live_betting: LiveBetting | None = None  # None unless bets are taken while the race is run
    heading: str = ""  # is shown in place of the bets if there is no seat

    @property
    def tickets(self) -> dict[int, Ticket]:
        """This seat's tickets, by their index in the round."""
        return {index: ticket for index, ticket in enumerate(self.round.tickets) if self._is_mine(ticket)}

    def picks(self, alone: bool = False) -> set[Pick]:
        """Return what this seat has backed and not cashed out.

        With `alone`, leave out the tickets that name several runners, such as an exacta.
        """
        if self.seat is None:
            return set()
        selections = [ticket.offer.selection for ticket in self.round.riding if self._is_mine(ticket)]
        if alone:
            selections = [selection for selection in selections if len(selection) == 1]
        return {pick for selection in selections for pick in selection}

    def wording(self, settings: Settings) -> Wording:
        """Return what writes this round's tickets, with prices in the form that the player has chosen."""
        return Wording(self.round.rules.name, self.preview.names, settings.odds)

    def _is_mine(self, ticket: Ticket) -> bool:
        return self.seat is not None and ticket.seat == self.seat.number


AnyRoundContext: TypeAlias = RoundContext[Any, Any]


@dataclass(frozen=True)
class Rematch:
    """An offer to play the same game again straight from its result, without going back to the table."""

    slip: Slip  # has the last bet on it again, unless there is a refusal
    refusal: str | None  # why the last bet cannot be repeated
    start: Callable[[], None]  # starts the next round with whatever is on the slip
    ask_to_leave: Callable[[], None]  # to be called if the player types a stake of 0 or less
    is_habit: bool  # whether the round that has just ended was itself a rematch
