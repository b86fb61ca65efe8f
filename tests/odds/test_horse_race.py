import itertools
import math
from collections import Counter, defaultdict
from fractions import Fraction

import icepool
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from racegame.odds.horse_race import PODIUMS, podiums, wins
from racegame.odds.lone_horse import CARRIES, run
from racegame.sim.horse_race import (
    FACES,
    LANES,
    LENGTH,
    OFFSETS,
    PLAIN,
    EventDie,
    Horse,
    HorseRace,
    Race,
    Roll,
    stride,
)

CLASSIC = HorseRace()
STUMBLER = EventDie(0, 0, 16, 0)
UNEQUAL = HorseRace(
    (PLAIN, EventDie(5, 0, 3, 0), EventDie(0, 0, 0, 0), EventDie(1, 3, 0, 2), STUMBLER, EventDie(0, 1, 9, 4))
)


def race_at(distances, carries=(0,) * 6):
    return Race(tuple(map(Horse, distances, carries)))


def within(places, chances):
    return [sum(chance for podium, chance in chances.items() if lane in podium[:places]) for lane in LANES]


def test_classic_horses_start_level():
    assert wins(CLASSIC, CLASSIC.start()) == pytest.approx([1 / 6] * 6, abs=1e-11)
    assert podiums(CLASSIC, CLASSIC.start()) == pytest.approx(dict.fromkeys(PODIUMS, 1 / 120), abs=1e-11)


def test_the_published_position():
    race = race_at((50, 48, 60, 55, 41, 52))
    win = [0.081394297, 0.052096908, 0.513192443, 0.220832251, 0.008739368, 0.123744733]
    place = [0.231347882, 0.159418544, 0.753780002, 0.498431398, 0.033072955, 0.323949219]
    show = [0.434816749, 0.325475075, 0.884998777, 0.714213613, 0.086353563, 0.554142223]
    chances = podiums(CLASSIC, race)
    assert wins(CLASSIC, race) == pytest.approx(win, abs=1e-9)
    for places, expected in enumerate((win, place, show), 1):
        assert within(places, chances) == pytest.approx(expected, abs=1e-9)
    assert chances[3, 4, 6] == pytest.approx(0.082769623, abs=1e-9)


def test_one_more_burst():
    rules = HorseRace((EventDie(burst=2), *[PLAIN] * 5))
    assert wins(rules, rules.start())[0] == pytest.approx(0.2668, abs=5e-5)


def test_how_long_a_race_lasts_and_how_often_it_needs_a_photo():
    short, home = run(PLAIN, Horse(), LENGTH)
    still_out = short.sum(axis=(1, 2))
    assert 1 + (still_out**6).sum() == pytest.approx(12.909357026, abs=1e-9)
    clear_behind = still_out[:, None] + np.cumsum(home, axis=1) - home
    assert 1 - 6 * (home * clear_behind**5).sum() == pytest.approx(0.042801293, abs=1e-9)


def test_a_finished_race_is_certain():
    race = race_at((101, 90, 104, 104, 3, 99))._replace(order=(4, 3, 1, 6, 2, 5))
    assert wins(CLASSIC, race) == (0, 0, 0, 1, 0, 0)
    assert podiums(CLASSIC, race) == {**dict.fromkeys(PODIUMS, 0), (4, 3, 1): 1}


def test_a_field_that_stumbles_every_turn_is_followed_to_the_end():
    rules = HorseRace((STUMBLER,) * 6)
    assert within(1, podiums(rules, rules.start())) == pytest.approx([1 / 6] * 6, abs=1e-11)


dice = st.lists(st.integers(0, FACES), min_size=4, max_size=4).map(
    lambda cuts: EventDie(*(high - low for low, high in itertools.pairwise([0, *sorted(cuts)])))
)
horses = st.builds(Horse, st.integers(0, LENGTH), st.sampled_from(CARRIES))


@given(st.tuples(*[dice] * 6), st.tuples(*[horses] * 6))
def test_any_position_has_chances_that_add_up_and_agree(dice, horses):
    chances = podiums(HorseRace(dice), Race(horses))
    assert all(0 <= chance <= 1 for chance in chances.values())
    assert sum(chances.values()) == pytest.approx(1, abs=1e-10)
    assert wins(HorseRace(dice), Race(horses)) == pytest.approx(within(1, chances), abs=1e-10)


