import pytest
from python_calamine import CalamineWorkbook

from racegame import printing
from racegame.storage.crest import read_crest
from tests.ui.modes.host.test_set_up import drop, picture_at, setting_up
from tests.ui.modes.host.volunteer import night_at

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.mark.slow
def test_each_button_saves_its_own_paper_of_the_night_as_it_stands(launch, home, tmp_path):
    player = night_at(launch, home, "accounts", races=1)
    player.click("Set-up")
    drop(player, picture_at(tmp_path / "badge.png"))
    player.clicks("Print", "sellers")
    player.fill_in("2")
    player.type("3")  # the click on a button must keep it
    papers = {
        "Tickets": ("tickets.html", printing.tickets_html),
        "Programme": ("programme.html", printing.programme_html),
        "Sales form": ("sales form.html", printing.sales_form_html),
        "Tally sheets": ("tally sheets.html", printing.tally_sheets_html),
        "Statement": ("statement.html", printing.statement_html),
        "Results": ("results.csv", printing.results_csv),
    }
    for label in papers:
        player.clicks(label, "Done")
    night = printing.Night(player.host.save, read_crest(home))
    assert (night.terms.sellers, night.terms.printed_tickets) == (2, 3)
    for name, make in papers.values():
        assert (home / "documents" / f"Race night {name}").read_bytes() == make(night)


def test_the_books_are_printed_and_exported_and_nothing_is_overwritten(launch, home, monkeypatch):
    opened, copied = [], []
    monkeypatch.setattr("racegame.ui.modes.host.printer.open_file", opened.append)
    player = night_at(launch, home, "accounts", races=1)
    player.app.env.copy = copied.append
    player.click("Print statement", times=2)
    player.clicks("Done", "Print statement", "Open", "Done", "Export workbook", "Copy the path", "Done")
    assert sorted(path.name for path in (home / "documents").iterdir()) == [
        "Race night books.xlsx",
        "Race night statement (2).html",
        "Race night statement.html",
    ]
    assert opened == [(home / "documents/Race night statement (2).html").resolve()]
    assert "Statement" in CalamineWorkbook.from_path(*copied).sheet_names


def test_a_paper_that_cannot_be_made_or_saved_says_why(launch, home):
    player = setting_up(launch, home, races=3)
    player.clicks("Print", "Results")
    assert player.warning == "No race has a result yet."
    (home / "documents").write_text("a file where the folder should be")
    player.click("Programme")
    assert "programme.html cannot be saved" in player.warning


def test_the_template_fits_the_night_and_can_be_dropped_on_the_notice_of_it(launch, home):
    player = setting_up(launch, home, races=3, runners=6)
    player.click("Template")
    template = home / "documents/Race card.xlsx"
    rows = CalamineWorkbook.from_path(template).get_sheet_by_index(0).to_python()
    assert len(rows) == 1 + 3 * 6
    (home / "card.txt").write_text("Dobbin\nNeddy\n")
    drop(player, home / "card.txt")
    player.click("Use this card")
    assert player.host.race(1).horses[0].name == "Dobbin"
