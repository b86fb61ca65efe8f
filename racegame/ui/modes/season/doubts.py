"""The reasons to ask before a move that may be a slip, in words."""

from typing import NamedTuple

from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.modes.season.horse import OwnHorse
from racegame.modes.season.last_buy import best_last_buy
from racegame.modes.season.view import SeasonView
from racegame.ui.modes.season.stable.attention import Ware
from racegame.ui.widgets.wording import fine_chance_words


class Doubt(NamedTuple):
    """One reason to ask first. If a move has several, they share one question, under the first's title."""

    title: str
    words: str


def about_spending(view: SeasonView, cents: int, horse: OwnHorse | None = None) -> list[Doubt]:
    """`horse` is the horse as it would be afterwards, if the money is spent on it."""
    warning = view.warning(cents, horse)
    return [Doubt("Mind the stable bill", warning)] if warning else []


def about_entering(view: SeasonView, grade: str, held: Ware | None) -> list[Doubt]:
    doubts = []
    prize = next((offer for offer in view.offers if offer.is_prize and not offer.is_sold), None)
    if prize:
        words = f"The {prize.name} that you won at the fair is free, but only this morning."
        doubts.append(Doubt("Leave your prize behind?", words))
    if held and held != prize:
        doubts.append(Doubt("Leave it unbought?", f"You picked up the {held.name}, but have not bought it."))
    if grade == terms.CUP and (buy := best_last_buy(view)):
        now = fine_chance_words(view.cup.chances().win)
        words = (
            f"You still have {dollars(view.purse_cents)}. The {buy.name}, for {dollars(buy.price_cents)}, "
            f"could raise your chance in the Cup from {now} to {fine_chance_words(buy.chance)}."
        )
        doubts.append(Doubt("The forge is still open", words))
    fee = next(race.entry_cents for race in view.races if race.grade == grade)
    return doubts + about_spending(view, fee)


def about_starting(view: SeasonView) -> list[Doubt]:
    """A bet on the whispered rival is taken to be meant, once the player knows which that is."""
    race = view.race
    assert race
    doubts = []
    for ticket in view.slip.tickets:
        lane = int(ticket.offer.selection[0])
        if view.is_ridden and lane not in (race.own.lane, race.tip):
            words = (
                f"Your {dollars(ticket.stake_cents)} is on {race.names[lane - 1]}, number {lane}. "
                f"Your own horse is number {race.own.lane}. "
                "If you back a rival, you can give no orders in this race."
            )
            doubts.append(Doubt("Bet on a rival?", words))
    return doubts + about_spending(view, view.slip.total_cents)
