"""The statement's table of races, in which every row adds up across and every column adds up down."""

from typing import NamedTuple

from racegame.modes.host.books import Books
from racegame.modes.host.pool import Account


class Sums(NamedTuple):
    """The cents of one row. Sales and fees, less payouts and prizes, plus what is carried, is raised."""

    sales: int
    fees: int
    paid: int
    prize: int
    carried: int  # what came from the last race's pool, less what went into the next one's
    raised: int


class Row(NamedTuple):
    """One race that has been run, or the races that have not, or the total."""

    label: str
    sums: Sums
    account: Account | None = None


def race_rows(books: Books) -> list[Row]:
    """Return a row for each race with a result, one for any money from the rest, and last the total."""
    rows = [Row(str(account.number), _sums_of(account), account) for account in books.accounts]
    if books.unrun_fees_cents:
        rows.append(Row("Not run", _sums_of_unrun_races(books)))
    totals = (sum(row.sums[column] for row in rows) for column in range(len(Sums._fields)))
    return [*rows, Row("Total", Sums(*totals))]


def _sums_of(account: Account) -> Sums:
    return Sums(
        sales=account.sales_cents,
        fees=account.fees.cents,
        paid=account.paid_cents,
        prize=account.prize_cents,
        carried=account.pool.carried_in_cents - account.carried_out_cents,
        raised=account.raised_cents,
    )


def _sums_of_unrun_races(books: Books) -> Sums:
    fees = books.unrun_fees_cents
    prize = books.promised_cents
    return Sums(sales=0, fees=fees, paid=0, prize=prize, carried=0, raised=fees - prize)
