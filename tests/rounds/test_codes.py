import hashlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racegame.errors import BadInput
from racegame.rounds import codes
from racegame.rounds.round import Round
from racegame.sim.dice_duel import DiceDuel
from racegame.sim.draws import SEEDS, draw, round_seeds
from racegame.sim.horse_race import EventDie, HorseRace
from racegame.sim.tortoise_hare import TortoiseHare
from tests.paths import SAMPLES

PINNED = [json.loads(line) for line in (SAMPLES / "rounds-v1.jsonl").read_text().splitlines()]
CODE = PINNED[0]["code"]

dice = st.lists(st.integers(0, 16), min_size=4, max_size=4).map(sorted)
dice = dice.map(lambda cuts: EventDie(*(b - a for a, b in zip([0, *cuts], cuts, strict=False))))
classic = st.sampled_from([HorseRace(), DiceDuel(), TortoiseHare()])
seeds = st.integers(0, SEEDS - 1)


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: pinned["code"])
def test_a_released_code_plays_the_same_round(pinned):
    played = Round(*codes.decode(pinned["code"]))
    played.finish()
    assert played.report() == pinned


def test_a_draw_is_the_documented_hash():
    assert draw(7, "dice/1", 3, 36) == int(hashlib.sha256(b"7/dice/1/3").hexdigest(), 16) % 36


@given(classic | st.tuples(*[dice] * 6).map(HorseRace), seeds)
def test_a_code_holds_its_setup_and_seed(setup, seed):
    assert codes.decode(codes.encode(setup, seed)) == (setup, seed)


@given(classic, seeds)
def test_a_classic_code_is_short(setup, seed):
    assert len(codes.encode(setup, seed)) <= 20


def test_case_spaces_dashes_and_look_alikes_do_not_matter():
    code = codes.encode(DiceDuel(), 1 << 21)
    typed = " " + code.lower().replace("-", " ").replace("0", "O").replace("1", "l") + "\n"
    assert codes.decode(typed) == codes.decode(code.replace("-", "")) == (DiceDuel(), 1 << 21)


@pytest.mark.parametrize("code", [CODE, max((pinned["code"] for pinned in PINNED), key=len)])
def test_every_slip_of_one_character_is_caught(code):
    good = code.replace("-", "")
    wrong = {
        good[:i] + letter + good[i + 1 :]
        for i in range(len(good))
        for letter in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
    }
    wrong |= {good[:i] + good[i + 1] + good[i] + good[i + 2 :] for i in range(len(good) - 1)}
    wrong |= {good[:i] + good[i + 1 :] for i in range(len(good))} | {good + "0", "", "馬" * 16}
    for typed in wrong - {good}:
        with pytest.raises(BadInput, match="mistyped"):
            codes.decode(typed)


def test_a_newer_code_is_refused_as_such(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(codes, "RULES_VERSION", 2)
        code = codes.encode(HorseRace(), 5)
    with pytest.raises(BadInput, match="newer"):
        codes.decode(code)


def test_without_a_seed_rounds_do_not_repeat():
    assert next(round_seeds("dice-duel", None)) != next(round_seeds("dice-duel", None))
