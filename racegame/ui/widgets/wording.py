"""How bets are written and pictured."""

from collections.abc import Sequence
from typing import NamedTuple

from racegame.artspec.theme import GOLD, NIGHT
from racegame.betting.formats import OddsFormat, written
from racegame.betting.prices import house_keeps
from racegame.betting.tickets import Offer
from racegame.games.registry import GAMES
from racegame.sim.rules import Pick
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style

TOKEN = 40  # across, at size 1


class Wording(NamedTuple):
    """Writes the tickets of one round, with prices in the form that the player has chosen."""

    game: str
    names: Sequence[str]  # of the horses
    odds: OddsFormat

    def price(self, offer: Offer) -> str:
        return written(offer.price, self.odds)

    def selection(self, offer: Offer) -> str:
        """Empty for several horses, whose numbers say it all."""
        pick, *others = offer.selection
        return "" if others else GAMES[self.game].name_of_pick(pick, self.names)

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
    """Draw a pick's own sprite, or its initial on a disc if the hall's kit has none."""
    if f"token_{pick}" in canvas.kit.index.sprites:
        canvas.icon(f"token_{pick}", x, y, size)
        return
    across = TOKEN * size
    canvas.fill(Box.around(x, y, across, across), GOLD, across / 2)
    canvas.text(str(pick)[0].upper(), x, y, Style("number", 0.7 * across, NIGHT), CENTRE)


def draw_selection(canvas: Canvas, offer: Offer, left: float, y: float, size: float) -> float:
    """Its tokens in a row. Returns the x after them."""
    step = TOKEN * size + 3
    for number, pick in enumerate(offer.selection):
        draw_token(canvas, pick, left + (number + 0.5) * step - 1.5, y, size)
    return left + len(offer.selection) * step + 5
