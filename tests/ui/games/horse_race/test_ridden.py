"""A ridden race's broadcast, and how its turns are acted and added up."""

from random import Random

import pytest

from racegame.rounds.pacer import RacePacer
from racegame.rounds.round import Round
from racegame.rounds.swing import chances_now
from racegame.sim.forged import ForgedDie
from racegame.sim.horse_race import PLAIN
from racegame.sim.mount import BAD, Mount
from racegame.sim.orders import ORDERS, always
from racegame.sim.ridden import LONGEST_MOVE, RiddenRace
from racegame.ui.games.horse_race.acting import acted_as
from racegame.ui.games.horse_race.broadcast import Broadcast
from racegame.ui.games.horse_race.cues import Signal
from racegame.ui.games.horse_race.graphics.strides import event_words
from racegame.ui.games.horse_race.moment import SETBACKS
from racegame.ui.games.horse_race.ridden_sum import OVER_THE_LIMIT, terms_of
from tests.sim.mounts import random_race
from tests.ui.games.horse_race.watching import Backer

LANE = 2
STEP = 0.05
NAMES = tuple("ABCDEF")
LEAPER = Mount(("burst",) * 16, "burst", frozenset({"plume", "twin_bells", "horn"}))


def race_of(mount, seed, **how):
    return Round(RiddenRace.of(mount, LANE, [ForgedDie()] * 5, "good", **how), seed)


def turns_of(mount, order, seeds=range(15)):
    for seed in seeds:
        played = race_of(mount, seed, orders=always(order))
        played.finish()
        for before, strides in zip(played.states, played.turns, strict=False):
            yield played.rules, before, strides[LANE - 1]


@pytest.mark.parametrize("order", ORDERS)
def test_the_terms_of_a_turn_come_to_its_move(order):
    dice_tack = Mount(tack=frozenset({"snaffle", "lucky_shoe", "blanket"}))
    for mount in (Mount(), dice_tack, LEAPER):
        for rules, before, stride in turns_of(mount, order):
            terms = terms_of(rules, before, stride)
            assert sum(term.amount for term in terms) == stride.gain
            assert mount.tack or "Tack" not in [term.name for term in terms]
            if 0 < stride.gain < LONGEST_MOVE and not stride.carry:
                assert not any(term.name.startswith(("Stops", OVER_THE_LIMIT)) for term in terms)


def test_the_badges_of_the_tack_add_up_to_its_term():
    random = Random(1)
    shared_turns = 0
    for seed in range(300):
        played = Round(random_race(random), seed)
        played.finish()
        rules = played.rules
        for before, strides in zip(played.states, played.turns, strict=False):
            stride = strides[rules.lane - 1]
            shares = [share for share in rules.pieces_fired(before, stride).values() if share]
            assert sum(shares) == dict(terms_of(rules, before, stride)).get("Tack", 0)
            if len(shares) > 1:
                shared_turns += 1
    assert shared_turns > 50


def test_a_bad_face_under_spring_shoes_is_no_setback():
    mount = Mount(tuple(PLAIN.faces()), tack=frozenset({"spring_shoes"}))
    strides = [stride for _, _, stride in turns_of(mount, "sit") if stride.event in BAD]
    assert strides
    for stride in strides:
        assert not set(acted_as(stride)) & set(SETBACKS)
        assert event_words(stride) == "RECOVERS"


def test_the_field_gallops_smoothly_through_a_call_and_the_chances_follow_the_order():
    played = race_of(Mount(), seed=1)
    broadcast = Broadcast(RacePacer(played), NAMES, Backer(LANE), Random(1))
    while Signal.ORDER_DUE not in broadcast.step(STEP):
        pass
    for _ in range(100):
        broadcast.step(STEP)
    own = broadcast.standings()[LANE - 1]
    assert (own.distance, own.chance) == (played.state.distance(LANE), None)
    tick, nose = played.tick, broadcast.field.runners[LANE].nose
    sitting = chances_now(played, tick)[LANE]
    played.rules = played.rules.ordered(played.state, "gap")
    broadcast.step(STEP)
    assert 0 < broadcast.field.runners[LANE].nose - nose < 100
    assert broadcast.standings()[LANE - 1].chance == chances_now(played, tick)[LANE] != sitting
    assert NAMES[LANE - 1] in broadcast.caller.line


def test_no_horse_runs_backward_in_the_longest_move():
    seed = next(
        seed
        for seed in range(200)
        if any(s.gain == LONGEST_MOVE for *_, s in turns_of(LEAPER, "gap", [seed]))
    )
    broadcast = Broadcast(
        RacePacer(race_of(LEAPER, seed, orders=always("gap"))), NAMES, Backer(LANE), Random(1)
    )
    noses = dict.fromkeys(range(1, 7), -1e9)
    while not broadcast.is_home:
        broadcast.step(STEP)
        for lane, runner in broadcast.field.runners.items():
            is_leaving_stalls = broadcast.field.running < 0.5  # and so coming out of their slant
            assert is_leaving_stalls or runner.nose >= noses[lane]
            noses[lane] = runner.nose
    assert LANE in broadcast.sight().in_shot
