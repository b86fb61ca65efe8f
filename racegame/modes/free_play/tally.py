"""The story of one purse, from its first $100."""

from msgspec import Struct

from racegame.betting.money import NEW_PURSE
from racegame.errors import BadInput
from racegame.rounds.receipt import Receipt
from racegame.rounds.round import Cents, Count
from racegame.structs import replace


class Tally(Struct, frozen=True):
    rounds: Count = 0
    wins: Count = 0
    best_win_cents: Cents = 0
    peak_cents: Cents = NEW_PURSE

    def __post_init__(self) -> None:
        if self.wins > self.rounds:
            raise BadInput("the tally's wins and rounds do not agree")

    def after(self, receipt: Receipt) -> "Tally":
        best = max(self.best_win_cents, receipt.net_cents)
        return Tally(self.rounds + 1, self.wins + (receipt.net_cents > 0), best, self.peak_cents)

    def holding(self, purse_cents: int) -> "Tally":
        return replace(self, peak_cents=max(self.peak_cents, purse_cents))
