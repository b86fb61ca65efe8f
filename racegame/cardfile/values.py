"""Reads one cell as a name, an amount, a horse's number or a yes.

A cell that will not do is noted as a problem, and something stands in for it so that reading can go on.
"""

import re

from racegame.betting.amounts import read_cents
from racegame.cardfile.card import MOST_CENTS, MOST_RUNNERS, Amount, buyer, tidy
from racegame.cardfile.findings import Findings, excerpt, quoted
from racegame.cardfile.rows import Row
from racegame.errors import BadInput

_FORMULA_ERROR = re.compile(r"#(N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)")
_NOT_YET_NAMED = re.compile(r"\(?(t\.?b\.?[acd]\.?|unsold)\)?", re.IGNORECASE)
_NUMBER = re.compile(r"(?:#|no\.?|lot|lane|horse|runner)?\s*(\d{1,3})(?:[.,]0+|[.):])?", re.IGNORECASE)
# The currencies that are written in letters. Those with a symbol need no list.
_CURRENCY = re.compile(
    r"(?<![^\W\d])(gbp|eur(os?)?|usd|[ac][ua]d|nzd|chf|[sdn][eko]k|pln|czk|zar|pounds?|dollars?|kr\.?|zł|kč|r"
    r"|(us|au?|ca?|nz)\$)(?![^\W\d])",
    re.IGNORECASE,
)
_FREE = ("free", "nil")
_YES = ("yes", "y", "true", "x", "1", "auction", "✓", "✔")
_NO = ("no", "n", "false", "0", "-", "–")


def name(row: Row, text: str, findings: Findings) -> str:
    if _FORMULA_ERROR.fullmatch(text):
        findings.problem(row, f"a cell shows the error {text}. Type the name there instead.")
        return text
    try:
        return tidy(text)
    except BadInput as error:
        findings.problem(row, str(error))
        return excerpt(text)


def horse_name(row: Row, text: str, findings: Findings) -> str:
    """Return a horse's name, which is empty for one that is still to be named."""
    if text.count("\n") > 1:
        findings.problem(row, "one cell seems to hold several horses. Give each a row of its own.")
        return excerpt(text)
    if _NOT_YET_NAMED.fullmatch(text):
        findings.remark(row, f"{quoted(text)} is no name, so the game will name this horse.")
        return ""
    return name(row, text, findings)


def buyer_name(row: Row, text: str, findings: Findings) -> str:
    return buyer(name(row, text, findings))


def amount(row: Row, text: str, whose: str, findings: Findings) -> Amount:
    """`whose` is "sponsor", "owner" or "jockey"."""
    try:
        return _cents(text)
    except BadInput as error:
        findings.problem(row, f"the {whose}'s amount {quoted(text)} cannot be read. {error}")
        return None


def is_amount(text: str) -> bool:
    """Whether `amount` would take it. An empty cell counts, since it stands for the usual fee."""
    try:
        _cents(text)
    except BadInput:
        return False
    return True


def number_in(text: str) -> int | None:
    """Return the number in such text as "3", "3." or "Lot 3", or None if it is not one."""
    found = _NUMBER.fullmatch(text)
    return int(found[1]) if found else None


def lane(row: Row, text: str, findings: Findings) -> int | None:
    number = number_in(text)
    if number is not None and 1 <= number <= MOST_RUNNERS:
        return number
    if text:
        findings.problem(row, f"{quoted(text)} is not a horse's number, which is from 1 to {MOST_RUNNERS}.")
    return None


def is_auction(row: Row, text: str, findings: Findings) -> bool | None:
    """Return None for a cell that does not say."""
    if text.casefold() in _YES:
        return True
    if text.casefold() in _NO:
        return False
    if text:
        findings.problem(row, f"{quoted(text)} does not say whether this is an auction. Write Yes or No.")
    return None


def _cents(text: str) -> Amount:
    if not _FORMULA_ERROR.fullmatch(text) and not buyer(excerpt(text)):
        return None
    if text.casefold() in _FREE:
        return 0
    currency = _CURRENCY.search(text)
    cents = read_cents(text, currency[0] if currency else "")
    if not 0 <= cents <= MOST_CENTS:
        raise BadInput(f"An amount can be from 0 to {MOST_CENTS // 100:,}.")
    return cents
