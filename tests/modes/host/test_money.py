import pytest

from racegame.cardfile.card import CardHorse, CardRace
from racegame.errors import BadInput, NotAllowed
from racegame.modes.host.cells import Cell
from racegame.modes.host.counts import recounted
from racegame.modes.host.held_race import HeldRace
from racegame.modes.host.notes import notes
from racegame.modes.host.pool import Pool, accounts
from racegame.modes.host.rulebook import host_page, how_to_bet
from racegame.modes.host.running_order import filled
from racegame.modes.host.terms import Terms
from racegame.rounds.round import Round
from racegame.sim.horse_race import HorseRace
from tests.modes.host.nights import AUCTION, EVEN, OWNED, go_to, knock_down, next_winner, night, run, sell

SEED = next(seed for seed in range(99) if Round(HorseRace(), seed).finish()[0] == 1)  # that horse 1 wins
NO_TICKETS = (0,) * 8


def held(sold, corrected=None):
    return HeldRace(filled([], 1, runners=6), SEED, sold, corrected)


@pytest.mark.parametrize(
    ("terms", "sold", "payout"),
    [
        (Terms(), (7, 12, 9, 5, 11, 6), 350),  # 25.00 among 7 is 3.571
        (Terms(coin_cents=1), (7, 12, 9, 5, 11, 6), 357),
        (Terms(coin_cents=100), (7, 12, 9, 5, 11, 6), 300),
        (Terms(), (40, 1, 1, 0, 0, 0), 100),  # never under the price
        (Terms(ticket_cents=125, coin_cents=50), (9, 9, 0, 0, 0, 0), 125),
        (Terms(ticket_cents=1, coin_cents=1), (1, 4, 0, 0, 0, 0), 2),  # the odd cent is the cause's
        (Terms(), (0, 5, 5, 5, 5, 5), None),
        (Terms(), EVEN, 470),
    ],
)
def test_payouts(terms, sold, payout):
    assert Pool(terms, sold, 0).payout_cents(1) == payout


def test_an_unwon_pool_is_carried_and_after_the_last_race_goes_to_the_cause():
    nobody = (0, 4, 6, 0, 0, 0)
    two = (2, 8, 0, 0, 0, 0)
    found = accounts(Terms(races=4), [held(nobody), held(nobody), held(two), held(nobody)])
    assert [a.pool.cents for a in found] == [500, 1000, 1500, 500]
    assert [a.payout_cents for a in found] == [0, 0, 750, 0]
    assert [a.raised_cents for a in found] == [500, 500, 500, 1000]


@pytest.mark.parametrize(
    ("sold", "corrected", "payout", "difference"),
    [
        ((2, 8, 0, 0, 0, 0), (3, 8, 0, 0, 0, 0), 250, 100 - 250),
        ((2, 8, 0, 0, 0, 0), (2, 8, 4, 0, 0, 0), 250, 400),
        ((2, 8, 0, 0, 0, 0), (0, 10, 0, 0, 0, 0), 250, 500),
        ((0, 8, 0, 0, 0, 0), (1, 7, 0, 0, 0, 0), 100, -100),
    ],
)
def test_a_correction_keeps_the_payout_and_the_next_pool(sold, corrected, payout, difference):
    before, after = (accounts(Terms(), [held(sold, fix), held((1,) * 6)]) for fix in (None, corrected))
    assert (after[0].payout_cents, after[0].correction_cents) == (payout, difference)
    assert after[0].raised_cents == before[0].raised_cents + difference
    assert after[1] == before[1]


def test_each_buyer_pays_their_own_amount_or_the_usual_fee_and_it_counts_from_the_start():
    host = night(OWNED, OWNED, sponsor_fee_cents="50", owner_fee_cents="10", jockey_fee_cents="5")
    host.edit(Cell(1, None, "sponsor_cents"), "0")
    host.edit(Cell(2, 1, "owner_cents"), "12.50")
    host.edit(Cell(2, 2, "jockey_cents"), "1")
    assert dict(host.books.income) == {"Sponsors": 50_00, "Owners": 162_50, "Jockeys": 76_00}
    assert (host.save.step, host.books.raised_cents) == ("setup", 288_50)
    host.edit(Cell(1, None, "sponsor_cents"), " ")
    assert host.books.raised_cents == 338_50


