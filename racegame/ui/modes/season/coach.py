"""What the trainer says. On the first day it teaches, a line at a time."""

from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.modes.season.trophies import Trophy
from racegame.modes.season.view import SeasonView
from racegame.sim.mount import IN_FORM_AT


def in_the_stable(view: SeasonView) -> str:
    """Return what the trainer says in the morning, while nothing is pointed at."""
    if view.day == 1 and not view.today.bought:
        return "Each turn, one of these 16 faces is added to our two dice. Point at a face in the forge."
    if view.day == 1:
        return "The bookmaker prices us on our old die, so a star marks a good bet. Now enter a race."
    return _news(view)


def _news(view: SeasonView) -> str:
    kind = terms.FACE_NAMES[view.trainer]
    short = view.horse.short_of_form
    if any(offer.is_prize and not offer.is_sold for offer in view.offers):
        return "Our prize from the fair is waiting. Forge it this morning, or it is gone."
    if view.day == terms.CUP_DAY:
        return "Cup day. There is no stable bill and no tomorrow, so spend what you like."
    if view.purse_cents < 2 * view.keep_cents:
        end = "I can let it go only once" if view.has_reprieve else "miss it again and we are finished"
        return f"Tonight’s stable bill is {dollars(view.keep_cents)}, and {end}. We need prize money."
    if view.today.bought:
        return "The bookmaker has not seen that face yet, so today is the day for a bet."
    if short == 1:
        return f"One more {kind}, and they will all be in form."
    if view.story.streak > 1 and view.days[-2].grade != terms.CUP_RIVALS:
        return f"That is {view.story.streak} wins running. A better class of race pays far more."
    if short:
        return f"{short} more {kind} faces will bring us into form. The forge has one every morning."
    return "We are in form. Those Group horses are the ones to beat in the Cup."


def at_the_course(view: SeasonView) -> str:
    race = view.race
    assert race
    if race.tip:
        return f"So it is {race.names[race.tip - 1]}, and the bookmaker has no idea."
    if race.has_whisper and not view.today.duel:
        return f"One of these has secretly gained {terms.WHISPER_BURSTS} Bursts. Win a duel to learn which."
    if any(race.edge(offer) > 0 for offer in view.slip.board.offers):
        return "A starred price is longer than its true chance deserves. Click one to bet, or just start."
    return "No price is in our favour today. We can keep our money, and run for the prize."


def in_the_evening(view: SeasonView) -> str:
    if view.today.unpaid_cents:
        return "Your trainer let the stable bill go unpaid, just this once."
    if view.race and view.race.tip and view.today.duel != "win":
        return f"The whisper was about {view.race.names[view.race.tip - 1]}."
    if view.day + 1 == terms.CUP_DAY:
        return "Tomorrow is the Gold Cup."
    return f"The stable bill is due after every race. Tomorrow it is {dollars(view.keep_cents)}."


def after_a_loss(trophy: Trophy) -> str:
    if trophy.result == "broke":
        return "The stable bill rises every day. Next time we hold some money back."
    if len(trophy.places) < terms.CUP_DAY:
        return "There is always another season."
    if trophy.faces.count(trophy.trainer) < IN_FORM_AT:
        return f"We were not in form. Next time, {terms.FACE_NAMES[trophy.trainer]} faces come first."
    return "It was not our day. Bet the starred prices after each forging, and we can afford more faces."
