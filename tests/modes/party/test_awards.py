"""Who gets each of a party's awards, as docs/race-night.md describes them."""

from racegame.betting.prices import Price
from racegame.betting.tickets import Offer, Ticket
from racegame.modes.party.awards import Award, awards
from racegame.rounds.roster import rules_for
from racegame.rounds.round import CashOut, Round

FIELD = ("Golden Hour", "Night Ferry", "Plain Jane", "Marmalade", "Tin Trumpet", "Hiccup")
GOLDEN_HOUR = 1
NIGHT_FERRY = 2
PLAIN_JANE = 3
MARMALADE = 4
TIN_TRUMPET = 5
HICCUP = 6

# In this race Golden Hour starts as favourite, at a 32% chance, and peaks at 86% before it is caught.
SEED = 3
FINISH = (MARMALADE, GOLDEN_HOUR, PLAIN_JANE, HICCUP, NIGHT_FERRY, TIN_TRUMPET)


def ticket(seat, lane, stake_cents, to_one=4, kind="win"):
    return Ticket(Offer(kind, (lane,), Price(to_one, 1)), stake_cents, seat)


def race(*tickets, cashed_out=None):
    """Return the finished race. `cashed_out` has the cents taken for a ticket, by its index."""
    played = Round(rules_for(FIELD), SEED, tickets)
    played.run_to(2)
    for index, cents in (cashed_out or {}).items():
        played.apply(CashOut(played.tick, index, cents))
    assert played.finish() == FINISH
    return played.saved()


def given(title, *races):
    """Return the seats and the words of an award, or None if nobody has earned it."""
    by_title = {award.title: (*award.seats, award.words) for award in awards(races)}
    return by_title.get(title)


def test_the_boldest_bet_stood_to_win_the_most():
    biggest_stake_and_return = ticket(0, MARMALADE, 9000, to_one=1)
    most_to_win = ticket(1, HICCUP, 1000, to_one=10)
    longest_price = ticket(2, TIN_TRUMPET, 100, to_one=50)
    past = race(biggest_stake_and_return, most_to_win, longest_price)
    assert given("Boldest bet", past) == (1, "$10 on Hiccup, to win $100")


def test_the_biggest_win_is_the_most_gained_by_a_winning_ticket():
    past = race(
        ticket(0, MARMALADE, 3000, to_one=1, kind="show"),  # returns the most, but gains only $30
        ticket(1, MARMALADE, 1000, to_one=4),
        ticket(2, PLAIN_JANE, 100, to_one=9, kind="show"),
        ticket(3, HICCUP, 9000, to_one=10),
    )
    assert given("Biggest win", past) == (1, "Won $40 with $10 on Marmalade")


def test_the_unluckiest_lost_from_the_highest_chance():
    past = race(
        ticket(0, TIN_TRUMPET, 9000),
        ticket(1, GOLDEN_HOUR, 100),
        ticket(2, NIGHT_FERRY, 100, kind="show"),  # likelier at the start, but never above 68%
        ticket(3, MARMALADE, 100, kind="show"),  # reached the highest chance of all, and won
    )
    seat, words = given("Unluckiest", past)
    assert seat == 1
    assert words.startswith("Lost on Golden Hour from ")
    assert words.endswith(" a chance of 86%")


def test_the_coolest_head_cashed_out_for_the_most_and_would_have_lost():
    past = race(
        ticket(0, TIN_TRUMPET, 5000),
        ticket(1, GOLDEN_HOUR, 2000),
        ticket(2, HICCUP, 100),  # gains the most on its stake
        ticket(3, MARMALADE, 5000),  # takes the most, but would have won
        cashed_out={0: 1200, 1: 1500, 2: 900, 3: 9000},
    )
    assert given("Coolest head", past) == (1, "Took $15 before Golden Hour lost")


def test_cashing_out_a_winner_is_neither_cool_nor_a_win():
    past = race(ticket(0, MARMALADE, 1000), cashed_out={0: 2000})
    assert [award.title for award in awards([past])] == ["Boldest bet"]


def test_cashing_out_a_loser_is_not_unlucky():
    past = race(ticket(0, GOLDEN_HOUR, 1000), cashed_out={0: 700})
    assert [award.title for award in awards([past])] == ["Boldest bet", "Coolest head"]


def test_a_ticket_left_to_ride_is_either_a_win_or_unlucky():
    won = race(ticket(0, MARMALADE, 1000))
    lost = race(ticket(0, GOLDEN_HOUR, 1000))
    assert [award.title for award in awards([won])] == ["Boldest bet", "Biggest win"]
    assert [award.title for award in awards([lost])] == ["Boldest bet", "Unluckiest"]


def test_every_race_counts_and_the_earlier_claim_wins_a_tie():
    past = [
        race(ticket(0, MARMALADE, 500)),
        race(ticket(2, MARMALADE, 1000)),
        race(ticket(1, MARMALADE, 1000)),
    ]
    assert awards(past) == [
        Award("Boldest bet", (2,), "$10 on Marmalade, to win $40"),
        Award("Biggest win", (2,), "Won $40 with $10 on Marmalade"),
    ]


def test_a_bet_on_several_horses_is_named_by_their_lanes():
    exacta = Ticket(Offer("exacta", (MARMALADE, GOLDEN_HOUR), Price(14, 1)), 200)
    assert given("Biggest win", race(exacta)) == (0, "Won $28 with $2 on 4-1")


def test_a_party_with_no_bets_has_no_awards():
    assert awards([race()]) == []


def test_players_who_made_the_same_bet_share_its_award():
    past = race(ticket(2, MARMALADE, 1000), ticket(1, MARMALADE, 500), ticket(0, MARMALADE, 1000))
    assert given("Biggest win", past) == (0, 2, "Won $40 with $10 on Marmalade")
