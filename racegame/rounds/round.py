"""The one driver that plays every game, in a window or without one."""

import copy
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from racegame.betting.exotics import EXOTICS
from racegame.betting.tickets import Selection, Ticket, Verdict
from racegame.errors import BadInput, NotAllowed
from racegame.games.registry import rules_from
from racegame.rounds import codes
from racegame.sim.draws import SEEDS
from racegame.sim.horse_race import HorseRace
from racegame.sim.rules import AnyRules, Events, Outcome, Rules, State
from racegame.structs import replace

CLOSED = "Betting has closed."
PRICE_GONE = "That price has gone."

MOST = 10**15  # of anything that is counted, such as rounds or rolls

Count: TypeAlias = Annotated[int, Meta(ge=0, le=MOST)]
Cents: TypeAlias = Annotated[int, Meta(ge=0)]
if TYPE_CHECKING:
    Setup: TypeAlias = AnyRules
else:
    Setup = Any  # msgspec cannot know every game, so it leaves a setup for `SavedRound` to look up
Seed: TypeAlias = Annotated[int, Meta(ge=0, lt=SEEDS)]


class Bet(Struct, frozen=True, tag="bet"):
    """A ticket bought in running, at the price after `tick` turns."""

    tick: Count
    ticket: Ticket


class CashOut(Struct, frozen=True, tag="cash-out"):
    """The round's ticket number `index` (from 0), sold back for `cents`."""

    tick: Count
    index: Count
    cents: Cents


Command: TypeAlias = Bet | CashOut


class SavedRound(Struct, frozen=True):
    """All that is needed to rebuild a round, as far as it had been shown."""

    setup: Setup
    seed: Seed
    tickets: tuple[Ticket, ...] = ()
    commands: tuple[Command, ...] = ()
    tick: Count = 0

    def __post_init__(self) -> None:
        if not isinstance(self.setup, Struct):
            force_setattr(self, "setup", rules_from(self.setup))

    def at(self, tick: int) -> "SavedRound":
        """Return the same round, to be resumed after that many turns."""
        return replace(self, tick=tick)


class SettledTicket(NamedTuple):
    """How one ticket ended."""

    ticket: Ticket
    verdict: Verdict | Literal["cashed out"]
    return_cents: int


