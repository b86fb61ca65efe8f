"""What a mode hands to the scenes of a round. It never includes a purse to spend or a save."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias

from racegame.artspec.looks import CLASSIC_LOOKS, Look
from racegame.artspec.stable_looks import STABLE_LOOKS
from racegame.betting.slip import Slip
from racegame.betting.tickets import Ticket
from racegame.rounds.full_card import LivePrices
from racegame.rounds.round import Round
from racegame.sim.horse_race import HorseRace
from racegame.sim.rules import Events, Pick, State
from racegame.ui.settings import Settings
from racegame.ui.widgets.wording import Wording


class Runners(Protocol):
    """Horses that each have their own die and form."""

    @property
    def names(self) -> tuple[str, ...]: ...

    @property
    def rules(self) -> HorseRace: ...

    def form(self, lane: int) -> tuple[int, ...]: ...


@dataclass(frozen=True)
class RoundPreview:
    """What is known of a round before it starts, so that its art can be loaded early."""

    number: int  # from 1; it also chooses the weather
    names: tuple[str, ...]
    card: Runners | None = None  # unless the horse race is Classic
    title: str = ""  # in place of the race's usual name
    weather: str = ""  # in place of the one that the number chooses
    own_looks: tuple[Look, ...] = ()
    owners: tuple[str, ...] = ()  # by lane, if any horse has one

    @property
    def looks(self) -> tuple[Look, ...]:
        usual = self.card and not self.own_looks and tuple(STABLE_LOOKS[name] for name in self.card.names)
        return self.own_looks or usual or CLASSIC_LOOKS


@dataclass(frozen=True)
class Seat:
    """Whose side the picture is on."""

    number: int
    purse: Callable[[], int]  # in cents, now


@dataclass(frozen=True)
class LiveBetting:
    """Where bets are placed and cashed out while a race is run. Both take the tick of the price."""

    prices: LivePrices
    bet: Callable[[int, str, int, int], None]  # and the kind, lane and stake
    cash_out: Callable[[int, Sequence[int]], None]  # and the tickets' indexes


@dataclass(frozen=True)
class RoundContext(Generic[State, Events]):
    round: Round[State, Events]
    preview: RoundPreview
    seat: Seat | None  # None if nobody has a purse in it
    end: Callable[[], None]  # the picture is over, or was skipped
    live_betting: LiveBetting | None = None
    heading: str = ""  # stands where the bets would, if there is no seat

    @property
    def tickets(self) -> dict[int, Ticket]:
        """This seat's, by their index in the round."""
        return {n: ticket for n, ticket in enumerate(self.round.tickets) if self._is_mine(ticket)}

    def picks(self, alone: bool = False) -> set[Pick]:
        """What this seat's riding tickets name; or, `alone`, only what is backed by itself."""
        riding = (ticket.offer.selection for ticket in self.round.riding if self._is_mine(ticket))
        return {pick for selection in riding if len(selection) == 1 or not alone for pick in selection}

    def wording(self, settings: Settings) -> Wording:
        return Wording(self.round.rules.name, self.preview.names, settings.odds)

    def _is_mine(self, ticket: Ticket) -> bool:
        return self.seat is not None and ticket.seat == self.seat.number


AnyRoundContext: TypeAlias = RoundContext[Any, Any]


@dataclass(frozen=True)
class Rematch:
    """Another round, straight from a result."""

    slip: Slip  # with the same bet on it, unless there is a refusal
    refusal: str | None
    start: Callable[[], None]
    ask_to_leave: Callable[[], None]
    is_habit: bool  # the round just played was one too
