"""What the HTML papers say. How they fall on a sheet is in test_on_paper.py."""

import re
from base64 import b64encode
from decimal import Decimal
from html import unescape

import pytest

from racegame import printing
from racegame.cardfile.card import CardHorse, CardRace
from racegame.errors import NotAllowed
from racegame.modes.host.notes import Note, notes
from racegame.modes.host.save import HostSave, OtherLine
from racegame.modes.host.terms import Terms
from racegame.printing import Night
from racegame.printing.fitted_notes import fitted_notes
from racegame.structs import replace
from tests.printing import nights

PAPERS = [getattr(printing, name) for name in printing.__all__ if name.endswith("html")]


def body(paper, night):
    return paper(night).decode().partition("<body>")[2]


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def rows(html):
    found = re.findall(r"<tr.*?</tr>", html, re.DOTALL)
    return [[words(cell) for cell in re.findall(r"<td.*?</td>", row, re.DOTALL)] for row in found]


def amount(text):
    return Decimal(text.replace(",", "").replace("−", "-"))


def part_way():
    """Return a night whose latest pool is being carried, and whose auction is sold but not yet run."""
    save = nights.club_night().save
    return Night(replace(save, step="result", held=save.held[:4], void=()))


@pytest.mark.parametrize("paper", PAPERS)
def test_what_was_typed_stays_text(paper):
    name = '</title></style><script>"&amp;{{ 7*7 }}'
    terms = Terms(name, name, name, name, sign="<i>", printed_tickets=1, owner_prize_cents=1)
    race = nights.held(CardRace(name, name, (CardHorse(name, name, name, 100),) * 8))
    void = nights.VoidRace(1, race, had_result=True)
    night = nights.finished(terms, [race], other_lines=(OtherLine(name, 100),), void=(void,))
    html = paper(night).decode()
    assert "<script" not in html and "<i>" not in html
    assert html.count("</title>") == html.count("</style>") == 1
    assert name in words(body(paper, night))


@pytest.mark.parametrize("paper", PAPERS)
def test_a_paper_needs_no_other_file(paper):
    links = re.findall(r'(?:url\(|href=|src=)"?(.{5})', paper(nights.six_runners()).decode())
    assert links
    assert all(link.startswith(("data:", "#")) for link in links)


def test_the_programme_has_all_that_a_guest_needs():
    night = nights.club_night()
    text = words(body(printing.programme_html, night))
    assert "Oakfield Cricket Club Spring Race Night Saturday 13 March 2027 In aid of the new pavilion" in text
    assert "Each is £1." in text
    assert "Race 8 The Village Stakes 8x Sponsored by Corner Shop 8x" in text
    assert "8 Runner 8x8 Owner The Thompson Family 8x8 Jockey Anne Whitfield 8x8" in text
    assert text.count("Auction race: the winner’s owner gets 50% of the bids.") == 1
    assert b64encode(nights.CREST) in printing.programme_html(night)
    assert b"image/png" not in printing.programme_html(Night(night.save))


def test_the_form_has_what_is_sold_and_blanks_for_the_rest():
    horses = (CardHorse("Dobbin", "Ann", "Bob", owner_cents=12_50), CardHorse(jockey_cents=0))
    card = (CardRace(sponsor="The Bakery", horses=horses), CardRace(is_auction=True))
    night = Night(HostSave(terms=replace(nights.CLUB, races=2), card=card))
    form = rows(body(printing.sales_form_html, night))
    assert form[0] == ["The Bakery", "£25", ""]
    assert form[2] == ["1", "Dobbin", "Ann", "£12.50", "", "Bob", "£2.50", ""]
    assert form[3] == ["2", "", "", "£5", "", "", "£0", ""]
    assert form[-1] == ["8", "", "", "", "", "", "£2.50", ""]  # a lot has no price until it is bid for


def test_a_tally_sheet_reckons_the_cost_of_tickets():
    night = Night(HostSave(terms=Terms(sign="€", ticket_cents=1_50, sellers=1)))
    *_, tickets, costs = rows(body(printing.tally_sheets_html, night))
    assert dict(zip(tickets, costs, strict=True)).items() >= {"3": "€4.50", "50": "€75"}.items()


def test_too_many_tickets_are_refused_with_the_number_that_would_do():
    def night(races, each):
        return Night(HostSave(terms=Terms(races=races, printed_tickets=each)))

    assert printing.why_no_tickets(night(races=8, each=200)) is None
    assert printing.why_no_tickets(night(races=50, each=32)) is None
    with pytest.raises(NotAllowed, match=r"13,200 tickets, and 12,800 .* to 32 or fewer"):
        printing.tickets_html(night(races=50, each=33))


@pytest.mark.parametrize("make", [nights.club_night, nights.most_races, nights.empty_card, part_way])
def test_a_treasurer_can_add_the_statement_up(make):
    night = make()
    html = body(printing.statement_html, night)

    totals = []
    running = 0
    for kind, figure in re.findall(r'class="line (entry|total).*?class="figure">(.*?)<', html, re.DOTALL):
        if kind == "entry":
            running += amount(figure)
        else:
            assert amount(figure) == running
            totals.append(running)
            running = 0
    money_in, money_out = totals
    assert (money_in - money_out) * 100 == night.books.raised_cents

    columns = 6 if "Pool<br>carried" in html else 5
    table = [[amount(cell) for cell in row[-columns:]] for row in rows(html) if row]
    for sales, fees, paid, prize, *carried, raised in table:
        assert sales + fees - paid - prize + sum(carried) == raised
    *races, total = table
    assert total == [sum(race[column] for race in races) for column in range(columns)]

    proof = re.search(r"The races (\S+) \+ other income (\S+) − other costs (\S+) = (\S+)", words(html))
    from_races, income, costs, raised = map(amount, proof.groups())
    assert from_races == total[-1]
    assert from_races + income - costs == raised == money_in - money_out


def test_the_statement_of_an_auction_pays_half_and_raises_half():
    race = nights.held(nights.auction(nights.sold_race(1)), sold=(0,) * 8)
    text = words(body(printing.statement_html, nights.finished(Terms(sign="£"), [race])))
    assert "Auction bids 540.00" in text
    assert "Auction prizes 270.00" in text
    assert "Raised Money in 540.00 − money out 270.00 £270" in text


def test_the_statement_lists_what_was_put_right():
    night = nights.club_night()
    text = words(body(printing.statement_html, night))
    assert {note.kind for note in notes(night.books)} == {"Corrected", "Declared again", "Queried", "Void"}
    assert all(note.sentence in text for note in notes(night.books))


def test_a_statement_says_if_it_is_not_final():
    assert "Not final: 4 of 8 races run" in words(body(printing.statement_html, part_way()))
    assert "Not final" not in words(body(printing.statement_html, nights.club_night()))


def test_notes_that_cannot_fit_are_listed_and_those_about_money_are_kept():
    queries = [Note(number, "Queried", "A count was high.") for number in range(1, 5)]
    fitted = fitted_notes([*queries, Note(9, "Corrected", "A count was wrong.")], room_mm=6)
    assert fitted.paragraphs == [
        "Race 9, corrected: A count was wrong.",
        "There is no room here for 4 notes in full: see the Notes sheet of the exported books. "
        "Queried: races 1, 2, 3, 4.",
    ]
