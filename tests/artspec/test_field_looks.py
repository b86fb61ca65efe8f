import itertools
from random import Random

import pytest

from racegame.artspec.colour_distance import distance
from racegame.artspec.field_looks import COATS_APART, SILKS_APART, told_apart
from racegame.artspec.looks import CLASSIC_LOOKS
from racegame.artspec.stable_looks import COATS, DYES, EIGHT_CLASSIC_LOOKS, STABLE_LOOKS
from racegame.modes.host.running_order import as_given, stand_ins
from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.names import EIGHT_CLASSIC_NAMES
from racegame.rounds.full_card import FullCardField, draw_field
from racegame.ui.common.context import RoundPreview
from racegame.ui.modes.season.colours import look_of, preview_for


def have_like_coats(one, other):
    return distance(one.coat.body, other.coat.body) < COATS_APART


def have_like_silks(one, other):
    return distance(one.silks.colour, other.silks.colour) < SILKS_APART


def check_field(looks, usual):
    """No two are alike in either way, and a horse has changed only where it was like another."""
    for one, other in itertools.combinations(looks, 2):
        assert not have_like_coats(one, other)
        assert not have_like_silks(one, other)
    for index, (look, before) in enumerate(zip(looks, usual, strict=True)):
        others = looks[:index] + looks[index + 1 :]
        assert look.coat == before.coat or any(have_like_coats(before, other) for other in others)
        assert look.silks == before.silks or any(have_like_silks(before, other) for other in others)


def stable_looks(names):
    return tuple(STABLE_LOOKS[name] for name in names)


def test_the_distance_is_oklab_s():
    assert distance("#000000", "#ffffff") == pytest.approx(1, abs=1e-4)
    assert distance("#000000", "#ff0000") == pytest.approx(0.6788, abs=1e-4)  # of (0.628, 0.225, 0.126)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Silver Spoon", "Paper Moon"), ("Marmalade", "Second Breakfast"), ("Marmalade", "Toss a Coin")],
)
def test_two_greys_or_two_chestnuts_are_alike(one, other):
    assert have_like_coats(STABLE_LOOKS[one], STABLE_LOOKS[other])


@pytest.mark.parametrize("runners", [6, 8])
def test_classic_horses_need_no_change(runners):
    looks = RoundPreview(1, EIGHT_CLASSIC_NAMES[:runners]).looks
    assert looks == EIGHT_CLASSIC_LOOKS[:runners]
    check_field(looks, usual=looks)


def test_the_fields_of_the_full_card_and_of_parties():
    for number in range(60):
        names = draw_field(number)
        preview = RoundPreview(number, names, card=FullCardField(names, recorded_form={}))
        check_field(preview.looks, stable_looks(names))


def test_the_fields_of_a_hosted_night_of_six():
    for number in range(1, 51):
        names = stand_ins(as_given((), number, runners=6), number)
        usual = stable_looks(names)
        check_field(RoundPreview(number, names, own_looks=usual).looks, usual)


def test_the_fields_of_a_hosted_night_of_eight():
    for number in range(1, 51):
        looks = told_apart(stable_looks(stand_ins(as_given((), number, runners=8), number)))
        assert not any(itertools.starmap(have_like_coats, itertools.combinations(looks, 2)))
        assert not any(itertools.starmap(have_like_silks, itertools.combinations(looks, 2)))


@pytest.mark.parametrize("coat", range(len(COATS)))
def test_a_season_s_own_horse_keeps_its_look_and_its_rivals_make_way(coat):
    colours = Colours(coat=coat, silks=coat + 1, trim=0, pattern=0)
    season = Season(None, seed=coat)
    season.begin("Biscuit", colours)
    season.choose_trainer("burst")
    for race in (*season.view.races, season.view.cup):
        preview = preview_for(season.view, race)
        usual = [STABLE_LOOKS.get(name, look_of(colours)) for name in race.names]
        check_field(preview.looks, usual)
        assert preview.looks[race.names.index("Biscuit")] == look_of(colours)


def test_a_season_s_rivals_look_the_same_however_the_lanes_are_drawn():
    changed = 0
    for seed in range(12):
        season = Season(None, seed)
        season.begin("Biscuit", Colours())
        season.choose_trainer("burst")
        group, cup = season.view.races[-1], season.view.cup
        one, other = (
            dict(zip(race.names, preview_for(season.view, race).looks, strict=True)) for race in (group, cup)
        )
        assert one == other
        changed += len([name for name in one if one[name] != STABLE_LOOKS.get(name, one[name])])
    assert changed > 5


def test_six_horses_never_run_out_of_coats():
    """It tries every set of coats that could be kept, and fills the field with copies of one of them."""
    dressed = [CLASSIC_LOOKS[0]._replace(coat=coat) for coat in COATS]
    for count in range(1, 6):
        for kept in itertools.combinations(dressed, count):
            if not any(itertools.starmap(have_like_coats, itertools.combinations(kept, 2))):
                usual = kept + kept[:1] * (6 - count)
                check_field(told_apart(usual), usual)


def test_any_eight_of_the_stable_have_unlike_coats_and_silks_on_which_the_pattern_shows():
    random = Random(1)
    for _ in range(300):
        usual = stable_looks(random.sample(sorted(STABLE_LOOKS), 8))
        looks = told_apart(usual)
        assert not any(itertools.starmap(have_like_coats, itertools.combinations(looks, 2)))
        assert not any(itertools.starmap(have_like_silks, itertools.combinations(looks, 2)))
        for name, colour, trim, _ in {look.silks for look in looks} - {look.silks for look in usual}:
            assert distance(colour, trim) >= SILKS_APART
            assert [DYES[word] for word in name.split(" with ")] == [colour, trim]
