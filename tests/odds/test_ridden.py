"""A ridden race's chances, against figures from another solver and against a second route of our own."""

import itertools
import math
from collections import Counter, defaultdict
from random import Random

import pytest

from racegame.odds import one_lane, ridden_horse
from racegame.odds.horse_race import podiums, wins
from racegame.odds.one_lane import Placed
from racegame.odds.ridden_horse import Plan
from racegame.sim.forged import ForgedDie
from racegame.sim.horse_race import FACES, LENGTH, Horse, Race
from racegame.sim.orders import NO_ORDERS, ORDERS, Throw, always, order_at, present_only
from racegame.sim.ridden import PICKS, RiddenRace, ridden_stride
from racegame.sim.tack import PIECES
from tests.sim.mounts import mount, random_mount, random_race

CLASSIC = ForgedDie()
STRONG = ForgedDie.of(["burst"] * 10 + ["finds_stride"] * 2)
PLAIN = "bbSS/xB../..../...."
AT_THE_START = (0,) * 6


@pytest.mark.parametrize(
    ("own", "orders", "rival", "distances", "is_soft", "chance"),
    [
        (mount(PLAIN), NO_ORDERS, CLASSIC, AT_THE_START, False, 1 / 6),
        (mount(PLAIN), always("push"), CLASSIC, AT_THE_START, False, 0.335034),
        (mount(PLAIN), always("gap"), CLASSIC, AT_THE_START, False, 0.227540),
        (mount(PLAIN), always("sit"), CLASSIC, (78, 90, 85, 80, 75, 70), False, 0.016488),
        (mount(PLAIN), always("push"), CLASSIC, (78, 90, 85, 80, 75, 70), False, 0.122994),
        (mount(PLAIN), always("gap"), CLASSIC, (78, 90, 85, 80, 75, 70), False, 0.247907),
        (
            mount("SbS./xB.b/..../....", "spring_shoes", "burr", "studs"),
            NO_ORDERS,
            CLASSIC,
            AT_THE_START,
            False,
            0.839459,
        ),
        (
            mount("K.K./.K.K/K.B./.S.K", "long_reins", "lead_rope", "early_call", trainer="kick"),
            NO_ORDERS,
            STRONG,
            AT_THE_START,
            False,
            0.863062,
        ),
        (
            mount("BBB./BBS./M..S/bx.K", "twin_bells", "loose_girth", "lucky_shoe", trainer="burst"),
            NO_ORDERS,
            STRONG,
            AT_THE_START,
            True,
            0.507763,
        ),
        (
            mount("BSSS/SSM./..../....", "plume", "snaffle", "breastplate"),
            (None, "push", None),
            STRONG,
            (52, 60, 55, 50, 45, 40),
            False,
            0.280742,
        ),
    ],
)
def test_the_reference_figures(own, orders, rival, distances, is_soft, chance):
    first, *others = map(Horse, distances)
    rivals = tuple(Placed(rival, horse) for horse in others)
    win, _, _ = one_lane.chances_from(Placed(Plan(own, orders), first), rivals, is_soft)
    assert win == pytest.approx(chance, abs=5e-7)


def moves_by_playing(own, horse, order, is_soft):
    """Play every throw of one turn through the rules themselves, and return the chance of each new state."""
    third_dice = (1,) if order == "sit" else range(1, 7)
    throws = list(
        itertools.product(range(FACES), range(PICKS), itertools.product(range(1, 7), repeat=2), third_dice)
    )
    strides = (ridden_stride(own, horse, Throw(*throw), order, is_soft) for throw in throws)
    counts = Counter((stride.distance, stride.carry) for stride in strides)
    return {state: count / len(throws) for state, count in counts.items()}


def one_turn_as_solved(own, horse, order, is_soft):
    short, home = ridden_horse.run(Plan(own, always(order)), horse, LENGTH, is_soft, most_turns=1)
    solved = {
        (horse.distance + gain, index - 4): short[0, gain, index]
        for gain, index in zip(*short[0].nonzero(), strict=True)
    }
    return solved | {LENGTH + 1 + past: home[0, past] for past in home[0].nonzero()[0]}


def batches_of_pieces():
    quick = [pytest.param(PIECES[number::8], number, id=PIECES[number]) for number in range(8)]
    random = Random(2)
    slow = [pytest.param(random.sample(PIECES, 3), seed, marks=pytest.mark.slow) for seed in range(8, 128)]
    return quick + slow


@pytest.mark.parametrize(("pieces", "seed"), batches_of_pieces())
def test_a_turn_as_solved_is_every_throw_as_played(pieces, seed):
    random = Random(seed)
    own = random_mount(random, pieces)
    horse = Horse(random.choice((0, 25, 26, 30, 31, 50, 51, 75, 76, 100)), carry=-random.randrange(5))
    order = order_at(always(ORDERS[seed % 3]), horse.distance)
    is_soft = seed % 2 == 1
    played = defaultdict(float)
    for (distance, carry), chance in moves_by_playing(own, horse, order, is_soft).items():
        played[distance if distance > LENGTH else (distance, carry)] += chance
    assert one_turn_as_solved(own, horse, order, is_soft) == pytest.approx(dict(played), abs=1e-13)


@pytest.mark.parametrize("seed", range(6))
def test_one_lane_agrees_with_the_whole_race_from_any_position(seed):
    random = Random(seed)
    rules = random_race(random)
    lead = random.randrange(30, 100)
    race = Race(tuple(Horse(random.randrange(lead - 30, lead), -random.randrange(3)) for _ in rules.lanes))
    placed = list(map(Placed, rules.dice, race.horses))
    horse = race.horses[rules.lane - 1]
    placed[rules.lane - 1] = Placed(Plan(rules.mount, present_only(rules.orders, horse.distance)), horse)
    first_three = podiums(rules, race)
    assert sum(first_three.values()) == pytest.approx(1, abs=1e-10)
    for lane in rules.lanes:
        found = one_lane.chances_from(placed[lane - 1], (*placed[: lane - 1], *placed[lane:]), rules.is_soft)
        summed = [
            sum(chance for podium, chance in first_three.items() if lane in podium[:places])
            for places in (1, 2, 3)
        ]
        assert found == pytest.approx(summed, abs=1e-10)
        assert found[0] == pytest.approx(wins(rules, race)[lane - 1], abs=1e-10)


@pytest.mark.parametrize(
    ("seed", "races"), [(0, 400), *(pytest.param(seed, 8000, marks=pytest.mark.slow) for seed in (1, 2, 3))]
)
def test_whole_races_are_won_as_often_as_is_solved(seed, races):
    own = mount("K.S./.M.B/x.B./bS.K", *Random(seed).sample(PIECES, 3))
    rules = RiddenRace.of(own, 3, [ForgedDie(burst=3, kick=1)] * 5, "soft", orders=("push", "sit", "gap"))
    places = Counter()
    for race_seed in range(races):
        state = rules.start()
        for tick in itertools.count(1):
            state, _ = rules.step(state, rules.roll(race_seed, tick))
            if state.order:
                break
        places[state.place(3)] += 1
    for worst, chance in enumerate(one_lane.chances(Plan(own, rules.orders), rules.dice[:1] * 5, True), 1):
        share = sum(places[place] for place in range(1, worst + 1)) / races
        assert abs(share - chance) < 3.5 * math.sqrt(chance * (1 - chance) / races)
