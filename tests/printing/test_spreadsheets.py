"""The workbook and the CSV file, read back."""

import csv
import io
from decimal import Decimal

import openpyxl
import pytest
from openpyxl.styles.numbers import is_date_format
from python_calamine import CalamineWorkbook

from racegame.cardfile.card import CardHorse, CardRace
from racegame.errors import NotAllowed
from racegame.modes.host.notes import notes
from racegame.modes.host.save import OtherLine
from racegame.modes.host.terms import Terms
from racegame.printing import books_xlsx, results_csv
from tests.printing import nights

NOT_TEXT_TO_A_SPREADSHEET = [
    *("=1+1", "+44", "-x", "@SUM(A1)", "\uff1d1", "#1 Dad", "#N/A", "TRUE", "'Tis"),
    *("007", "1-2", "May 5", "10 am", "¥5"),
]
OTHER_NAMES = ["<r>&</r>", '</title><script>"&amp;', 'a,"b";c', "May Queen 2", "Игры 馬", "2 Fast"]


def all_called(name):
    race = nights.held(CardRace(name, name, (CardHorse(name, name, name),) * 8))
    return nights.finished(Terms(title=name), [race], other_lines=(OtherLine(name, 100),))


def workbook(night, **options):
    return openpyxl.load_workbook(io.BytesIO(books_xlsx(night)), **options)


def results(night):
    return list(csv.DictReader(io.StringIO(results_csv(night).decode("utf-8-sig"))))


def test_the_workbook_has_amounts_as_numbers_in_the_nights_currency():
    book = workbook(nights.club_night(), data_only=True)
    statement = {label.value: cell for label, cell in book["Statement"].rows}
    expected = {"Sponsors": 200, "Auction bids": 540, "Raffle": 142.5, "Hall": 80, "Raised": 2144.8}
    assert {label: statement[label].value for label in expected} == expected
    assert {statement[label].number_format for label in expected} == {'"£"#,##0.00;-"£"#,##0.00'}
    headings, *_, last, total = book["Races"].values
    auction = {"Race": 8, "Tickets on 8": 27, "Fees and bids": 585, "Owner’s prize": 270}
    assert dict(zip(headings, last, strict=True)).items() >= auction.items()
    assert total[headings.index("Raised")] == 1582.3
    *_, total = book["Fees and bids"].values
    assert total[-1] == 200 + 280 + 160 + 540


@pytest.mark.parametrize("make", [nights.club_night, nights.six_runners, nights.empty_card])
def test_each_formula_comes_to_the_amount_that_is_saved_with_it(make):
    saved = workbook(make(), data_only=True)
    cells = [cell for sheet in workbook(make()) for row in sheet for cell in row if cell.data_type == "f"]
    assert cells
    for cell in cells:
        sheet = saved[cell.parent.title]
        if cell.value.startswith("=SUM("):
            result = sum(each.value for (each,) in sheet[cell.value.removeprefix("=SUM(").removesuffix(")")])
        else:
            money_in, money_out = cell.value.removeprefix("=").split("-")
            result = sheet[money_in].value - sheet[money_out].value
        assert sheet[cell.coordinate].value == pytest.approx(result, abs=0.001)


@pytest.mark.parametrize(("sign", "written"), [("CHF", '"CHF "'), ("R$", '"R$"'), ('";', '""\\"";"')])
def test_a_sign_is_quoted_in_the_format(sign, written):
    night = nights.finished(Terms(sign=sign), [nights.held(nights.sold_race(1))])
    *_, (_, raised) = workbook(night)["Statement"].rows
    assert raised.number_format.startswith(f"{written}#,##0.00;")
    assert not is_date_format(raised.number_format)


@pytest.mark.parametrize("name", [*NOT_TEXT_TO_A_SPREADSHEET, *OTHER_NAMES, "{=1+1}", "http://a.example"])
def test_a_name_in_the_workbook_is_text_as_it_was_typed(name):
    book = CalamineWorkbook.from_filelike(io.BytesIO(books_xlsx(all_called(name))))
    sheets = [book.get_sheet_by_name(sheet).to_python() for sheet in ("Statement", "Races", "Fees and bids")]
    assert [sum(row.count(name) for row in sheet) for sheet in sheets] == [2, 3, 33]


def test_the_workbook_has_every_note_in_full():
    night = nights.most_races(races=12)
    _, *written = workbook(night)["Notes"].values
    assert len(written) == 48
    assert written == notes(night.books)


@pytest.mark.parametrize("name", NOT_TEXT_TO_A_SPREADSHEET)
def test_a_name_that_a_spreadsheet_would_read_is_marked_as_text_in_the_csv(name):
    row, _ = results(all_called(name))
    assert {row[column] for column in ("Name", "Sponsor", "Winner", "Owner")} == {f"'{name}"}


@pytest.mark.parametrize("name", OTHER_NAMES)
def test_other_names_are_in_the_csv_as_they_are(name):
    assert results(all_called(name))[0]["Winner"] == name


def test_no_formula_hides_behind_a_semicolon():
    assert results(all_called("Bob;=1+1"))[0]["Name"] == "Bob;'=1+1"


@pytest.mark.parametrize("make", [nights.six_runners, nights.club_night])
def test_the_csv_has_the_released_columns_and_adds_up(make):
    night = make()
    *races, total = results(night)
    assert list(total) == [
        *("Race", "Name", "Sponsor", "Winning number", "Winner", "Owner"),
        *(f"Tickets on {lane}" for lane in night.terms.lanes),
        *("Carried in", "Pool announced", "Payout per ticket", "Carried out", "Ticket sales", "Fees"),
        *("Paid on tickets", "Owner's prize", "Raised", "Of which from a corrected count"),
        *("Counts before the correction", "Round code"),
    ]
    came_in = Decimal(total["Ticket sales"]) + Decimal(total["Fees"])
    went_out = Decimal(total["Paid on tickets"]) + Decimal(total["Owner's prize"])
    assert came_in - went_out == Decimal(total["Raised"]) == sum(Decimal(race["Raised"]) for race in races)


def test_there_is_no_csv_before_the_first_result():
    with pytest.raises(NotAllowed, match="No race has a result yet"):
        results_csv(nights.empty_card())
