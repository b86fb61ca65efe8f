"""What a settled round did to one purse."""

from dataclasses import dataclass
from typing import NamedTuple

from racegame.betting.boxes import TicketGroup, grouped
from racegame.betting.tickets import Offer
from racegame.rounds.round import SettledTicket

# A box ended as the first of these that any of its lines did.
VERDICTS_BEST_FIRST = ("won", "cashed out", "push", "lost")


class SettledGroup(NamedTuple):
    """How a single bet ended, or a whole box."""

    group: TicketGroup
    verdict: str
    return_cents: int
    winning_line: Offer | None  # if it is a box, and one of its lines won


@dataclass(frozen=True)
class Receipt:
    """How each of one player's tickets ended, with the purse afterwards and the round's code."""

    lines: tuple[SettledTicket, ...]
    after_cents: int
    code: str

    def groups(self) -> list[SettledGroup]:
        """Return the lines as the player sees them, with each box as one."""
        settled = []
        for group in grouped({index: line.ticket for index, line in enumerate(self.lines)}):
            lines = [self.lines[index] for index in group.lines]
            verdict = min((line.verdict for line in lines), key=VERDICTS_BEST_FIRST.index)
            return_cents = sum(line.return_cents for line in lines)
            won = (line.ticket.offer for line in lines if group.is_box and line.verdict == "won")
            settled.append(SettledGroup(group, verdict, return_cents, winning_line=next(won, None)))
        return settled

    @property
    def staked_cents(self) -> int:
        return sum(line.ticket.stake_cents for line in self.lines)

    @property
    def returned_cents(self) -> int:
        return sum(line.return_cents for line in self.lines)

    @property
    def paid_at_finish_cents(self) -> int:
        """What is paid when the round ends. A ticket that was cashed out was paid earlier."""
        return sum(line.return_cents for line in self.lines if line.verdict != "cashed out")

    @property
    def net_cents(self) -> int:
        return self.returned_cents - self.staked_cents

    @property
    def before_cents(self) -> int:
        return self.after_cents - self.net_cents

    @property
    def acclaim(self) -> int:
        """How big a win it is, from 0 (none) to 3, by how much it grew the purse."""
        if self.net_cents <= 0:
            return 0
        if self.net_cents > self.before_cents:  # it more than doubled
            return 3
        if 4 * self.net_cents >= self.before_cents:  # it grew by a quarter or more
            return 2
        return 1
