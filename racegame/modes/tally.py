"""The story of one purse, from its first $100."""

from msgspec import Struct

from racegame.betting.money import NEW_PURSE
from racegame.modes.receipt import Receipt
from racegame.modes.round import Count


class Tally(Struct, frozen=True):
    rounds: Count = 0
    wins: Count = 0
    best_win_cents: Count = 0
    peak_cents: Count = NEW_PURSE

    def after(self, receipt: Receipt) -> "Tally":
        return Tally(
            self.rounds + 1,
            self.wins + (receipt.net_cents > 0),
            max(self.best_win_cents, receipt.net_cents),
            max(self.peak_cents, receipt.after_cents),
        )
