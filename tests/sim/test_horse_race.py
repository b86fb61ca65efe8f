from collections import Counter

import pytest

from racegame.errors import BadInput
from racegame.rounds.round import Round
from racegame.sim.horse_race import (
    LANES,
    OFFSETS,
    PLAIN,
    EventDie,
    Horse,
    HorseRace,
    Race,
    Roll,
    Rolls,
    stride,
)

RULES = HorseRace()


def turn(distances, dice, photo=LANES):
    race = Race(tuple(Horse(distance) for distance in distances))
    return RULES.step(race, Rolls(tuple(Roll("none", None, pair) for pair in dice), photo))[0]


def test_the_classic_die():
    assert PLAIN.counts() == {"breaks_stride": 2, "finds_stride": 2, "stumbles": 1, "burst": 1, "none": 10}
    assert {event: sorted(offsets) for event, offsets in OFFSETS.items()} == {
        "breaks_stride": [-2, -1],
        "finds_stride": [1, 2],
        "stumbles": [-6, -5, -4],
        "burst": [4, 5, 6],
        "none": [],
    }


def test_all_start_at_nought():
    assert RULES.start().horses == ((0, 0),) * 6


@pytest.mark.parametrize(
    ("carry", "roll", "offset", "distance", "left"),
    [
        (0, ("none", None, (3, 4)), 0, 27, 0),
        (0, ("burst", 6, (6, 6)), 6, 38, 0),
        (0, ("finds_stride", 1, (1, 2)), 1, 24, 0),
        (0, ("breaks_stride", -2, (1, 1)), -2, 20, 0),  # a total of nought carries nothing
        (0, ("stumbles", -6, (1, 3)), -6, 20, -2),  # a negative total is carried, never run backward
        (-2, ("none", None, (2, 3)), -2, 23, 0),
        (-4, ("none", None, (1, 1)), -4, 20, -2),
        (-4, ("finds_stride", 2, (1, 1)), 2, 24, 0),  # an event replaces the carry
        (-4, ("stumbles", -4, (2, 3)), -4, 21, 0),
    ],
)
def test_the_turn_rule(carry, roll, offset, distance, left):
    after = stride(Horse(20, carry), Roll(*roll))
    assert (after.offset, after.distance, after.carry, after.gain) == (offset, distance, left, distance - 20)


def test_exactly_100_is_not_home():
    assert turn([93] + [0] * 5, [(3, 4)] * 6).order is None
    assert turn([94] + [0] * 5, [(3, 4)] * 6).order[0] == 1


def test_all_finish_the_turn_and_the_farthest_wins():
    race = turn([99, 95, 10, 40, 30, 98], [(1, 2), (4, 6), (1, 1), (1, 1), (1, 1), (3, 3)])
    assert race.order == (2, 6, 1, 4, 5, 3)
    assert not race.photo_finish


def test_the_photo_splits_level_horses_for_every_place():
    race = turn([99, 99, 50, 50, 70, 50], [(1, 1)] * 6, photo=(6, 5, 2, 3, 1, 4))
    assert race.order == (2, 1, 5, 6, 3, 4)
    assert race.photo_finish


def test_level_horses_share_a_place_until_the_finish():
    race = turn([10, 20, 20, 5, 10, 0], [(1, 1)] * 6)
    assert race.leaders == [2, 3]
    assert [race.place(lane) for lane in LANES] == [3, 1, 1, 5, 3, 6]


def test_the_photo_favours_no_lane():
    wins = Counter(RULES.roll(seed, 1).photo[0] for seed in range(3000))
    assert all(abs(wins[lane] - 500) < 75 for lane in LANES)


def test_seeded_races_match_the_exact_figures():
    """Each bound is about four standard errors."""
    rounds = [Round(RULES, seed) for seed in range(2000)]
    wins = Counter(played.finish()[0] for played in rounds)
    assert all(wins[lane] / 2000 == pytest.approx(1 / 6, abs=0.033) for lane in LANES)
    assert sum(played.tick for played in rounds) / 2000 == pytest.approx(12.909357026, abs=0.09)
    assert sum(played.state.photo_finish for played in rounds) / 2000 == pytest.approx(0.042801293, abs=0.018)
    strides = [one for played in rounds for each_turn in played.turns for one in each_turn]
    seen = Counter((one.event, one.offset) for one in strides if one.event != "none")
    for event, offsets in OFFSETS.items():
        for offset in offsets:
            expected = PLAIN.counts()[event] / 16 / len(offsets)
            assert seen[event, offset] / len(strides) == pytest.approx(expected, abs=0.0025)


def test_each_lane_rolls_its_own_die():
    rules = HorseRace(
        (EventDie(0, 0, 0, 16), EventDie(0, 0, 16, 0), EventDie(0, 0, 0, 0), PLAIN, PLAIN, PLAIN)
    )
    for tick in range(1, 30):
        mixed = rules.roll(5, tick).horses
        plain = RULES.roll(5, tick).horses
        assert [roll.event for roll in mixed[:3]] == ["burst", "stumbles", "none"]
        assert mixed[3:] == plain[3:]


@pytest.mark.parametrize("counts", [(9, 8, 0, 0), (-1, 2, 1, 1)])
def test_an_impossible_die_is_refused(counts):
    with pytest.raises(BadInput, match="16 faces"):
        EventDie(*counts)