def next_turn(die, chances):
    """Where one horse may be after a turn, by trying every roll."""
    after = defaultdict(Fraction)
    for (horse, chance), (event, count) in itertools.product(chances.items(), die.counts().items()):
        offsets = OFFSETS[event] or (None,)
        throws = itertools.product(range(1, 7), repeat=2)
        strides = [stride(horse, Roll(event, *roll)) for roll in itertools.product(offsets, throws)]
        for landing, ways in Counter(Horse(s.distance, s.carry) for s in strides).items():
            after[landing] += chance * Fraction(count * ways, FACES * len(strides))
    return after


def brute_force(rules, race, length, turns):
    """Exact chances of each podium within so many turns, with every photo dealt out in equal shares."""
    found = defaultdict(Fraction)
    running = [{horse: Fraction(1)} for horse in race.horses]
    for _ in range(turns):
        running = list(map(next_turn, rules.dice, running))
        # Each horse's chances are whole numbers over one denominator, because Fractions are slow.
        scales = []
        ways = []
        for chances in running:
            scales.append(math.lcm(*(chance.denominator for chance in chances.values())))
            ways.append(Counter())
            for horse, chance in chances.items():
                ways[-1][horse.distance] += int(chance * scales[-1])
        for podium, count in podium_ways(ways, length).items():
            found[podium] += Fraction(count, math.prod(scales) * math.factorial(6))
        running = [
            {h: chance for h, chance in chances.items() if h.distance <= length} for chances in running
        ]
    return found


def podium_ways(ways, length):
    """Fills the places from the furthest distance back, trying every set of level horses. In 720ths."""
    open_orders = {(): math.factorial(6)}
    done = Counter()
    for distance in range(max(map(max, ways)), -1, -1):
        if distance == length:
            del open_orders[()]  # nobody is home
        behind = [sum(count for at, count in horse.items() if at < distance) for horse in ways]
        for ahead, count in list(open_orders.items()):
            others = [lane for lane in LANES if lane not in ahead]
            here = [lane for lane in others if ways[lane - 1][distance]]
            for level in (s for n in range(len(here)) for s in itertools.combinations(here, n + 1)):
                photos = list(itertools.permutations(level, min(len(level), 3 - len(ahead))))
                share = count * math.prod(ways[lane - 1][distance] for lane in level) // len(photos)
                rest = math.prod(behind[lane - 1] for lane in others if lane not in level)
                for order in (ahead + photo for photo in photos):
                    if len(order) == 3:
                        done[order] += share * rest
                    else:
                        open_orders[order] = open_orders.get(order, 0) + share
    return done


def test_brute_force_on_a_tiny_track():
    race = race_at((0, 5, 2, 0, 6, 3), (0, -4, -3, -1, 0, -2))
    length = 6
    exact = brute_force(UNEQUAL, race, length, turns=5)
    assert sum(exact.values()) == 1  # horse 3 has no events, so it is home by then
    assert podiums(UNEQUAL, race, length) == pytest.approx({p: float(exact[p]) for p in PODIUMS}, abs=1e-11)
    assert wins(UNEQUAL, race, length) == pytest.approx(list(map(float, within(1, exact))), abs=1e-11)


def test_icepool_as_a_second_route():
    """The rule is written out again here, so this also checks the tables that the solver reads."""
    race = race_at((4, 9, 0, 1, 14, 8), (-4, 0, -2, 0, -1, -3))
    length = 14
    results = [icepool.Die(offsets) for offsets in ((-1, -2), (1, 2), (-4, -5, -6), (4, 5, 6))]

    def finishes(die, horse):
        """Its chance of each distance in each turn that it starts short of home."""
        events = icepool.Die([*results, 0], times=list(die.counts().values()))

        def turn(state, event, dice):
            distance, carry = state
            total = dice + (event or carry)
            return (math.inf, 0) if distance > length else (distance + max(total, 0), min(total, 0))

        state = icepool.Die([tuple(horse)])
        for _ in range(10):
            state = icepool.map(turn, state, events, 2 @ icepool.d6, star=False)
            distance = state.marginals[0]
            yield {at: count / distance.denominator() for at, count in distance.items() if at < math.inf}

    expected = [0] * 6
    for field in zip(*map(finishes, UNEQUAL.dice, race.horses), strict=True):
        for horse, own in enumerate(field):
            for distance in (at for at in own if at > length):
                level_rivals = np.ones(1)  # the chance that 0, 1, 2... are level, and none is ahead
                for rival in field[:horse] + field[horse + 1 :]:
                    behind = sum(chance for at, chance in rival.items() if at < distance)
                    level_rivals = np.convolve(level_rivals, [behind, rival.get(distance, 0)])
                expected[horse] += own[distance] * (level_rivals / np.arange(1, 7)).sum()
    assert wins(UNEQUAL, race, length) == pytest.approx(expected, abs=1e-11)
