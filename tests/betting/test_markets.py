import itertools
import subprocess
import sys
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racegame.betting.markets import CARD_KINDS, market, selections
from racegame.betting.prices import Price
from racegame.betting.tickets import KINDS, Offer, Ticket
from racegame.errors import BadInput
from racegame.sim.horse_race import LANES, Horse, HorseRace, Race
from tests.paths import CHECKOUT

CLASSIC = HorseRace()
MIDWAY = Race(tuple(map(Horse, (50, 48, 60, 55, 41, 52))))
BETS = [(kind, selection) for kind in CARD_KINDS for selection in selections(kind)]
WINNERS = {  # when the first three are 4, 2, 6
    "win": [(4,)],
    "place": [(2,), (4,)],
    "show": [(2,), (4,), (6,)],
    "exacta": [(4, 2)],
    "quinella": [(2, 4)],
    "trifecta": [(4, 2, 6)],
}


def test_how_many_bets_there_are():
    assert [len(selections(kind)) for kind in CARD_KINDS] == [6, 6, 6, 30, 15, 120]


@pytest.mark.parametrize("kind", CARD_KINDS)
def test_the_first_three_settle_every_bet(kind):
    for order in [(4, 2, 6), *((4, 2, 6, *rest) for rest in itertools.permutations((1, 3, 5)))]:
        assert [each for each in selections(kind) if KINDS[kind](each, order) == "won"] == WINNERS[kind]


@pytest.mark.parametrize("kind", CARD_KINDS)
def test_chances_add_up_to_the_number_of_winners(kind):
    total = sum(market(CLASSIC, MIDWAY).chance(kind, selection) for selection in selections(kind))
    assert total == pytest.approx(len(WINNERS[kind]), abs=1e-10)


def test_the_published_position():
    card = market(CLASSIC, MIDWAY)
    bets = [("win", (3,)), ("place", (3,)), ("show", (3,)), ("trifecta", (3, 4, 6))]
    expected = [0.513192443, 0.753780002, 0.884998777, 0.082769623]
    assert [card.chance(*bet) for bet in bets] == pytest.approx(expected, abs=1e-9)
    assert [str(card.offer(*bet).price) for bet in bets] == ["10/11", "3/10", "1/10", "10/1"]


def test_a_near_certainty_and_a_forlorn_hope_are_not_offered():
    card = market(CLASSIC, Race(tuple(map(Horse, (80, 0, 0, 0, 0, 0)))))
    assert card.offer("win", (1,)) is card.offer("win", (2,)) is None


@pytest.mark.parametrize(
    "bet", [("duel", ("win",)), ("win", (7,)), ("exacta", (1, 1)), ("quinella", (2, 1)), ("show", (1, 2))]
)
def test_what_is_not_on_the_card_is_refused(bet):
    with pytest.raises(BadInput, match=bet[0]):
        market(CLASSIC, MIDWAY).offer(*bet)


def test_an_unknown_kind_has_no_selections():
    with pytest.raises(BadInput, match="duel"):
        selections("duel")


@given(st.tuples(*[st.integers(40, 80).map(Horse)] * len(LANES)), st.integers(100, 10**400))
def test_no_price_or_cash_out_is_worth_more_than_98_per_cent(horses, stake):
    card = market(CLASSIC, Race(horses))
    for offer in filter(None, itertools.starmap(card.offer, BETS)):
        ticket = Ticket(offer, stake)
        worth = ticket.pays_cents * Fraction(card.chance(offer.kind, offer.selection))
        assert worth <= stake * Fraction(98, 100)
        assert 0 <= worth * Fraction(98, 100) - card.cash_out_cents(ticket) < 1


def test_cashing_out_a_certainty():
    card = market(CLASSIC, MIDWAY._replace(order=(3, 4, 6, 1, 2, 5)))
    won, lost = (Ticket(Offer("place", (lane,), Price(4, 1)), 10**40) for lane in (4, 6))
    assert (card.cash_out_cents(won), card.cash_out_cents(lost)) == (49 * 10**39, 0)


def test_starting_up_does_not_import_the_markets():
    script = "import sys, racegame.cli; sys.exit('racegame.betting.markets' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT, check=True)
