"""How bets are written and pictured."""

from collections.abc import Sequence
from typing import NamedTuple

from racegame.betting.formats import OddsFormat, written
from racegame.betting.prices import house_keeps
from racegame.betting.tickets import Offer
from racegame.modes.rulebook import spoken
from racegame.sim.rules import Pick
from racegame.ui.gfx.canvas import Canvas

TOKEN = 40  # across, at size 1


class Wording(NamedTuple):
    names: Sequence[str]
    odds: OddsFormat

    def price(self, offer: Offer) -> str:
        return written(offer.price, self.odds)

    def selection(self, offer: Offer) -> str:
        """Empty for several horses, whose numbers say it all."""
        pick, *others = offer.selection
        if isinstance(pick, int):
            return "" if others else self.names[pick - 1]
        return "Your dice" if offer.kind == "duel" else spoken(pick)

    def terms(self, offer: Offer) -> str:
        return f"{offer.kind} at {self.price(offer)}".upper()


def chance_words(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def fine_chance_words(chance: float) -> str:
    """The same, to a tenth of a point."""
    return "<0.1%" if chance < 0.001 else ">99.9%" if chance > 0.999 else f"{chance:.1%}"


def value_words(offer: Offer, chance: float) -> str:
    shown = f"{chance:.1%}" if chance >= 0.01 else f"1 in {round(1 / chance):,}"
    keeps = house_keeps(offer.price, chance)
    verdict = f"The house keeps {keeps:.1%}" if keeps >= 0 else f"On average it gains you {-keeps:.0%}"
    return f"True chance {shown}. {verdict}."


def draw_token(canvas: Canvas, pick: Pick, x: float, y: float, size: float = 1) -> None:
    canvas.icon(f"token_{pick}", x, y, size)


def draw_selection(canvas: Canvas, offer: Offer, left: float, y: float, size: float) -> float:
    """Its tokens in a row. Returns the x after them."""
    step = TOKEN * size + 3
    for number, pick in enumerate(offer.selection):
        draw_token(canvas, pick, left + (number + 0.5) * step - 1.5, y, size)
    return left + len(offer.selection) * step + 5
