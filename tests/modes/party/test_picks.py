"""Pick a horse, and the comeback horse of both games."""

import itertools
from fractions import Fraction

import pytest

from racegame.betting.tickets import Ticket
from racegame.errors import NotAllowed
from racegame.modes.party import card
from racegame.modes.party.guests import RACES
from racegame.modes.party.mode import Party
from racegame.modes.party.picks import PICK_STAKE, pick_board, prize_cents
from racegame.modes.party.save import party_in
from racegame.odds.horse_race import wins
from racegame.rounds.full_card import draw_field
from racegame.rounds.roster import rules_for
from racegame.rounds.round import Round
from racegame.structs import replace
from tests.modes.party.parties import bet, order_of_finish, party_of, run


def test_a_new_party_plays_it(home):
    assert Party(party_in(home)).save.game == "pick"


@pytest.mark.parametrize("number", range(8))
def test_each_prize_is_the_fair_one_rounded_down_to_a_dollar(number):
    field = draw_field(number)
    rules = rules_for(field)
    for offer, chance in zip(pick_board(field).offers, wins(rules, rules.start()), strict=True):
        prize = prize_cents(offer)
        fair_prize = PICK_STAKE * (1 - Fraction(chance)) / Fraction(chance)
        assert prize % 100 == 0 and -1e-6 <= fair_prize - prize < 100


def test_a_player_has_one_pick_at_one_stake_and_it_runs_to_the_end(home):
    party = party_of(home, game="pick")
    party.pick(0, 2)
    party.pick(0, 4)
    assert [(t.offer.selection, t.stake_cents) for t in party.tickets] == [((4,), PICK_STAKE)]
    two_picks = [Ticket(offer, PICK_STAKE) for offer in party.board.offers[:2]]
    for move in (
        lambda: party.pick(0, 7),
        lambda: bet(party, 0, "win", 1, 2000),
        lambda: party.place(0, two_picks),
    ):
        with pytest.raises(NotAllowed):
            move()
    party.start()
    with pytest.raises(NotAllowed, match="runs to the end"):
        party.cash_out(0, None)


def test_nobody_goes_broke_in_the_longest_party_and_every_purse_is_whole_dollars(home):
    party = party_of(home, "ppcccc", races=RACES[-1], game="pick")
    won = 0
    while not party.is_over:
        winner, *_, last = order_of_finish(party)
        party.pick(0, last)
        party.pick(1, winner)
        won += prize_cents(party.board.offers[winner - 1])
        assert sorted(ticket.seat for ticket in party.tickets) == list(range(6))
        run(party)
        assert all(standing.cents % 100 == 0 for standing in party.standings)
        if not party.is_over:
            party.next_race()
    assert [standing.cents for standing in party.standings[:2]] == [2000, 10_000 + won]


def at_a_decider(home, game, is_won_by_the_long_shot=True):
    """Seat 0 has won twice, seats 1 and 2 have lost all that they could, and seat 3 has not bet."""
    party = party_of(home, "pppp", game=game)
    for _ in range(2):
        winner, *_, last = order_of_finish(party)
        for seat, lane in enumerate((winner, last, last)):
            stake_all(party, seat, lane)
        run(party)
        party.next_race()
    for seed in itertools.count():
        save = replace(party.save, seed=seed)
        winner, *_ = Round(party.card.rules, card.drawn(save, "race")).finish()
        if (winner == save.comeback_lane) == is_won_by_the_long_shot:
            break
    party.commit(save)
    return party


def stake_all(party, seat, lane):
    cents = PICK_STAKE if party.save.game == "pick" else party.standings[seat].next_cents
    bet(party, seat, "win", lane, cents)


@pytest.mark.parametrize("game", ["pick", "full-card"])
@pytest.mark.parametrize("leader_copies", [False, True])
def test_whoever_is_last_can_win_the_decider_even_if_the_leader_copies_them(home, game, leader_copies):
    party = at_a_decider(home, game)
    assert party.standings[1].place == 3
    stake_all(party, 1, party.save.comeback_lane)
    if leader_copies:
        stake_all(party, 0, party.save.comeback_lane)
    run(party)
    table = Party(party_in(home)).standings
    assert [standing.place for standing in table] == [2, 1, 4, 3]
    assert table[1].cents == table[0].cents + 100 or not table[1].comeback_cents


@pytest.mark.parametrize("game", ["pick", "full-card"])
def test_all_who_come_back_share_first_place(home, game):
    party = at_a_decider(home, game)
    for seat in (1, 3):
        stake_all(party, seat, party.save.comeback_lane)
    run(party)
    assert [standing.place for standing in party.standings] == [3, 1, 4, 1]


def test_a_small_bet_or_one_that_is_cashed_out_is_no_comeback(home):
    party = at_a_decider(home, "full-card")
    bet(party, 1, "win", party.save.comeback_lane, 100)
    stake_all(party, 2, party.save.comeback_lane)
    party.start()
    party.cash_out(2, None)
    party.settle()
    assert [standing.comeback_cents for standing in party.standings] == [0] * 4


def test_the_comeback_horse_is_the_long_shot_and_must_win(home):
    party = at_a_decider(home, "pick", is_won_by_the_long_shot=False)
    longest = max(party.board.offers, key=prize_cents)
    assert longest.selection == (party.save.comeback_lane,)
    party.pick(1, party.save.comeback_lane)
    run(party)
    assert party.standings[1].cents == 7000


def test_no_new_seat_is_given_once_the_last_race_has_started(home):
    party = at_a_decider(home, "pick")
    party.join("In time", "a")
    party.start()
    with pytest.raises(NotAllowed, match="finishing"):
        party.join("Too late", "b")
