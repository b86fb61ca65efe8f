"""The next morning's races are solved before it comes, and the season is none the wiser."""

from racegame.modes.season import terms
from racegame.modes.season.diary import Colours
from racegame.modes.season.foresight import price_todays_races, solve_next_morning
from racegame.modes.season.mode import Season
from racegame.odds.one_lane import chances


def assert_solved_ahead(season, go_on):
    chances.cache_clear()
    before = season.save
    solve_next_morning(before)
    assert season.save is before
    solved = chances.cache_info().misses
    go_on()
    for race in (*season.view.races, season.view.cup):
        race.chances()
    for preview in (season.view.preview(0), season.view.preview_tack(1)):
        for race in (*preview.races, preview.cup):
            race.chances()
    assert chances.cache_info().misses == solved


def test_the_first_morning_and_the_second_are_solved_ahead():
    season = Season(seed=1)
    season.begin("Dark Horse", Colours(0, 0, 1, 0))
    assert_solved_ahead(season, lambda: season.choose_trainer(list(terms.TRAINERS)[-1]))
    season.enter("village")
    season.start_race(())
    while season.run_to_call():
        season.give_order("sit")
    season.settle()
    assert_solved_ahead(season, season.go_on)


def test_the_board_of_whichever_race_is_entered_is_priced_ahead():
    season = Season(seed=2)
    season.begin("Dark Horse", Colours())
    season.choose_trainer("kick")
    price_todays_races(season.save)
    solved = chances.cache_info().misses
    season.enter("county")
    assert season.view.slip.board.offers
    assert chances.cache_info().misses == solved
