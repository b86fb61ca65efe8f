"""The numbers of rules 2 that set levels, styles, twists and scarce tack apart."""

import pytest

from racegame.betting.money import DOLLAR
from racegame.modes.season import terms
from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.modes.season.ridden_world import Inheritance, RiddenWorld
from racegame.modes.season.rivals import STYLES
from racegame.modes.season.save import SeasonSave
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.twists import TWISTS
from racegame.odds.one_lane import chances
from racegame.sim.forged import ForgedDie
from racegame.sim.tack import PIECES
from racegame.storage.store import InMemory


def world(seed, level=1, twist="plain"):
    return RiddenWorld(seed, level, "kick", Inheritance(twist, "", len(PIECES)))


@pytest.mark.parametrize(("rules", "level", "rise"), [(2, 1, 15), (2, 2, 30), (2, 3, 40), (1, 3, 15)])
def test_the_level_sets_the_rise_under_rules_2_alone(rules, level, rise):
    season = Season(InMemory(SeasonSave(room=TrophyRoom(seasons=2, cups=(1, 1, 0)))), seed=1)
    season.begin("Biscuit", Colours(), level, rules=rules)
    season.choose_trainer("kick")
    season.buy(0)
    assert season.view.rise_cents == rise * DOLLAR
    assert f"${rise}" in season.view.level_terms.sentence


@pytest.mark.parametrize(
    ("level", "twist", "kind"), [(2, "plain", ""), (3, "plain", "burst"), (3, "closers", "kick")]
)
def test_cup_rivals_are_in_form_at_level_3(level, twist, kind):
    drawn = world(1, level, twist)
    assert {drawn.dice(terms.CUP_DAY)[name].in_form for name in drawn.rivals[terms.CUP]} == {kind}
    assert {die.in_form for die in drawn.dice(terms.CUP_DAY - 1).values()} == {""}


@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.title)
def test_a_style_is_about_as_good_as_the_classic_die_and_has_room_for_every_level(style):
    on_each_going = [chances(style.die, (ForgedDie(),) * 5, is_soft)[0] for is_soft in (False, True)]
    assert sum(on_each_going) / 2 == pytest.approx(1 / 6, abs=0.02)
    most_forged = terms.GRADES["group"].forged + max(level.forged for level in terms.RIDDEN_LEVELS.values())
    assert style.die.counts()["none"] >= most_forged


@pytest.mark.parametrize(("level", "cents"), [(1, 10_00), (2, 10_00), (3, 130_00)])
def test_riding_tack_is_cheap_at_all_but_the_last_level(level, cents):
    assert terms.RIDDEN_LEVELS[level].tack_cents("horn", risen_cents=80_00) == cents


def test_a_twists_sentence_follows_its_numbers():
    assert TWISTS["plain"]._replace(gained=1).sentence == "In the Cup, every rival gains 1 Burst."
    assert "gains 3 Kicks," in TWISTS["closers"]._replace(gained=3).sentence


def test_scarce_tack_is_offered_about_half_as_often_and_some_is_never_given():
    worlds = [world(seed) for seed in range(100)]
    offered = [piece for each in worlds for day in range(1, 11) for piece in each.tack_offers(day, ())]
    for piece in terms.SCARCE:
        assert 0.3 < offered.count(piece) / offered.count("studs") < 0.7
    given = {piece for each in worlds for piece in each.gifts.values()}
    assert given == set(PIECES) - set(terms.NEVER_GIVEN)
