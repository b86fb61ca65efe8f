import datetime
import json

import pygame
import pytest

from racegame.commentary.clips import caption_of
from racegame.modes.season import terms
from racegame.modes.season.races import Chances, SeasonRaceCard
from racegame.modes.season.save import season_in
from racegame.rounds.round import Round
from racegame.sim.dice_duel import DiceDuel
from racegame.sim.forged import ForgedDie, ForgedRace
from racegame.ui.modes.season.story import voice_for
from racegame.ui.shell.screen import Screen
from racegame.ui.widgets.wording import fine_chance_words
from tests.modes.season import playing
from tests.scene_names import shown_name
from tests.ui.modes.season.owner import Owner

DRAW = Screen.draw


def seed_that(wanted, bot="careful", rules=1):
    """The first whose season, played by that bot, gets there."""
    return next(
        seed
        for seed in range(99)
        if wanted(playing.play(playing.begun(seed, trainer=None, rules=rules), wanted, bot))
    )


def open_at(launch, home, wanted, bot="careful", **options):
    playing.play(playing.begun(seed_that(wanted, bot), season_in(home), None), wanted, bot)
    player = launch(**options)
    player.click("Season")
    return player, player.season


@pytest.fixture
def morning(player):
    player.clicks("Season", "Begin the season", "trainer-3")
    return player, player.season


def test_a_season_is_won_with_the_mouse_and_opens_the_next_level(launch, unpainted):
    player = launch(seed=seed_that(lambda season: season.view.result == "won", rules=2))
    player.clicks("Season", "Open")
    assert "Win the Gold Cup" in player.warning
    player.enter("Name", "{horse} %s")
    player.clicks("coat-2", "Begin the season")
    owner, seen = Owner(player), set()
    owner.play(look=lambda: seen.add(shown_name(player.scene)))
    assert {
        "StableScene",
        "CourseScene",
        "SeasonOverlay",
        "FairScene",
        "CupParade",
        "WinnersCircle",
    } <= seen
    copied = []
    player.app.env.copy = copied.append
    player.clicks("Copy the result", "Trophy room", "Back", "Next level")
    assert "{horse} %s won the Gold Cup" in copied[0]
    assert (player.screen, owner.season.view.level, player.purse) == ("TrainerScene", 2, 10_000)


def test_a_lost_season_tells_its_story_and_a_new_one_is_a_click_away(launch, home):
    player, season = open_at(launch, home, lambda season: season.view.result == "broke", "random")
    assert "went broke" in player.words() and "the season ended" in player.words().replace(" | ", " ")
    player.click("New season")
    assert (season.step, season.view.purse_cents, season.room.seasons) == ("trainer", terms.PURSE, 1)


def test_pointing_at_a_face_shows_the_chances_that_buying_it_gives(morning):
    player, season = morning
    player.point_at("Offer 1")
    for _ in range(6):  # one for the die, one for the trainer, and one for each race
        player.frame()
    promised, slot = player.words(), season.view.suggested_slot(0)
    player.click("Offer 1")
    assert player.scene.focus == f"face-{slot + 1}" and not season.view.today.bought
    player.press(pygame.K_RETURN)
    assert season.view.horse.faces[slot] == "kick"
    assert all(
        fine_chance_words(race.chances().win) in promised for race in (*season.view.races, season.view.cup)
    )


def test_forging_is_heard_and_yields_to_a_click(morning, heard, unpainted):
    player, season = morning
    player.clicks("Offer 1", "Face 16")
    player.wait(2)
    assert heard.count("anvil") == 3 and "quench" in heard and season.view.horse.bought == {15}
    player.click(player.control("enter-village").box.centre)
    assert season.step == "stable" and "skip" not in [control.id for control in player.scene.controls()]


def test_a_bet_that_leaves_too_little_for_the_keep_asks_first(morning, monkeypatch):
    monkeypatch.setattr(terms, "SPONSOR_PAYS", 0)  # or this trainer's gift would cover the bill
    player, season = morning
    player.clicks("enter-county", "Win on 1", "All in", "Start the race")
    assert player.screen == "Question" and "the stable bill is" in player.words().replace(" | ", " ")
    player.press(pygame.K_RETURN)
    assert (player.screen, season.step) == ("CourseScene", "bet")


