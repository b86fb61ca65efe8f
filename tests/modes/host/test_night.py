import pytest

from racegame.cardfile.card import CardHorse, CardRace, RaceCard
from racegame.errors import BadInput, GameError, NotAllowed
from racegame.modes.host.cells import Cell
from racegame.modes.host.queries import count_queries
from racegame.modes.host.running_order import filled
from racegame.rounds.pacer import StretchedPacer
from racegame.rounds.roster import STABLE
from racegame.rounds.round import Round
from racegame.sim.horse_race import HorseRace
from tests.modes.host.nights import AUCTION, EVEN, OWNED, go_to, knock_down, night, run, sell

A_RACE = ["parade", "selling", "closed", "racing", "result"]


def test_a_new_night_has_eight_races_of_eight():
    host = night()
    assert (host.terms.races, len(run(host).order)) == (8, 8)


def test_the_order_of_a_night():
    host = night(OWNED, AUCTION, interval_after="1")
    steps = []
    while host.why_not_go_on() is None:
        host.go_on()
        steps.append(host.save.step)
        if host.save.step == "selling":
            sell(host, EVEN)
    opening = ["welcome", "how to bet"]
    assert steps == [*opening, *A_RACE, "interval", *["auction"] * 8, *A_RACE, "finale", "accounts"]


def test_every_step_but_the_off_and_the_line_can_be_taken_back():
    host = night(AUCTION, OWNED, AUCTION, interval_after="2")
    refused = []
    while host.save.step != "accounts":
        if host.save.step == "selling":
            sell(host, EVEN)
        before = host.save
        host.go_on()
        if host.why_not_go_back():
            refused.append(host.save.step)
        else:
            host.go_back()
            assert (host.save.step, host.save.lot, host.save.sold) == (before.step, before.lot, before.sold)
            host.go_on()
    assert refused == ["racing", "result"] * 3


@pytest.mark.parametrize(
    ("sold", "lanes"),
    [
        ((25, 31, 255, 19, 22, 28, 30, 24), [3]),
        ((25, 31, 2, 19, 22, 28, 30, 24), [3]),
        ((25, 31, 0, 19, 220, 28, 30, 24), [3, 5]),
        ((25, 31, 60, 12, 22, 28, 30, 24), []),  # a favourite
        ((1, 0, 9, 2, 0, 3), []),  # a small room
        ((0,) * 6, [None]),
    ],
)
def test_a_count_that_is_far_from_the_rest_is_queried(sold, lanes):
    assert [query.lane for query in count_queries(sold)] == lanes


def test_a_race_does_not_start_until_its_query_is_answered_and_a_new_figure_is_queried_again():
    host = night()
    for slip in (255, 225):
        sell(host, (25, slip, 25, 25, 25, 25, 25, 25))
        host.go_on()
        with pytest.raises(NotAllowed, match=f"Number 2 has {slip} tickets, and the others about 25"):
            host.go_on()
        host.confirm_queries()
        assert host.why_not_go_on() is None
        host.go_back()


def test_a_bid_that_is_far_from_the_rest_is_queried():
    host = night(AUCTION)
    for lane, bid in enumerate(("40", "550", "60", "90"), 1):
        knock_down(host, 1, lane, f"Table {lane}", bid)
    sell(host, EVEN)
    assert [query.sentence for query in host.queries] == ["Lot 2 fetched $550, and the others about $60."]


@pytest.mark.parametrize(("bids", "lane"), [(("6", "60", "55"), 1), (("60", "600", "55"), 2)])
def test_among_three_bids_only_the_slip_is_queried(bids, lane):
    host = night(AUCTION)
    go_to(host, "auction")
    for lot, bid in enumerate(bids, 1):
        knock_down(host, 1, lot, f"Table {lot}", bid)
    sell(host, EVEN)
    assert [query.lane for query in host.queries] == [lane]


