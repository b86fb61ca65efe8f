"""What one phone alone is shown: its seat's purse, its tickets, and how it has done."""

from msgspec import Struct

from racegame.artspec.theme import CHIP_COLOURS
from racegame.betting import chips
from racegame.betting.formats import OddsFormat, written
from racegame.betting.money import DOLLAR, brief, dollars
from racegame.betting.tickets import Selection, Ticket
from racegame.modes.party import bets
from racegame.modes.party.awards import awards
from racegame.modes.party.rulebook import comeback_rule
from racegame.modes.party.save import PartySave
from racegame.modes.party.standings import HELPING_HAND, Standing, finished, is_behind
from racegame.phones.shared_view import Showing
from racegame.rounds.full_card import LivePrices
from racegame.rounds.round import AnyRound
from racegame.words import PLACES, plural, spoken


class Chip(Struct, frozen=True):
    """A stake that can be chosen."""

    cents: int
    figure: str
    colours: tuple[str, str, str]  # of its body, its markings and its figure


class TicketLine(Struct, kw_only=True):
    """One of the seat's bets."""

    index: int  # by which a cash-out names it
    kind: str
    lanes: Selection
    stake: str
    terms: str  # such as "Win at 4/1"
    outcome: str  # what it would pay, or what it has
    worth: str = ""  # while it can be cashed out
    has_paid: bool = False


class OwnView(Struct, kw_only=True):
    """The part of a view that belongs to one seat."""

    seat: int
    purse: str = ""
    spare_cents: int = 0  # that it can still bet
    chips: list[Chip] = []
    tickets: list[TicketLine] = []
    worth: str = ""  # of all the tickets that can be cashed out
    is_ready: bool = False
    comeback: str = ""  # the rule, if this seat can use it
    verdict: str = ""  # on the last race, or on the whole party
    remark: str = ""
    has_won: bool = False


def own_view(showing: Showing, seat: int) -> OwnView:
    party, race, prices = showing.seen
    view = OwnView(seat=seat, purse=dollars(party.standings[seat].next_cents))
    if race and prices:
        _add_running(view, party, race, prices, showing.odds)
    elif party.step == "betting":
        _add_betting(view, party, showing.odds)
    elif showing.screen.has_podium:
        _add_final_place(view, party)
    elif party.step == "standings":
        _add_result(view, party, showing.odds)
    return view


def _add_betting(view: OwnView, party: PartySave, odds: OddsFormat) -> None:
    own = [ticket for ticket in party.placed if ticket.seat == view.seat]
    view.tickets = [_line(index, ticket, odds) for index, ticket in enumerate(own)]
    view.is_ready = view.seat in party.ready
    staked_cents = sum(ticket.stake_cents for ticket in own)
    _add_purse(view, party, party.standings[view.seat].next_cents - staked_cents)
    if party.comeback and is_behind(view.seat, party.standings):
        view.comeback = comeback_rule(party.game, f"number {party.comeback.lane}")


def _add_running(
    view: OwnView, party: PartySave, race: AnyRound, prices: LivePrices, odds: OddsFormat
) -> None:
    cashed_out = race.cashed_out
    view.tickets = [
        _line(index, each, odds) for index, each in enumerate(race.tickets) if each.seat == view.seat
    ]
    has_moved = race.tick > 0  # or a late tap on Ready would land on Cash out
    worths = prices.worths() if party.game == "full-card" and prices.is_open and has_moved else {}
    for line in view.tickets:
        if line.index in cashed_out:
            line.outcome = f"Cashed out for {dollars(cashed_out[line.index])}"
            line.has_paid = True
        elif worths.get(line.index):
            line.worth = dollars(worths[line.index])
    if worth_cents := sum(worths.get(line.index, 0) for line in view.tickets):
        view.worth = dollars(worth_cents)
    _add_purse(view, party, bets.in_hand_cents(party, view.seat, race))


def _add_purse(view: OwnView, party: PartySave, spare_cents: int) -> None:
    """A pick costs nothing until it loses, so only the Full card shows a purse less its stakes."""
    if party.game == "full-card":
        view.purse = dollars(spare_cents)
        view.spare_cents = spare_cents
        view.chips = [_chip(cents) for cents in chips.tray(party.standings[view.seat].next_cents)]


def _add_result(view: OwnView, party: PartySave, odds: OddsFormat) -> None:
    standing = party.standings[view.seat]
    view.purse = dollars(standing.cents)
    for index, (ticket, verdict, cents) in enumerate(finished(party.past[-1]).lines(view.seat)):
        line = _line(index, ticket, odds)
        line.has_paid = cents > 0
        if verdict == "cashed out":
            line.outcome = f"Cashed out for {dollars(cents)}"
        else:
            line.outcome = f"Paid {dollars(cents)}" if cents else "Lost"
        view.tickets.append(line)
    view.has_won = standing.net_cents > 0
    view.verdict = _verdict(standing) if view.tickets else "You sat that one out"
    if standing.comeback_cents:
        view.remark = "The comeback horse came in!"
    elif standing.is_broke and not party.is_over:
        view.remark = f"The house gives you {dollars(HELPING_HAND)} for the next race."


def _verdict(standing: Standing) -> str:
    if standing.net_cents == 0:
        return "You broke even"
    amount = dollars(abs(standing.net_cents))
    return f"You won {amount}!" if standing.net_cents > 0 else f"You lost {amount}"


def _add_final_place(view: OwnView, party: PartySave) -> None:
    standing = party.standings[view.seat]
    is_shared = [other.place for other in party.standings].count(standing.place) > 1
    view.purse = dollars(standing.cents)
    view.has_won = standing.place == 1
    titles = [award.title for award in awards(party.past) if view.seat in award.seats]
    view.remark = f"Your {plural('award', len(titles))}: {', '.join(titles)}" if titles else ""
    if is_shared:
        view.verdict = f"You share {PLACES[standing.place - 1]} place"
    else:
        view.verdict = "You win the party!" if view.has_won else f"You came {PLACES[standing.place - 1]}"


def _line(index: int, ticket: Ticket, odds: OddsFormat) -> TicketLine:
    offer = ticket.offer
    return TicketLine(
        index=index,
        kind=offer.kind,
        lanes=offer.selection,
        stake=dollars(ticket.stake_cents),
        terms=f"{spoken(offer.kind)} at {written(offer.price, odds)}",
        outcome=f"Pays {dollars(ticket.pays_cents)}",
    )


def _chip(cents: int) -> Chip:
    design = (len(chips.denominations(cents)) - 1) % len(CHIP_COLOURS)
    return Chip(cents, brief(cents // DOLLAR), CHIP_COLOURS[design])
