"""How horses change slots in the running order."""

from racegame.ui.games.horse_race.graphics.slots import SLIDE_SECONDS, STEADY_SECONDS, Slots


def settled_with(places):
    slots = Slots()
    slots.follow(places, clock=0)
    return slots


def test_a_race_that_is_taken_up_starts_in_order_with_no_slide():
    assert settled_with({1: 3, 2: 1, 3: 2}).positions() == {2: 0, 3: 1, 1: 2}
    assert settled_with({1: None, 2: None, 3: None}).positions() == {1: 0, 2: 1, 3: 2}


def test_a_horse_slides_past_the_one_that_it_overtakes():
    slots = settled_with({1: 1, 2: 2})
    seen = []
    for share in (0, 0.25, 0.75, 1.01):
        slots.follow({1: 2, 2: 1}, clock=1 + share * SLIDE_SECONDS)
        seen.append(slots.positions()[2])
    assert 1 == seen[0] > seen[1] > seen[2] > seen[3] == 0


def test_noses_that_swap_in_every_frame_do_not_make_it_flicker():
    slots = settled_with({1: 1, 2: 2})
    changes = 0
    for frame in range(1, 121):
        before = list(slots.positions())
        slots.follow({1: 2, 2: 1} if frame % 2 else {1: 1, 2: 2}, clock=frame / 60)
        if list(slots.positions()) != before:
            changes += 1
    assert 0 < changes <= 2 / STEADY_SECONDS


def test_a_horse_that_is_plainly_in_front_does_not_wait_for_the_first_slot():
    slots = settled_with({1: 1, 2: 2})
    slots.follow({1: 2, 2: 1}, clock=STEADY_SECONDS / 4)
    assert list(slots.positions()) == [1, 2]
    slots.follow({1: 2, 2: 1}, clock=STEADY_SECONDS / 2, clear_leader=2)
    assert list(slots.positions()) == [2, 1]


def test_drawing_level_moves_nothing():
    slots = settled_with({1: 2, 2: 1})
    slots.follow({1: 1, 2: 1}, clock=1)
    assert list(slots.positions()) == [2, 1]
    assert slots.places == {1: 1, 2: 1}


def test_the_horses_in_a_photograph_go_by_lane_whichever_came_in_first():
    slots = settled_with({1: 2, 2: 1, 3: 3})
    slots.follow({1: 1, 2: 1, 3: 3}, clock=0.01, is_finished=True)
    assert list(slots.positions()) == [1, 2, 3]


def test_a_horse_s_distance_waits_for_its_tile_to_move_up():
    slots = settled_with({1: 1, 2: 2, 3: 3})
    distances = {1: 21, 2: 19, 3: 22}
    slots.follow({1: 2, 2: 3, 3: 1}, clock=STEADY_SECONDS / 2)
    assert slots.in_order(distances) == {1: 21, 2: 19, 3: 19}
    slots.follow({1: 2, 2: 3, 3: 1}, clock=STEADY_SECONDS)
    assert slots.in_order(distances) == distances


def test_no_distance_is_held_back_before_the_horses_have_places():
    assert settled_with({1: None, 2: None}).in_order({1: 1, 2: 5}) == {1: 1, 2: 5}
