"""Draws the player's chips on the dice table: lying on their spot, and sliding away after the throw."""

from collections.abc import Sequence

from racegame.artspec.stage import STAKE_SPOT
from racegame.artspec.theme import CREAM, NIGHT
from racegame.betting.chips import make_change
from racegame.rounds.receipt import Receipt
from racegame.ui.games.dice_duel.throw import HOUSE
from racegame.ui.gfx.box import Box, Point
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.easing import ease, lerp, ramp
from racegame.ui.widgets import purse
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.chips import draw_lying, draw_pile

SPOT = Box.around(*STAKE_SPOT, 272, 144)
SPOT_SHADE = "#0c181e50"
PILE_Y = SPOT.cy - 4
UNDER_PILE_Y = SPOT.cy + 58
WINNINGS_X = SPOT.cx + 96
LABEL_SIZE = 26
TALLEST = 5  # the most chips of a pile that are drawn
CHIP_THICKNESS = 10

TO_PURSE = purse.BOX.left_part(92).centre
TO_HOUSE = (HOUSE.cup[0], HOUSE.cup[1] - 130)

# As shares of the whole slide: when a full pile's top chip sets off and arrives, and how far each lower
# chip is behind the one above.
SETS_OFF = 0.15
ARRIVES = 0.8
LAG = 0.05


def draw_stake(canvas: Canvas, pile: Sequence[int], label: str) -> None:
    """Draw a pile of chips with a label under it, or the label alone if the pile is empty."""
    draw_pile(canvas, pile, SPOT.cx, PILE_Y, tallest=TALLEST)
    y = UNDER_PILE_Y if pile else SPOT.cy
    tag(canvas, label, SPOT.cx, y, ground=NIGHT, ink=CREAM, size=LABEL_SIZE)


def shade_spot(canvas: Canvas, is_pressed: bool) -> None:
    """Show that the pointer is over the spot."""
    canvas.fill(SPOT.inset(8 if is_pressed else 6), SPOT_SHADE, radius=SPOT.h / 2)


def draw_sliding_chips(canvas: Canvas, receipt: Receipt, progress: float) -> None:
    """Draw the chips on their way to the purse, or to the house if they lost. `progress` is from 0 to 1."""
    end = TO_PURSE if receipt.returned_cents else TO_HOUSE
    _draw_sliding_pile(canvas, receipt.staked_cents, SPOT.cx, end, progress)
    _draw_sliding_pile(canvas, max(0, receipt.net_cents), WINNINGS_X, end, progress)


def _draw_sliding_pile(canvas: Canvas, cents: int, start_x: float, end: Point, progress: float) -> None:
    end_x, end_y = end
    for height, chip in enumerate(make_change(cents)[-TALLEST:]):
        lag = LAG * (TALLEST - 1 - height)
        travelled = ease(ramp(progress, SETS_OFF + lag, ARRIVES + lag))
        if travelled < 1:
            x = lerp(start_x, end_x, travelled)
            y = lerp(PILE_Y - CHIP_THICKNESS * height, end_y, travelled * travelled)  # so the path curves
            draw_lying(canvas, chip, x, y, turned=height)
