import pytest
from hypothesis import given
from hypothesis import strategies as st

from racegame.betting import chips
from racegame.betting.money import NoStake, brief, dollars, parse_stake, signed
from racegame.errors import GameError

PURSE = 500_000


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("$1,000", 100_000),
        (" 25 ", 2500),
        ("2.50", 250),
        ("2.5", 250),
        ("1", 100),
        ("5.", 500),
        ("+5", 500),
        ("$ 7", 700),
        ("\u00a07\u00a0", 700),
        ("007", 700),
        ("5,000.00", PURSE),
    ],
)
def test_stakes_that_are_understood(text, cents):
    assert parse_stake(text, PURSE) == cents


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["", "   "], "empty"),
        (["ten", "nan", "inf"], "not a number"),
        (["0.5", ".99", "0,500"], r"smallest stake is \$1"),
        (["5000.01", "99999999999"], r"more than your purse can cover: \$5,000"),
        (["0.001", "2.5055", "1234,5678"], "whole cents"),
        (["9" * 5000], "too long"),
    ],
)
def test_a_bad_stake_says_which_way_it_is_bad(texts, message):
    for text in texts:
        with pytest.raises(GameError, match=message):
            parse_stake(text, PURSE)


@pytest.mark.parametrize("text", ["0", "0.00", "$0", "-0", "-5", "-$5", "$-5", "−0.5", "-9,999,999"])
def test_nought_or_less_means_leaving(text):
    with pytest.raises(NoStake):
        parse_stake(text, PURSE)


@given(st.integers(100, 10**14 - 1))
def test_what_is_written_can_be_read_back(cents):
    assert parse_stake(dollars(cents), cents) == cents


@pytest.mark.parametrize(
    ("cents", "text"),
    [
        (0, "$0"),
        (5, "$0.05"),
        (250, "$2.50"),
        (123_456_700, "$1,234,567"),
        (-1000, "−$10"),
        (1299 * 10**11, "$1.29T"),
    ],
)
def test_writing_money(cents, text):
    assert dollars(cents) == text


def test_signs_and_brief_figures():
    assert [signed(cents) for cents in (500, 0, -500)] == ["+$5", "$0", "−$5"]
    wholes = (1, 500, 1000, 25_000, 999_999, 10**15, 31 * 10**5000)
    assert [brief(whole) for whole in wholes] == ["1", "500", "1K", "25K", "999K", "1e15", "3.1e5001"]


@pytest.mark.parametrize(
    ("purse", "larger"),
    [(1, []), (499, []), (500, [500]), (4999, [500, 1000]), (3 * 10**9, [5 * 10**8, 10**9])],
)
def test_larger_chips_come_as_the_purse_grows(purse, larger):
    assert [chip // 100 for chip in chips.tray(purse * 100)] == [1, 5, 25, 100, *larger]


@given(st.integers(100, 10**20))
def test_change_adds_up_and_has_no_chip_under_a_dollar(cents):
    pile = chips.make_change(cents)
    assert sum(pile) == cents
    assert min(pile) >= 100
