"""The money of one race: its pool, its payout, and what is left for the cause."""

from collections.abc import Sequence
from typing import NamedTuple

from racegame.cardfile.card import CardHorse
from racegame.modes.host.fees import Fees
from racegame.modes.host.held_race import HeldRace, finish_of
from racegame.modes.host.terms import Terms


class Pool(NamedTuple):
    """What one race's winning tickets share: its sales less the cause's part, plus anything carried in."""

    terms: Terms
    sold: Sequence[int]  # tickets, by lane
    carried_in_cents: int

    @property
    def sales_cents(self) -> int:
        return sum(self.sold) * self.terms.ticket_cents

    @property
    def cents(self) -> int:
        """The size of the pool. An odd cent goes to the cause."""
        return self.sales_cents * (100 - self.terms.cause_percent) // 100 + self.carried_in_cents

    def payout_cents(self, lane: int) -> int | None:
        """Return what each ticket on that horse gets if it wins, or None if it has no tickets.

        A share is rounded down to the host's coin, but is never less than the ticket cost.
        """
        tickets = self.sold[lane - 1]
        if tickets == 0:
            return None
        return max(self.terms.ticket_cents, self.terms.in_whole_coins(self.cents // tickets))


class Account(NamedTuple):
    """The money of one race that has been run.

    Sales, fees and what was carried in add up to what was paid, carried out and raised.
    """

    number: int
    race: HeldRace
    pool: Pool  # as it was last declared

    @property
    def order(self) -> tuple[int, ...]:
        """The lanes, as they finished."""
        return finish_of(self.race.rules, self.race.seed).order

    @property
    def code(self) -> str:
        return finish_of(self.race.rules, self.race.seed).code

    @property
    def is_last(self) -> bool:
        return self.number == self.pool.terms.races

    @property
    def winner(self) -> int:
        return self.order[0]

    @property
    def winning_horse(self) -> CardHorse:
        return self.race.card.horses[self.winner - 1]

    @property
    def sold(self) -> Sequence[int]:
        """The tickets on each lane, after any correction of the count."""
        return self.race.corrected or self.race.sold

    @property
    def winning_tickets(self) -> int:
        return self.sold[self.winner - 1]

    @property
    def payout_cents(self) -> int:
        """What each winning ticket gets, which is what was announced.

        If none was announced, tickets that come to light after the pool has gone get their price back.
        """
        announced = self.pool.payout_cents(self.winner)
        if announced is not None:
            return announced
        return self.pool.terms.ticket_cents if self.winning_tickets else 0

    @property
    def sales_cents(self) -> int:
        return sum(self.sold) * self.pool.terms.ticket_cents

    @property
    def fees(self) -> Fees:
        return Fees(self.pool.terms, self.race.card)

    @property
    def paid_cents(self) -> int:
        """What all the winning tickets get together."""
        return self.payout_cents * self.winning_tickets

    @property
    def prize_cents(self) -> int:
        """What the winner's owner gets, if it has one."""
        if self.race.bid_changes:
            return self.race.bid_changes[-1].prize_cents
        return self.fees.prize_cents if self.winning_horse.owner else 0

    @property
    def unwon_cents(self) -> int:
        """The whole pool if no ticket was on the winner at the off, and otherwise nothing."""
        return self.pool.cents if self.pool.payout_cents(self.winner) is None else 0

    @property
    def carried_out_cents(self) -> int:
        """What goes into the next race's pool. After the last race it stays with the cause."""
        return 0 if self.is_last else self.unwon_cents

    @property
    def raised_cents(self) -> int:
        """What is left for the cause."""
        came_in = self.sales_cents + self.fees.cents + self.pool.carried_in_cents
        went_out = self.paid_cents + self.prize_cents + self.carried_out_cents
        return came_in - went_out

    @property
    def correction_cents(self) -> int:
        """What a corrected count added to `raised_cents`."""
        winning_tickets_at_the_off = self.race.sold[self.winner - 1]
        extra_paid = self.payout_cents * (self.winning_tickets - winning_tickets_at_the_off)
        extra_sales = self.sales_cents - self.pool.sales_cents
        return extra_sales - extra_paid


def accounts(terms: Terms, races: Sequence[HeldRace]) -> list[Account]:
    """Return an account for each race, carrying any pool that nobody won into the next."""
    found = []
    carried_cents = 0
    for number, race in enumerate(races, 1):
        account = Account(number, race, Pool(terms, race.sold, carried_cents))
        found.append(account)
        carried_cents = account.carried_out_cents
    return found
