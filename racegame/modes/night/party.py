"""A party: two to eight seats, each a purse and its commands, over a few races on the Full card."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

from msgspec.structs import replace

from racegame.betting.slip import Board, Slip
from racegame.betting.tickets import Ticket
from racegame.errors import NotAllowed, refuse
from racegame.modes.full_card import Card, Running, draw_field
from racegame.modes.night.line_up import Guests
from racegame.modes.night.party_save import RACES, PartySave, Step
from racegame.modes.night.standings import Standing, finished, standings
from racegame.modes.night.temperaments import Sight, tickets_for
from racegame.modes.round import Round, SavedRound
from racegame.modes.stable import field_with
from racegame.sim.draws import SEEDS, draw, round_seeds
from racegame.sim.horse_race import LANES, HorseRace, Race
from racegame.storage.store import Store


class Party:
    """Every change is saved before it is shown. Each command names its seat, wherever it comes from."""

    def __init__(self, store: Store[PartySave], seed: int | None = None) -> None:
        self.store = store
        self.save = store.open()
        saved = self.save.open_round
        self.round: Round[Race, Any] | None = Round.resume(saved) if saved else None
        self._seeds = round_seeds("party", seed)
        self._slip: Slip | None = None

    @property
    def guests(self) -> Guests:
        return self.save.guests

    @property
    def number(self) -> int:
        """Of the race that is on, or is next."""
        return len(self.save.past) + 1

    @property
    def is_decider(self) -> bool:
        return self.number == self.save.races

    @property
    def is_over(self) -> bool:
        return self.number > self.save.races

    @property
    def progress(self) -> str | None:
        """None unless it is under way."""
        if self.is_over:
            return "to the podium"
        return None if self.save.step == "setup" else f"race {self.number} of {self.save.races}"

    @property
    def standings(self) -> list[Standing]:
        """By seat, after the last race that was settled."""
        return standings(len(self.guests), self.save.past)

    @property
    def card(self) -> Card:
        """Of the race that is on, or is next."""
        field = self.save.field or draw_field(self._draw("field"))
        return _card(field, self.save.past)

    @property
    def tickets(self) -> Sequence[Ticket]:
        return self.round.tickets if self.round else self.save.placed

    def purse_cents(self, seat: int) -> int:
        cashed = self.round.cashed_out if self.round else {}
        moved = (cashed.get(n, 0) - t.stake_cents for n, t in enumerate(self.tickets) if t.seat == seat)
        return self.standings[seat].next_cents + sum(moved)

    def best_cents(self, seat: int) -> int:
        """Its purse after this race, if the horses finish as best suits its bets."""
        tickets = [ticket for ticket in self.tickets if ticket.seat == seat]
        outcomes = _board(self.card.names).outcomes
        return self.purse_cents(seat) + max(
            sum(t.return_cents(outcome) for t in tickets) for outcome in outcomes
        )

    @property
    def order(self) -> list[int]:
        """Each race begins one person further on. The last begins with the leader, so the rest can reply."""
        seats = list(range(len(self.guests)))
        people = [seat for seat in seats if not self.guests[seat].temperament] or seats
        first, table = people[(self.number - 1) % len(people)], self.standings
        rotated = seats[first:] + seats[:first]
        return sorted(rotated, key=lambda seat: -table[seat].next_cents) if self.is_decider else rotated

    @property
    def at_the_mouse(self) -> int | None:
        """The seat whose turn it is to bet. None once all the bets are in."""
        waiting = self.order[self.save.turns_taken :]
        return waiting[0] if waiting and self.save.step == "betting" else None

    @property
    def slip(self) -> Slip:
        """Of whoever is at the mouse. With nobody there it has no money."""
        if self._slip is None:
            seat, last = self.at_the_mouse, self.save.past[-1].tickets if self.save.past else ()
            cents = 0 if seat is None else self.purse_cents(seat)
            self._slip = Slip(_board(self.card.names), cents, [t for t in last if t.seat == seat])
        return self._slip

    def invite(self, guests: Guests) -> None:
        self._expect("setup")
        self._write(guests=guests)

    def choose_races(self, races: int) -> None:
        self._expect("setup")
        refuse(None if races in RACES else f"A party has {RACES[0]} to {RACES[-1]} races.")
        self._write(races=races)

    def begin(self) -> None:
        """From the set-up, or as a rematch."""
        refuse(None if self.save.step == "setup" or self.is_over else "This party is not over.")
        self.save = PartySave(guests=self.guests, races=self.save.races, seed=next(self._seeds))
        self._open_betting()

    def end_turn(self, seat: int) -> None:
        """Put the slip's bets on the board."""
        refuse(self.slip.why_not_start() if seat == self.at_the_mouse else "It is not that player's turn.")
        self._take_turn([replace(ticket, seat=seat) for ticket in self.slip.tickets])
        self._let_computers_bet()

    def start(self) -> None:
        self._expect("betting")
        refuse(None if self.at_the_mouse is None else "Somebody has yet to bet.")
        self.round = Round(self.card.rules, self._draw("race"), self.save.placed)
        self._write(step="racing", placed=(), turns_taken=0)

    def watch(self) -> Round[Race, Any]:
        """The open race, more of which is about to be shown."""
        race = self._open_race()
        self._write()
        return race

    def cash_out(self, seat: int, tick: int) -> None:
        """All of a seat's tickets, at what they were worth after `tick` turns."""
        race = self._open_race()
        refuse(self.guests[seat].temperament and "The computer lets its bets ride.")
        prices = Running(race)
        for command in prices.cash_out(tick, prices.riding(seat)):
            race.apply(command)
        self._write()

    def settle(self) -> None:
        race = self._open_race()
        race.finish()
        self.round = None
        self._write(step="standings", past=(*self.save.past, race.saved()), field=())

    def next_race(self) -> None:
        self._expect("standings")
        refuse("That was the last race." if self.is_over else None)
        self._open_betting()

    def break_up(self) -> None:
        """Back to the set-up, with the same guests."""
        self.round, self.save = None, PartySave(guests=self.guests, races=self.save.races)
        self._write()

    def close(self) -> None:
        """Note just how far an open race has been shown."""
        if self.round:
            self._write(is_closing=True)

    def _open_betting(self) -> None:
        self.save = replace(self.save, step="betting", field=self.card.names)
        self._let_computers_bet()

    def _let_computers_bet(self) -> None:
        card, purses = self.card, [standing.next_cents for standing in self.standings]
        form = {lane: card.form(lane) for lane in LANES}
        while (seat := self.at_the_mouse) is not None and (temperament := self.guests[seat].temperament):
            sight = Sight(_board(card.names), form, self.save.placed, purses, self.is_decider)
            self._take_turn(tickets_for(temperament, seat, sight, self._draw(f"whim/{seat}")))
        self._write()

    def _take_turn(self, tickets: Sequence[Ticket]) -> None:
        save = self.save
        self.save = replace(save, placed=(*save.placed, *tickets), turns_taken=save.turns_taken + 1)

    def _draw(self, stream: str) -> int:
        return draw(self.save.seed, f"party/{stream}", self.number, SEEDS)

    def _expect(self, step: Step) -> None:
        refuse(None if self.save.step == step else "That cannot be done just now.")

    def _open_race(self) -> Round[Race, Any]:
        if self.round is None:
            raise NotAllowed("No race is being run.")
        return self.round

    def _write(self, is_closing: bool = False, **changes: Any) -> None:
        """After a crash a race resumes with cashing out closed, since more of it may have been seen."""
        race = self.round
        open_round = race and (race.saved() if is_closing else race.saved_past_betting())
        self.save, self._slip = replace(self.save, open_round=open_round, **changes), None
        self.store.write(self.save)


@lru_cache(2)
def _card(field: tuple[str, ...], past: tuple[SavedRound, ...]) -> Card:
    form: dict[str, tuple[int, ...]] = {}
    for saved in past:
        form = Card(field_with(cast(HorseRace, saved.setup).dice), form).form_after(finished(saved).state)
    return Card(field, form)


@lru_cache(2)
def _board(field: tuple[str, ...]) -> Board:
    return Card(field, {}).board()
