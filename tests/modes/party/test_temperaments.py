"""The bets of each computer player, as docs/race-night.md describes them."""

import pytest

from racegame.betting.prices import Price
from racegame.betting.slip import Board
from racegame.betting.tickets import Offer, Ticket
from racegame.modes.party.guests import TEMPERAMENTS
from racegame.modes.party.temperaments import Sight, tickets_for

# Price, form and lane number each put the horses in a different order, so none can pass for another.
FAVOURITE = 4
SECOND = 2
THIRD = 6
FOURTH = 1
FIFTH = 5
LONGEST = 3
WIN_PRICES = {
    FAVOURITE: Price(6, 4),
    SECOND: Price(3, 1),
    THIRD: Price(9, 2),
    FOURTH: Price(8, 1),
    FIFTH: Price(10, 1),
    LONGEST: Price(20, 1),
}

# The best form on average is neither the best last run nor the best single run.
BEST_FORM = FIFTH
SECOND_FORM = FOURTH
THIRD_FORM = SECOND
FORM = {
    BEST_FORM: (2, 2, 2, 2, 3),
    SECOND_FORM: (1, 3, 3, 3, 3),
    THIRD_FORM: (4, 4, 4, 2, 1),
    LONGEST: (3, 4, 4, 4, 4),
    FAVOURITE: (5, 5, 5, 5, 2),
    THIRD: (6, 6, 6, 6, 6),
}

SEAT = 1


def board():
    """Return a board with every bet that a computer makes. Only its win prices should matter."""
    offers = []
    for lane, price in sorted(WIN_PRICES.items()):
        offers.append(Offer("win", (lane,), price))
        offers.append(Offer("place", (lane,), Price(1, 1)))
        offers.append(Offer("show", (lane,), Price(1, 2)))
        offers.extend(Offer("exacta", (lane, other), Price(30, 1)) for other in WIN_PRICES if other != lane)
    return Board(tuple(offers))


def bets(temperament, whim=0, purses=(10_000, 10_000), placed=(), is_last_race=False):
    """Return the kind, lanes and stake of each ticket that the computer in SEAT buys."""
    sight = Sight(board(), FORM, placed, purses, is_last_race)
    tickets = tickets_for(temperament, SEAT, sight, whim)
    assert all(ticket.seat == SEAT for ticket in tickets)
    return [(ticket.offer.kind, ticket.offer.selection, ticket.stake_cents) for ticket in tickets]


def placed(kind, lanes, stake_cents):
    return Ticket(board().offer(kind, lanes), stake_cents)


@pytest.mark.parametrize(
    ("whim", "to_place", "to_show"), [(0, FAVOURITE, FAVOURITE), (1, SECOND, SECOND), (2, FAVOURITE, THIRD)]
)
def test_careful_puts_a_fifth_on_favourites_to_be_placed(whim, to_place, to_show):
    assert bets("careful", whim) == [("place", (to_place,), 1000), ("show", (to_show,), 1000)]


@pytest.mark.parametrize(
    ("whim", "favourite", "outsider"), [(0, FAVOURITE, FOURTH), (1, SECOND, FIFTH), (2, FAVOURITE, LONGEST)]
)
def test_bold_puts_two_fifths_on_an_outsider_and_an_exacta(whim, favourite, outsider):
    assert bets("bold", whim) == [("win", (outsider,), 3000), ("exacta", (favourite, outsider), 1000)]


@pytest.mark.parametrize(("whim", "to_place"), [(0, SECOND_FORM), (1, THIRD_FORM), (2, SECOND_FORM)])
def test_studious_puts_a_quarter_on_the_best_form(whim, to_place):
    assert bets("studious", whim) == [("win", (BEST_FORM,), 1500), ("place", (to_place,), 1000)]


@pytest.mark.parametrize(("whim", "stake_cents"), [(0, 2000), (9, 2900), (10, 2000)])
def test_copycat_puts_a_fifth_or_more_on_the_horse_with_most_money(whim, stake_cents):
    # Another horse has the most tickets, and yet another has the biggest one.
    tickets = [
        placed("win", (THIRD,), 1200),
        placed("exacta", (THIRD, FIFTH), 1200),
        placed("win", (LONGEST,), 2000),
        *[placed("show", (FOURTH,), 100)] * 3,
    ]
    assert bets("copycat", whim, placed=tickets) == [("win", (THIRD,), stake_cents)]


def test_copycat_takes_the_shorter_price_when_the_money_is_level():
    assert bets("copycat") == [("win", (FAVOURITE,), 2000)]
    tickets = [placed("win", (LONGEST,), 500), placed("win", (THIRD,), 500)]
    assert bets("copycat", placed=tickets) == [("win", (THIRD,), 2000)]


@pytest.mark.parametrize(
    ("purse_cents", "stakes_cents"), [(25_999, [7700, 2500]), (500, [100, 100]), (199, [100])]
)
def test_a_stake_is_rounded_down_to_whole_dollars_but_is_at_least_one(purse_cents, stakes_cents):
    assert [stake for _, _, stake in bets("bold", purses=(10_000, purse_cents))] == stakes_cents


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_being_behind_changes_nothing_before_the_last_race(temperament):
    assert bets(temperament, purses=(50_000, 10_000)) == bets(temperament)


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
@pytest.mark.parametrize("rival_cents", [5000, 10_000], ids=["ahead", "level"])
def test_a_leader_bets_as_usual_in_the_last_race(temperament, rival_cents):
    assert bets(temperament, purses=(rival_cents, 10_000), is_last_race=True) == bets(temperament)


@pytest.mark.parametrize(
    ("temperament", "fancy", "stake_cents"),
    [
        ("careful", FAVOURITE, 5700),
        ("bold", FOURTH, 1100),
        ("studious", BEST_FORM, 900),
        ("copycat", FAVOURITE, 5700),
    ],
)
def test_one_behind_in_the_last_race_stakes_enough_on_its_fancy_to_pass_the_leader(
    temperament, fancy, stake_cents
):
    # Each is the least whole stake that wins $85: the $60 that it trails by, and a quarter of its $100.
    purses = (12_000, 10_000, 16_000, 3000)
    assert bets(temperament, purses=purses, is_last_race=True) == [("win", (fancy,), stake_cents)]


@pytest.mark.parametrize(
    ("leader_cents", "lane", "stake_cents"),
    [(22_500, FAVOURITE, 10_000), (22_600, SECOND, 5100), (60_000, FOURTH, 6600)],
)
def test_the_last_throw_goes_on_the_shortest_price_that_the_purse_can_make_enough(
    leader_cents, lane, stake_cents
):
    assert bets("careful", purses=(leader_cents, 10_000), is_last_race=True) == [
        ("win", (lane,), stake_cents)
    ]


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_one_too_far_behind_puts_all_it_has_on_the_longest_price(temperament):
    assert bets(temperament, purses=(1_000_000, 10_050), is_last_race=True) == [("win", (LONGEST,), 10_050)]
