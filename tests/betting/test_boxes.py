from hypothesis import given
from hypothesis import strategies as st

from racegame.betting import exotics
from racegame.betting.boxes import grouped
from racegame.betting.prices import Price
from racegame.betting.tickets import Offer, Ticket

LANES = range(1, 7)


def box(kind, horses, seat=0):
    lines = exotics.lines(kind, horses, boxed=True)
    return [Ticket(Offer(kind, line, Price(number, 1)), 100, seat) for number, line in enumerate(lines, 1)]


def shapes(tickets):
    return [(group.offer.kind, group.picks, len(group.lines)) for group in grouped(dict(enumerate(tickets)))]


def test_a_box_has_its_horses_its_whole_stake_and_its_best_return():
    (group,) = grouped(dict(enumerate(box("exacta", [5, 2, 3]))))
    assert (group.picks, len(group.lines)) == ((2, 3, 5), 6)
    assert (group.stake_cents, group.best_pays_cents) == (600, 700)


def test_other_bets_keep_their_places_and_their_order_of_horses():
    win = Ticket(Offer("win", (1,), Price(2, 1)), 100)
    straight = Ticket(Offer("exacta", (6, 1), Price(9, 1)), 100)
    assert shapes([win, *box("exacta", [1, 2]), straight, win, *box("quinella", [3, 4])]) == [
        ("win", (1,), 1),
        ("exacta", (1, 2), 2),
        ("exacta", (6, 1), 1),
        ("win", (1,), 1),
        ("quinella", (3, 4), 1),
    ]


def test_lines_of_different_players_or_with_one_missing_are_no_box():
    assert len(shapes([box("exacta", [1, 2])[0], box("exacta", [1, 2], seat=1)[1]])) == 2
    assert len(shapes(box("trifecta", [1, 2, 3])[1:])) == 5


@given(st.sets(st.sampled_from([line for kind in exotics.EXOTICS for line in box(kind, LANES)]), max_size=60))
def test_every_ticket_is_in_just_one_group(tickets):
    groups = grouped(dict(enumerate(tickets)))
    assert sorted(index for group in groups for index in group.lines) == list(range(len(tickets)))
