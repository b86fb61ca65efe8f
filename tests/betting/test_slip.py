import pytest

from racegame.betting.slip import Slip
from racegame.betting.tickets import Ticket
from racegame.errors import GameError, NotAllowed
from racegame.games.registry import GAMES
from tests.classic import CLASSIC_GAMES

HORSES, DUEL, MEADOW = (GAMES[name].board() for name in CLASSIC_GAMES)
ONE, TWO = HORSES.offers[:2]
TORTOISE, HARE, TIE = MEADOW.offers


def stakes(slip):
    return {ticket.offer.selection[0]: ticket.stake_cents for ticket in slip.tickets}


def test_another_horse_takes_the_stake_and_adds_nothing():
    slip = Slip(HORSES, 3000)
    for offer, chip in ((ONE, 500), (ONE, 2500), (TWO, 500)):
        slip.back([offer], chip)
    assert stakes(slip) == {2: 3000}
    assert slip.best_return_cents == 21_000


def test_the_meadow_takes_several_bets():
    slip = Slip(MEADOW, 10_000)
    slip.back([HARE], 2500)
    slip.back([TIE], 100)
    slip.type_stake("2")
    assert stakes(slip) == {"hare": 2500, "tie": 200}
    assert slip.best_return_cents == 30_200
    slip.all_in()
    assert stakes(slip) == {"hare": 2500, "tie": 7500}


def test_taking_back_lifts_the_last_chip_and_undo_steps_through_everything():
    slip = Slip(HORSES, 10_000)
    seen = []
    for act in (
        lambda: slip.back([ONE], 500),
        lambda: slip.back([ONE], 2500),
        lambda: slip.take_back([ONE]),
        slip.all_in,
        slip.clear,
    ):
        seen.append(slip.total_cents)
        act()
    assert seen == [0, 500, 3000, 500, 10_000]
    for total in reversed(seen):
        slip.undo()
        assert slip.total_cents == total


def test_an_amount_chosen_first_waits_for_a_horse():
    slip = Slip(HORSES, 10_000)
    slip.type_stake("12.34")
    assert slip.why_not_start() == "Choose what to put your $12.34 on."
    slip.back([TWO], 500)
    assert (stakes(slip), slip.why_not_start()) == ({2: 1234}, None)


def test_only_the_dice_need_a_bet():
    assert [Slip(board, 100).why_not_start() for board in (HORSES, DUEL, MEADOW)] == [
        None,
        "Put a chip down first.",
        None,
    ]


def test_the_chosen_chip_gives_way_to_one_that_the_purse_covers():
    assert [Slip(DUEL, purse).usable_chip(2500) for purse in (10_000, 2499, 350)] == [2500, 500, 100]


def test_repeat_needs_a_last_bet_that_can_be_paid_for():
    last = [Ticket(HARE, 600), Ticket(TIE, 100)]
    slip = Slip(MEADOW, 700, last)
    slip.repeat()
    assert list(slip.tickets) == last
    assert "more than your purse" in Slip(MEADOW, 699, last).why_not_repeat()


@pytest.mark.parametrize("action", ["undo", "clear", "repeat"])
def test_an_empty_slip_refuses_with_the_reason_that_it_shows(action):
    slip = Slip(HORSES, 1000)
    with pytest.raises(NotAllowed) as refusal:
        getattr(slip, action)()
    assert str(refusal.value) == getattr(slip, f"why_not_{action}")()


@pytest.mark.parametrize("text", ["", "x", "0.5", "0", "10.01"])
def test_a_bad_stake_changes_nothing(text):
    slip = Slip(HORSES, 1000)
    slip.back([ONE], 500)
    with pytest.raises(GameError):
        slip.type_stake(text)
    assert stakes(slip) == {1: 500}
