import pytest

from racegame.errors import BadInput
from racegame.modes.host.cells import Cell
from racegame.modes.host.counts import read_tickets
from racegame.modes.host.terms import NUMBERS, WORDS, Terms
from tests.modes.host.nights import OWNED, night


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("ticket_cents", "2", 200),
        ("ticket_cents", " £2.5 ", 250),
        ("ticket_cents", "2,50 €", 250),
        ("ticket_cents", ".05", 5),
        ("coin_cents", "50¢", 50),
        ("coin_cents", "5p", 5),
        ("sponsor_fee_cents", "$1,000", 100_000),
        ("cause_percent", "35 %", 35),
        ("seconds", "1:30", 90),
        ("seconds", "20 s", 20),
        ("sign", "", ""),
        ("interval_minutes", "20 min", 20),
        ("cause", " New  posts ", "New posts"),
    ],
)
def test_typed_terms(name, text, value):
    terms = Terms().with_typed(name, text)
    assert getattr(terms, name) == value
    assert terms.with_typed(name, terms.written(name)) == terms


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        *(("ticket_cents", text, "Type an amount") for text in ("", "²", "1e3", "0.50¢")),
        ("ticket_cents", "9" * 50, "too long"),
        ("ticket_cents", "-1", "from \\$0.01"),
        ("seconds", "180", "from 20 s to 120 s"),
        ("ticket_cents", "0", "from \\$0.01"),
        ("seconds", "19", "from 20 s to 120 s"),
        ("races", "51", "from 1 to 50"),
        ("cause_percent", "101", "from 0% to 100%"),
        ("sign", "pounds", "4 characters"),
        ("runners", "7", "6 or 8"),
        ("title", " ", "needs a name"),
    ],
)
def test_bad_terms_are_refused(name, text, cause):
    with pytest.raises(BadInput, match=cause):
        Terms().with_typed(name, text)


def test_the_form_has_a_label_for_every_term():
    assert {*WORDS, *NUMBERS} == set(Terms.__struct_fields__)


@pytest.mark.parametrize(
    ("text", "tickets"),
    [
        ("23", 23),
        ("12+9", 21),
        (" 12 + 9 + 0 ", 21),
        ("+9", 14),
        ("1,000+1", 1001),
        ("\uff11\uff0b\uff12", 3),
    ],
)
def test_typed_counts_on_a_horse_that_has_five(text, tickets):
    assert read_tickets(text, counted=5) == tickets


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12+", "must follow each plus"),
        ("12++9", "must follow each plus"),
        ("12-9", "not a number"),
        ("12 9", "not a number"),
        ("2.5", "whole number"),
        ("", "empty"),
        ("9000+1000", "0 to 9,999"),
        ("1+" * 500 + "1", "too long"),
    ],
)
def test_bad_counts_are_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_tickets(text)


@pytest.mark.parametrize(
    ("text", "cents"), [("+42", 255_50), ("+ £42", 255_50), ("213.50+42", 255_50), ("42", 42_00)]
)
def test_a_plus_sign_adds_to_an_amount_as_it_does_to_a_count(text, cents):
    host = night(OWNED, sign="£")
    sponsor = Cell(1, None, "sponsor_cents")
    host.add_line("Raffle", is_cost=False)
    for typed in ("213.50", text):
        host.set_line_amount(0, typed)
        host.edit(sponsor, typed)
    assert dict(host.books.income) == {"Sponsors": cents, "Raffle": cents}


def test_a_plus_sign_is_refused_where_the_usual_fee_stands():
    with pytest.raises(BadInput, match="no figure here to add to"):
        night(OWNED).edit(Cell(1, 1, "owner_cents"), "+5")
