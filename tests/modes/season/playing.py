"""Ways to bring a season to a step."""

import itertools

from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.modes.season.trial import BOTS, move


def begun(seed=0, store=None, trainer="burst", rules=1, **how):
    season = Season(store, seed)
    season.begin("Biscuit", Colours(1, 2, 3, 4), rules=rules, **how)
    if trainer:
        season.choose_trainer(trainer)
    return season


def play(season, until=lambda season: False, bot="careful", luck=0):
    player = BOTS[bot](luck)
    while season.step != "over" and not until(season):
        move(season, player)
    return season


def first(until, bot="careful"):
    """The first season that gets there."""
    return next(
        filter(until, (play(begun(seed), until, bot) for seed in itertools.islice(itertools.count(), 50)))
    )


def marked(season):
    return next(race for race in season.view.races if race.has_whisper)


def everything_shown(view):
    races = [(race, race.chances(), race.offer()) for race in (*view.races, view.cup)]
    forms = [view.form(name) for race in view.races for name in race.names]
    return races, forms, view.race, view.offers, view.calendar, view.story, view.horse, view.purse_cents
