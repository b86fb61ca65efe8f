"""Changes to one seat's bets. Each is checked against its purse and the board, and gives a new record."""

from collections.abc import Sequence

from racegame.betting.money import MIN_STAKE, check_stake
from racegame.betting.tickets import Offer, Selection, Ticket
from racegame.errors import NotAllowed, refuse
from racegame.modes.party.card import board
from racegame.modes.party.picks import PICK_STAKE
from racegame.modes.party.save import PartySave
from racegame.rounds.full_card import SINGLES, LivePrices
from racegame.rounds.round import AnyRound, Bet
from racegame.sim.horse_race import LANES
from racegame.structs import replace

MOST_BETS_IN_RUNNING = 20  # for each seat in each race, which keeps the save small
NO_SUCH_BET = "There is no such bet on this race."
ONLY_PICKS = "In Pick a horse, each player has one horse, and it runs to the end."


def with_tickets(party: PartySave, seat: int, tickets: Sequence[Ticket]) -> PartySave:
    """Return the party with these in place of a seat's bets. The seat is then no longer ready."""
    _require_open_betting(party, seat)
    offered = board(party)
    if any(ticket.offer != offered.offer(ticket.offer.kind, ticket.offer.selection) for ticket in tickets):
        raise NotAllowed(NO_SUCH_BET)
    if party.game == "pick" and [ticket.stake_cents for ticket in tickets] not in ([], [PICK_STAKE]):
        raise NotAllowed(ONLY_PICKS)
    left_cents = party.standings[seat].next_cents
    for ticket in tickets:
        check_stake(ticket.stake_cents, left_cents)
        left_cents -= ticket.stake_cents
    others = [ticket for ticket in party.placed if ticket.seat != seat]
    own = [replace(ticket, seat=seat) for ticket in tickets]
    return with_readiness(replace(party, placed=(*others, *own)), seat, is_ready=False)


def with_pick(party: PartySave, seat: int, lane: int | None) -> PartySave:
    """Return the party with a seat's one chip on the horse in that lane, or on none."""
    _require_open_betting(party, seat)
    if party.game != "pick":
        raise NotAllowed(NO_SUCH_BET)
    if lane is None:
        return with_tickets(party, seat, [])
    return with_tickets(party, seat, [Ticket(_offer(party, "win", (lane,)), PICK_STAKE)])


def with_stake(party: PartySave, seat: int, kind: str, selection: Selection, cents: int) -> PartySave:
    """Return the party with that much more of a seat's money on one bet."""
    _require_open_betting(party, seat)
    added_to = _offer(party, kind, selection)
    stakes = {ticket.offer: ticket.stake_cents for ticket in party.placed if ticket.seat == seat}
    _check_stake(cents, party.standings[seat].next_cents - sum(stakes.values()))
    stakes[added_to] = stakes.pop(added_to, 0) + cents  # so that the newest is last
    return with_tickets(party, seat, [Ticket(offer, stake) for offer, stake in stakes.items()])


def without_stake(party: PartySave, seat: int, kind: str, selection: Selection) -> PartySave:
    """Return the party with one of a seat's bets taken back."""
    _require_open_betting(party, seat)
    offer = _offer(party, kind, selection)
    kept = [ticket for ticket in party.placed if ticket.seat == seat and ticket.offer != offer]
    return with_tickets(party, seat, kept)


def with_readiness(party: PartySave, seat: int, is_ready: bool) -> PartySave:
    _require_open_betting(party, seat)
    ready = {*party.ready, seat} if is_ready else set(party.ready) - {seat}
    return replace(party, ready=tuple(sorted(ready)))


def in_hand_cents(party: PartySave, seat: int, race: AnyRound) -> int:
    """Return what a seat has left while a race runs, after its stakes and cash-outs."""
    cashed_out = race.cashed_out
    cents = party.standings[seat].next_cents
    for index, ticket in enumerate(race.tickets):
        if ticket.seat == seat:
            cents += cashed_out.get(index, 0) - ticket.stake_cents
    return cents


def with_bet_in_running(
    party: PartySave, race: AnyRound, seat: int, *, seen_tick: int, kind: str, lane: int, cents: int
) -> PartySave:
    """Return the party with a bet at the present price, unless that is worse than the one that was seen."""
    refuse(_why_not_deal(party, seat))
    if kind not in SINGLES or lane not in LANES:
        raise NotAllowed(NO_SUCH_BET)
    made = [each for each in race.commands if isinstance(each, Bet) and each.ticket.seat == seat]
    if len(made) >= MOST_BETS_IN_RUNNING:
        raise NotAllowed(f"Each player has {MOST_BETS_IN_RUNNING} bets at most once the race has started.")
    _check_stake(cents, in_hand_cents(party, seat, race))
    bet = LivePrices(race).bet(seen_tick, kind, lane, cents, seat)
    return replace(party, open_round=race.saved_past_betting([bet]))


def with_cash_out(
    party: PartySave, race: AnyRound, seat: int, seen_tick: int | None, indexes: Sequence[int] | None = None
) -> PartySave:
    """Return the party with those of a seat's tickets, or else all, sold back at their present value.

    With a `seen_tick`, it is refused if they were worth more after that many turns.
    """
    refuse(_why_not_deal(party, seat))
    prices = LivePrices(race)
    riding = prices.riding(seat)
    if indexes is not None and not set(indexes) <= set(riding):
        raise NotAllowed("That is not one of your tickets, or it is cashed out already.")
    commands = prices.cash_out(seen_tick, riding if indexes is None else sorted(set(indexes)))
    return replace(party, open_round=race.saved_past_betting(commands))


def _check_stake(cents: int, spare_cents: int) -> None:
    if spare_cents < MIN_STAKE:
        raise NotAllowed("Your whole purse is on the table.")
    check_stake(cents, spare_cents)


def _offer(party: PartySave, kind: str, selection: Selection) -> Offer:
    offer = board(party).offer(kind, selection)
    if offer is None:
        raise NotAllowed(NO_SUCH_BET)
    return offer


def _require_open_betting(party: PartySave, seat: int) -> None:
    if party.step != "betting":
        raise NotAllowed("Too late: the race has started.")
    if not party.guests[seat].is_person:
        raise NotAllowed("The computer makes its own bets.")


def _why_not_deal(party: PartySave, seat: int) -> str | None:
    if party.game == "pick":
        return ONLY_PICKS
    return None if party.guests[seat].is_person else "The computer lets its bets ride."
