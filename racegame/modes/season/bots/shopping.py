"""Which trainer, faces and tack the careful bot chooses under rules 2. All are judged by the Cup."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from racegame.betting.money import DOLLAR
from racegame.modes.season import terms
from racegame.modes.season.bots.layout import best_slot
from racegame.modes.season.bots.outlook import Habits, Holdings, Outlook
from racegame.modes.season.bots.simple import FaceChoice, TackChoice
from racegame.modes.season.forge import FaceOffer
from racegame.modes.season.tack_room import TackOffer
from racegame.modes.season.view import SeasonView
from racegame.sim.tack import MOST_WORN

IN_HAND = 45 * DOLLAR  # beyond the keep, for an entry and a bet

Choice: TypeAlias = FaceChoice | TackChoice
OnSale: TypeAlias = FaceOffer | TackOffer


class _Option(NamedTuple):
    """A purchase that could be made, and what it would leave."""

    offer: OnSale
    choice: Choice
    after: Holdings


def best_trainer(view: SeasonView, habits: Habits) -> str:
    """Return the kind of face whose trainer, with their piece of tack, best suits this season's Cup."""
    outlook = Outlook(view, habits)

    def promise(kind: str) -> float:
        horse = replace(view.horse, trainer=kind).wearing(view.gifts[kind])
        return outlook.speed_to_come(Holdings(horse, view.purse_cents, view.rise_cents))

    return max(terms.KINDS, key=promise)


@lru_cache(1)  # since a bot is asked about tack and then about faces
def next_purchase(view: SeasonView, habits: Habits) -> Choice | None:
    """Return the next thing to buy this morning, or None to stop."""
    outlook = Outlook(view, habits)
    now = Holdings(view.horse, view.purse_cents, view.rise_cents)
    offers: list[OnSale] = [*view.offers, *view.tack_offers] if habits.buys_tack else [*view.offers]
    unsold = [offer for offer in offers if not offer.is_sold]
    if view.day == terms.CUP_DAY:
        return _last_morning(outlook, now, unsold)[1]
    options = _options(outlook, now, unsold, reserve_cents=view.keep_cents + IN_HAND)
    speeds = {option.choice: outlook.speed_to_come(option.after) for option in options}
    best = max(speeds, key=speeds.__getitem__, default=None)
    return best if best and speeds[best] > outlook.speed_to_come(now) else None


def _last_morning(outlook: Outlook, now: Holdings, offers: list[OnSale]) -> tuple[float, Choice | None]:
    """Try every run of purchases. Return the best speed that any gives, and its first purchase."""
    best_speed = outlook.speed_now(now)
    best_choice = None
    for option in _options(outlook, now, offers, reserve_cents=0):
        if outlook.speed_now(option.after) <= outlook.speed_now(now):
            continue
        others = [offer for offer in offers if offer is not option.offer]
        reached, _ = _last_morning(outlook, option.after, others)
        if reached > best_speed:
            best_speed = reached
            best_choice = option.choice
    return best_speed, best_choice


def _options(outlook: Outlook, now: Holdings, offers: list[OnSale], reserve_cents: int) -> Iterator[_Option]:
    """Yield each way to buy an offer that leaves the reserve. A free face needs none."""
    view = outlook.view
    for offer in offers:
        paid = _after_paying(view, now, offer)
        is_prize = isinstance(offer, FaceOffer) and offer.is_prize
        if paid.purse_cents < reserve_cents and not is_prize:
            continue
        if isinstance(offer, FaceOffer):
            yield from _ways_to_forge(outlook, offer, paid)
        else:
            yield from _ways_to_wear(offer, paid)


def _after_paying(view: SeasonView, now: Holdings, offer: OnSale) -> Holdings:
    """Pay for an offer, whose cost may have risen with purchases that the view has not seen."""
    if not offer.raises_costs:
        return now._replace(purse_cents=now.purse_cents - offer.price_cents)
    cost_cents = offer.price_cents + now.rise_cents - view.rise_cents
    return Holdings(now.horse, now.purse_cents - cost_cents, now.rise_cents + view.level_terms.rise_cents)


def _ways_to_forge(outlook: Outlook, face: FaceOffer, paid: Holdings) -> Iterator[_Option]:
    slot = best_slot(outlook.in_the_cup(paid.horse), face.kind, outlook.course)
    if slot is not None:
        horse = paid.horse.forged(slot, face.kind)
        yield _Option(face, FaceChoice(face.number, slot), paid._replace(horse=horse))


def _ways_to_wear(on_sale: TackOffer, paid: Holdings) -> Iterator[_Option]:
    worn = paid.horse.tack
    for replacing in worn if len(worn) == MOST_WORN else (None,):
        horse = paid.horse.wearing(on_sale.piece, replacing)
        yield _Option(on_sale, TackChoice(on_sale.number, replacing), paid._replace(horse=horse))
