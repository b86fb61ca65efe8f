"""Takes a seat out of a party that is under way, as if it had never been there."""

from collections.abc import Sequence

from racegame.betting.tickets import Ticket
from racegame.errors import refuse
from racegame.modes.party import line_up
from racegame.modes.party.save import PartySave
from racegame.modes.party.standings import finished
from racegame.rounds.round import Bet, Command, SavedRound
from racegame.structs import replace


def why_not_remove(party: PartySave) -> str | None:
    if party.step == "racing" or party.is_over:
        return "A seat can be taken away between races. Mouse or Computer takes it from its phone now."
    return line_up.why_not_remove(party.guests)


def without_seat(party: PartySave, seat: int) -> PartySave:
    """Return the party without a seat or any of its bets. Nobody else's purse changes."""
    refuse(why_not_remove(party))
    return replace(
        party,
        guests=line_up.removed(party.guests, seat),
        past=tuple(_race_without(saved, seat) for saved in party.past),
        placed=_tickets_without(party.placed, seat),
        ready=tuple(_moved_up(other, seat) for other in party.ready if other != seat),
    )


def _race_without(saved: SavedRound, seat: int) -> SavedRound:
    kept_indexes = [index for index, ticket in enumerate(finished(saved).tickets) if ticket.seat != seat]
    commands: list[Command] = []
    for command in saved.commands:
        if isinstance(command, Bet):
            commands += [Bet(command.tick, ticket) for ticket in _tickets_without([command.ticket], seat)]
        elif command.index in kept_indexes:
            commands.append(replace(command, index=kept_indexes.index(command.index)))
    return replace(saved, tickets=_tickets_without(saved.tickets, seat), commands=tuple(commands))


def _tickets_without(tickets: Sequence[Ticket], seat: int) -> tuple[Ticket, ...]:
    kept = (ticket for ticket in tickets if ticket.seat != seat)
    return tuple(replace(ticket, seat=_moved_up(ticket.seat, seat)) for ticket in kept)


def _moved_up(seat: int, removed: int) -> int:
    return seat - 1 if seat > removed else seat
