"""A hosted night on paper: its race card as HTML, and its results as CSV. Names stay text in both."""

import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from html import escape

from racegame.cardfile.card import CardRace
from racegame.modes.host.pool import Account, total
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
_SUMS = {
    "Ticket sales": "sales",
    "Fees": "fees",
    "Paid on tickets": "paid",
    "Owner's prize": "prize",
    "Raised": "raised",
    "Of which from a corrected count": "correction",
}
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_UNITS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|am|pm"
_NOT_TEXT = re.compile(
    rf"[=+\-@#'\uff1d\uff0b\uff0d\uff20]|(true|false)$|(?=.*\d)(\W|\d|e|({_UNITS})[a-z]{{0,6}}\b)+$",
    re.IGNORECASE,
)
# Where lists are separated by semicolons, what follows one is read as a cell of its own.
_AFTER_SEMICOLON = re.compile(r"(?<=;)(?=[\s\"]*[=+\-@])")


def card_html(terms: Terms, races: Sequence[CardRace]) -> bytes:
    def text(words: str) -> str:
        return f"<bdi>{escape(words)}</bdi>"

    def section(number: int, race: CardRace) -> str:
        sponsor = f"<p>Sponsored by {text(race.sponsor)}</p>" if race.sponsor else ""
        rows = "".join(
            f"<tr><th>{lane}</th><td>{text(horse.name)}</td><td>{text(horse.owner)}</td></tr>\n"
            for lane, horse in zip(LANES, race.horses, strict=True)
        )
        label = f"<small>RACE {number}</small>" * (race.name != f"Race {number}")
        heading = f"{label}<h2>{text(race.name)}</h2>{sponsor}"
        return f"<section>{heading}<table>\n{rows}</table></section>\n"

    tickets = (
        f"Tickets are {terms.money(terms.ticket_cents)} each, and {terms.cause_percent}% of sales goes to "
        f"the cause. Every horse has the same chance: 1 in {len(LANES)}."
    )
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{escape(terms.title)}</title>\n'
        f"<style>{_STYLE}</style></head>\n"
        f"<body><header><h1>{text(terms.title)}</h1><p>{escape(tickets)}</p></header>\n"
        f"<main>\n{''.join(section(*race) for race in enumerate(races, 1))}</main></body></html>\n"
    ).encode()


def results_csv(accounts: Sequence[Account]) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    rows = [_row(number, account) for number, account in enumerate(accounts, 1)]
    rows.append(
        {"Race": "Total", "Carried out": _amount(accounts[-1].carried_out_cents)}
        | {heading: _amount(total(accounts, what)) for heading, what in _SUMS.items()}
    )
    file = io.StringIO()
    writer = csv.DictWriter(file, rows[0])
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
        **{heading: _amount(total([account], what)) for heading, what in _SUMS.items()},
        "Counts before the correction": " | ".join(map(str, race.sold)) if race.corrected else "",
        "Round code": account.code,
    }


def _amount(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def _as_text(words: str) -> str:
    return "'" * bool(_NOT_TEXT.match(words)) + _AFTER_SEMICOLON.sub("'", words)
