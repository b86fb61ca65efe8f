from datetime import date, datetime, time, timedelta

import pytest

from racegame.cardfile.card import CardHorse, CardRace
from racegame.cardfile.decoding import CODE_PAGES, code_page_of
from racegame.cardfile.source import in_every_code_page, open_file
from racegame.errors import BadInput
from tests.cardfile.reading import card_of
from tests.cardfile.workbooks import OLD_OFFICE, ods, ods_row, workbook, xls, zipped

ROWS = [["Race", "Horse", "Owner"], ["Cup", "Dobbin", "Table 4"], [None, "Bess"]]
RACES = (CardRace("Cup", "", (CardHorse("Dobbin", "Table 4"), CardHorse("Bess"))),)


@pytest.fixture
def read(tmp_path):
    def read(data, name="card.csv", encoding=None):
        (tmp_path / name).write_bytes(data)
        return card_of(open_file(tmp_path / name, encoding)).races

    return read


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *(
            (name, "Zoë 疾風")
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        ("utf-16-le", "疾風迅雷の如く 桜吹雪舞う頃に"),
        *(("cp1252", names) for names in ("Café", "Zoë Señor", "Søren Crème", "O’Hay £5 ½", "ÉCLAIR Größe")),
        ("cp1252", "€uros Nan’s"),
        ("cp1250", "Błyskawica Źrebię Gwiazdeczka Żółć Wiatr"),
        ("cp1250", "Dvořák Hvězda"),
        ("cp1251", "Молния Ветер"),
        ("cp1253", "Αστραπή Άνεμος"),
        ("cp1254", "Yıldırım Şimşek"),  # noqa: RUF001
        ("cp932", "サクラ 疾風"),
    ],
)
def test_encodings(read, encoding, names):
    for top in ("", "Horse\r\n"):
        (race,) = read((top + names.replace(" ", "\r\n")).encode(encoding), "card.xlsx")
        assert [horse.name for horse in race.horses] == names.split()


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("cp1252", "Sìne Dùghlas UK£ äöü"), ("mac-roman", "Café Zoë"), ("cp1250", "Błyskawica Żółć")],
)
def test_a_card_that_is_guessed_wrongly_can_be_put_right(tmp_path, encoding, names):
    path = tmp_path / "card.txt"
    path.write_text(names.replace(" ", "\n"), encoding)
    named = open_file(path, encoding)
    assert [horse.name for horse in card_of(named).races[0].horses] == names.split()
    readings = list(in_every_code_page(path))
    assert readings[0] == open_file(path) and named in readings
    assert len({reading.code_page for reading in readings}) == len(readings)


@pytest.mark.parametrize(("text", "encoding"), [("Bess", "ascii"), ("Zoë", "utf-8"), ("Zoë", "utf-16")])
def test_unicode_has_one_reading_and_no_code_page(tmp_path, text, encoding):
    (tmp_path / "card.txt").write_text(text, encoding)
    assert [reading.code_page for reading in in_every_code_page(tmp_path / "card.txt")] == [None]


def test_code_pages_are_listed_by_pythons_own_names():
    assert [code_page_of("é", page) for page in CODE_PAGES] == list(CODE_PAGES)


def test_the_only_accent_may_come_late_in_a_long_file(read):
    (race,) = read(("Horse,Notes\n" + f",{'x' * 1000}\n" * 300 + "Zoë,").encode())
    assert race.horses == (CardHorse("Zoë"),)


def test_a_refusal_names_the_code_page(read):
    with pytest.raises(BadInput, match=r"not closed.* read as Western European \(cp1252\)"):
        read('Café\n"Café'.encode("cp1252"), encoding="cp1252")


def test_xls_and_ods(read):
    assert read(xls(ROWS)) == RACES
    empty_rows = ods_row(16_384, repeats=1_048_573)  # as LibreOffice ends a sheet
    assert read(ods("".join(ods_row(*row) for row in ROWS) + empty_rows)) == RACES


@pytest.mark.parametrize(
    "sheets",
    [
        {"Card": ROWS},
        {"Card": [["Race Night"], [], *([None, *row] for row in ROWS)]},
        {"Empty": [], "Card": ROWS},
        {"First": [["Fill in the next sheet"], ["Horse", "its name"], ["Owner", "who paid"]], "Info": ROWS},
        {"Notes": [ROWS[0], ["Example", "Example"]], "Card": ROWS, "Blank": ROWS[:1], "Copy": ROWS},
        {"Card": ROWS, "Old": ROWS[:2], "hidden": ["Old"]},
        {"Card": [*ROWS[:2], [None, "=X1"]], "swap": ("><f>X1</f><v/>", ' t="str"><f>X1</f><v>Bess</v>')},
        {"Card": [*ROWS[:2], [None, "Bess", "=X1"]], "swap": ("><f>X1</f>", ' t="str"><f>X1</f>')},
        {"Card": [*ROWS[:2], [None, "Bess", None, "=X1"]]},
        {"Card": ROWS, "swap": ('ref="A1:C3"', 'ref="A1"')},
        {"Card": ROWS, "swap": ("A1:C3", "A1:C1048576")},
        {
            "Card": ROWS,
            "swap": ("</sheetData>", '<row r="900000"><c r="XFD900000" s="0"/></row></sheetData>'),
        },
        {"Card": ROWS, "swap": ("<fill><patternFill/></fill>", "<fill/>")},
        {"Card": [*ROWS[:2], [None, "Bess", "#REF!"]]},
    ],
)
def test_workbooks(read, sheets):
    assert read(workbook(**sheets)) == RACES


