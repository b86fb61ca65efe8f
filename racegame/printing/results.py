"""The results as CSV, for other programs to read. Names stay text if a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal

from racegame.errors import refuse
from racegame.modes.host.pool import Account
from racegame.printing.night import Night

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_UNITS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|am|pm"
_NOT_TEXT = re.compile(
    rf"[=+\-@#'\uff1d\uff0b\uff0d\uff20]|(true|false)$|(?=.*\d)(\W|\d|e|({_UNITS})[a-z]{{0,6}}\b)+$",
    re.IGNORECASE,
)
# Where lists are separated by semicolons, what follows one is read as a cell of its own.
_AFTER_SEMICOLON = re.compile(r"(?<=;)(?=[\s\"]*[=+\-@])")


def why_no_results(night: Night) -> str | None:
    return None if night.books.accounts else "No race has a result yet."


def results_csv(night: Night) -> bytes:
    """Return a row for each race and one of totals.

    The file begins with a byte-order mark, without which Excel garbles accents.
    Raises NotAllowed before the first result.
    """
    refuse(why_no_results(night))
    accounts = night.books.accounts
    rows = [_row(account) for account in accounts]
    rows.append({"Race": "Total", "Carried out": _amount(accounts[-1].carried_out_cents), **_sums(accounts)})
    file = io.StringIO()
    writer = csv.DictWriter(file, fieldnames=rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue().encode("utf-8-sig")


def _row(account: Account) -> dict[str, object]:
    race = account.race
    winner = account.winning_horse
    return {
        "Race": account.number,
        "Name": _as_text(race.card.name),
        "Sponsor": _as_text(race.card.sponsor),
        "Winning number": account.winner,
        "Winner": _as_text(winner.name),
        "Owner": _as_text(winner.owner),
        **{f"Tickets on {lane}": tickets for lane, tickets in enumerate(account.sold, 1)},
        "Carried in": _amount(account.pool.carried_in_cents),
        "Pool announced": _amount(account.pool.cents),
        "Payout per ticket": _amount(account.payout_cents),
        "Carried out": _amount(account.carried_out_cents),
        **_sums([account]),
        "Counts before the correction": " | ".join(map(str, race.sold)) if race.corrected else "",
        "Round code": account.code,
    }


def _sums(accounts: Sequence[Account]) -> dict[str, Decimal]:
    """Return the columns that can be added up over races, by their headings."""
    cents = {
        "Ticket sales": sum(account.sales_cents for account in accounts),
        "Fees": sum(account.fees.cents for account in accounts),
        "Paid on tickets": sum(account.paid_cents for account in accounts),
        "Owner's prize": sum(account.prize_cents for account in accounts),
        "Raised": sum(account.raised_cents for account in accounts),
        "Of which from a corrected count": sum(account.correction_cents for account in accounts),
    }
    return {heading: _amount(each) for heading, each in cents.items()}


def _amount(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def _as_text(words: str) -> str:
    """Put an apostrophe before anything that a spreadsheet would not read as text."""
    guarded = _AFTER_SEMICOLON.sub("'", words)
    return f"'{guarded}" if _NOT_TEXT.match(words) else guarded
