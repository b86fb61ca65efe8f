import itertools
from collections import Counter, defaultdict
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from racegame.odds import one_lane
from racegame.odds.horse_race import PODIUMS, podiums, wins
from racegame.sim.forged import EVENTS, FORGED, GOINGS, ForgedDie, ForgedRace
from racegame.sim.horse_race import FACES, LANES, Horse, HorseRace, Race, Roll, stride
from tests.odds import test_horse_race as classic

MIXED = (
    ForgedDie(kick=6, in_form="kick"),
    ForgedDie(0, 0, 0, 0, kick=3, mud=2),
    ForgedDie(mud=5, in_form="mud"),
    ForgedDie(0, 6, 4, 1, kick=1, in_form="finds_stride"),
    ForgedDie(burst=5, kick=2, in_form="burst"),
    ForgedDie(),
)
faces = st.lists(st.sampled_from(EVENTS), min_size=FACES, max_size=FACES)
dice = st.builds(ForgedDie.of, faces, st.sampled_from(["", *FORGED]))


@pytest.mark.parametrize("going", GOINGS)
def test_brute_force_on_either_side_of_the_kick(monkeypatch, going):
    def next_turn(die, chances):
        after = defaultdict(Fraction)
        for (horse, chance), (event, count) in itertools.product(chances.items(), die.counts().items()):
            offsets = die.offsets(event, going == "soft") or (None,)
            rolls = list(itertools.product(offsets, itertools.product(range(1, 7), repeat=2)))
            strides = (stride(horse, Roll(event, *roll)) for roll in rolls if count)
            for landing, ways in Counter(Horse(s.distance, s.carry) for s in strides).items():
                after[landing] += chance * Fraction(count * ways, FACES * len(rolls))
        return after

    monkeypatch.setattr(classic, "next_turn", next_turn)
    rules = ForgedRace(MIXED, going)
    length = 53
    race = classic.race_at((50, 48, 47, 51, 44, 52), (-4, 0, -1, -3, 0, -2))
    exact = classic.brute_force(rules, race, length, turns=3)
    assert sum(exact.values()) == 1  # horse 2 has no bad face, so it is home by then
    assert podiums(rules, race, length) == pytest.approx({p: float(exact[p]) for p in PODIUMS}, abs=1e-11)
    assert wins(rules, race, length) == pytest.approx(list(map(float, classic.within(1, exact))), abs=1e-11)


def test_forged_dice_with_classic_faces_have_classic_chances():
    forged = ForgedRace(tuple(ForgedDie.of(die.faces()) for die in classic.UNEQUAL.dice), "soft")
    start = HorseRace().start()
    assert podiums(forged, start) == pytest.approx(podiums(classic.UNEQUAL, start), abs=1e-12)


@settings(max_examples=12)
@given(st.tuples(*[dice] * 6), st.sampled_from(GOINGS))
def test_one_lane_agrees_with_the_whole_race(dice, going):
    orders = podiums(ForgedRace(dice, going), Race((Horse(),) * len(LANES)))
    assert sum(orders.values()) == pytest.approx(1, abs=1e-10)
    for lane, die in enumerate(dice):
        expected = [classic.within(places, orders)[lane] for places in (1, 2, 3)]
        found = one_lane.chances(die, dice[:lane] + dice[lane + 1 :], going == "soft")
        assert found == pytest.approx(expected, abs=1e-10)
