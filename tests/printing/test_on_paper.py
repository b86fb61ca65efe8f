"""Each paper as a PDF on A4 and on Letter. `pytest -m paper --basetemp FOLDER` leaves the PDFs to look at."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from racegame import printing
from racegame.cardfile.card import MOST_CENTS
from racegame.modes.host.notes import notes
from racegame.modes.host.save import HostSave
from racegame.printing.measure import PAGE_HEIGHT_MM
from racegame.structs import replace
from tests.printing import nights
from tests.printing.browser import MM_PER_INCH, SHEETS_MM, chromium, pages_of

pytestmark = pytest.mark.paper

NIGHTS = {
    "club": nights.club_night,
    "six": nights.six_runners,
    "empty": nights.empty_card,
    "names": nights.longest_names,
    "most": nights.most_races,
}
PIXELS_PER_INCH = 96
# Whatever is too wide for its box. A browser would cut it short, or shrink the whole page.
TOO_WIDE = """
[...document.querySelectorAll("body, td, th, .line, .runner, .raised, .one-line, .side-by-side > div")]
  .filter(box => box.scrollWidth > box.clientWidth + 1 && !box.matches(".winner, .night"))
  .map(box => box.innerText.slice(0, 80))
"""


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile")) as tab:
        yield tab


@pytest.fixture
def printed(tab, tmp_path):
    def print_on_each_sheet(html):
        tab.open(html)
        assert tab.evaluate(TOO_WIDE) == []
        readings = []
        with ThreadPoolExecutor() as reader:  # so that one copy is read while the next is printed
            for sheet in SHEETS_MM:
                tab.print(sheet, tmp_path / f"{sheet}.pdf")
                readings.append(reader.submit(pages_of, tmp_path / f"{sheet}.pdf"))
        return [reading.result() for reading in readings]

    return print_on_each_sheet


def squeezed(text):
    return "".join(text.split())


def mark(name):
    """Return the end of a name. A PDF may hold other scripts in another order, or without their letters."""
    return name.split()[-1] if name[-1].isascii() and not name.isascii() else squeezed(name)


def assert_length(pages, length, night):
    """With no length, it depends on this computer's fonts, but a race never needs more than a page."""
    assert len(pages) == length if length else len(pages) <= night.terms.races


def assert_each_race_is_whole(pages, races):
    for race in races:
        names = [race.sponsor]
        names += [name for horse in race.horses for name in (horse.name, horse.owner, horse.jockey)]
        marks = [mark(name) for name in names if name]
        assert any(all(each in page for each in marks) for page in pages), race.name


@pytest.mark.parametrize(
    ("name", "length"), {"club": 2, "six": 2, "empty": 2, "names": None, "most": 13}.items()
)
def test_a_programme_has_a_cover_and_splits_no_race(printed, name, length):
    night = NIGHTS[name]()
    for cover, *pages in printed(printing.programme_html(night)):
        assert_length(pages, length, night)
        assert "HOWTOBET" in cover
        assert all("RACE" in page for page in pages)
        assert_each_race_is_whole(pages, map(night.save.race, night.numbers))


@pytest.mark.parametrize(
    ("name", "length"), {"club": 4, "six": 3, "empty": 4, "names": None, "most": 25}.items()
)
def test_a_sales_form_splits_no_race(printed, name, length):
    night = NIGHTS[name]()
    for pages in printed(printing.sales_form_html(night)):
        assert_length(pages, length, night)
        assert_each_race_is_whole(pages, night.save.card)
        assert sum(page.count("SPONSOR") for page in pages) == night.terms.races


@pytest.mark.parametrize(("name", "length"), {"club": 4, "six": 1, "empty": 1, "names": 1, "most": 7}.items())
def test_each_tally_sheet_is_one_page(printed, name, length):
    night = NIGHTS[name]()
    for pages in printed(printing.tally_sheets_html(night)):
        assert len(pages) == length
        assert all("TALLYSHEET" in page and "COST" in page for page in pages)
        assert sum(page.count("CASH") for page in pages) == night.terms.races * night.terms.sellers


@pytest.mark.parametrize(
    ("name", "races", "each", "length"),
    [("club", 8, 2, 16), ("six", 1, 11, 4), ("empty", 1, 30, 6), ("names", 1, 10, 2), ("most", 50, 1, 100)],
)
def test_every_ticket_is_printed_once_and_whole(printed, name, races, each, length):
    terms = replace(NIGHTS[name]().terms, races=races, printed_tickets=each)
    night = printing.Night(HostSave(terms=terms))
    serials = [
        f"{race}-{lane}-{serial:03}"
        for race in night.numbers
        for lane in night.terms.lanes
        for serial in range(1, each + 1)
    ]
    for pages in printed(printing.tickets_html(night)):
        assert len(pages) == length
        found = [re.findall(r"No\.(\d+-\d-\d{3})", page) for page in pages]
        assert sorted(serial for on_page in found for serial in on_page) == sorted(serials)
        assert [page.count("HORSE") for page in pages] == [len(on_page) for on_page in found]


STATEMENTS = NIGHTS | {
    "most-in-large-rows": lambda: nights.most_races(12, cents=MOST_CENTS),
    "most-with-winners": lambda: nights.most_races(20, cents=MOST_CENTS),
    "most-money": lambda: nights.most_races(cents=MOST_CENTS),
}


@pytest.mark.parametrize("name", STATEMENTS)
def test_a_statement_is_one_page(printed, tab, name):
    night = STATEMENTS[name]()
    for pages in printed(printing.statement_html(night)):
        (page,) = pages
        assert squeezed(night.terms.money(night.books.raised_cents)) in page
        assert all(mark(line.label) in page for line in night.save.other_lines)
        assert all(
            f"{account.raised_cents / 100:,.2f}".lstrip("-") in page for account in night.books.accounts
        )
        in_full = len(re.findall(r"Race\d+,[a-z]+:", page))
        listed = sum(map(int, re.findall(r"noroomherefor(\d+)note", page)))
        assert in_full + listed == len(notes(night.books))
        assert "COUNTEDBY" in page and "CHECKEDBY" in page
    height_mm = tab.evaluate("document.body.offsetHeight") * MM_PER_INCH / PIXELS_PER_INCH
    assert height_mm == pytest.approx(PAGE_HEIGHT_MM, abs=0.5)


def test_a_browser_does_not_print_its_own_headings(tab, tmp_path):
    tab.open(printing.statement_html(nights.empty_card()))
    tab.print("A4", tmp_path / "A4.pdf", displayHeaderFooter=True)
    (page,) = pages_of(tmp_path / "A4.pdf")
    assert "about:blank" not in page
