"""A ridden horse's turn, worked by hand, and when its race waits for an order."""

import json
from pathlib import Path
from random import Random

import pytest

from racegame.errors import NotAllowed
from racegame.rounds import codes
from racegame.rounds.round import Round
from racegame.rounds.transcript import transcript
from racegame.sim.forged import ForgedDie
from racegame.sim.horse_race import Horse, Race
from racegame.sim.mount import Mount
from racegame.sim.orders import Throw, always
from racegame.sim.ridden import RiddenRace, ridden_stride
from racegame.sim.tack import PIECES
from racegame.structs import replace
from tests.sim.mounts import mount, random_race

SAMPLES = Path(__file__).parents[1] / "samples"

# Slot 0 is a Stride, 1 a Broken stride, 4 a Burst, 5 a Blank, 6 a Kick, 8 a Burst, 9 a Stumble and 15 Mud.
DIE = "Sb../B.K./Bx../...M"


def turn(*pieces, slot=5, dice=(2, 4), order="sit", third=1, at=0, carry=0, is_soft=False, **more):
    """Return one turn, in which the face that comes up gives its first offset."""
    throw = Throw(slot, 0, dice, third)
    return ridden_stride(mount(DIE, *pieces, **more), Horse(at, carry), throw, order, is_soft)


@pytest.mark.parametrize(
    ("piece", "how", "without", "with_it"),
    [
        ("studs", {"slot": 0}, 7, 10),
        ("studs", {"slot": 4}, 10, 10),
        ("matched_shoes", {"slot": 4}, 10, 11),
        ("long_reins", {"slot": 6}, 6, 10),  # a sleeping Kick is good
        ("spring_shoes", {"slot": 9}, 2, 10),
        ("blanket", {"carry": -3}, 3, 5),
        ("twin_bells", {"slot": 4, "dice": (3, 3)}, 10, 14),
        ("twin_bells", {"slot": 9, "dice": (3, 3)}, 2, 2),
        ("seventh_nail", {"dice": (1, 6)}, 7, 12),
        ("filed_dice", {"dice": (1, 1)}, 2, 6),
        ("mud_boots", {"slot": 15}, 7, 12),
        ("blinkers", {"slot": 0, "at": 50}, 7, 11),
        ("blinkers", {"slot": 0, "at": 51}, 7, 7),
        ("snaffle", {"dice": (1, 2)}, 3, 7),
        ("snaffle", {"dice": (1, 2), "order": "push", "third": 4}, 9, 9),
        ("burr", {"slot": 8}, 10, 13),
        ("lead_rope", {"slot": 5}, 6, 10),
        ("lead_rope", {"slot": 7}, 6, 6),  # a row does not wrap round
        ("loose_girth", {"dice": (3, 4)}, 7, 8),
        ("early_call", {"slot": 6, "at": 31}, 6, 14),
        ("early_call", {"slot": 6, "at": 30}, 6, 6),
        ("plume", {"slot": 0}, 7, 10),
        ("lucky_shoe", {"slot": 9, "dice": (3, 4)}, 3, 10),
        ("breastplate", {"order": "gap", "third": 5}, 0, 3),
        ("horn", {"order": "gap", "third": 6}, 26, 38),
        ("horn", {"order": "push", "third": 6}, 12, 12),
        ("patchwork", {"slot": 4}, 10, 11),
        ("second_string", {"slot": 4}, 10, 11),
        ("second_string", {"slot": 4, "carries_weights": True}, 10, 10),
        ("gold_bit", {"slot": 4, "gold_level": 2}, 10, 12),
    ],
)
def test_what_each_piece_does_to_a_move(piece, how, without, with_it):
    assert (turn(**how).gain, turn(piece, **how).gain) == (without, with_it)


def test_dice_are_filed_before_they_are_judged_and_the_snaffle_makes_no_seven():
    assert turn("filed_dice", "seventh_nail", dice=(1, 4)).gain == 12
    assert turn("filed_dice", "seventh_nail", dice=(1, 6)).gain == 9
    assert turn("snaffle", "seventh_nail", dice=(1, 2)).gain == 7


def test_a_negative_total_is_carried_and_an_order_is_added_to_nought():
    stride = turn(slot=9, dice=(1, 1), order="push", third=4, at=30)
    assert (stride.distance, stride.carry) == (36, -2)
    stride = turn(dice=(1, 1), order="push", third=3, at=30)
    assert (stride.distance, stride.carry) == (30, 0)