@pytest.mark.parametrize(("buyer", "bid", "cause"), [("Nan", "", "no bid"), ("", "40", "no buyer")])
def test_half_a_sale_stops_the_auction_and_the_off(buyer, bid, cause):
    host = night(AUCTION)
    go_to(host, "auction")
    knock_down(host, 1, 1, buyer, bid)
    assert cause in host.why_not_go_on()
    host.call_lot(2)
    sell(host, EVEN)
    host.go_on()
    assert f"Lot 1 has a {'buyer' if buyer else 'bid'} but {cause}" in host.why_not_go_on()


def test_a_race_that_becomes_an_auction_goes_to_its_first_lot_and_keeps_its_counts():
    host = night()
    sell(host, EVEN)
    host.set_auction(1, True)
    assert (host.save.step, host.save.lot, host.save.sold) == ("auction", 1, EVEN)
    host.set_auction(1, False)
    assert host.save.step == "parade"


@pytest.mark.parametrize(("horses", "runners"), [(3, 8), (6, 6), (7, 8), (8, 8)])
def test_a_card_sets_the_runners(horses, runners):
    assert night(CardRace(horses=OWNED.horses[:horses])).terms.runners == runners


def test_no_named_horse_is_dropped_by_a_change_to_six():
    with pytest.raises(BadInput, match="more than 6 horses"):
        night(OWNED, runners="6")
    host = night(runners="6")
    sell(host, (1,))
    with pytest.raises(NotAllowed, match="races of 6"):
        host.use_card(RaceCard((OWNED,)))


def test_what_was_sold_cannot_be_repriced_or_abandoned():
    host = night()
    run(host)
    sell(host, (3,))
    before = host.save
    with pytest.raises(NotAllowed, match="Run it first"):
        host.end_early(keeps_fees=True)
    for change in (("ticket_cents", "9"), ("races", "1"), ("runners", "6"), ("owner_prize_cents", "9")):
        with pytest.raises(GameError):
            host.set_term(*change)
    with pytest.raises(NotAllowed, match="has been run"):
        host.edit(Cell(1, 1, "name"), "Another")
    assert host.save == before


def test_a_night_is_not_shortened_by_a_late_card_or_by_ending_the_last_one_early():
    host = night()
    run(host)
    run(host)
    with pytest.raises(NotAllowed, match="List every race"):
        host.use_card(RaceCard((OWNED, OWNED)))
    host.end_early(keeps_fees=False)
    assert host.books.accounts[-1].is_last
    host.new_night()
    assert host.terms.races == 8


def test_a_new_night_has_no_money_from_the_last_ones_auction_or_door():
    host = night(AUCTION)
    knock_down(host, 1, 1, "Nan", "40")
    host.add_line("Door", is_cost=False)
    host.set_line_amount(0, "300")
    run(host)
    host.new_night()
    assert (host.race(1).is_auction, host.books.income) == (True, ())


@pytest.mark.parametrize("runners", [6, 8])
def test_short_races_are_filled_from_the_stable_with_no_name_twice(runners):
    stand_in = filled([], 1, runners).horses[3].name
    race = filled([CardRace(horses=(CardHorse(stand_in.upper(), "Table 1"),))], 1, runners)
    names = [horse.name for horse in race.horses]
    assert len(set(map(str.upper, names))) == runners
    assert set(names[1:]) <= STABLE.keys()
    first_races = (filled([], number + 1, runners) for number in range(len(STABLE) // runners))
    assert {horse.name for race in first_races for horse in race.horses} == STABLE.keys()


@pytest.mark.parametrize("total_seconds", [20, 45, 120])
def test_a_race_lasts_about_as_long_as_the_host_asks(total_seconds):
    for seed in range(40):
        pacer = StretchedPacer(Round(HorseRace(), seed), total_seconds)
        seconds = 0
        while not pacer.is_done:
            pacer.run(0.25)
            seconds += 0.25
        assert seconds == pytest.approx(total_seconds, abs=max(4.5, total_seconds * 0.07))
        assert pacer.round.outcome == Round(HorseRace(), seed).finish()
