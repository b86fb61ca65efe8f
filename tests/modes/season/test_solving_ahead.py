"""What is solved ahead in a ridden race is what its evening asks for."""

from racegame.modes.season.riding import solve_ahead
from racegame.modes.season.trophies import TrophyRoom
from racegame.odds import horse_race, one_lane, ridden_horse
from racegame.rounds.replay import replay
from racegame.rounds.swing import swing
from tests.modes.season.careers import season_after


def at_the_first_call():
    season = season_after(TrophyRoom())
    season.enter("village")
    season.start_race(())
    assert season.run_to_call()
    return season


def sit_to_the_evening(season):
    """Returns the evening's chart, and what each order was worth at each call."""
    while season.run_to_call():
        season.give_order("sit")
    season.settle()
    worths = [graded.call.worths for graded in season.view.ride.calls]
    return swing(replay(season.view.today.code).round), worths


def forget_every_answer():
    horse_race._ridden_wins.cache_clear()
    one_lane._spread.cache_clear()


def test_the_evening_of_a_race_that_was_sat_out_has_nothing_left_to_solve(monkeypatch):
    expected = sit_to_the_evening(at_the_first_call())
    forget_every_answer()
    season = at_the_first_call()
    season.give_order("sit")
    assert list(solve_ahead(season.open_round(), season.view.stakes, is_sitting_out=True))
    monkeypatch.delattr(ridden_horse, "run")
    assert sit_to_the_evening(season) == expected


def test_solving_ahead_stops_at_the_next_call_and_leaves_the_race_where_it_is():
    season = at_the_first_call()
    season.give_order("push")
    played = season.open_round()
    before = played.saved()
    to_the_call = list(solve_ahead(played, season.view.stakes, is_sitting_out=False))
    to_the_finish = list(solve_ahead(played, season.view.stakes, is_sitting_out=True))
    assert len(to_the_call) < len(to_the_finish)
    assert played.saved() == before
