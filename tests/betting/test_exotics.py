import pytest

from racegame.betting.exotics import lines, picked
from racegame.betting.formats import written
from racegame.betting.prices import Price


@pytest.mark.parametrize(
    ("kind", "picks", "boxed", "expected"),
    [
        ("exacta", [4], False, []),
        ("exacta", [4, 2], False, [(4, 2)]),
        ("quinella", [4, 2], False, [(2, 4)]),
        ("trifecta", [4, 2, 6], False, [(4, 2, 6)]),
        ("exacta", [4, 2], True, [(2, 4), (4, 2)]),
        ("quinella", [4, 2, 6], True, [(2, 4), (2, 6), (4, 6)]),
        ("trifecta", [4, 2], True, []),
    ],
)
def test_the_lines_that_picks_make(kind, picks, boxed, expected):
    assert lines(kind, picks, boxed) == expected


def test_a_box_of_all_six():
    assert [len(set(lines(kind, range(1, 7), True))) for kind in ("exacta", "quinella", "trifecta")] == [
        30,
        15,
        120,
    ]


def test_picking():
    assert picked("exacta", [4], 2, False) == [4, 2]
    assert picked("exacta", [4, 2], 4, False) == [2]
    assert picked("exacta", [4, 2], 5, False) == [5]
    assert picked("exacta", [4, 2], 5, True) == [4, 2, 5]


@pytest.mark.parametrize(
    ("price", "shown"),
    [
        ((6, 1), ["6/1", "7.00", "+600"]),
        ((1, 1), ["1/1", "2.00", "+100"]),
        ((4, 6), ["4/6", "1.66", "−150"]),
        ((11, 8), ["11/8", "2.37", "+137"]),
        ((8, 13), ["8/13", "1.61", "−163"]),
        ((150, 1), ["150/1", "151", "+15000"]),
    ],
)
def test_no_way_of_writing_a_price_promises_more_than_it_pays(price, shown):
    assert [written(Price(*price), style) for style in ("fractional", "decimal", "american")] == shown
