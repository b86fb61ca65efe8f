"""Amounts as people type them mean the same as a stake, as a host's term and as a count."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racegame.betting.amounts import read_cents, read_count
from racegame.betting.money import parse_stake
from racegame.errors import BadInput
from racegame.modes.host.terms import Terms

READERS = {
    "stake": lambda text: parse_stake(text, 10**9),
    "host": lambda text: Terms().with_typed("ticket_cents", text).ticket_cents,
}
every_reader = pytest.mark.parametrize("read", READERS.values(), ids=READERS)


@every_reader
@pytest.mark.parametrize(
    ("texts", "cents"),
    [
        (["2.50", "2,50", "2,5", "2,50 €", "£2.50", "$ 2.5", "２．５０", "٢٫٥", "02.500"], 250),  # noqa: RUF001
        (
            ["1,000", "1000", "1 000", "1\u202f000", "1'000", "1’000", "1.000,00", "1,000.00", "1.000,-"],
            100_000,
        ),
        (["1.234,56", "1,234.56", "1 234,56", "1234,56", "1234.5600"], 123_456),
        (["20", "20,-", "20:-", "20.", "+20", "\u00a020\u00a0"], 2000),
    ],
)
def test_an_amount_is_the_same_however_it_is_written(read, texts, cents):
    assert [read(text) for text in texts] == [cents] * len(texts)


@pytest.mark.parametrize("read", [*READERS.values(), read_count])
@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1.000", "1 or 1000"),
        ("1.100", "1.1 or 1100"),
        ("2.505", "2.505 or 2505"),
        ("1000,000", "1000 or 1000000"),
        ("1234.560", "1234.56 or 1234560"),
    ],
)
def test_a_mark_before_three_figures_is_asked_about(read, text, readings):
    with pytest.raises(BadInput, match=f"{text} could mean {readings}\\."):
        read(text)


@pytest.mark.parametrize("sign", ["Rs", "kr", "S/"])
def test_a_point_after_a_sign_of_letters_is_asked_about(sign):
    with pytest.raises(BadInput, match=r"could mean 0\.50 or 50\."):
        read_cents(f"{sign}.50", sign)
    assert read_cents(f"{sign} .50", sign) == read_cents("$.50", "$") == 50
    assert read_cents(f"{sign}.50", f"{sign}.") == 5000


@every_reader
@pytest.mark.parametrize(
    "text",
    ["ten", "$", ".", "1e9", "²", "½", "1_000", "1,00,0", "1 0", "--5", "1,000,5", "1.000.5", "$5$", "5k"],
)
def test_what_is_no_number_is_refused(read, text):
    with pytest.raises(BadInput, match="not a number"):
        read(text)


@pytest.mark.parametrize(
    ("text", "currency", "cents"),
    [
        ("1.000.000", "", 100_000_000),
        ("1,00,000", "", 10_000_000),
        ("0,500", "", 50),
        ("50p", "£", 50),
        ("50 ¢", "$", 50),
        ("P50", "P", 5000),
        ("12,50 KR", "kr", 1250),
        ("Rs. 1,000", "Rs.", 100_000),
        ("151", "1", 15_100),
        ("−$5", "", -500),
    ],
)
def test_large_amounts_small_ones_and_a_night_s_own_sign(text, currency, cents):
    assert read_cents(text, currency) == cents


@given(st.integers(0, 10**20), st.sampled_from([",.", ".,", " ,", " .", "'."]))
def test_any_amount_reads_back_in_any_country_s_style(cents, marks):
    thousands, decimal = marks
    whole = f"{cents // 100:,}".replace(",", thousands)
    assert read_cents(f"{whole}{decimal}{cents % 100:02}") == cents


def test_a_count_is_a_whole_number():
    assert [read_count(text) for text in ("12", " 1,200 ", "1 200", "12.0")] == [12, 1200, 1200, 12]
    for text in ("2,50", "$5", "-1", ""):
        with pytest.raises(BadInput, match="Type a whole number"):
            read_count(text)