class Round(Generic[State, Events]):
    """One game being played: its rules, its seed, the turns so far and the bets on it.

    It holds no purse: modes move the money.
    """

    def __init__(self, rules: Rules[State, Any, Events], seed: int, tickets: Sequence[Ticket] = ()) -> None:
        self.rules = rules
        self._seed = seed
        self._opening_tickets = tuple(map(self._checked, tickets))
        self.commands: tuple[Command, ...] = ()
        self.states = [rules.start()]
        self.turns: list[Events] = []
        self._closing_tick: int | None = None  # at which betting closes, once that has been worked out

    @staticmethod
    def resume(saved: SavedRound) -> "AnyRound":
        """Rebuild a saved round. Raises NotAllowed if it could not have been played so."""
        resumed: AnyRound = Round(saved.setup, saved.seed, saved.tickets)
        resumed._go_through(saved, resumed.run_to)
        return resumed

    def with_bets_of(self, saved: SavedRound) -> "Round[State, Events]":
        """Do as `resume` does, but take the turns from this round, which must have played them all."""
        resumed = Round(self.rules, self._seed, saved.tickets)

        def catch_up(tick: int) -> None:
            resumed.states += self.states[resumed.tick + 1 : tick + 1]
            resumed.turns += self.turns[resumed.tick : tick]

        resumed._go_through(saved, catch_up)
        return resumed

    def _go_through(self, saved: SavedRound, run_to: Callable[[int], None]) -> None:
        """Give each of a saved round's commands at its turn, and then go on to where it was saved."""
        for command in saved.commands:
            run_to(command.tick)
            self.apply(command)
        run_to(saved.tick)

    def saved(self) -> SavedRound:
        return SavedRound(self.rules, self._seed, self._opening_tickets, self.commands, self.tick)

    def is_playing(self, saved: SavedRound) -> bool:
        """Return whether this is that round, however far either has gone."""
        return (saved.seed, saved.setup, saved.tickets) == (self._seed, self.rules, self._opening_tickets)

    def saved_past_betting(self, new_commands: Sequence[Command] = ()) -> SavedRound:
        """Return the round as it will be when betting closes, if these commands are given now.

        The round itself is not changed. Raises what `apply` raises.
        """
        ahead = self.as_it_was(self.tick)
        for command in new_commands:
            ahead.apply(command)
        if self._closing_tick is None:
            while ahead.rules.takes_bets(ahead.state):
                ahead.advance()
            self._closing_tick = ahead.tick
        return ahead.saved().at(max(self.tick, self._closing_tick))

    def as_it_was(self, tick: int) -> "Round[State, Events]":
        """Return a copy that has only so many turns, and none of the commands that came after them."""
        earlier = copy.copy(self)
        earlier.states = self.states[: tick + 1]
        earlier.turns = self.turns[:tick]
        earlier.commands = tuple(command for command in self.commands if command.tick <= tick)
        return earlier

    @property
    def tick(self) -> int:
        """How many turns have been played."""
        return len(self.turns)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def tickets(self) -> tuple[Ticket, ...]:
        """Every ticket, in the order that they were bought. A ticket's index is its place here."""
        in_running = (command.ticket for command in self.commands if isinstance(command, Bet))
        return (*self._opening_tickets, *in_running)

    @property
    def cashed_out(self) -> dict[int, int]:
        """The cents that each cashed-out ticket was sold for, by its index."""
        return {command.index: command.cents for command in self.commands if isinstance(command, CashOut)}

    @property
    def code(self) -> str:
        """The code that replays the round. It holds the seed, so it is withheld until the round is over."""
        if not self.is_over:
            raise NotAllowed("A round has no code until it is over.")
        return codes.encode(self.rules, self._seed)

    def advance(self) -> Events:
        """Play one turn, with rolls drawn from the seed."""
        return self._step(self.rules.roll(self._seed, self.tick + 1))

    def advance_with(self, rolls: object) -> Events:
        """Play one turn with given rolls. A round played so cannot be saved or replayed."""
        return self._step(self.rules.given(rolls, self._seed, self.tick + 1))

    def run_to(self, tick: int) -> None:
        while self.tick < tick:
            self.advance()

    def finish(self) -> Outcome:
        """Play any turns that are left, and return the outcome."""
        while (outcome := self.outcome) is None:
            self.advance()
        return outcome

    def apply(self, command: Command) -> None:
        """Take a bet or a cash-out. Raises NotAllowed, changing nothing, if it is late or makes no sense."""
        if command.tick != self.tick:
            raise NotAllowed(PRICE_GONE)
        if not self.rules.takes_bets(self.state):
            raise NotAllowed(CLOSED)
        if isinstance(command, Bet):
            self._checked(command.ticket)
        elif not 0 <= command.index < len(self.tickets):
            raise NotAllowed("There is no such ticket.")
        elif command.index in self.cashed_out:
            raise NotAllowed("That ticket is cashed out already.")
        self.commands = (*self.commands, command)

    def lines(self, seat: int = 0) -> list[SettledTicket]:
        """Return how each of a seat's tickets ended."""
        return [line for line in self.settled() if line.ticket.seat == seat]

    def settled(self) -> list[SettledTicket]:
        """Return how every ticket ended, in the order of `tickets`."""
        outcome = self.outcome
        cashed = self.cashed_out
        if outcome is None:
            raise NotAllowed("A round cannot be settled until it is over.")
        return [
            SettledTicket(ticket, "cashed out", cashed[index])
            if index in cashed
            else SettledTicket(ticket, ticket.offer.verdict(outcome), ticket.return_cents(outcome))
            for index, ticket in enumerate(self.tickets)
        ]

    @property
    def riding(self) -> list[Ticket]:
        """The tickets that have not been cashed out."""
        cashed = self.cashed_out
        return [ticket for index, ticket in enumerate(self.tickets) if index not in cashed]

    def report(self) -> dict[str, Any]:
        """Return the round so far, as `racegame run --json` prints it."""
        code = self.code if self.is_over else None
        return {"game": self.rules.name, "code": code, **self.rules.report(self.state, self.turns)}

    def _checked(self, ticket: Ticket) -> Ticket:
        kind = ticket.offer.kind
        selection = ticket.offer.selection
        if not self._is_in_this_game(kind, selection):
            raise NotAllowed(f"A {kind} bet on {selection} is not in this game.")
        return ticket

    def _is_in_this_game(self, kind: str, selection: Selection) -> bool:
        if kind not in self.rules.bets:
            return False
        different_picks = set(selection) & set(self.rules.picks)
        if not len(selection) == len(different_picks) == EXOTICS.get(kind, 1):
            return False
        return kind != "quinella" or selection[0] == min(selection)  # a quinella has its lower lane first

    def _step(self, rolls: object) -> Events:
        if self.is_over:
            raise NotAllowed("The round is over.")
        state, events = self.rules.step(self.state, rolls)
        self.states.append(state)
        self.turns.append(events)
        return events


AnyRound: TypeAlias = Round[Any, Any]


def checked(saved: SavedRound) -> AnyRound:
    """Rebuild a round from a save that is being read. Raises BadInput if it cannot have been played."""
    last_tick = max([saved.tick, *(command.tick for command in saved.commands)])
    try:
        return _run_without_bets(SavedRound(saved.setup, saved.seed, tick=last_tick)).with_bets_of(saved)
    except NotAllowed as error:
        raise BadInput(f"the open round cannot have been played ({error})") from error


@lru_cache(1)
def _run_without_bets(unbet: SavedRound) -> AnyRound:
    """Each bet in running is saved and read back, and the turns that it is checked against are the same."""
    return Round.resume(unbet)


def require_six_lanes(setup: AnyRules) -> None:
    """Raise BadInput for a horse race of another size, in the save of a mode that runs only six horses."""
    if isinstance(setup, HorseRace) and not setup.has_six_lanes:
        raise BadInput(f"a race has {len(setup.lanes)} horses, but this way of playing has only six")
