"""The story of one purse, from its first $100."""

from msgspec import Struct

from racegame.betting.money import NEW_PURSE
from racegame.errors import BadInput
from racegame.rounds.receipt import Receipt
from racegame.rounds.round import Cents, Count
from racegame.structs import replace


class Tally(Struct, frozen=True):
    """How the present purse has done. It starts again with each new purse."""

    rounds: Count = 0
    wins: Count = 0
    best_win_cents: Cents = 0
    peak_cents: Cents = NEW_PURSE

    def __post_init__(self) -> None:
        if self.wins > self.rounds:
            raise BadInput("the tally's wins and rounds do not agree")

    def after(self, receipt: Receipt) -> "Tally":
        """Return the tally with a settled round added."""
        return Tally(
            rounds=self.rounds + 1,
            wins=self.wins + 1 if receipt.net_cents > 0 else self.wins,
            best_win_cents=max(self.best_win_cents, receipt.net_cents),
            peak_cents=self.peak_cents,
        )

    def holding(self, purse_cents: int) -> "Tally":
        """Return the tally with its peak raised to that purse, if that is higher."""
        return replace(self, peak_cents=max(self.peak_cents, purse_cents))
