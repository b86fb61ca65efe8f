"""A party: two to eight seats, each a purse and its commands, over a few races on the Full card."""

from collections.abc import Sequence

from racegame.betting.slip import Slip
from racegame.betting.tickets import Ticket
from racegame.errors import NotAllowed, refuse
from racegame.modes.base import Mode
from racegame.modes.party import turns
from racegame.modes.party.guests import RACES
from racegame.modes.party.line_up import Guests
from racegame.modes.party.save import PartySave, Step
from racegame.modes.party.standings import Standing, standings
from racegame.rounds.full_card import FullCardField, LivePrices
from racegame.rounds.round import Round, SavedRound
from racegame.sim.draws import round_seeds
from racegame.storage.store import Keeper
from racegame.structs import replace


class Party(Mode[PartySave]):
    """The moves of a party. Each command names its seat."""

    def __init__(self, store: Keeper[PartySave], seed: int | None = None) -> None:
        super().__init__(store)
        self._seeds = round_seeds("party", seed)
        self._slip: tuple[PartySave, Slip] | None = None  # with the record that it was made for

    @property
    def progress(self) -> str | None:
        if self.is_over:
            return "to the podium"
        return None if self.save.step == "setup" else f"race {self.number} of {self.save.races}"

    @property
    def bets_in_running(self) -> bool:
        return True

    def saved_round(self) -> SavedRound | None:
        return self.save.open_round

    def resuming_at(self, tick: int) -> PartySave:
        assert self.save.open_round
        return replace(self.save, open_round=self.save.open_round.at(tick))

    @property
    def guests(self) -> Guests:
        return self.save.guests

    @property
    def number(self) -> int:
        return self.save.number

    @property
    def is_decider(self) -> bool:
        return self.save.is_decider

    @property
    def is_over(self) -> bool:
        return self.number > self.save.races

    @property
    def standings(self) -> list[Standing]:
        """Each seat's standing after the last race that was settled, in the order of the seats."""
        return standings(len(self.guests), self.save.past)

    @property
    def card(self) -> FullCardField:
        return turns.card(self.save)

    @property
    def tickets(self) -> Sequence[Ticket]:
        """Everybody's tickets on the race that is being bet on or run."""
        return self.round.tickets if self.round else self.save.placed

    def purse_cents(self, seat: int) -> int:
        """Return what a seat has in hand, after this race's stakes and cash-outs."""
        cashed_out = self.round.cashed_out if self.round else {}
        cents = self.standings[seat].next_cents
        for index, ticket in enumerate(self.tickets):
            if ticket.seat == seat:
                cents += cashed_out.get(index, 0) - ticket.stake_cents
        return cents

    def best_cents(self, seat: int) -> int:
        """Return a seat's purse after this race, if the horses finish as best suits its bets."""
        tickets = [ticket for ticket in self.tickets if ticket.seat == seat]
        outcomes = self.card.board().outcomes
        returns = (sum(ticket.return_cents(outcome) for ticket in tickets) for outcome in outcomes)
        return self.purse_cents(seat) + max(returns)

    @property
    def order(self) -> list[int]:
        """The seats in the order that they bet on this race."""
        return turns.order(self.save)

    @property
    def at_the_mouse(self) -> int | None:
        """The seat whose turn it is to bet, or None once all the bets are in."""
        return turns.at_the_mouse(self.save)

    @property
    def slip(self) -> Slip:
        """The slip of whoever is at the mouse. With nobody there it has no money."""
        if self._slip is None or self._slip[0] is not self.save:
            seat = self.at_the_mouse
            last_tickets = self.save.past[-1].tickets if self.save.past else ()
            last_bet = [ticket for ticket in last_tickets if ticket.seat == seat]
            cents = 0 if seat is None else self.purse_cents(seat)
            self._slip = self.save, Slip(self.card.board(), cents, last_bet)
        return self._slip[1]

    def invite(self, guests: Guests) -> None:
        self._expect("setup")
        self.commit(replace(self.save, guests=guests))

    def choose_races(self, races: int) -> None:
        self._expect("setup")
        if races not in RACES:
            raise NotAllowed(f"A party has {RACES[0]} to {RACES[-1]} races.")
        self.commit(replace(self.save, races=races))

    def begin(self) -> None:
        """Open the betting on the first race, from the set-up or as a rematch."""
        if self.save.step != "setup" and not self.is_over:
            raise NotAllowed("This party is not over.")
        party = PartySave(guests=self.guests, races=self.save.races, seed=next(self._seeds))
        self.commit(turns.with_betting_open(party))

    def end_turn(self, seat: int) -> None:
        """Put the slip's bets on the board."""
        if seat != self.at_the_mouse:
            raise NotAllowed("It is not that player's turn.")
        refuse(self.slip.why_not_start())
        tickets = [replace(ticket, seat=seat) for ticket in self.slip.tickets]
        self.commit(turns.after_turn(self.save, tickets))

    def start(self) -> None:
        """Start the race, once everybody has had a turn."""
        self._expect("betting")
        if self.at_the_mouse is not None:
            raise NotAllowed("Somebody has yet to bet.")
        race = Round(self.card.rules, turns.drawn(self.save, "race"), self.save.placed)
        self.commit(
            replace(self.save, step="racing", open_round=race.saved_past_betting(), placed=(), turns_taken=0),
            starting=race,
        )

    def cash_out(self, seat: int, seen_tick: int | None) -> None:
        """Sell back all of a seat's tickets at their present value.

        With a `seen_tick`, it is refused if they were worth more after that many turns.
        """
        race = self.open_round()
        if self.guests[seat].temperament is not None:
            raise NotAllowed("The computer lets its bets ride.")
        prices = LivePrices(race)
        commands = prices.cash_out(seen_tick, prices.riding(seat))
        self.commit(replace(self.save, open_round=race.saved_past_betting(commands)))

    def settle(self) -> None:
        """Play the open race to its end, and add it to those that the purses are worked out from."""
        race = self.open_round()
        race.finish()
        past = (*self.save.past, race.saved())
        self.commit(replace(self.save, step="standings", open_round=None, past=past, field=()))

    def next_race(self) -> None:
        self._expect("standings")
        if self.is_over:
            raise NotAllowed("That was the last race.")
        self.commit(turns.with_betting_open(self.save))

    def break_up(self) -> None:
        """Go back to the set-up, with the same guests."""
        self.commit(PartySave(guests=self.guests, races=self.save.races))

    def _expect(self, step: Step) -> None:
        if self.save.step != step:
            raise NotAllowed("That cannot be done just now.")
