import io
import struct
import zipfile
from datetime import date, datetime, time, timedelta

import pytest
from openpyxl import Workbook

from racegame.cardfile.card import CardHorse, CardRace
from racegame.cardfile.decoding import CODE_PAGES, code_page_of
from racegame.cardfile.source import in_every_code_page, open_file
from racegame.errors import BadInput
from tests.cardfile.reading import card_of

ROWS = [["Race", "Horse", "Owner"], ["Cup", "Dobbin", "Table 4"], [None, "Bess"]]
RACES = (CardRace("Cup", "", (CardHorse("Dobbin", "Table 4"), CardHorse("Bess"))),)


@pytest.fixture
def read(tmp_path):
    def read(data, name="card.csv", encoding=None):
        (tmp_path / name).write_bytes(data)
        return card_of(open_file(tmp_path / name, encoding)).races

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


def ods(rows, manifest=""):
    """`rows` is the XML of one sheet's rows."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    sheet = f'<office:spreadsheet><table:table table:name="Card">{rows}</table:table></office:spreadsheet>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest>{manifest}</manifest:manifest>",
            "content.xml": f"<office:document-content {spaces}><office:body>{sheet}</office:body>"
            "</office:document-content>",
        }
    )


def ods_row(*cells, repeats=1):
    """A cell is its text, or a number of empty cells."""
    xml = "".join(
        f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p></table:table-cell>'
        if isinstance(cell, str)
        else f'<table:table-cell table:number-columns-repeated="{cell or 1}"/>'
        for cell in cells
    )
    return f'<table:table-row table:number-rows-repeated="{repeats}">{xml}</table:table-row>'


def xls(rows, has_password=False):
    """The least that makes an Excel 97 workbook: one sheet of text, in a compound file."""

    def record(kind, data=b""):
        return struct.pack("<HH", kind, len(data)) + data

    def start(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    def entry(name, kind, child, sector, size):
        name = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBBiii36xiQ", name, len(name), kind, 1, -1, -1, child, sector, size)

    end, sheet_offset, last, free = record(0x0A), 512, -2, -1
    book = start(0x05) + (record(0x2F, b"\1\0") if has_password else b"")
    book += record(0x85, struct.pack("<IHBB4s", sheet_offset, 0, 4, 0, b"Card")) + end
    cells = b"".join(
        record(0x204, struct.pack("<4HB", row, column, 0, len(text), 1) + text.encode("utf-16-le"))
        for row, texts in enumerate(rows)
        for column, text in enumerate(texts)
        if text
    )
    stream = (book.ljust(sheet_offset, b"\0") + start(0x10) + cells + end).ljust(4096, b"\0")
    head = struct.pack("<8s16x5H10x8i", OLD_OFFICE, 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, last, 0, last, 0)
    head += struct.pack("<109i", 0, *[free] * 108)
    sectors = struct.pack("<128i", -3, last, *range(3, 10), last, *[free] * 118)
    folder = entry("Root Entry", 5, 1, last, 0) + entry("Workbook", 2, free, 2, len(stream))
    return head + sectors + folder.ljust(512, b"\0") + stream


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
        ("cp1250", "Błyskawica Żółć"),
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
    ("encoding", "names"), [("cp1252", "Sìne Dùghlas UK£ äöü"), ("mac-roman", "Café Zoë")]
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


OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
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
