"""A hosted night on paper: its race card as HTML, and its results as CSV. Names stay text in both."""

import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from html import escape

from racegame.cardfile.card import CardRace
from racegame.modes.host.pool import Account
from racegame.modes.host.running_order import is_unnamed
from racegame.modes.host.terms import Terms
from racegame.sim.horse_race import LANES

_STYLE = """
body { font: 11pt Georgia, serif; color: #14262e; max-width: 48em; margin: 2em auto; padding: 0 1em }
h1, header p { text-align: center; margin: .3em 0 }
h1 { font-size: 28pt }
main { display: grid; grid-template-columns: 1fr 1fr; gap: 1.4em; margin-top: 1.6em }
section { border: 2px solid; border-radius: 6px; padding: .7em 1em; break-inside: avoid }
h1, h2, p, td { overflow-wrap: anywhere }
h2 { font-size: 14pt; margin: 0 }
section p { margin: .15em 0; font-style: italic }
small { font: bold 8pt sans-serif; letter-spacing: .15em }
table { width: 100%; border-collapse: collapse; margin-top: .4em }
th, td { border-top: 1px solid #bbb; padding: .3em .2em; text-align: left }
th { width: 1.4em; font: bold 13pt sans-serif }
td + td { text-align: right; font-style: italic }
@media print { body { margin: 0 auto } }
"""
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_UNITS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|am|pm"
_NOT_TEXT = re.compile(
    rf"[=+\-@#'\uff1d\uff0b\uff0d\uff20]|(true|false)$|(?=.*\d)(\W|\d|e|({_UNITS})[a-z]{{0,6}}\b)+$",
    re.IGNORECASE,
)
# Where lists are separated by semicolons, what follows one is read as a cell of its own.
_AFTER_SEMICOLON = re.compile(r"(?<=;)(?=[\s\"]*[=+\-@])")


def card_html(terms: Terms, races: Sequence[CardRace]) -> bytes:
    """Return the race card as a page to print."""
    tickets = (
        f"Tickets are {terms.money(terms.ticket_cents)} each, and {terms.cause_percent}% of sales goes to "
        f"the cause. Every horse has the same chance: 1 in {len(LANES)}."
    )
    sections = "".join(_race_html(number, race) for number, race in enumerate(races, 1))
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{escape(terms.title)}</title>\n'
        f"<style>{_STYLE}</style></head>\n"
        f"<body><header><h1>{_name_html(terms.title)}</h1><p>{escape(tickets)}</p></header>\n"
        f"<main>\n{sections}</main></body></html>\n"
    ).encode()


def _race_html(number: int, race: CardRace) -> str:
    label = "" if is_unnamed(race, number) else f"<small>RACE {number}</small>"
    sponsor = f"<p>Sponsored by {_name_html(race.sponsor)}</p>" if race.sponsor else ""
    rows = "".join(
        f"<tr><th>{lane}</th><td>{_name_html(horse.name)}</td><td>{_name_html(horse.owner)}</td></tr>\n"
        for lane, horse in zip(LANES, race.horses, strict=True)
    )
    return f"<section>{label}<h2>{_name_html(race.name)}</h2>{sponsor}<table>\n{rows}</table></section>\n"


def _name_html(name: str) -> str:
    """Escape a name, and isolate it so that right-to-left writing does not reorder the words around it."""
    return f"<bdi>{escape(name)}</bdi>"


def results_csv(accounts: Sequence[Account]) -> bytes:
    """Return a row for each race and one of totals.

    The file begins with a byte-order mark, without which Excel garbles accents.
    """
    rows = [_row(number, account) for number, account in enumerate(accounts, 1)]
    rows.append({"Race": "Total", "Carried out": _amount(accounts[-1].carried_out_cents), **_sums(accounts)})
    file = io.StringIO()
    writer = csv.DictWriter(file, fieldnames=rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue().encode("utf-8-sig")


def _row(number: int, account: Account) -> dict[str, object]:
    race = account.race
    winner = race.card.horses[account.winner - 1]
    return {
        "Race": number,
        "Name": _as_text(race.card.name),
        "Sponsor": _as_text(race.card.sponsor),
        "Winning number": account.winner,
        "Winner": _as_text(winner.name),
        "Owner": _as_text(winner.owner),
        **{f"Tickets on {lane}": tickets for lane, tickets in zip(LANES, account.sold, strict=True)},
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