@pytest.mark.parametrize("nobody", ["", "TBC", " t.b.c. ", "(tba)", "???", "-", "Unsold"])
def test_a_place_that_is_unsold_brings_nothing_even_with_an_amount_by_it(nobody):
    host = night(CardRace(), sponsor_fee_cents="50", owner_fee_cents="10", jockey_fee_cents="5")
    host.edit(Cell(1, 1, "owner_cents"), "20")
    for cell in (Cell(1, None, "sponsor"), Cell(1, 1, "owner"), Cell(1, 1, "jockey")):
        host.edit(cell, nobody)
    assert host.books.income == ()


def test_only_a_winner_with_an_owner_gets_the_owners_prize():
    host = night(OWNED, CardRace(), owner_prize_cents="15")
    assert [run(host).prize_cents, run(host).prize_cents] == [15_00, 0]


def test_eight_lots_that_fetch_540_with_a_half_share_pay_270_and_raise_270():
    host = night(AUCTION, sign="£", owner_fee_cents="10", owner_prize_cents="15")
    for lane, bid in enumerate((40, 55, 60, 65, 70, 75, 80, 95), 1):
        knock_down(host, 1, lane, f"Table {lane}", f"£{bid}")
    assert host.books.raised_cents == 270_00  # the prize is set aside until the race
    account = run(host, NO_TICKETS)
    assert (account.fees.bids_cents, account.prize_cents, account.raised_cents) == (540_00, 270_00, 270_00)
    assert (dict(host.books.outgoings), host.books.raised_cents) == ({"Auction prizes": 270_00}, 270_00)


def test_if_an_unsold_lot_wins_the_cause_keeps_the_bids():
    host = night(AUCTION)
    knock_down(host, 1, next_winner(host) % 8 + 1, "Table 1", "45")
    assert (run(host, NO_TICKETS).prize_cents, host.books.raised_cents) == (0, 45_00)


def test_other_income_and_costs_have_lines():
    host = night(CardRace())
    for index, (label, is_cost, amount) in enumerate([("Door", False, "300"), ("Hall", True, "85.50")]):
        host.add_line(label, is_cost)
        host.set_line_amount(index, amount)
    host.name_line(1, " Hall  hire")
    assert (host.books.income, host.books.outgoings) == ((("Door", 300_00),), (("Hall hire", 85_50),))
    with pytest.raises(BadInput, match=r"from \$0 to \$10,000"):
        host.set_line_amount(1, "-85")
    host.remove_line(0)
    assert host.books.raised_cents == -85_50


def test_a_payout_on_255_for_25_is_declared_again_and_listed():
    host = night(CardRace(), CardRace(), sign="£")
    winner = next_winner(host)
    wrong = winner % 8 + 1
    right = (25,) * 8
    assert run(host, recounted(right, wrong, 255)).payout_cents == 8_60
    host.go_on()
    host.declare_again(1, right)
    assert (host.save.step, host.books.accounts[0].payout_cents) == ("result", 4_00)
    assert host.books.raised_cents == 100_00
    assert [note.sentence for note in notes(host.books)] == [
        f"Number {wrong} has 255 tickets, and the others about 25. The host confirmed it before the off.",
        f"Tickets on number {wrong} from 255 to 25. "
        "Nobody had been paid, so £8.60 a ticket became £4 a ticket.",
    ]


def test_once_somebody_is_paid_the_cause_bears_a_wrong_count():
    host = night(CardRace())
    winner = run(host, (25,) * 8).winner
    host.correct(1, recounted((25,) * 8, winner, 27))
    assert (host.books.accounts[0].payout_cents, host.books.raised_cents) == (4_00, 94_00)
    assert notes(host.books)[0].sentence.endswith("from 25 to 27. The payout stood: −$6 to the cause.")


def test_no_declaration_changes_a_pool_that_a_later_race_was_run_for():
    host = night(CardRace(), CardRace())
    winner = next_winner(host)
    run(host, recounted(EVEN, winner, 0))
    run(host)
    with pytest.raises(NotAllowed, match="pool of a later race"):
        host.declare_again(1, EVEN)


