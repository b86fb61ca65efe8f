"""A second set of books for one purse, which shares no arithmetic with the game's."""

from fractions import Fraction
from math import floor

from racegame.odds.horse_race import podiums
from racegame.rounds.round import Round

SMALLEST_STAKE, NEW_PURSE, CASH_OUT_SHARE = 100, 10_000, Fraction(98, 100)
PLACES = {"win": 1, "duel": 1, "place": 2, "show": 3, "exacta": 2, "quinella": 2, "trifecta": 3}


def wins(offer, outcome):
    first = tuple(outcome[: PLACES[offer.kind]])
    if offer.kind in ("exacta", "trifecta"):
        return first == offer.selection
    return all(pick in first for pick in offer.selection)


def prize(ticket):
    price = ticket.offer.price
    return ticket.stake_cents + floor(ticket.stake_cents * Fraction(price.wins, price.per))


class Books:
    """Call `follow` after anything that could open or settle a round, and then `check`."""

    def __init__(self, cents, seat=0):
        self.rounds_settled = self.cash_outs = 0
        self._before_round, self._seat, self._round = cents, seat, None

    @property
    def cents(self):
        if self._round is None:
            return self._before_round
        cashed, tickets = self._round.cashed_out, self._tickets()
        return self._before_round + sum(cashed.get(n, 0) - t.stake_cents for n, t in tickets.items())

    def follow(self, open_round):
        if open_round is not self._round:
            if self._round:
                self._settle()
            self._round = open_round

    def reopen(self, open_round):
        """The game has started again. It may have settled the open round, but cannot have changed it."""
        if open_round is None:
            self.follow(None)
            return
        assert self._round, "a round that was settled is open again"
        was, now = (
            (s.setup, s.seed, s.tickets, s.commands) for s in map(Round.saved, (self._round, open_round))
        )
        assert was == now, f"the open round was {was}, and is now {now}"
        self._round = open_round

    def allow_new_purse(self, cents):
        if self._round is None and self.cents < SMALLEST_STAKE and cents == NEW_PURSE:
            self._before_round = NEW_PURSE

    def check(self, cents, where):
        assert cents == self.cents >= 0, (
            f"the purse {where} has {cents} cents, and the books say {self.cents}"
        )

    def _tickets(self):
        return {n: ticket for n, ticket in enumerate(self._round.tickets) if ticket.seat == self._seat}

    def _settle(self):
        saved, tickets, cents = self._round.saved(), self._tickets(), self.cents
        again = Round(saved.setup, saved.seed)
        outcome = again.finish()
        for command in saved.commands:
            if (index := getattr(command, "index", None)) in tickets:
                self._check_cash_out(tickets.pop(index), command, again)
        for ticket in tickets.values():
            if wins(ticket.offer, outcome):
                cents += prize(ticket)
            elif outcome == ("push",):
                cents += ticket.stake_cents
        self._before_round = cents
        self.rounds_settled += 1

    def _check_cash_out(self, ticket, command, race):
        """Chances are floats, so the order in which they are added up may show in the twelfth figure."""
        orders = podiums(race.rules, race.states[command.tick])
        chance = sum(Fraction(share) for podium, share in orders.items() if wins(ticket.offer, podium))
        worth = prize(ticket) * chance * CASH_OUT_SHARE
        slack = worth / 10**12
        assert floor(worth - slack) <= command.cents <= worth + slack, f"{command} is worth {floor(worth)}"
        self.cash_outs += 1
