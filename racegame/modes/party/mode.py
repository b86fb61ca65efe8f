"""A party: two to eight seats, each a purse and its commands, who all bet at once on a few races."""

from collections.abc import Sequence

from racegame.betting.slip import Board
from racegame.betting.tickets import Ticket
from racegame.errors import NotAllowed, refuse
from racegame.modes.base import Mode
from racegame.modes.party import bets, card, leaving, line_up
from racegame.modes.party.commands import PhoneCommand, carried_out
from racegame.modes.party.guests import RACES, Game
from racegame.modes.party.line_up import Guests
from racegame.modes.party.room import Room, new_code
from racegame.modes.party.save import PartySave, Step
from racegame.modes.party.seat_slip import SeatSlip
from racegame.modes.party.standings import Standing
from racegame.names import is_among
from racegame.rounds.full_card import FullCardField
from racegame.rounds.round import Round, SavedRound
from racegame.sim.draws import round_seeds
from racegame.storage.store import Keeper
from racegame.structs import replace

LOCKED = "The host has locked the room."


class Party(Mode[PartySave]):
    """The moves of a party. Each bet names its seat, and any seat may bet at any time until the start."""

    def __init__(self, store: Keeper[PartySave], seed: int | None = None) -> None:
        super().__init__(store)
        self._seeds = round_seeds("party", seed)

    @property
    def progress(self) -> str | None:
        if self.is_over:
            return "to the podium"
        if self.save.step == "setup":
            return "with phones joining" if self.save.room.is_open else None
        return f"race {self.number} of {self.save.races}"

    @property
    def bets_in_running(self) -> bool:
        return self.save.game == "full-card"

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
        return self.save.is_over

    @property
    def standings(self) -> Sequence[Standing]:
        return self.save.standings

    @property
    def card(self) -> FullCardField:
        return card.card(self.save)

    @property
    def board(self) -> Board:
        return card.board(self.save)

    @property
    def tickets(self) -> Sequence[Ticket]:
        """Everybody's tickets on the race that is being bet on or run."""
        if self.round:
            return self.round.tickets
        return card.tickets_on_board(self.save) if self.save.step == "betting" else ()

    @property
    def yet_to_bet(self) -> list[int]:
        """The seats of the people who have nothing on the board."""
        have_bet = {ticket.seat for ticket in self.tickets}
        return [seat for seat, guest in enumerate(self.guests) if guest.is_person and seat not in have_bet]

    def purse_cents(self, seat: int) -> int:
        """Return what a seat has in hand, after this race's stakes and cash-outs."""
        if self.round:
            return bets.in_hand_cents(self.save, seat, self.round)
        staked = sum(ticket.stake_cents for ticket in self.tickets if ticket.seat == seat)
        return self.standings[seat].next_cents - staked

    def new_slip(self) -> SeatSlip:
        """Return a slip for the mouse to bet with on this race's Full card. It is nobody's at first."""
        self._expect("betting")
        return SeatSlip(lambda: self.save, self.place)

    def invite(self, guests: Guests) -> None:
        """Add seats, or change who has them. Only `remove` takes one from a party that is under way."""
        if len(guests) > len(self.guests):
            refuse(self.why_no_new_seat())
        if len(guests) < len(self.guests):
            self._expect("setup")
        self.commit(replace(self.save, guests=guests))

    def why_no_new_seat(self) -> str | None:
        """A new purse that came after the last bets could win without having played."""
        if self.is_over or (self.is_decider and self.save.step == "racing"):
            return "This party is finishing. There will be a seat in the next."
        return line_up.why_not_add(self.guests)

    def why_not_remove(self) -> str | None:
        return leaving.why_not_remove(self.save)

    def remove(self, seat: int) -> None:
        self.commit(leaving.without_seat(self.save, seat))

    def choose_game(self, game: Game) -> None:
        self._expect("setup")
        self.commit(replace(self.save, game=game))

    def choose_races(self, races: int) -> None:
        self._expect("setup")
        if races not in RACES:
            raise NotAllowed(f"A party has {RACES[0]} to {RACES[-1]} races.")
        self.commit(replace(self.save, races=races))

    def begin(self) -> None:
        """Open the betting on the first race, from the set-up or as a rematch."""
        if self.save.step != "setup" and not self.is_over:
            raise NotAllowed("This party is not over.")
        self.commit(card.with_betting_open(replace(self._back_at_set_up(), seed=next(self._seeds))))

    def pick(self, seat: int, lane: int | None) -> None:
        """Put a seat's chip on a horse in Pick a horse, or with no lane take it back."""
        self.commit(bets.with_pick(self.save, seat, lane))

    def place(self, seat: int, tickets: Sequence[Ticket]) -> None:
        """Put these on the board in place of a seat's bets."""
        self.commit(bets.with_tickets(self.save, seat, tickets))

    def start(self) -> None:
        """Start the race, with whatever is on the board."""
        self._expect("betting")
        race = Round(self.card.rules, card.drawn(self.save, "race"), self.tickets)
        saved = race.saved_past_betting() if self.bets_in_running else race.saved()
        self.commit(replace(self.save, step="racing", open_round=saved, placed=(), ready=()), starting=race)

    def cash_out(self, seat: int, seen_tick: int | None) -> None:
        """Sell back all of a seat's tickets at their present value.

        With a `seen_tick`, it is refused if they were worth more after that many turns.
        """
        self.commit(bets.with_cash_out(self.save, self.open_round(), seat, seen_tick))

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
        self.commit(card.with_betting_open(self.save))

    def break_up(self) -> None:
        """Go back to the set-up, with the same guests."""
        self.commit(self._back_at_set_up())

    def open_room(self, address: str, port: int) -> None:
        """Note where phones can join. The code is new unless the room was open already, as after a crash."""
        party = self.save
        if party.room.is_open:
            room = replace(party.room, address=address, port=port)
        else:
            room = Room(is_open=True, code=new_code(), address=address, port=port)
            if party.step == "setup":
                party = replace(party, guests=line_up.with_spare_seats_offered(party.guests))
        self.commit(replace(party, room=room))

    def close_room(self) -> None:
        """Note that phones are off. Each keeps its seat, for when they are turned on again."""
        if self.save.room.is_open:
            self.commit(replace(self.save, room=replace(self.save.room, is_open=False)))

    def lock_room(self, is_locked: bool) -> None:
        self.commit(replace(self.save, room=replace(self.save.room, is_locked=is_locked)))

    def why_not_join(self) -> str | None:
        """Return why no phone can be given a seat just now, whatever name it types."""
        if self.save.room.is_locked:
            return None if line_up.offered_by_name(self.guests) else LOCKED
        return None if any(guest.is_on_offer for guest in self.guests) else self.why_no_new_seat()

    def join(self, name: str, fingerprint: str) -> None:
        """Give a phone a seat, unless it has one. A locked room gives only those that are offered by name."""
        if line_up.seat_of(self.guests, fingerprint) is not None:
            return
        if self.save.room.is_locked and not is_among(name, line_up.offered_by_name(self.guests)):
            raise NotAllowed(LOCKED)
        self.invite(line_up.joined(self.guests, name, fingerprint, self.why_no_new_seat()))

    def obey(self, fingerprint: str, command: PhoneCommand) -> None:
        """Carry out a phone's command for its own seat, unless that has been done already.

        The command's number is saved in the same step as its effect, so it is never done twice.
        """
        seat = line_up.seat_of(self.guests, fingerprint)
        if seat is None:
            raise NotAllowed("This phone has no seat.")
        if line_up.has_done(self.guests[seat], command.number):
            return
        party = carried_out(command, self.save, self.round, seat)
        self.commit(replace(party, guests=line_up.with_command_done(party.guests, seat, command.number)))

    def _back_at_set_up(self) -> PartySave:
        party = self.save
        return PartySave(guests=party.guests, game=party.game, races=party.races, room=party.room)

    def _expect(self, step: Step) -> None:
        if self.save.step != step:
            raise NotAllowed("That cannot be done just now.")
