"""Finds what an owner could still buy to raise their chance in the Gold Cup."""

from collections.abc import Iterator
from typing import NamedTuple

from racegame.modes.season.view import SeasonView

LEAST_GAIN = 0.001  # in the chance to win, which is the least that the stable can show


class LastBuy(NamedTuple):
    """A face or a piece of tack, and the chance of winning the Cup with it, on Sit."""

    name: str
    price_cents: int
    chance: float


def best_last_buy(view: SeasonView) -> LastBuy | None:
    """Return the affordable ware that would raise the chance most, or None if none would raise it."""
    least = view.cup.chances().win + LEAST_GAIN
    helpful = [buy for buy in _affordable(view) if buy.chance >= least]
    return max(helpful, key=lambda buy: buy.chance, default=None)


def _affordable(view: SeasonView) -> Iterator[LastBuy]:
    """Yield each face in its suggested slot, and each piece on every hook that it could take."""
    for face in view.offers:
        if not face.is_sold and view.can_pay(face.price_cents):
            yield LastBuy(face.name, face.price_cents, view.preview(face.number).cup.chances().win)
    could_come_off = (None,) if view.has_free_hook else view.horse.tack
    for piece in view.tack_offers:
        if not piece.is_sold and view.can_pay(piece.price_cents):
            for replacing in could_come_off:
                cup = view.preview_tack(piece.number, replacing).cup
                yield LastBuy(piece.name, piece.price_cents, cup.chances().win)
