"""How bets are written and pictured."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from racegame.artspec.theme import GOLD, NIGHT
from racegame.betting.boxes import TicketGroup
from racegame.betting.formats import OddsFormat, written
from racegame.betting.prices import house_keeps
from racegame.betting.tickets import Offer, Selection
from racegame.games.registry import GAMES
from racegame.sim.rules import Pick
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style

# A token is the small picture that stands for a pick, such as a horse's number on its colour.
TOKEN = 40  # its width at size 1
TOKEN_GAP = 3  # between those in a row
GAP_AFTER_TOKENS = 5

CACHED_HINTS = 64  # which are asked for in every frame, for each price on the table

INITIAL = Style("number", scale.BODY, NIGHT)  # on a token of size 1 that has no sprite


class Wording(NamedTuple):
    """Writes the tickets of one round, with prices in the form that the player has chosen."""

    game: str
    names: Sequence[str]  # the horses' names, in order of lane
    odds: OddsFormat

    def price(self, offer: Offer) -> str:
        return written(offer.price, self.odds)

    def selection(self, offer: Offer) -> str:
        """Return the name of what is backed. It is empty for several horses, whose tokens say it all."""
        pick, *others = offer.selection
        return "" if others else GAMES[self.game].name_of_pick(pick, self.names)

    def terms(self, ticket: TicketGroup) -> str:
        """Return the kind of bet and its price or size, such as "WIN AT 4/1" or "EXACTA BOX, 6 LINES"."""
        if ticket.is_box:
            return f"{box_words(ticket)}, {lines_words(ticket)}".upper()
        return f"{ticket.offer.kind} at {self.price(ticket.offer)}".upper()


def box_words(box: TicketGroup) -> str:
    return f"{box.offer.kind} box"


def lines_words(box: TicketGroup) -> str:
    return f"{len(box.lines)} lines"


def picks_words(picks: Selection) -> str:
    """Write horses as their lanes, such as "3-1-4"."""
    return "-".join(map(str, picks))


def chance_words(chance: float) -> str:
    """Write a chance as a whole percentage, without rounding it to 0% or 100% unless it is just that."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def fine_chance_words(chance: float) -> str:
    """Write a chance as a percentage with one decimal place. It never says 0% or 100%."""
    if chance < 0.001:
        return "<0.1%"
    if chance > 0.999:
        return ">99.9%"
    return f"{chance:.1%}"


@lru_cache(CACHED_HINTS)
def value_words(offer: Offer, chance: float) -> str:
    """Return two sentences that give an offer's true chance, and say whom its price favours."""
    shown = f"{chance:.1%}" if chance >= 0.01 else f"1 in {round(1 / chance):,}"
    keeps = house_keeps(offer.price, chance)
    verdict = f"The house keeps {keeps:.1%}" if keeps >= 0 else f"On average it gains you {-keeps:.0%}"
    return f"True chance {shown}. {verdict}."


def draw_token(canvas: Canvas, pick: Pick, x: float, y: float, size: float = 1) -> None:
    """Draw a pick's own sprite, or its initial on a disc if the hall's kit has none."""
    if f"token_{pick}" in canvas.kit.index.sprites:
        canvas.icon(f"token_{pick}", x, y, size)
        return
    width = TOKEN * size
    canvas.fill(Box.around(x, y, width, width), GOLD, radius=width / 2)
    canvas.text(str(pick)[0].upper(), x, y, INITIAL._replace(size=INITIAL.size * size), CENTRE)


def selection_width(picks: Selection, size: float) -> float:
    """Return the room that `draw_selection` takes."""
    return len(picks) * (TOKEN * size + TOKEN_GAP) + GAP_AFTER_TOKENS


def draw_selection(canvas: Canvas, picks: Selection, left: float, y: float, size: float) -> float:
    """Draw the tokens of what is backed in a row, and return the x at which words may follow them."""
    step = TOKEN * size + TOKEN_GAP
    for number, pick in enumerate(picks):
        draw_token(canvas, pick, left + (number + 0.5) * step - TOKEN_GAP / 2, y, size)
    return left + selection_width(picks, size)
