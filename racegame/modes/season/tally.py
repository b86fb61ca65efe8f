"""What a run of finished seasons adds up to, which is all that the balance is judged by."""

from collections import Counter
from dataclasses import dataclass, field

from racegame.modes.season import terms
from racegame.modes.season.view import SeasonView
from racegame.sim.tack import Piece

LATE_DAYS = (7, 8, 9)
BEST_CLASS = "group"


@dataclass(frozen=True)
class Tally:
    """Sums over some seasons. Those from `offered` on are kept for rules 2 alone."""

    results: Counter[str] = field(default_factory=Counter)
    days: int = 0
    faces: int = 0
    bets_cents: int = 0  # returns less stakes, on the horses before the Cup
    offered: Counter[Piece] = field(default_factory=Counter)
    bought: Counter[Piece] = field(default_factory=Counter)
    worn_by_winners: Counter[Piece] = field(default_factory=Counter)  # in the Cup
    by_twist: Counter[tuple[str, str]] = field(default_factory=Counter)  # of each twist and result
    by_trainer: Counter[tuple[str, str]] = field(default_factory=Counter)
    late_days: int = 0  # that were reached
    late_chances: float = 0  # to win in the best class on those days, on the steady order

    @property
    def seasons(self) -> int:
        return self.results.total()

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: own + vars(other)[name] for name, own in vars(self).items()})

    @staticmethod
    def of(view: SeasonView) -> "Tally":
        """Return the tally of one season that is over."""
        tally = Tally(
            results=Counter([str(view.result)]),
            days=view.day,
            faces=sum(len(day.bought) for day in view.days),
            bets_cents=sum(day.return_cents - day.stake_cents for day in view.days[: terms.CUP_DAY - 1]),
        )
        return tally + _ridden_tally(view) if view.is_ridden else tally


def _ridden_tally(view: SeasonView) -> Tally:
    mornings = [view.leaving_the_forge(day) for day in range(1, view.day + 1)]
    late_chances = [
        race.betting_chances().win
        for morning in mornings
        if morning.day in LATE_DAYS
        for race in morning.races
        if race.grade == BEST_CLASS
    ]
    return Tally(
        offered=Counter(offer.piece for morning in mornings for offer in morning.tack_offers),
        bought=Counter(purchase.piece for day in view.days for purchase in day.tack_bought),
        worn_by_winners=Counter(view.horse.tack if view.result == "won" else ()),
        by_twist=Counter([(view.twist, str(view.result))]),
        by_trainer=Counter([(view.trainer, str(view.result))]),
        late_days=len(late_chances),
        late_chances=sum(late_chances),
    )