def test_a_merged_cell_belongs_to_each_of_its_rows(read):
    (race,) = read(workbook(["A2:A4", "C2:C4"], Card=ROWS))
    assert race == CardRace("Cup", "", (CardHorse("Dobbin", "Table 4"), CardHorse("Bess", "Table 4")))


def test_a_workbook_of_names_and_numbers(read):
    (race,) = read(workbook(Notes=[["Bring change"]], List=[["Oats,Hay"], [7.0], [date(2027, 3, 5)]]))
    assert [horse.name for horse in race.horses] == ["Oats,Hay", "7", "2027-03-05"]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.1 + 0.2, "0.3"),
        (7, "7"),
        (-2.5, "-2.5"),
        ("007", "007"),
        (True, "TRUE"),
        (time(19, 5), "19:05"),
        (timedelta(hours=7, minutes=5), "7:05"),
        (datetime(2027, 3, 5), "2027-03-05"),
        (datetime(2027, 3, 5, 19, 5), "2027-03-05 19:05"),
        ("Oats_x000D_\nHay", "Oats Hay"),
    ],
)
def test_cells_of_every_type_are_read_as_text(read, value, text):
    (race,) = read(workbook(Card=[["Horse"], [value]]))
    assert race.horses == (CardHorse(text),)


REFUSED = {
    '"card.csv" is empty': lambda: b"\xef\xbb\xbf\r\n",
    "over 5 MB": lambda: bytes(6_000_000),
    "a Word document": lambda: OLD_OFFICE + "WordDocument".encode("utf-16-le"),
    "workbook is damaged": lambda: xls(ROWS)[:1200],
    "workbook has a password": lambda: xls(ROWS, has_password=True),
    "a password. Save a copy": lambda: ods("", manifest="<manifest:encryption-data/>"),
    "has a password": lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
    "a PDF": lambda: b"%PDF-1.7\n",
    "web page": lambda: b"<html><table>",
    "OpenDocument file, but not a spreadsheet": lambda: zipped({"content.xml": ""}),
    "Numbers": lambda: zipped({"Index/Document.iwa": ""}),
    "zip archive": lambda: zipped({"card.csv": "Dobbin"}),
    "neither a spreadsheet nor text": lambda: bytes(range(256)),
    "Row 3: a letter is damaged": lambda: "Zoë\nCrème brûlée\n".encode() + b"Caf\xe9",
    "is damaged": lambda: workbook(Card=ROWS)[:-200],
    "damaged or incomplete": lambda: workbook(Card=ROWS, swap=("</sheetData>", "")),
    "workbook is empty": lambda: workbook(Card=[]),
    "unpacks to 9 MB": lambda: zipped({"xl/workbook.xml": bytes(9 * 2**20)}),
    '"Card" has 9,000 rows': lambda: workbook(Card=ROWS, swap=('r="B3"', 'r="B9000"')),
    "900,000 rows": lambda: workbook(Card=ROWS, swap=('r="B3"', 'r="B900000"')),
    "5,000 rows of 16,384 cells": lambda: workbook(Card=ROWS, swap=('r="B3"', 'r="XFD5000"')),
    "90,002 rows of 101 cells": lambda: ods(ods_row("a") + ods_row(1, repeats=90_000) + ods_row(100, "b")),
    '"One" and "Two" could both': lambda: workbook(One=ROWS, Two=ROWS[:2]),
    '^Row 5: the owner "Ann" has no horse': lambda: workbook(Card=[*ROWS, [], [None, "=1+1", "Ann"]]),
    'Sheet "Card". Row 4: .* twice': lambda: workbook(Empty=[], Card=[*ROWS, ROWS[1]]),
}


@pytest.mark.parametrize("message", REFUSED)
def test_files_that_are_refused(read, message):
    with pytest.raises(BadInput, match=message):
        read(REFUSED[message]())


def test_paths_that_are_not_files(tmp_path):
    with pytest.raises(BadInput, match="is a folder"):
        open_file(tmp_path)
    with pytest.raises(BadInput, match="There is no file"):
        open_file(tmp_path / "card.csv")