@pytest.mark.parametrize(
    ("step", "screen"),
    [
        ("duel", "DiceScene"),
        ("race", "SeasonOverlay"),
        ("evening", "WinnersCircle"),
        ("fair race", "MeadowScene"),
    ],
)
def test_the_game_reopens_where_the_season_was(launch, home, unpainted, step, screen):
    player, season = open_at(launch, home, lambda season: season.step == step, "random")
    player.wait(0.3)
    before = (home / "season.json").read_bytes()
    player = launch()
    assert (shown_name(player.scene), player.season.view.today) == (screen, season.view.today)
    assert (home / "season.json").read_bytes() == before
    assert launch(game="dice-duel").screen == "BettingScene"


def test_a_bought_face_is_shown_off_only_when_it_fires(launch, home, unpainted, monkeypatch):
    def fired(season, turn):
        stride, horse = turn[season.view.race.own.lane - 1], season.view.horse
        return horse.slot_of(stride.face) in horse.bought and stride.event != "none"

    def will_fire(season):
        race = season.step == "race" and Round.resume(season.round.saved())
        return race and race.finish() and any(fired(season, turn) for turn in race.turns)

    player, season = open_at(launch, home, will_fire)
    race, broadcast = season.round, player.scene.broadcast
    while not broadcast.is_home:
        player.until(lambda tick=broadcast.shown_tick: broadcast.shown_tick > tick)
        with monkeypatch.context() as painted:
            painted.setattr(Screen, "draw", DRAW)
            assert any(words in player.words() for words in ("FORGED", "IN FORM")) == fired(
                season, race.turns[broadcast.shown_tick - 1]
            )


def test_a_horse_that_is_too_nearly_certain_has_no_price(morning, monkeypatch):
    player, season = morning
    monkeypatch.setattr(SeasonRaceCard, "book_chances", lambda race, lane=None: Chances(0.995, 0.5, 0.5))
    player.clicks("enter-village", "Horse 1")
    assert "no price" in player.warning and not season.view.slip.tickets


def test_the_caller_knows_the_story():
    season = playing.first(lambda season: season.step == "race" and season.view.story.streak == 2)
    voice = voice_for(season.view, season.view.race)
    fact = voice.at_the_gate
    assert fact.horse == season.view.race.own.lane
    assert (
        caption_of(fact.template, horse="Biscuit", detail=fact.detail)
        == "Biscuit is on a winning run: 2 in a row."
    )
    (victory,) = voice.lines["yours_wins"]
    assert caption_of(victory, horse="Biscuit") == "Biscuit wins again! That makes 3 in a row!"


def test_the_season_of_the_day_counts_once(player):
    player.clicks("Season", "Season of the day", "Begin the season", "Menu", "Give up", "Give up")
    season = player.season
    assert abs(season.trophy.date - datetime.date.today()).days <= 1 and not season.trophy.is_practice
    player.clicks("New horse", "Season of the day", "Begin the season")
    assert season.view.is_practice == (season.view.date == season.room.past[0].date)


@pytest.mark.parametrize(
    "code",
    ["x", Round(DiceDuel(), 1), Round(ForgedRace((ForgedDie(),) * 6), 1)],
    ids=["none", "duel", "other"],
)
def test_a_days_code_that_is_not_its_race_is_damage(launch, home, unpainted, code):
    playing.play(playing.begun(1, season_in(home)), lambda season: season.step == "evening")
    save = json.loads((home / "season.json").read_bytes())
    save["season"]["days"][0]["code"] = code if isinstance(code, str) else code.finish() and code.code
    (home / "season.json").write_text(json.dumps(save))
    player = launch()
    player.clicks("Season", "Carry on")
    assert player.screen == "WinnersCircle" and (home / "season.damaged-1.json").exists()
