"""How the careful bot values a race's prizes, its bets and its whisper."""

from typing import NamedTuple

from racegame.betting.money import DOLLAR, MIN_STAKE
from racegame.betting.tickets import Offer, Ticket
from racegame.modes.season import terms
from racegame.modes.season.bots.simple import days_left
from racegame.modes.season.races import Chances, SeasonRaceCard
from racegame.modes.season.view import SeasonView

PROSPECTS = 10 * DOLLAR  # what each day to come adds to the wealth that a stake is weighed against
RIDING_EDGE = 1.18  # times its odds on the steady order, for choosing afresh at each call


class ValuedBet(NamedTuple):
    """A ticket, or no bet at all, with the sure sum that it is as good as."""

    worth_cents: float
    ticket: Ticket | None


NO_BET = ValuedBet(worth_cents=0, ticket=None)


class Punter(NamedTuple):
    """A judge of one day's races. If it rides, it counts on giving good orders."""

    view: SeasonView
    rides: bool

    def own_chances(self, race: SeasonRaceCard) -> Chances:
        if not self.rides:
            return race.chances()
        return Chances(*map(_with_riding_edge, race.betting_chances()))

    def prize_cents(self, race: SeasonRaceCard) -> int:
        """Return what a race's prizes bring on average."""
        return round(self.own_chances(race).prize_cents(race.prizes_cents))

    def best_bet(self, race: SeasonRaceCard, purse_cents: int) -> ValuedBet:
        """Return the best bet on its own horse or the whispered one, where it knows more than the book."""
        bets = [NO_BET, self._best_on(race, race.own.lane, purse_cents)]
        if race.tip:
            on_the_tip = self._best_on(race, race.tip, purse_cents)
            bets.append(ValuedBet(on_the_tip.worth_cents - self._cost_of_sitting(race), on_the_tip.ticket))
        return max(bets, key=lambda bet: bet.worth_cents)

    def whisper_gain(self, race: SeasonRaceCard, purse_cents: int) -> float:
        """Return the cents that a duel for the whisper is worth, after its fee.

        The duel is an even chance. The rival with the middling die stands for all five.
        """
        rivals = sorted(
            (runner for runner in race.runners if not runner.is_own), key=lambda runner: runner.die
        )
        middling = rivals[len(rivals) // 2]
        with_tip = self.best_bet(race.with_tip(middling.lane), purse_cents - terms.WHISPER_FEE)
        without_tip = self.best_bet(race, purse_cents)
        return (with_tip.worth_cents - without_tip.worth_cents) / 2 - terms.WHISPER_FEE

    def _best_on(self, race: SeasonRaceCard, lane: int, purse_cents: int) -> ValuedBet:
        best = NO_BET
        most_cents = min(race.limit_cents, purse_cents - self.view.keep_cents)
        if most_cents < MIN_STAKE:
            return best
        wealth = purse_cents + PROSPECTS * days_left(self.view)
        chances = self.own_chances(race) if lane == race.own.lane else race.chances(lane)
        for kind, chance, believed in zip(terms.BETS, chances, race.book_chances(lane), strict=True):
            offer = race.offer(kind, lane) if chance > believed else None
            if offer is None:
                continue
            bet = _kelly_bet(offer, chance, wealth, most_cents)
            if bet.worth_cents > best.worth_cents:
                best = bet
        return best

    def _cost_of_sitting(self, race: SeasonRaceCard) -> int:
        """Return the prize money that is given up by backing a rival, since the jockey must then Sit."""
        return self.prize_cents(race) - round(race.chances().prize_cents(race.prizes_cents))


def _with_riding_edge(chance: float) -> float:
    return chance * RIDING_EDGE / (chance * RIDING_EDGE + 1 - chance)


def _kelly_bet(offer: Offer, chance: float, wealth: int, most_cents: int) -> ValuedBet:
    """Stake whole dollars by Kelly's rule, which makes wealth grow fastest in the long run."""
    odds = offer.price.wins / offer.price.per
    share_of_wealth = chance - (1 - chance) / odds
    stake = min(most_cents, int(wealth * share_of_wealth)) // DOLLAR * DOLLAR
    if not MIN_STAKE <= stake < wealth:
        return NO_BET
    sure_wealth = (wealth + stake * odds) ** chance * (wealth - stake) ** (1 - chance)
    return ValuedBet(sure_wealth - wealth, Ticket(offer, stake))
