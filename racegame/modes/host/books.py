"""The books of a whole night: what came in, what went out, and what is left for the cause."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from racegame.modes.host.fees import Fees
from racegame.modes.host.pool import Account, accounts
from racegame.modes.host.save import HostSave
from racegame.modes.host.terms import Terms


class Entry(NamedTuple):
    """One line of the statement."""

    label: str
    cents: int


@dataclass(frozen=True)
class Books:
    """The night's money at one moment. Every screen and document takes its figures from here.

    What sponsors, owners and jockeys pay is taken beforehand, so it counts from the start. A race's
    tickets count once its result has been given.
    """

    save: HostSave

    @property
    def terms(self) -> Terms:
        return self.save.terms

    @property
    def is_final(self) -> bool:
        """Whether every race has had its result."""
        return len(self.accounts) == self.terms.races

    @cached_property
    def accounts(self) -> tuple[Account, ...]:
        """The accounts of the races whose results have been given."""
        held = self.save.held
        return tuple(accounts(self.terms, held[:-1] if self.save.step == "racing" else held))

    @cached_property
    def fees(self) -> tuple[Fees, ...]:
        """The fees of each race that counts, from race 1. Those after `accounts` have not been run."""
        save = self.save
        if save.keeps_dropped_fees:
            races = self.terms.races + save.races_dropped
        else:
            races = len(self.accounts) if save.counts_fees_late else self.terms.races
        return tuple(Fees(self.terms, save.race(number)) for number in range(1, races + 1))

    @property
    def unrun_fees_cents(self) -> int:
        """What has been paid for races that have not been run."""
        return sum(fees.cents for fees in self.fees[len(self.accounts) :])

    @cached_property
    def beforehand(self) -> tuple[Entry, ...]:
        """Each kind of money that the card brings in before any ticket is sold."""
        return (
            Entry("Sponsors", sum(fees.sponsor_cents for fees in self.fees)),
            Entry("Owners", sum(fees.owners_cents for fees in self.fees)),
            Entry("Jockeys", sum(fees.jockeys_cents for fees in self.fees)),
            Entry("Auction bids", sum(fees.bids_cents for fees in self.fees)),
        )

    @property
    def beforehand_cents(self) -> int:
        return _total(self.beforehand)

    @cached_property
    def income(self) -> tuple[Entry, ...]:
        """Each kind of money that came in. A kind that brought nothing is left out."""
        return _with_money(
            *self.beforehand,
            Entry("Ticket sales", sum(account.sales_cents for account in self.accounts)),
            *(Entry(line.label, line.cents) for line in self.save.other_lines if not line.is_cost),
        )

    @cached_property
    def outgoings(self) -> tuple[Entry, ...]:
        """Each kind of money that went out, or that is set aside for a race to come."""
        auctions = [account for account in self.accounts if account.race.card.is_auction]
        others = [account for account in self.accounts if not account.race.card.is_auction]
        return _with_money(
            Entry("Paid on tickets", sum(account.paid_cents for account in self.accounts)),
            Entry("Owners’ prizes", sum(account.prize_cents for account in others)),
            Entry("Auction prizes", sum(account.prize_cents for account in auctions)),
            *(Entry(line.label, line.cents) for line in self.save.other_lines if line.is_cost),
            Entry("Pool carried to the next race", self.carried_cents),
            Entry("Set aside for an auction’s prize", self.promised_cents),
        )

    @property
    def income_cents(self) -> int:
        return _total(self.income)

    @property
    def outgoings_cents(self) -> int:
        return _total(self.outgoings)

    @property
    def raised_cents(self) -> int:
        return self.income_cents - self.outgoings_cents

    @property
    def carried_cents(self) -> int:
        """A pool that nobody won, which goes into the next race's."""
        return self.accounts[-1].carried_out_cents if self.accounts else 0

    @property
    def promised_cents(self) -> int:
        """The winners' shares of auctions that have been held for races that are still to run."""
        to_come = self.fees[len(self.accounts) : self.terms.races]
        return sum(fees.prize_cents for fees in to_come if fees.race.is_auction)


def _with_money(*entries: Entry) -> tuple[Entry, ...]:
    return tuple(entry for entry in entries if entry.cents)


def _total(entries: Iterable[Entry]) -> int:
    return sum(entry.cents for entry in entries)
