import json
from pathlib import Path

import pytest

from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.modes.season.save import season_in
from racegame.modes.season.trial import BOTS, move
from racegame.sim.forged import ForgedDie
from racegame.storage import store
from tests.modes.season.playing import begun, everything_shown, play
from tests.paths import SAMPLES


@pytest.fixture(autouse=True)
def without_syncing(monkeypatch, home):
    home.mkdir()
    monkeypatch.setattr(store, "write_whole", Path.write_bytes)


def test_reopening_at_every_step_gives_the_same_season(home):
    steady = begun(11, trainer=None)
    reopened = begun(11, season_in(home), None)
    steps = set()
    bots = BOTS["careful"](0), BOTS["careful"](0)
    for bot in bots:
        bot.wants_whisper = lambda view, race: True
    while True:
        if reopened.round:
            reopened.round.finish()  # the result has been seen
        reopened = Season(season_in(home))
        assert (reopened.store.notice, reopened.step, reopened.room) == (None, steady.step, steady.room)
        assert reopened.view.days == steady.view.days
        if steady.step not in steps:
            assert everything_shown(reopened.view) == everything_shown(steady.view)
        steps.add(steady.step)
        if steady.step == "over":
            break
        move(steady, bots[0])
        move(reopened, bots[1])
    assert steps == {"trainer", "stable", "bet", "duel", "race", "evening", "fair", "fair race", "over"}


def test_a_released_save_opens_whole_and_its_race_is_the_same(home):
    (home / "season.json").write_bytes((SAMPLES / "season-v1.json").read_bytes())
    season = Season(season_in(home))
    view = season.view
    (cup,) = season.room.past
    assert (season.store.notice, view.name, view.day, view.step) == (None, "Treacle", 9, "race")
    assert view.purse_cents == 75842
    assert view.horse.die == ForgedDie.of(["burst"] * 7 + ["kick"] * 9, in_form="kick")
    assert view.race.names[view.race.tip - 1] == "Golden Hour"
    assert cup.line.endswith("Biscuit won the Gold Cup. Form 4-6-2-1-4-2-2-2-2-1. Purse $1,001.12.")
    assert season.settle().code == "22YC-05X7-PHM9-W051-Q14H-NCJ6-X5R2-TR6Z-7HJX-A59W"


def test_a_save_of_version_2_opens_whole_and_its_ride_goes_on(home):
    (home / "season.json").write_bytes((SAMPLES / "season-v2.json").read_bytes())
    season = Season(season_in(home))
    view = season.view
    (past,) = season.room.past
    assert (season.store.notice, view.name, view.day, view.purse_cents) == (None, "Treacle", 8, 28225)
    assert (view.twist, view.nemesis, view.horse.tack) == ("rail", "Tin Trumpet", ("studs", "matched_shoes"))
    assert (view.today.orders, season.round.tick) == (("push", None, None), 3)
    assert (past.tack, past.opened.pieces) == (
        ("long_reins", "sponsors_cloth", "seventh_nail"),
        ("burr", "lead_rope"),
    )
    assert past.rules_of(10).mount.tack == set(past.tack)
    while season.run_to_call():
        season.give_order("gap")
    assert season.settle().code == "20ZN-7YZW-4NHX-4BJ4-98DT-PET8-6ARP-YTKY-AC91-3NNZ-QD7R-000F-D7QG"


@pytest.mark.parametrize(
    "damage",
    [
        lambda season: season.update(purse_cents=season["purse_cents"] + 1),
        lambda season: season.update(step="fair race"),
        lambda season: season.update(step="over", result="won"),
        lambda season: season.update(trainer="nobody"),
        lambda season: season.update(level=4),
        lambda season: season.update(name=""),
        lambda season: season["days"][0].update(grade="cup"),
        lambda season: season["days"][0].update(order=["Biscuit"]),
        lambda season: season["days"][0]["bought"][0].update(kind="wings"),
    ],
)
def test_a_season_that_could_not_have_been_played_gives_way_to_its_last_good_copy(home, damage):
    played = play(begun(1, season_in(home)), lambda season: season.view.day == 2)
    fields = json.loads((home / "season.json").read_text())
    damage(fields["season"])
    (home / "season.json").write_text(json.dumps(fields))
    reopened = Season(season_in(home))
    assert "damaged" in reopened.store.notice
    assert reopened.view.days == played.view.days


@pytest.mark.parametrize("end", [play, Season.give_up])
def test_a_horse_with_the_longest_name_reaches_the_trophy_room(home, end):
    name = "क्ष्म्र्त्र" * 18  # eighteen characters, of eleven code points each
    season = Season(season_in(home), 1)
    season.begin(name, Colours())
    season.choose_trainer("burst")
    play(season, lambda season: season.view.day == 3)
    end(season)
    assert Season(season_in(home)).trophy.name == name