def test_no_move_is_longer_than_50():
    kicks = mount("K" * 16, "plume", trainer="kick")
    assert ridden_stride(kicks, Horse(60), Throw(0, 0, (2, 4), 1), "sit", is_soft=False).distance == 110


def race_with_own_at(distance):
    return Race((Horse(distance), *[Horse(10)] * 5))


def test_an_order_is_due_past_each_mark_and_once_if_two_are_passed():
    rules = RiddenRace.of(Mount(), 1, [ForgedDie()] * 5, "good")
    due = [rules.call_due(race_with_own_at(distance)) for distance in (25, 26, 50, 51, 75, 76, 100)]
    assert due == [None, 0, 0, 1, 1, 2, 2]
    leapt = race_with_own_at(60)
    with pytest.raises(NotAllowed, match="waiting for an order"):
        rules.step(leapt, rules.roll(1, 1))
    ordered = rules.ordered(leapt, "gap")
    assert (ordered.orders, ordered.call_due(leapt)) == ((None, "gap", None), None)
    assert ordered.step(leapt, ordered.roll(1, 1))[1][0].ride.order == "gap"
    with pytest.raises(NotAllowed, match="No order is due"):
        ordered.ordered(leapt, "push")


def test_an_order_changes_no_throw_and_no_rival():
    rules = random_race(Random(1))
    sat, pushed = (Round(replace(rules, orders=always(order)), 7) for order in ("sit", "push"))
    sat.finish()
    pushed.finish()
    assert sat.turns != pushed.turns
    for turns in zip(sat.turns, pushed.turns, strict=False):
        one, other = ([stride.ride.throw if stride.ride else stride for stride in turn] for turn in turns)
        assert one == other


def test_only_the_pieces_that_changed_a_move_are_said_to_fire():
    own = mount(DIE, "plume", "studs", "horn")
    rules = RiddenRace.of(own, 1, [ForgedDie()] * 5, "good")
    stride = ridden_stride(own, Horse(), Throw(0, 0, (2, 4), 6), "sit", is_soft=False)
    assert (stride.gain, rules.pieces_fired(rules.start(), stride)) == (22, {"studs": 3, "plume": 12})


def test_a_piece_that_changes_only_the_face_or_the_order_fires_with_no_share():
    own = mount(DIE, "spring_shoes", "horn", "studs")
    rules = RiddenRace.of(own, 1, [ForgedDie()] * 5, "good")
    stride = ridden_stride(own, Horse(), Throw(9, 0, (2, 4), 6), "gap", is_soft=False)
    assert rules.pieces_fired(rules.start(), stride) == {"spring_shoes": 0, "horn": 0}


def test_a_code_holds_the_whole_race_in_22_bytes():
    random = Random(3)
    for seed in range(200):
        rules = random_race(random)
        code = codes.encode(rules, seed)
        assert codes.decode(code) == (rules, seed)
        assert len(code.replace("-", "")) == 52


def test_the_largest_digits_fit_in_a_code():
    own = Mount(("none",) * 16, "mud", frozenset({"studs", "gold_bit"}), 2, carries_weights=True)
    rival = ForgedDie.of(["breaks_stride"] * 16, in_form="mud")
    rules = RiddenRace.of(own, 6, [rival] * 5, "soft", always("gap"))
    assert codes.decode(codes.encode(rules, 0)) == (rules, 0)


def test_a_transcript_and_a_report_show_the_orders():
    played = Round(RiddenRace.of(Mount(), 2, [ForgedDie()] * 5, "good", always("push")), 1)
    played.finish()
    assert " push" in transcript(played)
    own = [turn[1] for turn in played.report()["turns"]]
    assert [own[0]["order"], own[0]["third_die"], own[-1]["order"]] == ["sit", None, "push"]
    assert own[-1]["order_gain"] == (6 if own[-1]["third_die"] >= 4 else -6)


def test_a_stored_code_plays_the_same_ride():
    worn = set()
    for pinned in map(json.loads, (SAMPLES / "rounds-v1-ridden.jsonl").read_text().splitlines()):
        played = Round(*codes.decode(pinned["code"]))
        played.finish()
        assert played.report() == pinned
        worn |= played.rules.mount.tack
    assert worn == set(PIECES)
