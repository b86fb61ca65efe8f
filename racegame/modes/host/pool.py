"""The money of a hosted night: each race's pool and payout, and what is left for the cause."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from racegame.modes.host.held_race import HeldRace
from racegame.modes.host.terms import Terms
from racegame.rounds.round import Round
from racegame.sim.horse_race import HorseRace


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
        share = self.cents // tickets
        in_whole_coins = share - share % self.terms.coin_cents
        return max(self.terms.ticket_cents, in_whole_coins)


class Account(NamedTuple):
    """The money of one race that has been run.

    Sales, fees and what was carried in add up to what was paid, carried out and raised.
    """

    race: HeldRace
    order: tuple[int, ...]  # the lanes, as they finished
    code: str
    pool: Pool  # as it was announced
    is_last: bool

    @property
    def winner(self) -> int:
        return self.order[0]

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
    def fees_cents(self) -> int:
        """What the race's sponsor and the horses' owners paid."""
        card = self.race.card
        terms = self.pool.terms
        from_sponsor = terms.sponsor_fee_cents if card.sponsor else 0
        from_owners = sum(terms.owner_fee_cents for horse in card.horses if horse.owner)
        return from_sponsor + from_owners

    @property
    def paid_cents(self) -> int:
        """What all the winning tickets get together."""
        return self.payout_cents * self.winning_tickets

    @property
    def prize_cents(self) -> int:
        """What the winner's owner gets, if it has one."""
        horse = self.race.card.horses[self.winner - 1]
        return self.pool.terms.owner_prize_cents if horse.owner else 0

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
        came_in = self.sales_cents + self.fees_cents + self.pool.carried_in_cents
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
        order, code = _order_and_code(race.seed)
        pool = Pool(terms, race.sold, carried_cents)
        account = Account(race, order, code, pool, is_last=number == terms.races)
        found.append(account)
        carried_cents = account.carried_out_cents
    return found


_AMOUNTS: dict[str, Callable[[Account], int]] = {
    "sales": lambda account: account.sales_cents,
    "fees": lambda account: account.fees_cents,
    "paid": lambda account: account.paid_cents,
    "prize": lambda account: account.prize_cents,
    "raised": lambda account: account.raised_cents,
    "correction": lambda account: account.correction_cents,
}


def total(accounts: Sequence[Account], what: str) -> int:
    """Return the cents of "sales", "fees", "paid", "prize", "raised" or "correction" over those races."""
    return sum(map(_AMOUNTS[what], accounts))


@lru_cache(64)
def _order_and_code(seed: int) -> tuple[tuple[int, ...], str]:
    race = Round(HorseRace(), seed)
    return tuple(map(int, race.finish())), race.code
