"""The money of a hosted night: each race's pool and payout, and what is left for the cause."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from racegame.modes.host.held_race import HeldRace
from racegame.modes.host.terms import Terms
from racegame.rounds.round import Round
from racegame.sim.horse_race import HorseRace


class Pool(NamedTuple):
    terms: Terms
    sold: Sequence[int]  # tickets, by lane
    carried_in_cents: int

    @property
    def sales_cents(self) -> int:
        return sum(self.sold) * self.terms.ticket_cents

    @property
    def cents(self) -> int:
        """An odd cent goes to the cause."""
        return self.sales_cents * (100 - self.terms.cause_percent) // 100 + self.carried_in_cents

    def payout_cents(self, lane: int) -> int | None:
        """For each ticket, should that horse win. None if there is no ticket on it."""
        tickets, coin = self.sold[lane - 1], self.terms.coin_cents
        return max(self.terms.ticket_cents, self.cents // tickets // coin * coin) if tickets else None


class Account(NamedTuple):
    """One race. Sales, fees and what was carried in equal what was paid, carried out and raised."""

    race: HeldRace
    order: tuple[int, ...]
    code: str
    pool: Pool  # as it was announced
    is_last: bool

    @property
    def winner(self) -> int:
        return self.order[0]

    @property
    def sold(self) -> Sequence[int]:
        return self.race.corrected or self.race.sold

    @property
    def winning_tickets(self) -> int:
        return self.sold[self.winner - 1]

    @property
    def payout_cents(self) -> int:
        """As announced. Tickets that come to light after the pool has gone get their price back."""
        return self.pool.payout_cents(self.winner) or self.pool.terms.ticket_cents * bool(
            self.winning_tickets
        )

    @property
    def sales_cents(self) -> int:
        return sum(self.sold) * self.pool.terms.ticket_cents

    @property
    def fees_cents(self) -> int:
        card, terms = self.race.card, self.pool.terms
        owners = sum(bool(horse.owner) for horse in card.horses)
        return terms.sponsor_fee_cents * bool(card.sponsor) + terms.owner_fee_cents * owners

    @property
    def paid_cents(self) -> int:
        return self.payout_cents * self.winning_tickets

    @property
    def prize_cents(self) -> int:
        return self.pool.terms.owner_prize_cents * bool(self.race.card.horses[self.winner - 1].owner)

    @property
    def unwon_cents(self) -> int:
        return 0 if self.pool.payout_cents(self.winner) else self.pool.cents

    @property
    def carried_out_cents(self) -> int:
        return 0 if self.is_last else self.unwon_cents

    @property
    def raised_cents(self) -> int:
        came_in = self.sales_cents + self.fees_cents + self.pool.carried_in_cents
        return came_in - self.paid_cents - self.prize_cents - self.carried_out_cents

    @property
    def correction_cents(self) -> int:
        """What a corrected count added to `raised_cents`."""
        announced = (self.pool.payout_cents(self.winner) or 0) * self.race.sold[self.winner - 1]
        return self.sales_cents - self.pool.sales_cents - (self.paid_cents - announced)


def accounts(terms: Terms, races: Sequence[HeldRace]) -> list[Account]:
    found: list[Account] = []
    for number, race in enumerate(races, 1):
        pool = Pool(terms, race.sold, found[-1].carried_out_cents if found else 0)
        found.append(Account(race, *_result(race.seed), pool, number == terms.races))
    return found


def total(accounts: Sequence[Account], what: str) -> int:
    return sum(getattr(account, f"{what}_cents") for account in accounts)


@lru_cache(64)
def _result(seed: int) -> tuple[tuple[int, ...], str]:
    race = Round(HorseRace(), seed)
    return tuple(map(int, race.finish())), race.code
