import io
import zipfile
from datetime import date, datetime, time

import pytest
from openpyxl import Workbook

from racegame.cardfile.card import CardHorse, CardRace
from racegame.cardfile.reader import read_file
from racegame.cardfile.shown import shown
from racegame.errors import BadInput

ROWS = [["Race", "Horse", "Owner"], ["Cup", "Dobbin", "Table 4"], [None, "Bess"]]
RACES = (CardRace("Cup", "", (CardHorse("Dobbin", "Table 4"), CardHorse("Bess"))),)


@pytest.fixture
def read(tmp_path):
    def read(data, name="card.csv"):
        (tmp_path / name).write_bytes(data)
        return read_file(tmp_path / name).races

    return read


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return out.getvalue()


def workbook(merges=(), hidden=(), swap=("", ""), **sheets):
    """`swap` edits the XML, for what openpyxl will not write."""
    book, out = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for merge in merges:
            sheet.merge_cells(merge)
    book.save(out)
    with zipfile.ZipFile(out) as archive:
        parts = {name: archive.read(name).decode().replace(" />", "/>") for name in archive.namelist()}
    assert any(swap[0] in text for text in parts.values())
    return zipped({name: text.replace(*swap) for name, text in parts.items()})


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *(
            (name, "Zoë 疾風")
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        ("utf-16-le", "疾風迅雷の如く 桜吹雪舞う頃に"),
        *(("cp1252", names) for names in ("Café", "Zoë Señor", "Søren Crème", "O’Hay £5 ½", "ÉCLAIR Größe")),
        ("cp1252", "Sìne Dùghlas UK£ äöü"),
        ("cp1250", "Błyskawica Żółć"),
        ("cp1250", "Dvořák Hvězda"),
        ("cp1251", "Молния Ветер"),
        ("cp1253", "Αστραπή Άνεμος"),
        ("cp1254", "Yıldırım Şimşek"),  # noqa: RUF001
        ("cp932", "サクラ 疾風"),
        ("mac_roman", "Café Zoë"),
    ],
)
def test_encodings(read, encoding, names):
    for top in ("", "Horse\r\n"):
        (race,) = read((top + names.replace(" ", "\r\n")).encode(encoding), "card.xlsx")
        assert [horse.name for horse in race.horses] == names.split()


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
    ("value", "style", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (7, "@", "7"),
        (7, "000", "007"),
        (2.5, "0", "3"),
        (-2.5, "0.00", "-2.50"),
        (0.5, "0%", "50%"),
        (4, '"Table "0', "Table 4"),
        (1250, "[$£-809]#,##0.00_);[Red]0", "£1,250.00"),
        (True, "General", "TRUE"),
        (time(19, 5), "h:mm", "19:05"),
        (time(19, 5), r"h:mm\ AM/PM", "7:05 PM"),
        (datetime(2027, 3, 5), "d-mmm", "5-Mar"),
        (datetime(2027, 3, 5), "dd/mm/yyyy;@", "05/03/2027"),
        (datetime(2027, 3, 5), "mm-dd-yy", "2027-03-05"),
        ("Oats_x000D_\nHay", "General", "Oats \nHay"),
    ],
)
def test_cells_read_as_they_show(value, style, text):
    assert shown(value, style) == text


OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
REFUSED = {
    '"card.csv" is empty': lambda: b"\xef\xbb\xbf\r\n",
    "over 5 MB": lambda: bytes(6_000_000),
    r"\.xls .* Save the card as": lambda: OLD_OFFICE,
    "has a password": lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
    "a PDF": lambda: b"%PDF-1.7\n",
    "web page": lambda: b"<html><table>",
    r"\.ods": lambda: zipped({"content.xml": ""}),
    "Numbers": lambda: zipped({"Index/Document.iwa": ""}),
    "zip archive": lambda: zipped({"card.csv": "Dobbin"}),
    "neither a spreadsheet nor text": lambda: bytes(range(256)),
    "Row 3: a letter is damaged": lambda: "Zoë\nCrème brûlée\n".encode() + b"Caf\xe9",
    "is damaged": lambda: workbook(Card=ROWS)[:-200],
    "damaged or incomplete": lambda: workbook(Card=ROWS, swap=("</sheetData>", "")),
    "workbook is empty": lambda: workbook(Card=[]),
    "unpacks to 9 MB": lambda: zipped({"xl/workbook.xml": bytes(9 * 2**20)}),
    "1,048,576 rows": lambda: workbook(Card=ROWS, swap=("A1:C3", "A1:C1048576")),
    "900,000 rows": lambda: workbook(Card=ROWS, swap=('<row r="3"', '<row r="900000"')),
    '"One" and "Two" could both': lambda: workbook(One=ROWS, Two=ROWS[:2]),
    "^Row 5: a formula has no saved result": lambda: workbook(Card=[*ROWS, [], [None, "=1+1"]]),
    'Sheet "Card". Row 4: .* twice': lambda: workbook(Empty=[], Card=[*ROWS, ROWS[1]]),
}


@pytest.mark.parametrize("message", REFUSED)
def test_files_that_are_refused(read, message):
    with pytest.raises(BadInput, match=message):
        read(REFUSED[message]())


def test_paths_that_are_not_files(tmp_path):
    with pytest.raises(BadInput, match="is a folder"):
        read_file(tmp_path)
    with pytest.raises(BadInput, match="There is no file"):
        read_file(tmp_path / "card.csv")
