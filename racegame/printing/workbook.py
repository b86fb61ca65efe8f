"""The books as an .xlsx file: the statement, each race, each fee and bid, and every note in full."""

import io
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from racegame.modes.host.books import Books, Entry
from racegame.modes.host.fees import Fees
from racegame.modes.host.notes import notes
from racegame.modes.host.pool import Account
from racegame.printing.cells import Money, Sheet, Value
from racegame.printing.night import Night

# The widths of columns, in characters.
_COUNT = 9
_AMOUNT = 14
_NAME = 28
_LABEL = 48
_SENTENCE = 140

# The columns of the Races sheet that add up.
_SUMS: dict[str, Callable[[Account], int]] = {
    "Ticket sales": lambda account: account.sales_cents,
    "Fees and bids": lambda account: account.fees.cents,
    "Carried in": lambda account: account.pool.carried_in_cents,
    "Paid on tickets": lambda account: account.paid_cents,
    "Owner’s prize": lambda account: account.prize_cents,
    "Carried out": lambda account: account.carried_out_cents,
    "Raised": lambda account: account.raised_cents,
}


class _Payment(NamedTuple):
    """What one sponsor, owner or jockey has paid."""

    role: str
    payer: str
    lane: int | None
    horse: str
    cents: int


def books_xlsx(night: Night) -> bytes:
    """Return the workbook. Its totals are formulas, which are saved with their results."""
    from xlsxwriter import Workbook  # slow to import, and seldom needed

    fillers = {"Statement": _statement, "Races": _races, "Fees and bids": _fees, "Notes": _notes}
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for name, fill in fillers.items():
            fill(Sheet(book, name, night.terms), night.books)
    return file.getvalue()


def _statement(sheet: Sheet, books: Books) -> None:
    terms = books.terms
    sheet.set_widths([_LABEL, _NAME])
    sheet.add([terms.title], look="title")
    for label, words in {"Club": terms.club, "In aid of": terms.cause, "Date": terms.date}.items():
        if words:
            sheet.add([label, words])
    sheet.add(["Races run", f"{len(books.accounts)} of {terms.races}"])
    sheet.add(["Ticket price", Money(terms.ticket_cents)])
    income_row = _section(sheet, "Money in", books.income, books.income_cents)
    outgoings_row = _section(sheet, "Money out", books.outgoings, books.outgoings_cents)
    sheet.add()
    raised = Money(books.raised_cents, f"=B{income_row}-B{outgoings_row}")
    sheet.add(["Raised" if books.is_final else "Raised so far", raised], look="total")


def _section(sheet: Sheet, heading: str, entries: Sequence[Entry], total_cents: int) -> int:
    """Write some entries under a heading, and return the number of the row that has their total."""
    sheet.add()
    sheet.add([heading, None], look="heading")
    first_row = sheet.rows + 1
    for entry in entries:
        sheet.add([entry.label, Money(entry.cents)])
    sheet.add([f"Total {heading.lower()}", sheet.sum_above(1, first_row, total_cents)], look="total")
    return sheet.rows


def _races(sheet: Sheet, books: Books) -> None:
    details = {
        "Race": _COUNT,
        "Name": _NAME,
        "Winning number": _COUNT,
        "Winner": _NAME,
        "Owner": _NAME,
        **{f"Tickets on {lane}": _COUNT for lane in books.terms.lanes},
        "Payout per ticket": _AMOUNT,
    }
    sheet.begin_table(details | dict.fromkeys(_SUMS, _AMOUNT) | {"Round code": _NAME})
    for account in books.accounts:
        horse = account.winning_horse
        result: list[Value] = [account.race.card.name, account.winner, horse.name, horse.owner]
        sums = [Money(cents_of(account)) for cents_of in _SUMS.values()]
        sheet.add([account.number, *result, *account.sold, Money(account.payout_cents), *sums, account.code])
    totals = [
        sheet.sum_above(column, first_row=2, cents=sum(map(cents_of, books.accounts)))
        for column, cents_of in enumerate(_SUMS.values(), len(details))
    ]
    blanks = [None] * (len(details) - 1)
    sheet.add(["Total", *blanks, *totals, None], look="total")


def _fees(sheet: Sheet, books: Books) -> None:
    widths = {"Race": _COUNT, "For": _AMOUNT, "Name": _NAME, "No.": _COUNT, "Horse": _NAME, "Amount": _AMOUNT}
    sheet.begin_table(widths)
    for number, fees in enumerate(books.fees, 1):
        for paid in _payments(fees):
            if paid.payer:
                sheet.add([number, paid.role, paid.payer, paid.lane, paid.horse, Money(paid.cents)])
    total = sheet.sum_above(len(widths) - 1, first_row=2, cents=sum(fees.cents for fees in books.fees))
    sheet.add(["Total", None, None, None, None, total], look="total")


def _payments(fees: Fees) -> Iterator[_Payment]:
    race = fees.race
    yield _Payment("Sponsor", race.sponsor, lane=None, horse="", cents=fees.sponsor_cents)
    for lane, horse in enumerate(race.horses, 1):
        owners_role = "Auction bid" if race.is_auction else "Owner"
        yield _Payment(owners_role, horse.owner, lane, horse.name, fees.owner_cents(horse))
        yield _Payment("Jockey", horse.jockey, lane, horse.name, fees.jockey_cents(horse))


def _notes(sheet: Sheet, books: Books) -> None:
    sheet.begin_table({"Race": _COUNT, "Kind": _AMOUNT, "Note": _SENTENCE})
    for note in notes(books):
        sheet.add([note.number, note.kind, note.sentence])
