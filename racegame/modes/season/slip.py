"""The slip for a season's one bet, which has a limit as well as a purse."""

from racegame.betting import chips
from racegame.betting.money import dollars, parse_stake
from racegame.betting.slip import Board, Slip
from racegame.errors import refuse


def why_not_over(cents: int, limit_cents: int) -> str | None:
    """Return the reason to refuse a stake that is over the race's limit, or None if it is within it."""
    return _limit_in_words(limit_cents) if cents > limit_cents else None


def _limit_in_words(limit_cents: int) -> str:
    return f"The bookmaker takes {dollars(limit_cents)} at most on this race."


class LimitedSlip(Slip):
    """A slip whose stake cannot go over the bookmaker's limit for the race."""

    def __init__(self, board: Board, purse_cents: int, limit_cents: int) -> None:
        super().__init__(board, purse_cents)
        self.limit_cents = limit_cents

    def usable_chip(self, chosen_cents: int) -> int:
        room = min(self.spare_cents, self.limit_cents - self.total_cents)
        return chips.usable(chips.tray(self.purse_cents), chosen_cents, room)

    def why_not_chip(self, chip_cents: int) -> str | None:
        if reason := why_not_over(self.total_cents + chip_cents, self.limit_cents):
            return reason
        return super().why_not_chip(chip_cents)

    def type_stake(self, text: str) -> None:
        self.set_stake(parse_stake(text, self.purse_cents))

    def set_stake(self, cents: int) -> None:
        refuse(why_not_over(cents, self.limit_cents))
        super().set_stake(cents)

    def why_not_all_in(self) -> str | None:
        if self.limit_cents in (self.total_cents, self.held_cents):
            return _limit_in_words(self.limit_cents)
        return super().why_not_all_in()

    def why_not_repeat(self) -> str | None:
        return "A season's bets are not repeated: every race is different."

    def _most_on_target(self) -> int:
        return min(self.limit_cents, super()._most_on_target())
