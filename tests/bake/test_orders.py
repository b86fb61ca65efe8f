import pytest

from racegame.ui.games.horse_race.labels import FIGURES
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.sheets import BakedSheet

ORDERS = ("push", "gap")


def boxes(animation, layer):
    """Return what a layer covers in each frame, in centimetres."""
    sprite = BakedSheet(f"horse/{animation}").index.sprites[layer]
    sides = ((cut.left, cut.top, cut.width, cut.height) for cut in sprite.cuts)
    return [Box(*(side / sprite.density for side in each)) for each in sides]


@pytest.mark.parametrize("order", ORDERS)
def test_an_order_starts_from_the_gallop_and_stands_out_from_a_burst(order):
    frames = boxes(order, "base")
    assert frames[0] == boxes("burst", "base")[0]
    top_of_a_burst = min(frame.y for frame in boxes("burst", "base"))
    assert frames[len(frames) // 2].y < top_of_a_burst - 30


@pytest.mark.parametrize("order", ORDERS)
def test_labels_know_where_the_head_goes_in_an_order(order):
    head = FIGURES[order].head
    for muzzle in boxes(order, "points.muzzle"):
        assert head.x <= muzzle.x < muzzle.right <= head.right
        assert head.y <= muzzle.y < muzzle.bottom <= head.bottom
