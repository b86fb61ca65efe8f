from collections import Counter

import pytest

from racegame.sim.tortoise_hare import MOVES, Squares, TortoiseHare, total_weight

RULES = TortoiseHare()


def after(squares, *moves):
    return RULES.step(Squares(*squares), RULES.given(moves, 0, 1))[0]


def test_the_tables():
    tables = {
        a: {m.name: (100 * m.weight / total_weight(a), m.squares) for m in moves}
        for a, moves in MOVES.items()
    }
    assert tables == {
        "tortoise": {"fast_plod": (50, 3), "slip": (20, -6), "slow_plod": (30, 1)},
        "hare": {
            "sleep": (20, 0),
            "big_hop": (20, 9),
            "big_slip": (10, -12),
            "small_hop": (30, 1),
            "small_slip": (20, -2),
        },
    }


def test_a_legal_opening():
    moves = [("slip", "big_hop"), ("fast_plod", "small_hop"), ("fast_plod", "sleep")]
    moves += [("fast_plod", "small_slip")] * 2
    squares = RULES.start()
    seen = []
    for pair in moves:
        squares = after(squares, *pair)
        seen.append((squares.hare, squares.tortoise))
    assert seen == [(10, 1), (11, 4), (11, 7), (9, 10), (7, 13)]


@pytest.mark.parametrize(
    ("start", "moves", "end", "result"),
    [
        ((4, 12), ("slip", "big_slip"), (1, 1), None),
        ((68, 68), ("slow_plod", "small_hop"), (69, 69), None),
        ((68, 5), ("fast_plod", "sleep"), (71, 5), "tortoise"),
        ((69, 69), ("slip", "small_hop"), (63, 70), "hare"),
        ((69, 69), ("slow_plod", "big_hop"), (70, 78), "tie"),
    ],
)
def test_floor_finish_and_tie(start, moves, end, result):
    squares = after(start, *moves)
    assert (squares, squares.result) == (end, result)


def test_moves_are_drawn_by_their_weights():
    rolls = [RULES.roll(3, tick) for tick in range(10_000)]
    for animal, moves in MOVES.items():
        seen = Counter(getattr(roll, animal) for roll in rolls)
        assert all(seen[move] == pytest.approx(1000 * move.weight, abs=200) for move in moves)
