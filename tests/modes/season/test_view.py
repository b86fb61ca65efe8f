import inspect

import pytest

from racegame.betting.markets import market
from racegame.errors import NotAllowed
from racegame.modes.season import rulebook, save, terms
from racegame.modes.season.forge import face_words
from racegame.modes.season.world import World
from racegame.rounds import codes
from racegame.sim.forged import ForgedRace
from racegame.sim.horse_race import LANES
from tests.modes.season.playing import begun, everything_shown, marked, play


def whispering(monkeypatch, rival):
    def whispered(world, day):
        return world.rivals[world.marked(day)][rival] if world.marked(day) else None

    monkeypatch.setattr(World, "whispered", whispered)
    monkeypatch.setattr(save, "_round_of", inspect.unwrap(save._round_of))  # or it remembers another secret


def test_nothing_shown_depends_on_the_secret_until_the_off(monkeypatch):
    shown = []
    truths = []
    for rival in range(5):
        whispering(monkeypatch, rival)
        season = begun(3)
        morning = everything_shown(season.view), season.view.preview(0)
        season.enter(marked(season).grade)
        known = season.view.race
        shown.append((morning, everything_shown(season.view), season.view.slip.board))
        rules = season.start_race().rules
        assert rules.dice == tuple(runner.die for runner in season.view.race.runners)
        assert [r.lane for r in season.view.race.runners if r.die != r.last_run] == [season.view.race.tip]
        truths.append([market(rules, rules.start()).chance(kind, (known.own.lane,)) for kind in terms.BETS])
    assert all(each == shown[0] for each in shown)
    assert known.chances() == pytest.approx([sum(each) / 5 for each in zip(*truths, strict=True)], abs=1e-9)


def test_only_a_won_duel_names_the_rival():
    seen = set()
    for seed in range(6):
        season = begun(seed)
        season.enter(marked(season).grade)
        season.start_duel()
        assert season.view.race.tip is None
        tip = play(season, lambda season: season.step == "bet").view.race.tip
        season.start_race()
        assert tip == {"win": season.view.race.tip, "lose": None}[season.view.today.duel]
        seen.add(season.view.today.duel)
    assert seen == {"win", "lose"}


def test_prices_are_the_full_cards_on_the_last_run_dice_up_to_the_longest():
    season = begun(5)
    season.buy(0)
    race = season.view.races[2]
    rules = ForgedRace(tuple(runner.last_run for runner in race.runners), race.going)
    assert race.own.last_run != race.own.die
    for kind, lane in ((kind, lane) for kind in terms.BETS for lane in LANES):
        price = market(rules, rules.start()).offer(kind, (lane,)).price
        assert race.offer(kind, lane).price == min(price, terms.LONGEST_PRICE, key=lambda p: p.multiple)


def test_a_preview_is_what_buying_gives():
    season = begun(6)
    before = season.view
    preview = season.view.preview(0)
    season.buy(0)
    assert preview[2:] == (season.view.horse, season.view.races, season.view.cup)
    assert before.horse.faces[preview.slot] == "stumbles"
    assert preview.cup.chances().win > before.cup.chances().win


def test_the_slip_holds_to_the_limit():
    season = begun()
    season.enter("village")
    slip = season.view.slip
    limit = season.view.race.limit_cents
    slip.back([season.view.race.offer()], 100)
    slip.all_in()
    assert slip.total_cents == limit < terms.PURSE
    assert slip.why_not_all_in() == slip.why_not_chip(100)
    with pytest.raises(NotAllowed, match="bookmaker"):
        slip.type_stake(str(limit // 100 + 1))
    assert season.start_race(slip.tickets).tickets == slip.tickets


def test_the_warning_comes_when_the_keep_is_not_left():
    view = begun().view
    spare = view.purse_cents - view.keep_cents
    assert view.warning(spare) is None
    assert "only once" in view.warning(spare + 1)


def test_form_and_story_are_what_was_run_and_no_code_holds_the_seasons_seed():
    season = play(begun(4), lambda season: season.view.day == 4)
    view = season.view
    for race in view.races:
        for places in zip(*(view.form(r.name) for r in race.runners if not r.is_own), strict=True):
            assert len(set(places)) == 5
    assert view.form(view.name) == view.story.places == tuple(day.place for day in view.days[:3])
    assert sum(view.story.beaten_by.values()) == sum(view.story.places) - 3
    assert len({season._diary.seed, *(codes.decode(day.code)[1] for day in view.days[:3])}) == 4


def test_the_rules_come_from_the_tables(monkeypatch):
    monkeypatch.setattr(rulebook, "IN_FORM_AT", 77)
    assert "77" in rulebook.chapters(is_ridden=True)["The forge"]().sections["Faces"]
    assert face_words("finds_stride") == "+1 or +2"
    assert face_words("mud") == "+4 to +6 on soft, +1 or +2 on good"
    assert face_words("kick").endswith("once past 50")
