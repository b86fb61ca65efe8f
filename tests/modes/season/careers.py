"""Finished seasons under rules 2, played quickly and with no chances worked out for the choices."""

import functools

from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.modes.season.save import SeasonSave
from racegame.modes.season.trophies import TrophyRoom
from racegame.storage.store import InMemory


def season_after(room, seed=0, **how):
    """A season that has been begun by the owner of that room, on its first morning."""
    season = Season(InMemory(SeasonSave(room=room)), seed)
    season.begin("Biscuit", Colours(1, 2, 3, 4), **how)
    season.choose_trainer("kick")
    return season


def after_one_race(season):
    season.enter("village")
    season.start_race(())
    season.give_up()
    return season


@functools.cache
def finished(result):
    """The save at the end of a first season that was won, lost or broke."""
    seasons = (_played(seed, is_reckless=result == "broke") for seed in range(99))
    return next(season.save for season in seasons if season.trophy.result == result)


def _played(seed, is_reckless):
    season = season_after(TrophyRoom(), seed)
    while season.step != "over":
        if season.step == "stable":
            _buy_and_enter(season, is_reckless)
        elif season.step == "bet":
            season.start_race(())
        elif season.step != "race":
            season.go_on()
        elif season.run_to_call():
            season.give_order("gap" if is_reckless else "push")
        else:
            season.settle()
    return season


def _buy_and_enter(season, is_reckless):
    for offer in season.view.offers:
        is_wanted = is_reckless or (offer.kind == "kick" and season.view.horse.short_of_form)
        if is_wanted and not season.why_not_buy(offer.number):
            season.buy(offer.number, season.view.horse.faces.index("none"))
    grades = [race.grade for race in season.view.races if not season.why_not_enter(race.grade)]
    season.enter(grades[-1] if is_reckless else grades[0])
