"""What a settled round did to one purse."""

from dataclasses import dataclass

from racegame.rounds.round import SettledTicket


@dataclass(frozen=True)
class Receipt:
    """How each of one player's tickets ended, with the purse afterwards and the round's code."""

    lines: tuple[SettledTicket, ...]
    after_cents: int
    code: str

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
