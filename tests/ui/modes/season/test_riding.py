"""A ridden race on screen: the calls, Skip, the grades, the evening and the replay."""

import pygame
import pytest

from racegame.betting.tickets import Ticket
from racegame.modes.season import terms
from racegame.modes.season.riding import Call, GradedCall, RideReview, Stakes
from racegame.modes.season.save import season_in
from racegame.sim.horse_race import Horse, Race
from racegame.sim.mount import Mount
from racegame.sim.orders import always
from racegame.ui.control import Choice
from racegame.ui.games.replay import ReplayDirector
from racegame.ui.modes.season.calls import LESSONS, MUST_SIT
from racegame.ui.modes.season.grades import ride_worth, verdict
from racegame.ui.modes.season.result_panels import DayAccount, headline
from racegame.ui.modes.season.talking_points import best_throw, photograph
from racegame.ui.settings import Settings, settings_in
from tests.modes.season import playing
from tests.ui.games.horse_race.test_ridden import LANE, race_of
from tests.ui.modes.season.owner import Owner


def entered(home=None, seed=3):
    season = playing.begun(seed, season_in(home) if home else None, rules=2)
    season.enter("village")
    return season


def ridden_to_the_end(season, order):
    while season.run_to_call():
        season.give_order(order)
    season.settle()


def given(player):
    return [order for order in player.season.view.today.orders if order]


@pytest.fixture
def racing(launch, home):
    entered(home).start_race()
    player = launch()
    if player.screen != "HorseScene":
        player.click("Season")
    return player


def test_the_race_waits_at_4x_with_no_chance_shown_and_no_stray_order(racing):
    racing.click("4x")
    racing.until(lambda: racing.find("order-sit"))
    broadcast = racing.scene.broadcast
    tick, front = broadcast.round.tick, broadcast.field.front
    racing.wait(1)
    assert broadcast.shown_tick == broadcast.round.tick == tick
    assert broadcast.field.front > front
    words = racing.words()
    assert all(line in words for line in LESSONS[0]) and "%" not in words
    assert not racing.gold_buttons()
    racing.press(pygame.K_RETURN, pygame.K_RETURN, pygame.K_SPACE, pygame.K_SPACE, pygame.K_f)
    assert not given(racing) and racing.find("order-sit")


def test_skip_stops_at_a_call_which_is_asked_again_after_quitting(racing, launch):
    racing.click("Skip")
    call = racing.season.call
    assert racing.scene.broadcast.shown_tick == racing.season.round.tick
    racing.close()
    player = launch()
    assert player.season.call == call and player.find("order-gap")
    player.press(pygame.K_3)
    player.wait(0.7)
    assert given(player) == ["gap"]
    words = player.words()
    assert "GAP NEEDS A 6" in words and "What each order wins, on average" in words


def test_enter_does_not_repeat_an_order_at_the_next_call(racing, unpainted):
    racing.click("Skip")
    racing.scene.focus = "order-push"
    racing.press(pygame.K_RETURN)
    racing.until(lambda: racing.find("order-sit"))
    racing.press(pygame.K_RETURN)
    assert given(racing) == ["push"]


def test_a_double_click_that_spans_the_call_gives_no_order(racing, unpainted):
    pacer = racing.scene.pacer
    racing.until(lambda: pacer.is_order_due and (1 - pacer.progress) * pacer.seconds < 0.15)
    where_a_card_will_be = (1100, 300)
    racing.click(where_a_card_will_be)
    racing.wait(0.2)
    racing.click(where_a_card_will_be)
    assert pacer.is_waiting and not given(racing)
    racing.until(lambda: racing.find("order-sit"))
    assert racing.control("order-push").box.holds(where_a_card_will_be)


def test_the_evening_reviews_the_ride_and_its_code_replays_it(racing):
    while racing.screen == "HorseScene":
        racing.click("order-push" if racing.find("order-push") else "Skip")
    view = racing.season.view
    words = racing.words()
    assert all(verdict(graded) in words for graded in view.ride.calls)
    assert "On the same dice" in words and view.today.code in words
    ReplayDirector(racing.app.env, view.today.code, Choice("back", "Back", lambda: None)).carry_on()
    racing.until(lambda: racing.screen == "HorseScene" and racing.scene.broadcast.sight().gambling)
    assert "PUSH NEEDS 4 OR MORE" in racing.words() and not racing.find("order-sit")


def test_with_a_rival_backed_the_jockey_is_said_to_sit(launch, home):
    season = entered(home)
    race = season.view.race
    rival = next(runner.lane for runner in race.runners if not runner.is_own)
    season.start_race([Ticket(race.offer("win", rival), 100)])
    player = launch()
    if player.screen != "HorseScene":
        player.click("Season")
    assert MUST_SIT in player.words()
    player.click("Skip")
    assert player.screen == "WinnersCircle"


