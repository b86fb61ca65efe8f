"""The careful computer player: it buys for the Cup, keeps something in hand, and bets only with an edge."""

from racegame.betting.money import DOLLAR
from racegame.betting.tickets import Ticket
from racegame.modes.season.bots import forging, shopping
from racegame.modes.season.bots.betting import Punter
from racegame.modes.season.bots.outlook import Habits
from racegame.modes.season.bots.simple import FaceChoice, Greedy, TackChoice, affordable_races
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.riding import Call
from racegame.modes.season.view import SeasonView
from racegame.sim.orders import ORDERS, Order

COST_OF_USING_REPRIEVE = 30 * DOLLAR  # what it counts as losing when it first cannot pay the keep
COST_OF_GOING_BROKE = 300 * DOLLAR  # and the second time


class Careful(Greedy):
    """A bot that weighs each purchase by the Gold Cup, and each race, bet and order by its exact chances."""

    def trainer(self, view: SeasonView) -> str:
        if not view.is_ridden:
            return super().trainer(view)
        return shopping.best_trainer(view, self._habits)

    def face(self, view: SeasonView) -> FaceChoice | None:
        if not view.is_ridden:
            return forging.next_face(view)
        choice = shopping.next_purchase(view, self._habits)
        return choice if isinstance(choice, FaceChoice) else None

    def tack(self, view: SeasonView) -> TackChoice | None:
        choice = shopping.next_purchase(view, self._habits)
        return choice if isinstance(choice, TackChoice) else None

    def race(self, view: SeasonView) -> str:
        return max(affordable_races(view), key=lambda race: self._worth(view, race)).grade

    def wants_whisper(self, view: SeasonView, race: SeasonRaceCard) -> bool:
        return self.may_bet and self._punter(view).whisper_gain(race, view.purse_cents) > 0

    def bet(self, view: SeasonView, race: SeasonRaceCard) -> Ticket | None:
        return self._punter(view).best_bet(race, view.purse_cents).ticket

    def order(self, call: Call) -> Order:
        return max(ORDERS, key=call.worths.__getitem__)

    def animal(self, view: SeasonView) -> str | None:
        return max(view.fair, key=lambda bet: bet.chance * (1 + forging.strength(view, bet.prize))).animal

    @property
    def _habits(self) -> Habits:
        return Habits(rides=self.may_order, buys_tack=self.may_buy_tack)

    def _punter(self, view: SeasonView) -> Punter:
        return Punter(view, rides=view.is_ridden and self.may_order)

    def _worth(self, view: SeasonView, race: SeasonRaceCard) -> float:
        """Return the cents that entering a race is worth, with its risks and its bets."""
        punter = self._punter(view)
        purse = view.purse_cents - race.entry_cents
        worth: float = punter.prize_cents(race) - race.entry_cents
        if purse < view.keep_cents:
            chance_of_no_prize = 1 - punter.own_chances(race).show
            cost_of_not_paying = COST_OF_USING_REPRIEVE if view.has_reprieve else COST_OF_GOING_BROKE
            worth -= chance_of_no_prize * cost_of_not_paying
        if self.may_bet:
            worth += punter.best_bet(race, purse).worth_cents
            if self.may_whisper and race.has_whisper:
                worth += max(0, punter.whisper_gain(race, purse))
        return worth
