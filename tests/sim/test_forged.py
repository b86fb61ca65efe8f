import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from racegame.errors import BadInput
from racegame.rounds import codes
from racegame.rounds.round import Round
from racegame.sim.draws import SEEDS
from racegame.sim.forged import EVENTS, FORGED, GOINGS, ON_SOFT, ForgedDie, ForgedRace
from racegame.sim.horse_race import FACES, Horse, HorseRace, Roll, stride
from tests.paths import SAMPLES

faces = st.lists(st.sampled_from(EVENTS), min_size=FACES, max_size=FACES)
dice = st.builds(ForgedDie.of, faces, st.sampled_from(["", *FORGED]))
races = st.builds(ForgedRace, st.tuples(*[dice] * 6), st.sampled_from(GOINGS))


def test_a_released_code_plays_the_same_round():
    lines = (SAMPLES / "rounds-v1-forged.jsonl").read_text().splitlines()
    for going, pinned in zip(GOINGS, map(json.loads, lines), strict=True):
        played = Round(*codes.decode(pinned["code"]))
        played.finish()
        assert (played.report(), played.rules.going) == (pinned, going)


def test_a_kick_is_no_event_until_past_50():
    kick = Roll("kick", 9, (1, 2), face=7)
    assert stride(Horse(50, -4), kick) == ("none", -4, (1, 2), 50, -1, 7, None)
    assert stride(Horse(51, -4), kick) == ("kick", 9, (1, 2), 63, 0, 7, None)


@pytest.mark.parametrize(("going", "table"), [("good", FORGED), ("soft", ON_SOFT)])
def test_a_roll_names_its_face_and_has_the_offsets_of_the_going_and_form(going, table):
    die = ForgedDie(breaks_stride=0, finds_stride=4, stumbles=0, burst=4, kick=4, mud=4, in_form="mud")
    rules = ForgedRace((die,) * 6, going)
    rolls = [roll for tick in range(40) for roll in rules.roll(1, tick).horses]
    assert all(die.faces()[roll.face] == roll.event for roll in rolls)
    for event, (plain, in_form) in table.items():
        seen = {roll.offset for roll in rolls if roll.event == event}
        assert seen == set(in_form if event == "mud" else plain)


def test_classic_faces_run_the_classic_race():
    forged = Round(ForgedRace((ForgedDie(),) * 6, "soft"), 5)
    classic = Round(HorseRace(), 5)
    assert (forged.finish(), forged.turns) == (classic.finish(), classic.turns)


@settings(max_examples=20)
@given(races, st.integers(0, SEEDS - 1))
def test_a_code_holds_the_dice_their_form_and_the_going(race, seed):
    assert codes.decode(codes.encode(race, seed)) == (race, seed)


@pytest.mark.parametrize("event", EVENTS)
def test_a_code_holds_a_die_of_one_kind(event):
    race = ForgedRace((ForgedDie.of([event] * FACES, "mud"),) * 6, "soft")
    assert codes.decode(codes.encode(race, 0)) == (race, 0)


@pytest.mark.parametrize("wrong", [{"kick": 11}, {"mud": -1}, {"in_form": "stumbles"}])
def test_an_impossible_die_is_refused(wrong):
    with pytest.raises(BadInput):
        ForgedDie(**wrong)
