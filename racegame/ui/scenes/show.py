"""What a mode hands to the scenes of a round. It never includes a purse to spend or a save."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from racegame.betting.slip import Slip
from racegame.betting.tickets import Ticket
from racegame.modes.receipt import Receipt
from racegame.modes.round import Round
from racegame.sim.rules import Events, Pick, State
from racegame.ui.looks import CLASSIC_LOOKS, Look


@dataclass(frozen=True)
class Programme:
    """What is known of a round before it starts, so that its art can be loaded early."""

    number: int  # from 1; it also chooses the weather
    names: tuple[str, ...]
    looks: tuple[Look, ...] = CLASSIC_LOOKS


@dataclass(frozen=True)
class Seat:
    """Whose side the picture is on."""

    number: int
    purse_cents: int


@dataclass(frozen=True)
class Show(Generic[State, Events]):
    round: Round[State, Events]
    programme: Programme
    seat: Seat
    end: Callable[[], None]  # the picture is over, or was skipped

    @property
    def tickets(self) -> list[Ticket]:
        return [ticket for ticket in self.round.tickets if ticket.seat == self.seat.number]

    @property
    def backed(self) -> set[Pick]:
        return {pick for ticket in self.tickets for pick in ticket.offer.selection}


@dataclass(frozen=True)
class Aftermath:
    """A settled round, and what can be done next."""

    receipt: Receipt
    slip: Slip  # for another round, with the same bet on it if the purse allows
    next_programme: Programme
    again: Callable[[], None]
    proceed: Callable[[], None]
    ask_to_leave: Callable[[], None]