def test_the_cup_starts_at_1x_and_leaves_the_setting_alone(launch, home, unpainted):
    def is_in_the_cup(season):
        return season.step == "race" and season.view.day == terms.CUP_DAY

    season = playing.play(playing.begun(3, rules=2), is_in_the_cup, "greedy")
    season_in(home).write(season.save)
    settings_in(home).write(Settings(mode="season", speed=4))
    racing = launch()
    racing.click("Skip")
    assert (racing.scene.speed, racing.app.env.settings.speed) == (1, 4)
    racing.click("2x")
    assert (racing.scene.speed, racing.app.env.settings.speed) == (2, 2)


def test_a_days_profit_is_the_headline_of_a_race_that_was_not_won():
    for seed in range(30):
        season = entered(seed=seed)
        season.start_race()
        ridden_to_the_end(season, "sit")
        today = season.view.today
        if today.place > 1 and today.net_cents > 0:
            assert headline(season.view) == (f"UP ${today.net_cents // 100} TODAY", True)
            return
    pytest.fail("no day was lost at a profit")


def test_a_big_throw_is_shown_while_the_horse_makes_it_and_named_in_the_evening(racing):
    worn = frozenset({"twin_bells", "matched_shoes", "gold_bit"})
    mount = Mount(("burst",) * 16, "burst", worn, gold_level=2)
    played = race_of(mount, 6, orders=always("sit"))
    played.finish()
    gains = [strides[LANE - 1].offset for strides in played.turns]
    assert best_throw(played) == f"Best throw: Burst and tack gave +{max(gains)}."
    ReplayDirector(racing.app.env, played.code, Choice("back", "Back", lambda: None)).carry_on()
    racing.until(lambda: racing.screen == "HorseScene" and racing.scene.context.round.rules == played.rules)
    racing.scene.broadcast.skip_gate()
    racing.wait(0.7)
    words = racing.words()
    assert racing.scene.shown_tick == 0
    assert "BURST AND TACK" in words and f"+{gains[0]}" in words


def test_a_plain_horse_has_no_throw_worth_naming():
    played = race_of(Mount(), 1, orders=always("gap"))
    played.finish()
    assert best_throw(played) is None


def test_the_evening_says_how_level_horses_were_split():
    race = Race(tuple(map(Horse, (95, 88, 110, 51, 95, 99))), order=(3, 6, 1, 5, 2, 4))
    assert photograph(race, 5) == "Level for 3rd, but lost the photo finish."
    assert photograph(race, 1) == "Level for 3rd, and won the photo finish."
    assert photograph(race, 2) is None


def test_continue_stays_put_however_long_the_account(racing):
    ridden_to_the_end(racing.season, "sit")
    short = DayAccount(racing.app.env, racing.season.view, [], lambda: None)
    season = playing.play(playing.begun(3, rules=2), lambda season: season.step == "evening", "greedy")
    long = DayAccount(racing.app.env, season.view, [], lambda: None)
    assert short.box.h != long.box.h
    assert short.controls()[0].box == long.controls()[0].box


@pytest.mark.parametrize("is_skipped", [False, True])
def test_sitting_to_the_finish_answers_the_later_calls_of_that_race_alone(racing, unpainted, is_skipped):
    racing.click("4x")
    racing.click("Skip")
    racing.press(pygame.K_4)
    assert given(racing) == ["sit"]
    if is_skipped:
        racing.click("Skip")
    else:
        racing.until(lambda: racing.screen != "HorseScene" or racing.scene.pacer.is_waiting)
    assert racing.screen == "WinnersCircle"
    assert given(racing) == ["sit"] * 3
    Owner(racing, "greedy").play(until=lambda: racing.find("order-sit-to-the-finish"))
    assert racing.season.view.day == 2 and not given(racing)


def pushed_in_the_cup(**worths):
    played = race_of(Mount(), 1)
    call = Call(played.rules, played.state, Stakes((), is_cup=True))
    vars(call)["worths"] = worths
    return GradedCall(call, "push")


@pytest.mark.parametrize(
    ("push", "words"), [(0.366, "The best call"), (0.336, "A good call"), (0.32, "Gap was worth more")]
)
def test_an_order_is_judged_by_the_figures_that_are_shown(push, words):
    assert verdict(pushed_in_the_cup(sit=0.3, push=push, gap=0.374)) == words


def test_a_ride_in_the_cup_is_valued_in_cups():
    ride = RideReview((pushed_in_the_cup(sit=0.3, push=0.27, gap=0.2),), place=1, place_if_sat=1)
    assert ride_worth(ride) == "That wins 3 fewer Cups in 100 than sitting."
