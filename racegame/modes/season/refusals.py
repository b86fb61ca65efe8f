"""Why a move of a season cannot be made. Each function returns words for the player, or None if it can.

Each is given the view of the season, which is None when no season has begun.
"""

from collections.abc import Sequence

from racegame.betting.money import dollars, why_not_stake
from racegame.betting.tickets import Ticket
from racegame.modes.season import terms
from racegame.modes.season.diary import Step
from racegame.modes.season.slip import why_not_over
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.view import SeasonView
from racegame.rounds.round import PRICE_GONE
from racegame.sim.horse_race import FACES, LANES
from racegame.sim.tack import MOST_WORN, Piece

# What the player is told at each step, on trying a move that belongs to another.
_NOT_NOW: dict[Step, str] = {
    "setup": "No season has begun.",
    "trainer": "Choose a trainer first.",
    "stable": "Enter a race first.",
    "bet": "Your horse is at the course: its race comes first.",
    "duel": "The duel is not over.",
    "race": "The race has started.",
    "evening": "Today's race has been run.",
    "fair": "Today's race has been run.",
    "fair race": "The tortoise and the hare are still running.",
    "over": "This season is over.",
}


def why_not_begin(view: SeasonView | None, room: TrophyRoom, level: int) -> str | None:
    if view is not None and view.step != "over":
        return "Finish this season first, or give it up."
    return room.why_not_level(level)


def why_not_trainer(view: SeasonView | None, kind: str) -> str | None:
    if view is None or view.step == "over":
        return _not_now(view)
    if view.step != "trainer":
        return "You have a trainer already."
    if kind not in terms.TRAINERS:
        return "There is no such trainer."
    return None


def why_not_buy(view: SeasonView | None, offer: int, slot: int | None) -> str | None:
    if view is None or view.step != "stable":
        return _not_now(view)
    if offer not in range(len(view.offers)) or slot not in (None, *range(FACES)):
        return "There is no such face."
    face = view.offers[offer]
    if face.is_sold:
        return "You have forged that face already."
    if slot is None:
        slot = view.suggested_slot(offer)
    if view.horse.faces[slot] == face.kind:
        return f"That face is a {face.name} already."
    return _why_not_pay(view, f"That {face.name}", face.price_cents)


def why_not_buy_tack(view: SeasonView | None, offer: int, replacing: Piece | None) -> str | None:
    if reason := why_not_afford_tack(view, offer):
        return reason
    assert view
    if view.has_free_hook:
        return "There is a free hook, so nothing need come off." if replacing else None
    if replacing not in view.horse.tack:
        return f"A horse wears {MOST_WORN} pieces at most. Choose one to give up."
    return None


def why_not_afford_tack(view: SeasonView | None, offer: int) -> str | None:
    """Say why a piece cannot be bought, whichever hook it is for."""
    if view is None or view.step != "stable":
        return _not_now(view)
    if offer not in range(len(view.tack_offers)):
        return "There is no such piece of tack."
    piece = view.tack_offers[offer]
    if piece.is_sold:
        return "You have bought that piece already."
    return _why_not_pay(view, "That piece", piece.price_cents)


def why_not_enter(view: SeasonView | None, grade: str) -> str | None:
    if view is None or view.step != "stable":
        return _not_now(view)
    for race in view.races:
        if race.grade == grade:
            return _why_not_pay(view, "Entry", race.entry_cents)
    return "There is no such race today."


def why_not_whisper(view: SeasonView | None) -> str | None:
    if view is None or view.step != "bet":
        return _not_now(view)
    if view.race is None or not view.race.has_whisper:
        return "There is no whisper about this race."
    if view.today.duel:
        return "You have had your one duel today."
    return _why_not_pay(view, "The duel", terms.WHISPER_FEE)


def why_not_race(view: SeasonView | None, tickets: Sequence[Ticket]) -> str | None:
    if view is None or view.step != "bet":
        return _not_now(view)
    if not tickets:
        return None
    assert view.race
    ticket = tickets[0]
    offer = ticket.offer
    is_on_one_horse = offer.kind in terms.BETS and offer.selection in [(lane,) for lane in LANES]
    if len(tickets) > 1 or ticket.seat != 0 or not is_on_one_horse:
        return "A race takes one bet: win, place or show."
    if offer != view.race.offer(offer.kind, int(offer.selection[0])):
        return PRICE_GONE
    if reason := why_not_over(ticket.stake_cents, view.race.limit_cents):
        return reason
    return why_not_stake(ticket.stake_cents, view.purse_cents)


def why_not_fair(view: SeasonView | None, animal: str) -> str | None:
    if view is None or view.step != "fair":
        return "There is no bet to be had at a fair just now."
    if animal not in (bet.animal for bet in view.fair):
        return "Back the tortoise or the hare."
    return _why_not_pay(view, "A bet at the fair", terms.FAIR_STAKE)


def why_not_go_on(view: SeasonView | None) -> str | None:
    if view is None or view.step not in ("evening", "fair"):
        return _not_now(view)
    return None


def why_not_give_up(view: SeasonView | None) -> str | None:
    if view is None or view.step == "over":
        return _not_now(view)
    return None


def _not_now(view: SeasonView | None) -> str:
    return _NOT_NOW["setup" if view is None else view.step]


def _why_not_pay(view: SeasonView, what: str, cents: int) -> str | None:
    if cents > view.purse_cents:
        return f"{what} costs {dollars(cents)}, and you have {dollars(view.purse_cents)}."
    return None
