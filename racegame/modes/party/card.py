"""The race that a party is betting on, and what is on its board, worked out from the party's record."""

from functools import lru_cache
from typing import cast

from racegame.betting.slip import Board
from racegame.betting.tickets import Ticket
from racegame.modes.party.picks import pick_board
from racegame.modes.party.save import PartySave
from racegame.modes.party.standings import finished
from racegame.modes.party.temperaments import Sight, pick_for, tickets_for
from racegame.rounds.full_card import FullCardField, draw_field
from racegame.rounds.roster import field_with
from racegame.rounds.round import SavedRound
from racegame.sim.draws import SEEDS, draw
from racegame.sim.horse_race import LANES, HorseRace
from racegame.structs import replace


def drawn(party: PartySave, stream: str) -> int:
    """Return a number from the party's seed, which differs for each stream and each race."""
    return draw(party.seed, f"party/{stream}", party.number, SEEDS)


def card(party: PartySave) -> FullCardField:
    """Return the card of the race that is on, or is next."""
    field = party.field if party.field else draw_field(drawn(party, "field"))
    return _card_after(party.past, field)


def board(party: PartySave) -> Board:
    """Return what can be bet on before that race starts."""
    race = card(party)
    return pick_board(race.names) if party.game == "pick" else race.board()


def with_betting_open(party: PartySave) -> PartySave:
    """Return the party at its next race. In the last, the longest price is the comeback horse."""
    opened = replace(party, step="betting", field=card(party).names)
    if not party.is_decider:
        return opened
    to_win = [offer for offer in board(opened).offers if offer.kind == "win"]
    *_, long_shot = sorted(to_win, key=lambda offer: offer.price.multiple)
    return replace(opened, comeback_lane=int(long_shot.selection[0]))


@lru_cache(2)
def tickets_on_board(party: PartySave) -> tuple[Ticket, ...]:
    """Return the people's bets, and then the computer's.

    Until the start the computer's are worked out afresh from the people's, so that nobody waits for a turn
    and a copycat can follow the money. A seat that passed to the computer with bets on the board keeps them.
    """
    race = card(party)
    offers = board(party)
    form = {lane: race.form(lane) for lane in LANES}
    purses = [standing.next_cents for standing in party.standings]
    have_bet = {ticket.seat for ticket in party.placed}
    tickets = party.placed
    for seat, guest in enumerate(party.guests):
        if guest.temperament and seat not in have_bet:
            sight = Sight(offers, form, tickets, purses, party.is_decider)
            choose = pick_for if party.game == "pick" else tickets_for
            tickets += tuple(choose(guest.temperament, seat, sight, drawn(party, f"whim/{seat}")))
    return tickets


@lru_cache(2)
def _card_after(past: tuple[SavedRound, ...], field: tuple[str, ...]) -> FullCardField:
    form: dict[str, tuple[int, ...]] = {}
    for saved in past:
        runners = field_with(cast(HorseRace, saved.setup).dice)
        form = FullCardField(runners, form).form_after(finished(saved).state)
    return FullCardField(field, form)