@pytest.mark.parametrize("step", ["racing", "result", "parade"])
def test_a_void_race_keeps_its_tickets_and_bids_and_is_run_on_new_dice(step):
    host = night(AUCTION, CardRace())
    knock_down(host, 1, 3, "Table 3", "60")
    sell(host, EVEN)
    before = host.books.raised_cents
    go_to(host, step)
    void_seed = host.save.held[0].seed
    host.void()
    assert (host.save.step, host.number, host.save.sold, host.round) == ("selling", 1, EVEN, None)
    assert (host.books.accounts, host.books.raised_cents) == ((), before)
    account = run(host)
    assert (account.fees.bids_cents, account.sales_cents) == (60_00, sum(EVEN) * 100)
    assert account.race.seed != void_seed
    (note,) = notes(host.books)
    assert (note.kind, "first past the post" in note.sentence) == ("Void", step != "racing")


def test_a_race_voided_between_the_post_and_its_result_has_its_winner_in_the_books():
    host = night(OWNED)
    sell(host, EVEN)
    go_to(host, "racing")
    winner = host.round.finish()[0]
    host.void()
    assert f"number {winner}, H{winner}, first past the post" in notes(host.books)[0].sentence


def an_auction_run_with_400_for_40():
    """The bids should come to $540, and were entered as $900."""
    host = night(AUCTION)
    for lane, bid in enumerate((60, 75, 400, 55, 90, 70, 65, 85), 1):
        knock_down(host, 1, lane, f"Table {lane}", str(bid))
    assert run(host, NO_TICKETS).prize_cents == 450_00
    return host


@pytest.mark.parametrize(
    ("was_prize_paid", "raised_cents", "ending"),
    [(False, 270_00, "of $450 had not been paid, and became $270."), (True, 90_00, "stood at $450.")],
)
def test_a_bid_is_corrected_after_its_race(was_prize_paid, raised_cents, ending):
    host = an_auction_run_with_400_for_40()
    host.correct_bid(Cell(1, 3, "owner_cents"), "40", was_prize_paid)
    assert (dict(host.books.income), host.books.raised_cents) == ({"Auction bids": 540_00}, raised_cents)
    assert notes(host.books)[-1].sentence == f"The bid for lot 3 from $400 to $40. The prize {ending}"


def test_a_bid_cannot_be_rubbed_out_after_its_race_or_corrected_while_it_runs():
    host = an_auction_run_with_400_for_40()
    bid = Cell(1, 3, "owner_cents")
    assert not host.would_change_bid(bid, "400.00")
    with pytest.raises(BadInput, match="Type the bid"):
        host.correct_bid(bid, "", was_prize_paid=False)
    host.void()
    go_to(host, "racing")
    assert host.why_not_correct_bid(bid) == "That race has no result yet."


@pytest.mark.parametrize(("others", "queried"), [(11, [5]), (5, [5]), (4, [])])
def test_a_horse_with_no_tickets_is_queried_unless_the_others_have_few(others, queried):
    host = night(OWNED)
    sell(host, (others,) * 4 + (0,) + (others,) * 3)
    assert [query.lane for query in host.queries] == queried


def test_a_second_void_does_not_reach_back_to_a_race_that_has_been_paid():
    host = night(CardRace(), CardRace())
    run(host)
    run(host, NO_TICKETS)
    host.void()
    with pytest.raises(NotAllowed, match="Race 2 is waiting"):
        host.void()


@pytest.mark.parametrize(("keeps_fees", "sponsors", "fate"), [(True, 100_00, "kept"), (False, 50_00, "back")])
def test_ending_early_keeps_or_hands_back_what_was_paid_for_the_other_races(keeps_fees, sponsors, fate):
    host = night(OWNED, OWNED, sponsor_fee_cents="50")
    run(host)
    host.end_early(keeps_fees)
    assert dict(host.books.income)["Sponsors"] == sponsors
    assert notes(host.books)[0].sentence.endswith(f"{fate}.")


def test_a_fee_can_be_mended_after_its_race_but_a_bid_must_be_corrected():
    host = night(OWNED, CardRace(horses=(CardHorse("", "Table 1", owner_cents=30_00),), is_auction=True))
    run(host)
    run(host)
    host.edit(Cell(1, 1, "owner_cents"), "12")
    assert dict(host.books.income)["Owners"] == 12_00
    with pytest.raises(NotAllowed, match="To change one, correct it"):
        host.edit(Cell(2, 1, "owner_cents"), "3")


def test_the_rules_are_in_the_nights_currency():
    terms = Terms(sign="€", ticket_cents=2_00)
    words = str((host_page(terms), how_to_bet(terms)))
    assert "€2" in words
    assert "$" not in words
